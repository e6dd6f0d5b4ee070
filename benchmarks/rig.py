"""A throwaway insurer, and the product's commands as processes of their own."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from evals.scratch import scratch
from evals.suite import DATA
from operations.commands import loading
from readers.wordings import SAMPLES
from state.claims import cases
from state.db.database import Database
from state.settings import Settings

Claim = dict[str, Any]

SETTINGS = Settings.model_construct()  # whatever the shell has set

_PROGRAM = (sys.executable, "-c", "from desk.cli import main; main()")
_AT_THE_GATE = {"awaiting_release", "with_person"}
_STALLED_AFTER = 120  # seconds in which no claim reaches the gate


@dataclass(frozen=True)
class Ran:
    seconds: float
    printed: str

    @property
    def rows(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.printed.splitlines()]


@dataclass(frozen=True)
class Insurer:
    database: Database
    home: Path  # for its commands' letters, and the files that they are given

    def run(self, *arguments: object) -> Ran:
        """A whole command, from the start of its process to the end."""
        command, given = [*_PROGRAM, *map(str, arguments)], self._environment()
        started = time.perf_counter()
        ran = subprocess.run(command, env=given, capture_output=True, text=True)
        if ran.returncode:
            raise RuntimeError(f"`{arguments[0]}` exited {ran.returncode}: {ran.stderr[-2000:]}")
        return Ran(time.perf_counter() - started, ran.stdout)

    @contextmanager
    def worker(self, **settings: object) -> Iterator[subprocess.Popen[bytes]]:
        command, given = [*_PROGRAM, "worker"], self._environment(**settings)
        with subprocess.Popen(command, env=given, stderr=subprocess.DEVNULL) as process:
            try:
                yield process
            finally:
                process.terminate()

    def at_the_gate(self) -> int:
        with self.database.connect() as connection:
            statuses = cases.count_by_status(connection)
        return sum(statuses.get(status, 0) for status in _AT_THE_GATE)

    def wait_for_the_gate(self, claims: int, every: float = 0.05) -> int:
        """Until workers have brought this many claims there, in all. Returns how many are."""
        reached, moved = 0, time.perf_counter()
        while (now := self.at_the_gate()) < claims:
            if now > reached:
                reached, moved = now, time.perf_counter()
            elif time.perf_counter() - moved > _STALLED_AFTER:
                raise RuntimeError(f"Only {now:,} of {claims:,} claims reached the gate.")
            time.sleep(every)
        return now

    def _environment(self, **settings: object) -> dict[str, str]:
        kept = {name: value for name, value in os.environ.items() if "CLAIMSDESK_" not in name}
        ours = {
            "cache": os.environ.get("CLAIMSDESK_CACHE", ""),
            "database_url": self.database.conninfo,
            "home": self.home,
        }
        return kept | {f"CLAIMSDESK_{n.upper()}": str(v) for n, v in (ours | settings).items()}


@contextmanager
def new_insurer() -> Iterator[Insurer]:
    """With the sample wordings, and the policies of the samples and of the sample claims."""
    with scratch(SETTINGS) as database, TemporaryDirectory(prefix="claimsdesk-bench-") as home:
        for extract in (SAMPLES / "policies.csv", DATA / "sample" / "policies.csv"):
            loading.import_policies(database, extract, lambda _: None)
        yield Insurer(database, Path(home))


def read_claims(path: Path = DATA / "sample" / "claims.jsonl") -> list[Claim]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]
