"""Which worker had which claim, and when. It is a file, so it outlives workers and the database."""

import os
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from chaos.boundaries import wrap
from graph.threads import Threads


def keep(path: Path) -> None:
    """In a worker. It holds the job's lock from before `began` until after `ended`."""

    def note(what: str, claim_id: str) -> None:
        with path.open("a") as file:
            file.write(f"{time.time()} {os.getpid()} {what} {claim_id}\n")

    @wrap(Threads, "advance")
    def advance(real: Any, threads: Threads, claim_id: str, **k: Any) -> None:
        note("began", claim_id)
        try:
            real(threads, claim_id, **k)
        finally:
            note("ended", claim_id)


class Journal:
    """Reads each line once."""

    def __init__(self, path: Path) -> None:
        path.touch()
        self._path, self._read = path, 0
        self._held: dict[int, set[str]] = {}
        self._begun = defaultdict[str, list[float]](list)

    def has_worked(self, worker: int | None) -> bool:
        self._catch_up()
        return worker in self._held

    def held_by(self, worker: int) -> list[str]:
        self._catch_up()
        return list(self._held.get(worker, ()))

    def wait_of(self, claim_id: str, since: float) -> float:
        """Seconds until a worker next began on the claim. Infinite if none did."""
        self._catch_up()
        return min((at - since for at in self._begun[claim_id] if at > since), default=float("inf"))

    def _catch_up(self) -> None:
        with self._path.open("rb") as file:
            file.seek(self._read)
            lines = file.read().decode().split("\n")[:-1]
        for line in lines:
            self._read += len(line) + 1
            at, worker, what, claim_id = line.split()
            held = self._held.setdefault(int(worker), set())
            if what == "began":
                held.add(claim_id)
                self._begun[claim_id].append(float(at))
            else:
                held.discard(claim_id)
