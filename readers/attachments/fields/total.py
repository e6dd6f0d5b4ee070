"""A bill's total: the whole price with tax, whatever has been paid so far.

Labels propose and arithmetic confirms, so one misread word or figure seldom decides.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal

from readers.attachments.fields.amounts import Amount, Part, amounts_in
from readers.attachments.fields.rows import Found, Row

_LABEL = {Part.FINAL: 4, Part.TOTAL: 3, Part.DUE: 3}
_ENOUGH = 3
_REACH = 8  # amounts, from a subtotal to its total
_MOST_ROUNDING = Decimal("0.05")


def total(rows: Sequence[Row]) -> Found[Decimal] | None:
    """None for a refund, a price before tax, or rival totals such as a quote's two options."""
    amounts = [amount for amount in amounts_in(rows) if amount.part is not Part.ASIDE]
    ruled_out = {*_steps(amounts), *_taxes(amounts), *_balances(amounts)}
    places = defaultdict(list)
    for index, amount in enumerate(amounts):
        if amount.value and not amount.negative and index not in ruled_out:
            places[amount.value].append(index)
    settled = _settled(amounts)
    scored = []
    for value, indexes in places.items():
        best = max((amounts[i] for i in reversed(indexes)), key=lambda a: _LABEL.get(a.part, 0))
        summed = any(
            _is_sum(amounts, i) for i in indexes if amounts[i].part in (*_LABEL, Part.ITEM)
        )
        score = _LABEL.get(best.part, 0) + 2 * summed + 2 * (value in settled) + best.bare / 2
        if best.part not in _LABEL:
            # With no total named: the one price in a sentence, or a figure that was then paid.
            stated = best.part is Part.PAID or (best.part is Part.ITEM and not best.in_column)
            score += _ENOUGH * (stated and len({amount.value for amount in amounts}) == 1)
            score += value in settled and (len(indexes) > 1 or best.part is Part.SUBTOTAL)
        if score >= _ENOUGH:
            scored.append((score, best))
    scored.sort(key=lambda each: each[0], reverse=True)
    if not scored or (len(scored) > 1 and scored[0][0] == scored[1][0]):
        return None
    winner, *others = (amount for _, amount in scored)
    explained = {a.value for a in amounts if a.part in (Part.SUBTOTAL, Part.TAX)}
    disputed = any(_rivals(other, winner) for other in others if other.value not in explained)
    return None if disputed and winner.value not in settled else winner.found


def _rivals(other: Amount, winner: Amount) -> bool:
    """A larger total, or a later one under the same label, may be the real one or an option."""
    later = (other.found.page, other.found.span) > (winner.found.page, winner.found.span)
    alike = (other.part, other.bare) == (winner.part, winner.bare)
    larger = other.value > winner.value + _MOST_ROUNDING
    return other.part in _LABEL and (larger or (later and alike))


def _sources(amounts: Sequence[Amount], index: int) -> Iterator[range]:
    """Each run of the amounts just before this one that adds up to it."""
    sums = {Decimal(0)}
    terms = 0
    for start in range(index - 1, max(index - _REACH, 0) - 1, -1):
        amount = amounts[start]
        if amount.part in (Part.PAID, Part.DEPOSIT, Part.CHANGE):
            return
        if terms and amount.value and amounts[index].value - amount.value in sums - {0}:
            yield range(start, index)
        terms += bool(amount.value)
        sums = {so_far + change for so_far in sums for change in _effects(amount)}


def _effects(amount: Amount) -> tuple[Decimal, ...]:
    """What a line may do to the running total. OCR loses minus signs, and tax may be inside it."""
    if amount.part is Part.ROUNDING:
        return amount.value, -amount.value
    if amount.part is Part.DISCOUNT:
        return -amount.value, Decimal(0)
    if amount.part in (Part.TAX, Part.SUBTOTAL, *_LABEL):
        return amount.value, Decimal(0)
    return (-amount.value if amount.negative else amount.value,)


def _is_sum(amounts: Sequence[Amount], index: int) -> bool:
    return any(_sources(amounts, index))


def _steps(amounts: Sequence[Amount]) -> Iterator[int]:
    """Totals on the way to a later one: before tax, rounding or a discount, or of one section."""
    for index, amount in enumerate(amounts):
        for run in _sources(amounts, index):
            rounded = amounts[index - 1].part is Part.ROUNDING and amount.part is Part.ITEM
            if amount.part in _LABEL or rounded:
                passed = {amounts[step].value for step in run} - {amount.value}
                near = range(max(run.start - _REACH, 0), index)
                yield from (step for step in near if amounts[step].value in passed)


def _taxes(amounts: Sequence[Amount]) -> Iterator[int]:
    """A till's "Total includes GST $10.00" comes after the total, and gives the tax alone."""
    largest = Decimal(0)
    for index, amount in enumerate(amounts):
        if amount.part is Part.FINAL and amount.value <= largest / 11 + _MOST_ROUNDING:
            yield index
        elif amount.part in _LABEL:
            largest = max(largest, amount.value)


def _balances(amounts: Sequence[Amount]) -> Iterator[int]:
    """What is left after a deposit or a part payment, or is handed back from cash."""
    totals = {amount.value for amount in amounts if amount.part in (Part.FINAL, Part.TOTAL)}
    paid = None
    for index, amount in enumerate(amounts):
        if amount.part in (Part.DEPOSIT, Part.PAID) and amount.value:
            paid = amount
        elif paid and amount.part in _LABEL:
            owing = amount.part is Part.DUE and amount.value not in totals
            if owing or amount.value + paid.value in totals:
                yield index


def _settled(amounts: Sequence[Amount]) -> set[Decimal]:
    """The totals that would explain what was paid, handed back and left owing."""

    def values(*parts: Part) -> list[Decimal]:
        return [amount.value for amount in amounts if amount.part in parts][-_REACH:]

    change = [value for value in values(Part.CHANGE) if value] or [Decimal(0)]
    settled = {paid - back for paid in values(Part.PAID) for back in change}
    if owing := [due for due in values(Part.DUE) if due and due not in settled]:
        settled |= {paid + due for paid in values(Part.PAID, Part.DEPOSIT) if paid for due in owing}
    return settled
