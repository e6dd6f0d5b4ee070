"""What evidence a claim needs, and what serves for each need."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import yaml

from insurance.findings import (
    CoverFinding,
    EventFinding,
    EvidenceFinding,
    ItemFinding,
    PerilFinding,
    Reference,
    WaiverFinding,
)
from insurance.knowledge import Knowledge
from insurance.values import Value
from insurance.vocabulary import DocumentClass, EvidenceState, ItemKind, Peril, Position


class Need(Value):
    perils: tuple[Peril, ...]
    met_by: tuple[DocumentClass, ...]
    or_reference: Reference | None = None
    or_words: Reference | None = None
    not_for: tuple[ItemKind, ...] = ()
    name: str
    why: str
    instead: str
    mentions: tuple[str, ...]


@cache
def checklist() -> Mapping[str, Need]:
    listed = yaml.safe_load(files("insurance").joinpath("checklist.yaml").read_bytes())
    return {name: Need.model_validate(need) for name, need in listed.items()}


def peril_needs(known: Knowledge) -> list[str]:
    """What the claim's peril needs. Where the peril is uncertain, what the likeliest needs."""
    found = known.one(PerilFinding)
    return [name for name, need in checklist().items() if found and found.peril in need.perils]


def needed(known: Knowledge) -> list[str]:
    """What the peril needs for these items, and a person's reading of each unread document."""
    unread = (f.need for f in known.all(EvidenceFinding) if f.state is EvidenceState.UNREAD)
    kinds = {item.item_kind for item in known.all(ItemFinding) if item.claimed} - {ItemKind.OTHER}
    apt = (n for n in peril_needs(known) if not kinds or not kinds <= {*checklist()[n].not_for})
    return list(dict.fromkeys([*apt, *unread]))


def reading_of(document: int) -> str:
    """A need for each document, so that waiving one says nothing of another that comes later."""
    return f"reading_of_document_{document}"


def waits_for_reading(known: Knowledge) -> bool:
    """All that keeps the claim from acceptance is a document that a person has yet to read."""
    found, excused = known.one(CoverFinding), waived(known)
    states = {state for need, state in evidence_states(known).items() if need not in excused}
    pays = found is not None and found.cover.position in (Position.COVERED, Position.PARTLY_COVERED)
    return pays and states - {EvidenceState.PRESENT} == {EvidenceState.UNREAD}


def evidence_states(known: Knowledge) -> dict[str, EvidenceState]:
    """The state of each need, waived or not. One that no finding speaks of was not searched for."""
    searched = {finding.need: finding.state for finding in known.all(EvidenceFinding)}
    return {name: searched.get(name, EvidenceState.NOT_SEARCHED) for name in needed(known)}


def waived(known: Knowledge) -> list[str]:
    """Waiving the reading of each video that stands in for photos waives those too.

    What the claim's event does not ask for is waived once the claim has an estimate without it.
    """
    given = [finding.need for finding in known.all(WaiverFinding)]
    viewed = [
        found.need
        for found in known.all(EvidenceFinding)
        if found.state is EvidenceState.UNREAD
        and (cited := [int(c.ref) for c in found.citations if c.source == "document"])
        and all(reading_of(document) in given for document in cited)
    ]
    dropped = _left_off(known, EvidenceState.ABSENT)  # a file that was not read is never excused
    priced = dropped and any(each.cover.estimate for each in known.all(CoverFinding))
    return list(dict.fromkeys((*given, *viewed, *(dropped if priced else ()))))


def unasked(known: Knowledge) -> tuple[str, ...]:
    """What the claim's event does not ask for, though an acceptance still waits for it.

    A copy of an unreadable file is asked for as what the event wants, if the file could be that.
    """
    excused = waived(known)
    left_off = _left_off(known, EvidenceState.ABSENT)
    doubtful = _left_off(known, EvidenceState.UNREADABLE)
    if doubtful and {*_in_state(known, EvidenceState.UNREADABLE)} - {*doubtful, *excused}:
        left_off += doubtful
    return tuple(need for need in left_off if need not in excused)


def waits_for_amount(known: Knowledge) -> bool:
    """All that keeps the claim from acceptance is an amount, which nobody has been asked for."""
    if not (lacking := set(unasked(known))) or not (found := known.one(CoverFinding)):
        return False
    absent = {
        n for n, state in evidence_states(known).items() if state is not EvidenceState.PRESENT
    }
    return found.cover.accepts and absent - set(waived(known)) == lacking


def _left_off(known: Knowledge, state: EvidenceState) -> list[str]:
    """The needs in this state that are not on the checklist of the claim's event."""
    if (event := known.one(EventFinding)) is None or event.checklist is None:
        return []
    return [need for need in _in_state(known, state) if need not in event.checklist]


def _in_state(known: Knowledge, state: EvidenceState) -> list[str]:
    return [need for need, found in evidence_states(known).items() if found is state]
