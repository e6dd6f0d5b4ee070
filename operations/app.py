"""The one place where the settings, the database and the graph are put together."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TypeVar

import psycopg

from insurance.vocabulary import Step
from state import jobs
from state.db.database import SPARE_RUNS, Database
from state.settings import Settings

if TYPE_CHECKING:
    from agents.reasoners import Agent
    from graph.nodes import Nodes
    from graph.routing import Supervisor
    from graph.threads import Threads

T = TypeVar("T")

LONGEST_WAIT = 30  # seconds that a request waits for a claim which a chat model reads
MANY_WAIT = 15  # seconds that a request gives to an action on many claims
HURRY = 3  # seconds that it then gives to running them on

log = logging.getLogger(__name__)


class App:
    """What every way in works with. Safe from any thread.

    `database` is an open one, or a function that opens it on first use. The graph is imported and
    built on first use too, so a command that only reads never pays for LangGraph. `supervise` and
    `agents` stand in for the supervisor and for the agents that the settings name.
    """

    def __init__(
        self,
        settings: Settings,
        database: Database | Callable[[], Database],
        *,
        supervise: "Supervisor | None" = None,
        agents: "Mapping[Step, Agent] | None" = None,
    ) -> None:
        self.settings, self._database = settings, database
        self._supervise, self._agents = supervise, agents or {}
        self._threads: Threads | None = None
        self._lock = threading.Lock()
        self._runs = ThreadPoolExecutor(settings.concurrency + SPARE_RUNS)

    @property
    def database(self) -> Database:
        return self._database() if callable(self._database) else self._database

    @property
    def uses_chat(self) -> bool:
        return any(self.settings.reasoning(step).reasoner != "embedded" for step in Step)

    @property
    def has_stand_ins(self) -> bool:
        """If so, another process cannot make this app from its settings."""
        return bool(self._supervise or self._agents)

    @property
    def nodes(self) -> "Nodes":
        """The graph's nodes. Making them opens nothing."""
        from agents.supervisor import supervise
        from graph.nodes import Nodes

        supervisor = self._supervise or supervise
        return Nodes(self.settings, lambda: self.database, supervisor, self._agents)

    @property
    def threads(self) -> "Threads":
        from graph.threads import Threads

        with self._lock:
            self._threads = self._threads or Threads(self.nodes)
        return self._threads

    def advance(self, claim_id: str) -> None:
        """Run the claim to its next stop now, so that whoever acted sees the outcome.

        If a chat model is slow or away this returns sooner, and the run or a worker goes on.
        """
        if not self.uses_chat:
            self._advance(claim_id)
        elif wait([run := self._runs.submit(self._advance, claim_id)], LONGEST_WAIT).done:
            run.result()
        else:
            run.cancel()  # if it has not begun

    def deliver(self, claim_id: str) -> None:
        """Send the claim's released letters now, and run it on if any went."""
        from operations import delivery

        with _or_left_to_a_worker(claim_id):
            if delivery.deliver_pending(self.database, self.settings, claim_id).claims:
                self.advance(claim_id)

    def hurry(self, claim_ids: Sequence[str]) -> None:
        """Run on as many of these claims as a request can wait for. Workers have the rest."""
        until = time.monotonic() + HURRY
        with self.database.connect() as connection:
            queued = jobs.queued_among(connection, claim_ids)
        for claim_id in queued:
            if time.monotonic() >= until:
                return
            self.advance(claim_id)
            self.deliver(claim_id)

    def unless_slow(self, work: Callable[[], T]) -> T | None:
        """The work's result, or None if it takes too long for a request. It then goes on."""
        if wait([run := self._runs.submit(work)], MANY_WAIT).done:
            return run.result()
        run.add_done_callback(_log_failure)
        return None

    def _advance(self, claim_id: str) -> None:
        from graph.outages import Postponed

        with _or_left_to_a_worker(claim_id), suppress(Postponed):  # its job is still queued
            self.threads.advance(claim_id, wait=False)


def _log_failure(run: "Future[T]") -> None:
    if error := run.exception():
        log.error("Work that outlasted its request failed.", exc_info=error)


@contextmanager
def _or_left_to_a_worker(claim_id: str) -> Iterator[None]:
    """What the person did is stored with its job, so it must not be reported as failed."""
    try:
        yield
    except psycopg.OperationalError as error:
        log.warning("Left to a worker (%s).", type(error).__name__, extra={"claim_id": claim_id})
