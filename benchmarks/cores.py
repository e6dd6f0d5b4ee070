"""`claimsdesk run` on a large file, with it and its PostgreSQL held to two cores, and to one."""

import os
from collections.abc import Iterator

from benchmarks import hail
from benchmarks.figures import Figure, Plan, at_least
from benchmarks.rig import new_insurer


def two_against_one(plan: Plan) -> Iterator[Figure]:
    claims = plan.size(1_000)
    measure = f"`run` on a file of {claims:,} claims, two cores against one"
    allowed = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
    if len(allowed) < 2:
        yield Figure(measure, "skipped, as it needs Linux and two cores", "at least 1.5×")
        return
    try:
        rates = [_rate(claims, allowed[:cores]) for cores in (2, 1)]
    finally:
        os.sched_setaffinity(0, allowed)
    yield at_least(1.5, measure, *rates)


def _rate(claims: int, cores: list[int]) -> float:
    os.sched_setaffinity(0, cores)  # PostgreSQL and the command inherit it
    with new_insurer() as insurer:
        ran = insurer.run("run", hail.insure(insurer, claims), "--json")
        if not len(ran.rows) == insurer.at_the_gate() == claims:
            raise RuntimeError("Some claims did not reach the gate.")
    return claims / ran.seconds
