"""A decision's grounds, in the terms in which a letter gives them."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from insurance.errors import Refusal
from insurance.letters.plan import Brief, Particulars, Quotation
from insurance.letters.prose import unfit_to_repeat
from insurance.letters.signature import one_line
from insurance.position import Estimate, Ground
from insurance.vocabulary import Fact, FactValue, ItemKind, core_facts


@dataclass(frozen=True)
class Reason:
    quotation: Quotation
    things: list[str]  # empty for the whole loss
    facts: list[str]
    amount: Decimal | None


def reasons(
    effect: str, brief: Brief, particulars: Particulars, kinds: Mapping[str, str]
) -> list[Reason]:
    """One for each of the cover's grounds that has this effect."""
    grounds = brief.cover.grounds if brief.cover else ()
    return [
        Reason(
            _quotation(ground, brief),
            list(dict.fromkeys(_thing(item, particulars, kinds) for item in ground.items)),
            _facts(ground, brief),
            ground.amount,
        )
        for ground in grounds
        if ground.effect == effect
    ]


def deductions(estimate: Estimate, brief: Brief) -> list[tuple[str, str, Decimal]]:
    """The estimate's deductions, added up by their reason and the heading of their clause."""
    headings = {quotation.ref: quotation.heading for quotation in brief.quotations}
    totals: dict[tuple[str, str], Decimal] = defaultdict(Decimal)
    for deduction in estimate.deductions:
        heading = headings.get(deduction.clause, "") if deduction.clause else ""
        totals[deduction.reason, heading] += deduction.amount
    return [(reason, heading, total) for (reason, heading), total in totals.items() if total]


def _quotation(ground: Ground, brief: Brief) -> Quotation:
    for quotation in brief.quotations:
        if quotation.ref == ground.clause:
            return quotation
    raise Refusal(
        f"The decision rests on clause {ground.clause}, but its text was not found.",
        "Decide the claim again, citing a clause of the wording that applies.",
    )


def _thing(item: int | ItemKind, particulars: Particulars, kinds: Mapping[str, str]) -> str:
    if isinstance(item, ItemKind):
        return kinds[item]
    name = one_line(particulars.items[item]) if item in range(len(particulars.items)) else ""
    if not name or unfit_to_repeat(name):
        return f"item {item + 1} on your list"
    # Two items with one name may have different outcomes.
    if particulars.items.count(particulars.items[item]) > 1:
        return f'"{name}" (item {item + 1} on your list)'
    return f'"{name}"'


def _facts(ground: Ground, brief: Brief) -> list[str]:
    worded = {**core_facts(), **brief.facts}
    stated = (_state(worded[name], value) for name, value in ground.facts.items() if name in worded)
    return [sentence for sentence in stated if sentence]


def _state(fact: Fact, value: FactValue) -> str:
    """A wording's own fact may come with no sentence for letters, and is still owed as a reason."""
    if (sentence := fact.state(value)) or value is False:
        return sentence
    return fact.meaning if value is True else f"{fact.meaning.rstrip('.')}: {value.normalize():f}."
