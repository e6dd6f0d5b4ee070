"""A decision's grounds, in the terms in which a letter gives them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from insurance.catalogue import core_facts
from insurance.errors import Refusal
from insurance.letters.limits import Formula, formula_behind
from insurance.letters.plan import Brief, Particulars, Quotation
from insurance.letters.prose import unfit_to_repeat
from insurance.letters.signature import one_line
from insurance.position import Estimate, Ground, NotHeld
from insurance.quoting import quote
from insurance.vocabulary import Fact, FactValue, ItemKind


@dataclass(frozen=True)
class Reason:
    quotation: Quotation  # with only the passages that apply
    things: list[str]  # empty for the whole loss
    includes: list[str]  # sentences on what is claimed for
    happened: list[str]  # sentences on the loss
    amount: Decimal | None
    formula: Formula | None  # of a limit
    excess: str | None  # a named one, such as "age excess"
    not_held: NotHeld | None

    @property
    def facts(self) -> list[str]:
        return [*self.includes, *self.happened]

    @property
    def waives(self) -> bool:
        """Of a reason about the excess: there is none to pay."""
        return not (self.amount or self.excess)


def reasons(
    effect: str, brief: Brief, particulars: Particulars, kinds: Mapping[str, str]
) -> list[Reason]:
    """One for each of the cover's grounds that has this effect, with those alike side by side.

    A named excess of nothing gives none.
    """
    grounds = [
        ground
        for ground in (brief.cover.grounds if brief.cover else ())
        if ground.effect == effect and not (ground.excess and ground.amount == 0)
    ]
    bases = [_basis(ground) for ground in grounds]
    return [
        Reason(
            quotation=_abridged(ground, grounds, brief),
            things=list(dict.fromkeys(thing(item, particulars, kinds) for item in ground.items)),
            includes=_facts(ground, brief, of_item=True),
            happened=_facts(ground, brief, of_item=False),
            amount=ground.amount,
            formula=formula_behind(ground, _quotation(ground, brief).formulas),
            excess=excess_name(ground.excess) if ground.excess else None,
            not_held=ground.not_held,
        )
        for ground in sorted(grounds, key=lambda ground: bases.index(_basis(ground)))
    ]


def excess_name(name: str) -> str:
    """Such as "age excess", whether the term calls it `age` or `age_excess`."""
    return f"{name.removesuffix('_excess').replace('_', ' ')} excess"


def deductions(estimate: Estimate, brief: Brief) -> list[tuple[str, str, Decimal]]:
    """The estimate's deductions, added up by their reason and the heading of their clause."""
    headings = {quotation.ref: quotation.heading for quotation in brief.quotations}
    totals: dict[tuple[str, str], Decimal] = defaultdict(Decimal)
    for deduction in estimate.deductions:
        heading = headings.get(deduction.clause, "") if deduction.clause else ""
        totals[deduction.reason, heading] += deduction.amount
    return [(reason, heading, total) for (reason, heading), total in totals.items() if total]


def accepted_things(brief: Brief, particulars: Particulars) -> list[str]:
    """The listed items and quoted lines, if it is plain which of them the decision accepts."""
    grounds = brief.cover.grounds if brief.cover else ()
    refused = [item for g in grounds if g.effect == "not_covered" for item in g.items or [None]]
    if not all(isinstance(item, int) for item in refused):
        return []
    listed = range(len(particulars.items) + len(particulars.quoted))
    return [thing(item, particulars, {}) for item in listed if item not in refused]


def _basis(ground: Ground) -> object:
    """What a letter says of a ground, besides quoting it. Of a grant it says nothing."""
    if ground.effect == "covered":
        return None
    return ground.items, ground.facts, ground.amount, ground.excess, ground.not_held


def _abridged(ground: Ground, grounds: Sequence[Ground], brief: Brief) -> Quotation:
    """One quotation serves all the passages of a clause that give the same reason."""
    whole = _quotation(ground, brief)
    spans = [g.span for g in grounds if g.clause == ground.clause and _basis(g) == _basis(ground)]
    return whole.model_copy(update={"text": quote(whole.text, spans)})


def _quotation(ground: Ground, brief: Brief) -> Quotation:
    for quotation in brief.quotations:
        if quotation.ref == ground.clause:
            return quotation
    raise Refusal(
        f"The decision rests on clause {ground.clause}, but its text was not found.",
        "Decide the claim again, citing a clause of the wording that applies.",
    )


def thing(item: int | ItemKind, particulars: Particulars, kinds: Mapping[str, str]) -> str:
    if isinstance(item, ItemKind):
        return kinds[item]
    if (line := item - len(particulars.items)) in range(len(particulars.quoted)):
        words = one_line(particulars.quoted[line])
        return f"quoted item {line + 1}" if unfit_to_repeat(words) else f'"{words}"'
    name = one_line(particulars.items[item]) if item in range(len(particulars.items)) else ""
    if not name or unfit_to_repeat(name):
        return f"item {item + 1} on your list"
    # Two items with one name may have different outcomes.
    if particulars.items.count(particulars.items[item]) > 1:
        return f'"{name}" (item {item + 1} on your list)'
    return f'"{name}"'


def _facts(ground: Ground, brief: Brief, *, of_item: bool) -> list[str]:
    worded = {**core_facts(), **brief.facts}
    facts = ((worded[name], value) for name, value in ground.facts.items() if name in worded)
    stated = (_state(fact, value) for fact, value in facts if fact.of_item == of_item)
    return [sentence for sentence in stated if sentence]


def _state(fact: Fact, value: FactValue) -> str:
    """A wording's own fact may come with no sentence for letters, and is still owed as a reason."""
    if (sentence := fact.state(value)) or value is False:
        return sentence
    return fact.meaning if value is True else f"{fact.meaning.rstrip('.')}: {value.normalize():f}."
