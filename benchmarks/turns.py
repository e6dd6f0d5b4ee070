"""Times one claim at a time on each side of a ratio.

Each side is a new process that sees each claim once, so nothing of a claim is in any cache when it
is timed. The sides take turns, and each goes first half the time, so a busy moment slows both.
"""

import multiprocessing
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from statistics import mean

from benchmarks.figures import Plan
from benchmarks.rig import SETTINGS, Claim
from cases import intake
from operations.app import App
from readers.tables.claims import lodgement
from state.db.database import Database

WARM_UP = 12  # claims that load the models and the wordings, and are not counted

Runner = Callable[[Claim], object]


def to_the_gate(database: Database) -> Runner:
    threads = App(SETTINGS, database).threads
    return lambda claim: threads.advance(intake.lodge(database, lodgement(claim, "")).claim_id)


@dataclass(frozen=True)
class Side:
    conninfo: str
    runner: Callable[[Database], Runner] = to_the_gate


def in_turn(plan: Plan, claims: Sequence[Claim], *sides: Side) -> list[float]:
    """Each side's mean milliseconds."""
    warm_up = min(WARM_UP, plan.size(WARM_UP, 2))
    times: dict[Side, list[float]] = {side: [] for side in sides}
    with ExitStack() as stack:
        fresh = multiprocessing.get_context("spawn")
        processes = {side: stack.enter_context(ProcessPoolExecutor(1, fresh)) for side in sides}
        for n, claim in enumerate(claims[: plan.size(len(claims), warm_up + 4)]):
            for side in sides[:: 1 if n % 2 else -1]:
                times[side].append(processes[side].submit(_timed, side, claim).result())
    return [mean(each[warm_up:]) for each in times.values()]


def _timed(side: Side, claim: Claim) -> float:
    run = _runner(side)
    started = time.perf_counter()
    run(claim)
    return 1000 * (time.perf_counter() - started)


@cache
def _runner(side: Side) -> Runner:
    return side.runner(Database(SETTINGS.model_copy(update={"database_url": side.conninfo})))
