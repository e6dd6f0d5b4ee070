"""The decision record as events that a person can read, each with the routing that followed it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from insurance.vocabulary import Step
from operations.audit.explanation import ERASED, Decision, explain, in_batch, not_shown
from operations.audit.phrasing import deed, doer, reworded, sentence, topic, user_names, words
from operations.audit.redaction import Redactor
from operations.audit.sources import Sources
from operations.commands.catalogue import declared
from state.claims.letters import kinds_by_hash
from state.db.connection import Row

_READINGS = {
    Step.TRIAGE: "Read the customer's account",
    Step.COVER: "Assessed cover against the wording",
    Step.EVIDENCE: "Checked the evidence",
    Step.CORRESPONDENCE: "Found no letter to write",
}
_ROUTING = ("route", "bind_thread")
# The details worth a line, by their label. The second kind may hold what somebody typed.
_TYPED = {
    "channel": "Channel",
    "on": "On",
    "meets": "Meets",
    "unestablished": "Not established",
    "not_evaluated": "Clauses not evaluated",
    "withdrew_decision": "Withdrew a person's decision",
}
_NOTED = {
    "words_added": "Words added",
    "words_removed": "Words taken out",
    "outcome": "Outcome",
    "cause": "Cause",
    "failure": "Cause",
    "lifted_hold": "Lifted the hold on contact",
}
_TECHNICAL = ("reasoner", "model", "prompt", "model_calls", "action", "value", "file", "sha256")


@dataclass(frozen=True)
class Found:
    says: str
    evidence: list[str]


@dataclass(frozen=True)
class TimelineEntry:
    at: datetime
    what: str
    by: str
    tone: str  # internal, outward or fault
    permission: str | None
    findings: list[Found]
    facts: dict[str, str]
    note: str | None
    technical: dict[str, str]
    routing: list[str] = field(default_factory=list)


def timeline(redactor: Redactor) -> list[TimelineEntry]:
    """Oldest first."""
    connection, case = redactor.connection, redactor.case
    sources = Sources(connection, case)
    letters = kinds_by_hash(connection, case.id)
    names = user_names(connection)
    events: list[TimelineEntry] = []
    for decision in explain(connection, case.id):
        if decision.action not in _ROUTING:
            events += _event(decision, redactor, sources, letters, names)
        elif events and redactor.sees_all:  # else it would show the steps after an entry left out
            events[-1].routing.append(reworded(decision.what))
    return events


def _event(
    decision: Decision, redactor: Redactor, sources: Sources, letters: Row, names: dict[str, str]
) -> Iterator[TimelineEntry]:
    shown = redactor.findings(explained.finding for explained in decision.findings)
    if not (redactor.shows(decision) and _is_told(decision, redactor)):
        return
    internal = not redactor.for_customer
    found = [
        Found(reworded(each.says), [*map(redactor.text, dict.fromkeys(each.evidence))])
        for each in (sources.explain(finding, decision.case_version + 1) for finding in shown)
    ]
    is_agent = decision.action in ("assess", "fail")
    note = decision.rationale if redactor.sees_all else None
    yield TimelineEntry(
        at=decision.at,
        what=_what(decision, letters, names),
        by=f"The {decision.component} agent" if is_agent else doer(decision.component),
        tone=_tone(decision),
        permission=decision.permission if internal else None,
        findings=found,
        facts=_facts(decision, redactor),
        note=reworded(note) if note and is_agent else note,
        technical=_technical(decision, redactor) if internal else {},
    )


def _is_told(decision: Decision, redactor: Redactor) -> bool:
    if not redactor.for_customer:
        return True
    detail = decision.detail
    went = {draft.hash for draft in redactor.case.sent_letters if draft.delivery == "sent"}
    if (letter := _letter(detail)) and letter not in went:
        return False
    added = {f"document:{id}" for id in detail.get("documents", ())}
    added |= {f"message:{detail['message']}"} if detail.get("message") else set()
    return (
        declared(decision.action).for_customer
        and detail.get("accepted", True)
        and (decision.action, decision.component) != ("assess", Step.CORRESPONDENCE)
        and (decision.action != "add" or not added <= redactor.withheld.keys())
    )


def _what(decision: Decision, letters: Row, names: dict[str, str]) -> str:
    action, detail = decision.action, decision.detail
    if decision.what.endswith(ERASED):
        return decision.what.capitalize()
    if done := deed(action, detail, names):
        return sentence(done)
    if action == "lodge" and not detail["accepted"]:
        return "Refused what was lodged"
    if action == "export_file" and "copy" in detail:
        return f"Exported the {detail['copy']} copy of the file"
    if action == "assess" and not _letter(detail):
        return _READINGS[Step(decision.component)]
    said = {name: _plain(value) for name, value in detail.items()}
    kind = letters.get(_letter(detail), "general")
    said["letter"] = "letter" if kind == "general" else words(kind)
    said["corrected"] = topic(detail.get("corrected", ""))
    what = declared(action).sentence.format_map(said) or sentence(words(action))
    return f"{what}, {in_batch(detail)}" if action == "approve" and "batch" in detail else what


def _facts(decision: Decision, redactor: Redactor) -> dict[str, str]:
    detail, labels, nearest = decision.detail, _TYPED, decision.nearest
    if redactor.sees_all:
        detail, labels = detail | {"not_evaluated": not_shown(detail)}, labels | _NOTED
    else:
        nearest = ()
    facts = {label: _plain(detail[name]) for name, label in labels.items() if detail.get(name)}
    if shown := [f"{passage.place}: “{passage.text}”" for passage in nearest]:
        facts["Nearest passages with no rule"] = "\n".join(shown)
    return facts


def _technical(decision: Decision, redactor: Redactor) -> dict[str, str]:
    detail = decision.detail
    tools = dict.fromkeys(words(call["tool"]) for call in detail.get("calls", ()))
    lines = {
        # A gap in the versions would mark an entry that was left out.
        "Case version": decision.case_version if redactor.sees_all else None,
        "Code version": decision.code_version,
        **{words(name).capitalize(): detail.get(name) for name in _TECHNICAL},
        "Action": words(detail["action"]) if "action" in detail else None,
        "Tools called": ", ".join(tools) or None,
        "Letter's hash": _letter(detail),
        "Batch's hash": detail.get("batch"),
    }
    return {label: str(value) for label, value in lines.items() if value is not None}


def _letter(detail: dict[str, Any]) -> Any:
    draft = detail.get("draft")
    return draft["hash"] if isinstance(draft, dict) else draft


def _tone(decision: Decision) -> str:
    if decision.action.startswith("fail"):
        return "fault"
    return "outward" if declared(decision.action).outward else "internal"


def _plain(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(words, value))
    return "yes" if value is True else words(value)
