"""From what a handler types, a name and a value, to a finding of theirs."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from insurance.claim import Item, localise
from insurance.errors import Refusal
from insurance.findings import (
    Citation,
    FactFinding,
    Finding,
    FlagFinding,
    ItemFinding,
    LossTimeFinding,
    PerilFinding,
)
from insurance.knowledge import by_person
from insurance.vocabulary import Flag, ItemKind, Peril
from insurance.wording import facts_used, vocabulary
from readers.tables.value_parsers import member, moment, number, words, yes_no
from state.claims import envelopes
from state.claims.change import Change
from state.products import policies, wordings

_CITED = (Citation(source="person", ref="correct"),)


def finding(change: Change, name: str, value: str) -> Finding:
    case = change.case
    pinned = list(wordings.load(change.connection, case.pinning.wordings).values())
    facts = vocabulary(pinned)
    items = {f"item_{index + 1}": index for index in range(len(case.form.items))}
    try:
        if name == "peril":
            return PerilFinding(peril=member(Peril, value), citations=_CITED)
        if name == "loss_date":
            zone, lost = ZoneInfo(case.zone), moment(value)
            lost = localise(lost, zone) if isinstance(lost, datetime) else lost
            found = LossTimeFinding.stated(lost, localise(case.received_at, zone), _CITED)
            if found.earliest.date() > localise(case.received_at, zone).date():
                raise ValueError("that is after the claim was received")
            return found
        if name in items:
            return ItemFinding(
                index=items[name], item_kind=member(ItemKind, value), citations=_CITED
            )
        if name in list(ItemKind):
            kind = ItemKind(name)
            return ItemFinding(item_kind=kind, claimed=yes_no(value), citations=_CITED)
        if name in list(Flag):
            raised = yes_no(value)
            # A standing flag may cite only the first and the last words that raised it.
            ever = () if raised else envelopes.findings_ever(change.connection, case.id)
            dismissed = [c for flag in ever if flag.key == f"flag:{name}" for c in flag.citations]
            cited = tuple(dict.fromkeys((*_CITED, *dismissed)))
            return FlagFinding(flag=Flag(name), raised=raised, citations=cited)
        if name in facts:
            read = yes_no if facts[name].type == "yes_no" else number
            return FactFinding(name=name, value=read(value), citations=_CITED)
    except ValueError as error:
        raise Refusal(f"{name}: {error}.", "Correct the value and try again.") from None
    names = ["peril", "loss_date", "policy_number", "postcode", *(items or ItemKind), *Flag]
    names += facts_used(pinned)
    raise Refusal(f"There is nothing called {name} to correct.", f"Use one of: {', '.join(names)}.")


def follow_items(change: Change, items: Sequence[Item]) -> None:
    """A person's word on an item's kind moves with it to the new list. Triage reads the rest."""
    before = change.case.form.items
    found = [(f, f.index) for f in change.case.known.all(ItemFinding) if f.index is not None]
    corrected = {before[index].description: f for f, index in found if by_person(f)}
    of_items = [f.key for f in change.case.known.all(FactFinding) if f.item is not None]
    envelopes.withdraw_findings(change, [*(f.key for f, _ in found), *of_items])
    kept = [
        corrected[item.description].model_copy(update={"index": index})
        for index, item in enumerate(items)
        if item.description in corrected
    ]
    envelopes.add_findings(change, kept)


def policy(change: Change, value: str) -> str:
    if policies.state_of(change.connection, value) is None:
        raise Refusal("There is no policy with that number.", "Check it, or import the policy.")
    return words(value)
