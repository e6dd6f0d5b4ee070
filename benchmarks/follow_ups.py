"""What a follow-up costs, early and late in a long claim. It is CPU time, less PostgreSQL's."""

import os
import time
from collections.abc import Iterator
from itertools import cycle, product
from statistics import median

from benchmarks.figures import Figure, Plan, at_most
from benchmarks.rig import SETTINGS, Insurer, new_insurer
from cases import intake
from operations.app import App
from readers.tables.claims import lodgement

CLAIM = {
    "claim_id": "B-1",
    "policy_number": "HOM-500001",
    "loss_date": "2026-08-14",
    "description": "The flexi hose under the sink burst and flooded the kitchen cabinets.",
    "amount": "4200.00",
}
_EARLY = 10
_WHO = ("The cabinet maker", "Our builder", "My sister", "The agent", "A friend", "The tiler")
_DID = ("has measured up", "sent a text", "looked at the bench", "dropped off samples", "rang")
_THEN = ("Is there any news?", "Thanks for your help.", "We are home most days.", "More soon.")


def messages() -> Iterator[str]:
    """No two are alike, so that no cache of sentences hides the cost of reading."""
    for number, (who, did, then) in enumerate(cycle(product(_WHO, _DID, _THEN)), 1):
        yield f"{who} {did}, which is note {number} in my list. {then}"


def tenth_against_last(plan: Plan) -> Iterator[Figure]:
    last = min(intake.MAX_MESSAGES, plan.size(intake.MAX_MESSAGES, 2 * _EARLY))
    runs = min(3, plan.size(3))
    fresh = {n for end in (_EARLY, last) for n in range(end - runs + 1, end + 1)}
    seconds: list[float] = []
    with new_insurer() as insurer:
        database = insurer.database
        threads, texts = App(SETTINGS, database).threads, messages()
        threads.advance(intake.lodge(database, lodgement(CLAIM, "")).claim_id)
        for number in range(1, last + 1):
            if number in fresh:
                seconds.append(_as_a_command(insurer, next(texts)))
                continue
            started = time.process_time()
            intake.add(database, "B-1", next(texts), ())
            threads.advance("B-1")
            seconds.append(time.process_time() - started)
    for way, back in (("in a worker", runs), ("as a new process", 0)):
        early, late = (median(seconds[end - back - runs : end - back]) for end in (_EARLY, last))
        measure = f"CPU time of follow-up {last} against follow-up {_EARLY}, {way}"
        yield at_most(3, measure, 1000 * late, 1000 * early)


def _as_a_command(insurer: Insurer, text: str) -> float:
    before = os.times()
    insurer.run("add", "B-1", "--message", text)
    after = os.times()
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
