"""A claim's decision record, entry by entry, as one reader may see it."""

from typing import Any

from operations.actor import Actor
from operations.audit.explanation import Decision, explain
from operations.audit.phrasing import deed, user_names, words
from operations.audit.redaction import Redactor
from operations.audit.sources import Sources
from operations.commands.catalogue import declared
from state.db.database import Database


def visible_entries(database: Database, actor: Actor, claim_id: str) -> list[dict[str, Any]]:
    """The fields of each Decision, oldest first."""
    with database.snapshot() as connection:
        decisions = list(explain(connection, claim_id))
        if actor.sees_safety:
            return [decision.model_dump() for decision in decisions]
        redactor = Redactor(connection, actor, claim_id)
        sources = Sources(connection, redactor.case)
        names = user_names(connection)
        return [
            _redacted(each, redactor, sources, names) for each in filter(redactor.shows, decisions)
        ]


def _redacted(
    decision: Decision, redactor: Redactor, sources: Sources, names: dict[str, str]
) -> dict[str, Any]:
    shown = redactor.findings(each.finding for each in decision.findings)
    action = decision.action
    # An approval lists the clauses that were not among the nearest, and so tells which were.
    discreet = declared(action).discreet and "nearest" not in decision.detail
    return decision.model_dump() | {
        "what": decision.what
        if discreet
        else deed(action, decision.detail, names) or words(action),
        "findings": [sources.explain(f, decision.case_version + 1).model_dump() for f in shown],
        "rationale": None,
        "detail": None,
        "nearest": [],
    }
