"""The position under one reading of a claim."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, TypeVar

from insurance.cover.estimate import estimate, excess_rulings, extra, priced
from insurance.cover.limits import cuts
from insurance.cover.rulings import RuledLoss, Ruling
from insurance.position import Cover, Doubt, Ground, Referral
from insurance.terms import Term
from insurance.vocabulary import Position

T = TypeVar("T")


def weigh(lines: Sequence[RuledLoss], term: Term, total: Decimal | None) -> Cover:
    """A whole loss outside cover wins, then a referral, then a question."""
    open_lines = [line for line in lines if not line.ruled("not_covered")]
    grounds = _grounds(lines)
    if not open_lines:
        return Cover(position=Position.NOT_COVERED, grounds=grounds)

    listed, lines = lines, priced(lines, total)
    payable = [line for line in lines if not line.ruled("not_covered")]
    limited = list(cuts(payable, term))
    limits = _merge((_ground(cut.ruling, "limit", amount=cut.limit), cut.line) for cut in limited)
    if len(lines) < len(listed):  # pooled under one total, so the limit is on all of it
        limits = tuple(limit.model_copy(update={"items": ()}) for limit in limits)
    grounds += limits
    rulings = [ruling for line in open_lines for ruling in line.rulings]
    asks = [ask for ruling in rulings for ask in ruling.asks]
    asks += [doubt for cut in limited for doubt in cut.ruling.weak]
    referrals = [ruling.referral for ruling in rulings if ruling.referral]
    referrals += [cut.referral for cut in limited if cut.referral]
    if not all(any(map(line.ruled, ("covered", "refer", "ask"))) for line in open_lines):
        referrals.append(Referral.NO_CLAUSE)

    if referrals or any(ruling.effect == "refer" for ruling in rulings):
        return Cover(position=Position.REFER, grounds=grounds, referrals=once(referrals))
    if asks:
        return Cover(
            position=Position.UNDETERMINED,
            grounds=grounds,
            doubts=once(ask for ask in asks if isinstance(ask, Doubt)),
            questions=once(ask for ask in asks if not isinstance(ask, Doubt)),
        )
    grounds += tuple(
        _ground(ruling, "excess", amount=extra(ruling, term), excess=ruling.rule.named_excess)
        for ruling in excess_rulings(payable)
    )
    partly = bool(limited) or len(payable) < len(lines)
    return Cover(
        position=Position.PARTLY_COVERED if partly else Position.COVERED,
        grounds=grounds,
        estimate=estimate(lines, limited, term, total),
    )


def once(values: Iterable[T]) -> tuple[T, ...]:
    """Each value the first time it appears."""
    seen: list[T] = []
    for value in values:
        if value not in seen:
            seen.append(value)
    return tuple(seen)


def _grounds(lines: Sequence[RuledLoss]) -> tuple[Ground, ...]:
    """For a line outside cover, only the event's clause and what excludes it."""
    merged = _merge(
        (_ground(ruling, ruling.effect), line)
        for line in lines
        for ruling in line.rulings
        if ruling.effect in ("covered", "not_covered")
        or (ruling.effect and not line.ruled("not_covered"))
    )
    return tuple(
        ground.model_copy(update={"items": ()}) if len(ground.items) == len(lines) else ground
        for ground in sorted(merged, key=lambda ground: ground.effect != "covered")
    )


def _ground(ruling: Ruling, effect: Any, **more: Any) -> Ground:
    more["not_held"] = ruling.not_held
    return Ground(clause=ruling.clause, effect=effect, facts=ruling.facts, span=ruling.span, **more)


def _merge(pairs: Iterable[tuple[Ground, RuledLoss]]) -> tuple[Ground, ...]:
    """One ground for all the lines that it bears on alike."""
    merged: dict[object, Ground] = {}
    for ground, line in pairs:
        key = (ground.clause, ground.effect, ground.amount, ground.span, *ground.facts)
        items = (*merged.get(key, ground).items, line.loss.ref)
        merged[key] = ground.model_copy(update={"items": items})
    return tuple(merged.values())
