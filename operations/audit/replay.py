"""Deriving each recorded decision again from its recorded inputs, with no effect on the case."""

import logging
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial

from pydantic import ValidationError

from agents.reasoners import embedded, named_in
from agents.supervisor import Summary, supervise
from cases.learning import stored
from graph.attempt import attempt
from graph.routing import within_cap
from insurance.envelope import Envelope
from insurance.findings import CoverFinding, DisputeFinding, Finding
from insurance.values import Value
from insurance.vocabulary import Step
from operations.audit.wording_impact import Impact
from readers.language.model import embedding_of, model_name
from state.audit import record
from state.claims import casefile, envelopes
from state.db.access_tokens import Scope
from state.db.database import Database

log = logging.getLogger(__name__)

_USE_WEIGHTS = (Step.TRIAGE, Step.EVIDENCE)  # new weights excuse no difference in any other step


class Replayed(Value):
    entry: int
    component: str
    same: bool
    recorded: str
    now: str
    difference: str | None  # in words, since a step's `recorded` and `now` are hashes


def replay(
    database: Database,
    claim_id: str,
    since: datetime | None = None,
    note: Callable[[str], None] = log.warning,
) -> Iterator[Replayed]:
    """Each agent is shown the case as it stood, and reads with the model that the record names.

    No chat model is called. A step that cannot be compared is not yielded, and `note` is told why.
    """
    with database.connect() as connection:
        casefile.load(connection, claim_id)  # refuses an unknown claim
        entries = record.entries(connection, claim_id)
    for entry in (entry for entry in entries if since is None or entry.at >= since):
        if entry.erased or entry.action not in ("route", "assess"):
            continue
        try:
            found = _route(entry) if entry.action == "route" else _step(database, claim_id, entry)
        except ValidationError:
            found = _compared(entry, "its inputs", "this release cannot read them")
        if isinstance(found, Replayed):
            yield found
        else:
            note(f"Entry {entry.id} ({entry.actor}) is skipped: {found}")


def _route(entry: record.Entry) -> Replayed:
    detail = entry.detail
    summary = Summary.model_validate(detail["input"])
    decision = within_cap(supervise(summary), summary, detail["dispatches"], detail["cap"])
    return _compared(entry, detail["next"], str(decision.next))


def _step(database: Database, claim_id: str, entry: record.Entry) -> Replayed | str:
    """The comparison, or why there can be none."""
    detail, step, current = entry.detail, Step(entry.actor), model_name()
    if detail.get("reasoner", "embedded") != "embedded":
        return f"a chat model ({detail['model']}) made it, and replay calls no chat model."
    shipped, version = named_in(detail.get("model", current))
    learnt = stored(database, version) if version else None
    if version and not learnt:
        return f"it was made with model v{version}, which this release cannot run."
    agent = partial(embedded, step, learnt=learnt)
    outcome = attempt(database, step, agent, Scope.model_validate(detail["scope"]))
    replayed = _compared(entry, detail["output"], outcome.failure or outcome.digest)
    if not replayed.same:
        with database.connect() as connection:
            found = envelopes.findings_added(connection, claim_id, entry.case_version + 1)
        words = outcome.failure or _difference(entry, found, outcome.envelope)
        replayed = replayed.model_copy(update={"difference": words})
    same_embedding = embedding_of(shipped) == embedding_of(current)
    same_model = shipped == current if step in _USE_WEIGHTS else same_embedding
    if replayed.same or same_model or outcome.failure:
        return replayed
    return (
        f"it was made with {shipped}, which this release no longer has. "
        f"{current} reads it differently, which need not be a fault."
    )


def _difference(entry: record.Entry, found: list[Finding], now: Envelope) -> str:
    """Names a changed cover or kind of letter, or else the findings that are not the same."""
    old = [each for each in found if not isinstance(each, DisputeFinding)]  # code adds those
    covers = [
        Impact.of(each.cover) for each in (*old, *now.findings) if isinstance(each, CoverFinding)
    ]
    if covers:
        if covers[0] != covers[-1]:
            return f"was {covers[0]}; now {covers[-1]}"
        return f"still {covers[0]}, with other details"
    if now.letter and (drafted := entry.detail.get("draft")):
        if drafted["kind"] != now.letter.kind:
            return f"was {drafted['kind']}; now {now.letter.kind}"
        return f"still {now.letter.kind}, with other details"
    changed = {f.key for f in (*old, *now.findings) if (f in old) != (f in now.findings)}
    return f"findings: {', '.join(sorted(changed))}" if changed else "the same findings"


def _compared(entry: record.Entry, recorded: str, now: str) -> Replayed:
    same = recorded == now
    return Replayed(
        entry=entry.id,
        component=entry.actor,
        same=same,
        recorded=recorded,
        now=now,
        difference=None if same else f"was {recorded}; now {now}",
    )
