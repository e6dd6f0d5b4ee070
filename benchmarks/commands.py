"""How long the command line takes to answer, as a new process."""

import subprocess
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.rig import PROGRAM, Figure, environment, insurer, many_claims, work_off, worker


def start_up() -> Iterator[Figure]:
    with insurer() as database:
        with worker(database):
            work_off(database, [claim := next(many_claims())])
        given = environment(database, {})
        for arguments, target in ((["--help"], 0.3), (["show", claim["claim_id"]], 1)):
            took = median(_timed([*PROGRAM, *arguments], given) for _ in range(9))
            measure = f"`claimsdesk {arguments[0]}`"
            yield Figure(measure, f"{took:.2f} s", f"under {target} s", took < target)


def _timed(command: list[str], given: dict[str, str]) -> float:
    started = time.perf_counter()
    subprocess.run(command, env=given, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started
