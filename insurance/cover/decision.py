"""A person's decision on cover. They choose the position; code still does the arithmetic."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from insurance.cover.assessment import Basis
from insurance.cover.limits import specified
from insurance.cover.quoted import with_quotes, without_early_nil
from insurance.cover.reading import once, weigh
from insurance.cover.refusing import Against
from insurance.cover.rulings import RuledLoss, Ruling
from insurance.errors import Refusal, Remedy
from insurance.findings import CoverFinding, PerilFinding
from insurance.pin import Pin
from insurance.position import ClauseRef, Cover, Ground, Referral
from insurance.terms import Term
from insurance.vocabulary import ItemKind, Peril, Position
from insurance.wording import Rule, vocabulary


def decide(
    claim: Basis, position: Position, clauses: Sequence[str], items: Sequence[int | ItemKind]
) -> Cover:
    """`clauses` are the ids that the decision rests on; `items` are the parts that they exclude."""
    if position not in (Position.COVERED, Position.PARTLY_COVERED, Position.NOT_COVERED):
        raise Refusal(
            f"{position} is not a decision.", "Use covered, partly_covered or not_covered."
        )
    if not claim.pinning.policy_found:
        raise Refusal("The claim has no policy.", "Correct its policy_number first.")
    if not claim.pinning.pins:
        raise Refusal("The date of loss is not known.", "Correct its loss_date first.")
    if len({(pin.term, pin.wordings) for pin in claim.pinning.pins}) > 1:
        raise Refusal(
            "The cover changed during the time in which the loss may have happened.",
            "Correct its loss_date, with the time, first.",
        )
    pin = claim.pinning.pins[0]
    if pin.term is None:
        if clauses or position is Position.PARTLY_COVERED:
            raise Refusal(
                "No term was in force at the loss, so no clause applies.",
                "Decide covered or not_covered with no clause, or import the missing term.",
            )
        referrals = (Referral.NO_TERM,) if position.adverse else ()
        return Cover(position=position, referrals=referrals)

    in_force = {ref.clause.casefold(): ref for ref in claim.clauses(pin)}
    if unknown := [id for id in clauses if id.casefold() not in in_force]:
        raise Refusal(f"{pin.wordings[0]} has no clause {unknown[0]}.", "Check the clause's id.")
    named = list(dict.fromkeys(in_force[id.casefold()] for id in clauses))
    term = claim.terms[pin.term]
    claim = claim if position is Position.NOT_COVERED else with_quotes(claim)
    # Where nothing says what was lost, take it to be something that the term insures.
    lines = min(
        claim.lines(pin, term, claim.perils[0]),
        key=lambda lines: sum(r.rule.then == "not_covered" for line in lines for r in line.rulings),
    )
    assessed = claim.known.one(CoverFinding)
    nearest = assessed.cover.nearest if assessed else ()
    record = claim.unread([each for each in nearest if each.clause not in named], named)
    if position is Position.NOT_COVERED:
        if not named:
            raise Refusal("A decline must rest on a clause.", Remedy.NAME_CLAUSE)
        against = _refusing(claim, pin, term, lines, named, [line.loss.ref for line in lines])
        grounds = once(ground for each in against.values() for ground in each)
        if not any(ground.facts for ground in grounds) and not _cause_is_settled(claim):
            raise Refusal(
                "A decline must state what it relies on, and the cause is not settled.",
                "Correct its peril first.",
            )
        return Cover(position=position, grounds=grounds).model_copy(update=record)

    record["quoted"] = claim.costing.items
    if claim.costing.quotes:  # naming a kind of thing names its lines
        of_kind = {item: [n.loss.ref for n in lines if n.loss.kind is item] for item in items}
        items = once(ref for item in items for ref in of_kind[item] or [item])
    if stray := set(items) - {line.loss.ref for line in lines}:
        raise Refusal(f"The claim is not for {_label(stray.pop())}.", Remedy.SEE_ITEMS)
    if items and not named:
        raise Refusal("Leaving out an item must rest on a clause.", Remedy.NAME_CLAUSE)
    against = _refusing(claim, pin, term, lines, named, items) if items else {}
    if spared := [item for item in items if not against[item]]:
        raise Refusal(
            f"No clause that is named excludes {_label(spared[0])}.", "Name one that does."
        )
    ruled = [
        _overruled(line, () if items else named, against.get(line.loss.ref, ())) for line in lines
    ]
    if not all(line.ruled("covered") or line.ruled("not_covered") for line in ruled):
        fix = "Correct its peril first." if items else Remedy.NAME_CLAUSE
        raise Refusal("No clause is known to cover this event.", fix)
    sure = specified([line for line in ruled if not line.ruled("not_covered")], term)
    cover = weigh([_unspecified(line, sure) for line in ruled], term, claim.account.amount)
    if cover.position is not position:
        fix = Remedy.NAME_ITEMS
        if Referral.CLOSE_CALL in weigh(ruled, term, claim.account.amount).referrals:
            fix = "If an item is one that the policy specifies, itemise it under that name first."
        raise Refusal(
            f"With those items and the wording's limits, the claim is {cover.position}.", fix
        )
    return without_early_nil(cover, claim).model_copy(update=record)


def _label(item: int | ItemKind) -> str:
    return f"item {item + 1}" if isinstance(item, int) else item


def _cause_is_settled(claim: Basis) -> bool:
    found = claim.known.one(PerilFinding)
    return bool(found and found.firm and not found.alternatives and found.peril != Peril.UNKNOWN)


def _refusing(
    claim: Basis,
    pin: Pin,
    term: Term,
    lines: Sequence[RuledLoss],
    named: Sequence[ClauseRef],
    refused: Sequence[int | ItemKind],
) -> dict[int | ItemKind, list[Ground]]:
    """The grounds against each refused loss. Every clause must tell against at least one."""
    losses = [line.loss for line in lines]
    perils = list(Peril) if claim.perils == (Peril.UNKNOWN,) else claim.perils
    readings = zip(*(claim.circumstances(pin, term, p).about(losses) for p in perils), strict=True)
    weighed = [pair for pair in zip(losses, readings, strict=True) if pair[0].ref in refused]
    facts = vocabulary([claim.wordings[id] for id in pin.wordings])
    grounds: dict[int | ItemKind, list[Ground]] = {ref: [] for ref in refused}
    for ref in named:
        clause = Against(ref, claim.clauses(pin)[ref], facts)
        found = {loss.ref: clause.ground(loss, each) for loss, each in weighed}
        if len(refusals := [r for r in found.values() if isinstance(r, Refusal)]) == len(found):
            raise refusals[0]
        for item, ground in found.items():
            if isinstance(ground, Ground):
                grounds[item].append(ground)
    return grounds


def _unspecified(line: RuledLoss, sure: Collection[int | ItemKind]) -> RuledLoss:
    """An item that only resembles a specified one has the general limit."""
    if line.loss.ref in sure:
        return line
    general = {"or_specified": False}
    rulings = (replace(r, rule=r.rule.model_copy(update=general)) for r in line.rulings)
    return replace(line, rulings=tuple(rulings))


def _overruled(
    line: RuledLoss, granting: Sequence[ClauseRef], excluding: Sequence[Ground]
) -> RuledLoss:
    """Keep the wording's grants, limits and excesses, and put the person's word for the rest."""
    kept = [replace(r, weak=()) for r in line.rulings if r.effect in ("covered", "allowed", None)]
    cited = {ruling.clause for ruling in kept}
    effect = "allowed" if line.ruled("covered") else "covered"
    kept += [Ruling(ref, Rule(then="covered"), effect) for ref in granting if ref not in cited]
    for ground in excluding:
        rule = Rule(then="not_covered")
        ruling = Ruling(ground.clause, rule, "not_covered", ground.facts, span=ground.span)
        kept.append(replace(ruling, not_held=ground.not_held))
    return RuledLoss(replace(line.loss, firm=True), tuple(kept))
