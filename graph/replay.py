"""Deriving each recorded decision again from its recorded inputs, with no effect on the case."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from agents.reasoners import embedded
from agents.supervisor import Summary, supervise
from graph.routing import within_cap
from graph.runner import attempt
from insurance.values import Value
from insurance.vocabulary import Step
from state import casefile, record
from state.database import Database
from state.passes import Scope


class Replayed(Value):
    entry: int
    component: str
    same: bool
    recorded: str
    now: str


def replay(database: Database, claim_id: str, since: datetime | None = None) -> Iterator[Replayed]:
    """Each agent is shown the case as it stood at the version that it first read."""
    with database.connect() as connection:
        casefile.load(connection, claim_id)  # refuses an unknown claim
        entries = record.entries(connection, claim_id)
    for entry in (entry for entry in entries if since is None or entry.at >= since):
        detail = entry.detail
        if entry.action == "route":
            summary = Summary.model_validate(detail["input"])
            decision = within_cap(supervise(summary), summary, detail["dispatches"], detail["cap"])
            recorded, now = detail["next"], str(decision.next)
        elif entry.action == "assess" and detail.get("reasoner", "embedded") == "embedded":
            step = Step(entry.actor)
            outcome = attempt(
                database, step, partial(embedded, step), Scope.model_validate(detail["scope"])
            )
            recorded, now = detail["output"], outcome.failure or outcome.digest
        else:
            continue
        yield Replayed(
            entry=entry.id, component=entry.actor, same=recorded == now, recorded=recorded, now=now
        )
