"""What a long-running way in works with: the settings, the database and the graph."""

import threading
from collections.abc import Callable

from graph.nodes import Nodes
from graph.threads import Threads
from state.database import Database
from state.settings import Settings


class Office:
    """Opens nothing until it is first used. Safe from any thread."""

    def __init__(self, settings: Settings, database: Callable[[], Database]) -> None:
        self.settings, self._database = settings, database
        self._threads: Threads | None = None
        self._lock = threading.Lock()

    @property
    def database(self) -> Database:
        return self._database()

    def advance(self, claim_id: str) -> None:
        with self._lock:
            self._threads = self._threads or Threads(Nodes(self.settings, self._database))
        self._threads.advance(claim_id)
