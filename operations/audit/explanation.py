"""The decision record in words: what was decided, by what, on what evidence, and by what right."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from cases.deadlines.deadline_events import EFFECT
from insurance.position import Excerpt
from insurance.quoting import QuotedPassage
from insurance.values import Value
from operations.audit.phrasing import deed, user_names, words
from operations.audit.sources import Explained, Sources
from operations.commands.catalogue import declared
from state.audit import record
from state.audit.record import Entry
from state.claims import casefile, envelopes
from state.db.connection import Connection
from state.products import wordings

ERASED = "(details erased)"


class Decision(Value):
    entry: int
    at: datetime
    case_version: int
    action: str
    component: str
    permission: str
    code_version: str
    what: str
    findings: tuple[Explained, ...]
    rationale: str | None
    detail: dict[str, Any]
    nearest: tuple[QuotedPassage, ...] = ()  # what an approver was shown beside the letter


def explain(connection: Connection, claim_id: str) -> Iterator[Decision]:
    sources = Sources(connection, casefile.load(connection, claim_id))
    names = user_names(connection)
    for recorded in record.entries(connection, claim_id):
        detail = {name: value for name, value in recorded.detail.items() if name != EFFECT}
        entry = recorded.model_copy(update={"detail": detail})
        adds_findings = declared(entry.action).adds_findings
        version = entry.case_version + 1
        found = envelopes.findings_added(connection, claim_id, version) if adds_findings else []
        shown = [Excerpt.model_validate(each) for each in entry.detail.get("nearest", ())]
        yield Decision(
            entry=entry.id,
            component=entry.actor,
            what=_what(entry, names) + _spent(entry.detail),
            findings=tuple(sources.explain(finding, version) for finding in found),
            nearest=tuple(wordings.quoted(connection, shown)),
            **entry.model_dump(exclude={"id", "actor", "erased"}),
        )


def _what(entry: Entry, names: dict[str, str]) -> str:
    detail = entry.detail
    if entry.erased:
        return f"{entry.action.replace('_', ' ')} {ERASED}"
    if summary := declared(entry.action).summary:
        return summary.format_map(detail)
    match entry.action:
        case "assess" if draft := detail.get("draft"):
            return f"drafted {draft['kind']} {draft['hash'][:12]}"
        case "assess" if detail.get("withdrew_decision"):
            return "withdrew the handler's decision: something new contradicts what it relied on"
        case "assess" if "reasoner" in detail:
            return f"assessed with the {detail['reasoner']} reasoner ({detail['model']})"
        case "lodge":
            return "lodged the claim" if detail["accepted"] else "refused what was lodged"
        case "approve":
            batch = "batch" in detail and f"{detail['batch'][:12]}, {in_batch(detail)}"
            detail = {"draft": detail["draft"], "batch": batch, "not_evaluated": not_shown(detail)}
    if done := deed(entry.action, detail, names):
        detail = {name: detail.get(name) for name in ("on", "meets")}
    stated = (f"{name} {_plain(value)}" for name, value in detail.items() if value)
    return ": ".join(filter(None, (done or words(entry.action), "; ".join(stated))))


def in_batch(approval: dict[str, Any]) -> str:
    return f"in a batch of {approval['batch_size']:,} for {approval['event']}"


def not_shown(approval: dict[str, Any]) -> list[str]:
    """The clauses that were not evaluated, less those of which the approver saw a passage."""
    shown = {str(Excerpt.model_validate(each).clause) for each in approval.get("nearest", ())}
    return [ref for ref in approval.get("not_evaluated", ()) if ref not in shown]


def _spent(detail: dict[str, Any]) -> str:
    """What a step asked of a chat model, whether or not the step succeeded."""
    if not (calls := detail.get("model_calls")):
        return ""
    parts = [
        f"{calls} call{'s' * (calls > 1)} to {detail['model']}",
        f"prompt {detail['prompt']}",
        f"{detail['input_tokens']:,} tokens in and {detail['output_tokens']:,} out",
        f"{detail['model_ms'] / 1000:.1f} s",
        "no price set" if detail["cost"] is None else f"cost {float(detail['cost']):.4f}",
    ]
    return f"; {', '.join(parts)}"


def _plain(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
