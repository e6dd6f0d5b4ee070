"""The arithmetic: limits, then the sum insured, then the excesses, stopping at zero."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from insurance.cover.losses import Loss
from insurance.cover.rulings import Ruling
from insurance.position import ClauseRef, Deduction, Estimate
from insurance.terms import Term
from insurance.vocabulary import ItemKind

_TOO_MUCH = 10**10  # items can add up to more than Money holds

_SECTIONS = {
    **dict.fromkeys(
        (ItemKind.BUILDING, ItemKind.FENCE, ItemKind.LEAK_SOURCE), "sum_insured_building"
    ),
    **dict.fromkeys(
        (ItemKind.CONTENTS, ItemKind.JEWELLERY, ItemKind.CASH, ItemKind.FOOD),
        "sum_insured_contents",
    ),
    ItemKind.VEHICLE: "vehicle_value",
}


@dataclass(frozen=True)
class Line:
    """A loss, with what the clauses say about it."""

    loss: Loss
    rulings: tuple[Ruling, ...]

    def ruled(self, effect: str) -> list[Ruling]:
        return [ruling for ruling in self.rulings if ruling.effect == effect]


@dataclass(frozen=True)
class Cut:
    """A limit that took something off a line."""

    line: Line
    ruling: Ruling
    limit: Decimal
    amount: Decimal
    maybe_specified: str | None  # an item on the term that this resembles, without matching it


def priced(lines: Sequence[Line], total: Decimal | None) -> list[Line]:
    """Where only a total is known, pool the lines under it if a limit bears on all of them."""
    if total is None or all(line.loss.amount is not None for line in lines):
        return list(lines)
    if len(lines) == 1:
        return [replace(lines[0], loss=replace(lines[0].loss, amount=total))]
    shared = [r for r in lines[0].rulings if all(r in line.rulings for line in lines)]
    shared = [r for r in shared if r.rule.limit is None or r.rule.per == "claim"]
    if any(r not in shared for line in lines for r in line.ruled("not_covered")):
        return list(lines)
    if not any(r.rule.limit is not None for r in shared):
        return list(lines)
    return [Line(replace(lines[0].loss, amount=total), tuple(shared))]


def cuts(lines: Sequence[Line], term: Term) -> Iterator[Cut]:
    used: dict[tuple[ClauseRef, Decimal], Decimal] = defaultdict(Decimal)
    unclaimed = dict(term.specified_items)
    # The dearest first, so that a specified value goes to the item that it most likely names.
    for line in sorted(lines, key=lambda line: -(line.loss.amount or 0)):
        limits = [(r, r.rule.limit) for r in line.rulings if r.rule.limit is not None]
        specified = resembles = None
        if any(ruling.rule.or_specified for ruling, _ in limits):
            claimed = line.loss.description
            if name := next((n for n in unclaimed if _same(n, claimed)), None):
                specified = unclaimed.pop(name)
            else:
                resembles = next((n for n in unclaimed if _resembles(n, claimed)), None)
        left: Decimal = line.loss.amount or Decimal(0)
        pools = set()
        for ruling, limit in limits:
            room = limit
            if ruling.rule.or_specified and specified is not None:
                room = limit = specified  # its own, which leaves the general limit to the rest
            elif ruling.rule.per == "claim":
                pools.add(pool := (ruling.clause, limit))
                room -= used[pool]
            if left > room:
                doubt = resembles if ruling.rule.or_specified else None
                yield Cut(line, ruling, limit, left - room, doubt)
                left = room
        # One clause may set several limits, and each is used up only by what is paid.
        for pool in pools:
            used[pool] += left


def estimate(
    lines: Sequence[Line], limited: Sequence[Cut], term: Term, total: Decimal | None
) -> Estimate | None:
    """None where there is no amount, or no way to tell how much of it is excluded."""
    covered = [line for line in lines if not line.ruled("not_covered")]
    excluded = [line for line in lines if line.ruled("not_covered")]
    itemised = all(line.loss.amount is not None for line in lines)
    if itemised:
        total = sum((line.loss.amount or Decimal(0) for line in lines), Decimal(0))
    if total is None or total >= _TOO_MUCH or (excluded and not itemised):
        return None
    deductions = [
        Deduction(reason="not_covered", amount=amount, clause=line.ruled("not_covered")[0].clause)
        for line in excluded
        if (amount := line.loss.amount)
    ]
    deductions += [
        Deduction(reason="limit", amount=c.amount, clause=c.ruling.clause) for c in limited
    ]
    if itemised:
        claimed: dict[str | None, Decimal] = defaultdict(Decimal)
        for line in covered:
            claimed[_SECTIONS.get(line.loss.kind)] += line.loss.amount or 0
        for cut in limited:
            claimed[_SECTIONS.get(cut.line.loss.kind)] -= cut.amount
        over = sum(_over(amount, term, {section}) for section, amount in claimed.items())
    else:
        within_limits = total - sum(cut.amount for cut in limited)
        over = _over(within_limits, term, {_SECTIONS.get(line.loss.kind) for line in covered})
    if over:
        deductions.append(Deduction(reason="sum_insured", amount=over))
    deductions += _excesses(covered, term)
    left = total - sum(deduction.amount for deduction in deductions)
    return Estimate(claimed=total, deductions=tuple(deductions), amount=max(left, Decimal(0)))


def excess_rulings(lines: Sequence[Line]) -> list[Ruling]:
    """The rulings that set the excess: each clause's highest. A waiver leaves no other standing."""
    rulings = [ruling for line in lines for ruling in line.rulings]
    waivers = [ruling for ruling in rulings if ruling.rule.no_excess]
    by_clause = defaultdict(list)
    for ruling in waivers or [ruling for ruling in rulings if ruling.rule.extra_excess]:
        by_clause[ruling.clause].append(ruling)
    return [max(each, key=lambda r: r.rule.extra_excess or 0) for each in by_clause.values()]


def _excesses(lines: Sequence[Line], term: Term) -> Iterator[Deduction]:
    rulings = excess_rulings(lines)
    if term.excess and not any(ruling.rule.no_excess for ruling in rulings):
        yield Deduction(reason="excess", amount=term.excess)
    for ruling in rulings:
        if extra := ruling.rule.extra_excess:
            yield Deduction(reason="extra_excess", amount=extra, clause=ruling.clause)


def _over(amount: Decimal, term: Term, sections: set[str | None]) -> Decimal:
    insured = sum(getattr(term, section) or 0 for section in sections if section)
    return max(amount - insured, Decimal(0)) if insured else Decimal(0)


def _words(name: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[^\W\d_]{3,}", name.casefold())}


def _same(specified: str, claimed: str) -> bool:
    ours, theirs = _words(specified), _words(claimed)
    return specified == claimed or (bool(ours and theirs) and (ours <= theirs or theirs <= ours))


def _resembles(specified: str, claimed: str) -> bool:
    return not claimed or bool(_words(specified) & _words(claimed))
