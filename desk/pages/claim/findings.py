"""Findings as a handler reads them, each with the way to correct it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time
from decimal import Decimal
from zoneinfo import ZoneInfo

from cases import adjustments
from desk.pages.claim.words import label
from insurance import findings as f
from insurance.checklist import checklist
from insurance.discrepancies import describe
from insurance.knowledge import Knowledge, by_person
from insurance.vocabulary import Answered, Fact, ItemKind, Peril
from state.claims.casefile import CaseFile

_YES_NO = ("yes", "no")


@dataclass(frozen=True)
class Correction:
    """What the `Correct` command calls it. With no choices, the value is typed."""

    name: str
    choices: Sequence[str] = ()
    current: str = ""
    hint: str = ""


@dataclass(frozen=True)
class FindingRow:
    key: str
    name: str
    value: str
    correction: Correction | None = None
    note: str = ""  # how far to trust it
    item: int | None = None  # the listed item that it is about

    @property
    def kind(self) -> str:
        return self.key.partition(":")[0]


ANSWERS = {
    Answered.GIVEN: "Answered",
    Answered.UNKNOWN: "Does not know",
    Answered.UNAVAILABLE: "Cannot get it",
    Answered.UNCLEAR: "Unclear",
}
_CAUSE = Correction("peril", sorted(Peril))
_DATE = Correction("loss_date", hint="Day first, with the time if it matters: 14/8/2026 18:30.")
_DOUBTS = {
    "peril": ("Cause", _CAUSE),
    "cause": ("Cause", _CAUSE),
    "water_source": ("Where the water came from", _CAUSE),
    "loss_date": ("Date of loss", _DATE),
    "loss_time": ("Time of loss", _DATE),
    "items": ("What was lost or damaged", None),
}


def lines(
    case: CaseFile, findings: Iterable[f.Finding], facts: Mapping[str, Fact]
) -> dict[str, FindingRow]:
    """One for each question that the findings answer, by its key."""
    found: dict[str, FindingRow] = {}
    known = Knowledge(findings)
    standing = [fact for of_item in known.of_items().values() for fact in of_item]
    disputed = {dispute.about for dispute in known.all(f.DisputeFinding)}
    for finding in known.findings:
        line = _line(case, finding, facts)
        if line.kind == "fact" and line.item is not None and finding not in standing:
            line = replace(line, value="No", note="by a handler")
        elif line.key in disputed:
            line = replace(line, note="disputed")
        elif by_person(finding):
            line = replace(line, note="by a handler")
        elif not getattr(finding, "firm", True):
            line = replace(line, note="close call")
        if (rival := found.get(line.key)) and line.value not in rival.value.split(" or "):
            line = replace(line, value=f"{rival.value} or {line.value}", note="disputed")
        elif rival:
            continue
        found[line.key] = line
    return found


def dispute_sides(case: CaseFile, facts: Mapping[str, Fact]) -> dict[str, dict[str, FindingRow]]:
    return {
        each.name: {
            "earlier": _line(case, each.earlier, facts),
            "later": _line(case, each.later, facts),
        }
        for each in case.known.all(f.DisputeFinding)
    }


def unestablished(case: CaseFile, facts: Mapping[str, Fact]) -> Iterator[FindingRow]:
    """Missing evidence is left to the checklist."""
    names = dict.fromkeys(name for each in case.envelopes for name in each.unestablished)
    for answered in filter(by_person, case.known.findings):  # triage does not run again for these
        names.pop(answered.key, None)
    if "loss_date" in names:
        names.pop("loss_time", None)
    if "cause" in names:
        names.pop("peril", None)
    for name in names:
        if name in _DOUBTS:
            yield FindingRow(f"open:{name}", _DOUBTS[name][0], "", _DOUBTS[name][1])
        elif name in facts:
            yield FindingRow(f"open:{name}", facts[name].question, "", _fact(name, facts))
        elif name not in checklist():
            yield FindingRow(f"open:{name}", label(name), "")


def _line(case: CaseFile, found: f.Finding, facts: Mapping[str, Fact]) -> FindingRow:
    key = found.key
    match found:
        case f.PerilFinding():
            value = label(" or ".join((found.peril, *found.alternatives)))
            return FindingRow(key, "Cause", value, replace(_CAUSE, current=found.peril))
        case f.LossTimeFinding():
            return FindingRow(key, "Date of loss", _window(found, ZoneInfo(case.zone)), _DATE)
        case f.FactFinding(value=answer):
            value = _yes(answer) if isinstance(answer, bool) else f"{answer.normalize():f}"
            name = label(found.name)
            if found.item is not None:
                name = f"{case.form.items[found.item].description}: {name.lower()}"
            return FindingRow(
                key, name, value, _fact(found.name, facts, value.lower()), item=found.item
            )
        case f.DisputeFinding():
            was, now = (_line(case, side, facts) for side in (found.earlier, found.later))
            return FindingRow(key, f"{was.name} in dispute", f"{was.value}, or {now.value}")
        case f.ItemFinding(index=int(index)):
            correction = Correction(f"item_{index + 1}", list(ItemKind), found.item_kind)
            name = case.form.items[index].description
            return FindingRow(key, name, label(found.item_kind), correction, item=index)
        case f.ItemFinding():
            claimed = _yes(found.claimed)
            correction = Correction(found.item_kind, _YES_NO, claimed.lower(), "Is it claimed?")
            value = "Claimed" if found.claimed else "Not claimed"
            return FindingRow(key, label(found.item_kind), value, correction)
        case f.FlagFinding():
            correction = Correction(found.flag, _YES_NO, _yes(found.raised).lower())
            value = "Flagged" if found.raised else "Not flagged"
            return FindingRow(key, label(found.flag), value, correction)
        case f.ReferenceFinding():
            return FindingRow(key, label(found.reference), "Quoted")
        case f.AnswerFinding():
            return FindingRow(key, f"Answer on {label(found.to).lower()}", ANSWERS[found.outcome])
        case f.AmountFinding():
            return FindingRow(key, "Amount claimed", f"${found.total:,.2f}")
        case f.CoverFinding(cover=cover):
            value = label(cover.position)
            value += f" under {', '.join(cover.clauses)}" if cover.clauses else ""
            value += f", ${cover.estimate.amount:,.2f}" if cover.estimate else ""
            value += ", with an excess of unknown amount" if cover.unknown_excesses else ""
            return FindingRow(key, "Cover", value)
        case f.DocumentFinding():
            return FindingRow(
                key, case.file_names[found.document], label(found.document_class or "unreadable")
            )
        case f.DetailFinding(value=stated):
            name = "ABN" if found.detail == "abn" else label(found.detail)
            if isinstance(stated, Decimal):
                return FindingRow(key, name, f"${stated:,.2f}")
            return FindingRow(key, name, f"{stated.day} {stated:%b %Y}" if stated else "Stated")
        case f.QuoteFinding():
            value = f"${found.total:,.2f}" if found.total else "No one total"
            return FindingRow(key, f"Amount in document {found.document}", value)
        case f.ChoiceFinding():
            chosen = ", ".join(case.file_names.get(id, "one since moved") for id in found.documents)
            return FindingRow(key, "Quotes that count", chosen or "None")
        case f.DiscrepancyFinding():
            said = describe(found, case.file_names)
            return FindingRow(key, "Worth a look", re.sub("^the ", "The ", said))
        case f.EvidenceFinding():
            return FindingRow(key, label(found.need), label(found.state))
        case f.WaiverFinding():
            return FindingRow(key, label(found.need), "Waived")
        case f.EventFinding(checklist=None):
            return FindingRow(key, "The event asks for", "The usual evidence")
        case f.EventFinding():
            asked = ", ".join(map(label, found.checklist or ()))
            return FindingRow(key, "The event asks for", asked or "No evidence")
        case f.AdjustmentFinding():
            return FindingRow(key, "Adjustment", adjustments.says(found).capitalize())


def _fact(name: str, facts: Mapping[str, Fact], current: str = "") -> Correction | None:
    if (fact := facts.get(name)) is None:  # it belongs to a wording that is no longer pinned
        return None
    return Correction(name, _YES_NO if fact.type == "yes_no" else (), current, fact.meaning)


def _window(found: f.LossTimeFinding, zone: ZoneInfo) -> str:
    start, end = found.earliest.astimezone(zone), found.latest.astimezone(zone)
    whole_days = start.time() == time.min and start != end

    def stated(moment: datetime) -> str:
        return f"{moment.day} {moment:%b %Y}" + ("" if whole_days else f", {moment:%H:%M}")

    return " to ".join(dict.fromkeys(map(stated, (start, end))))


def _yes(answer: bool) -> str:
    return "Yes" if answer else "No"
