"""A real worker, working off a backlog on a chat model that is slow to answer."""

import threading
import time
from collections.abc import Iterator
from typing import Any
from uuid import uuid4

from benchmarks.figures import Figure, Plan, at_least
from benchmarks.rig import Insurer, new_insurer
from cases import intake
from readers.tables.claims import lodgement
from tests.agents.answers import PROSE, TRIAGE
from tests.agents.service import Service
from tests.insurer import BURST_HOSE

CALL = 2.0  # seconds


class _SlowModel(Service):
    def next(self, request: Any) -> Any:
        time.sleep(CALL)
        return super().next(request)


def many_in_flight_against_one(plan: Plan) -> Iterator[Figure]:
    """Every agent is on a chat model. A text claim under a sample wording makes two calls.

    The baseline is the best of two runs, since a stall in so few claims would flatter the ratio.
    """
    with _SlowModel() as model, new_insurer() as insurer:
        model.scripts = {"triage": [TRIAGE], "correspondence": [PROSE]}
        threading.Thread(target=model.serve_forever, daemon=True).start()
        chat = {
            "agents__reasoner": "openai",
            "agents__model": "m",
            "agents__url": f"{model.url}/v1",
        }
        rates = []
        for in_flight, runs in ((32, [6 * 32]), (1, [3, 3])):
            with insurer.worker(concurrency=in_flight, **chat):
                _work_off(insurer, 1)
                rates.append(max(_work_off(insurer, plan.size(claims)) for claims in runs))
        model.shutdown()
    yield at_least(20, "A model that takes 2 s a call: 32 claims in flight against 1", *rates)


def _work_off(insurer: Insurer, claims: int) -> float:
    """Lodge them all at one moment, and return the claims a second at which the worker finishes."""
    before = insurer.at_the_gate()
    with insurer.database.connect() as connection, connection.transaction():
        for _ in range(claims):
            intake.lodge_on(connection, lodgement(BURST_HOSE | {"claim_id": uuid4().hex}, ""))
    started = time.perf_counter()
    insurer.wait_for_the_gate(before + claims)
    return claims / (time.perf_counter() - started)
