"""The position on a claim, across every reading that its words leave open."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product

from insurance.claim import Account
from insurance.cover.estimate import Line
from insurance.cover.losses import readings_of_loss
from insurance.cover.reading import once, weigh
from insurance.cover.rulings import Circumstances
from insurance.findings import FactFinding, PerilFinding
from insurance.knowledge import Knowledge
from insurance.pin import Pin, Pinning, missing_wording
from insurance.position import ClauseRef, Cover, Doubt, Ground, Referral
from insurance.terms import Term
from insurance.vocabulary import WATER_PERILS, Flag, Peril, Position, core_facts
from insurance.wording import Clause, Rule, Wording, as_amended


@dataclass(frozen=True)
class Basis:
    """All that a cover position may rest on."""

    known: Knowledge
    account: Account
    pinning: Pinning
    terms: Mapping[int, Term]
    wordings: Mapping[str, Wording]
    # What a chat model made of clauses with no confirmed rule, for this claim alone.
    judged: Mapping[ClauseRef, Sequence[Rule]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for id in self.pinning.wordings:
            if id not in self.wordings:
                raise missing_wording(id)

    @property
    def perils(self) -> tuple[Peril, ...]:
        found = self.known.all(PerilFinding)
        return once(p for each in found for p in (each.peril, *each.alternatives)) or (
            Peril.UNKNOWN,
        )

    @property
    def hashes(self) -> dict[str, str]:
        return {id: self.wordings[id].hash for id in self.pinning.wordings}

    def clauses(self, pin: Pin) -> dict[ClauseRef, Clause]:
        clauses = as_amended([self.wordings[id] for id in pin.wordings])
        for ref in clauses.keys() & self.judged.keys():  # a judgement replaces a suggestion
            confirmed = tuple(rule for rule in clauses[ref].rules if rule.confirmed)
            clauses[ref] = clauses[ref].model_copy(update={"rules": confirmed})
        return clauses

    def unruled(self) -> dict[ClauseRef, Clause]:
        """The clauses that could bear on this loss, and that code cannot wholly evaluate."""
        return {
            ref: clause
            for pin in self.pinning.pins
            for ref, clause in self.clauses(pin).items()
            if any(map(clause.touches, self.perils)) and clause.unruled and ref not in self.judged
        }

    def not_evaluated(self, but_for: Collection[ClauseRef]) -> tuple[ClauseRef, ...]:
        return once(ref for ref in (*self.unruled(), *self._unanswered()) if ref not in but_for)

    def lines(self, pin: Pin, term: Term, peril: Peril) -> Iterator[list[Line]]:
        """The losses with their rulings, once for each reading of what was lost."""
        firm = any(found.firm for found in self.known.all(PerilFinding))
        known = self._as_declared(pin)
        reading = Circumstances.of(known, peril, firm, pin.moment, term, self.clauses(pin))
        for losses in readings_of_loss(self.known, self.account, term.product):
            yield [
                Line(loss, (*reading.rulings(loss), *reading.judgements(loss, self.judged)))
                for loss in losses
            ]

    def _unanswered(self) -> list[ClauseRef]:
        """The clauses that could bear on this loss, and name a wording's own fact that is unknown.

        No agent reads such a fact, so it stays unknown however plainly the customer stated it.
        """
        found = []
        for pin in self.pinning.pins:
            own = {name for id in pin.wordings for name in self.wordings[id].facts}
            unknown = own - self._as_declared(pin).facts().keys()
            for ref, clause in self.clauses(pin).items():
                rules = (r for peril in self.perils for r in clause.rules_for(peril))
                if unknown and any(unknown.intersection(rule.names) for rule in rules):
                    found.append(ref)
        return found

    def _as_declared(self, pin: Pin) -> Knowledge:
        """Without the facts that do not answer the wording's question.

        A form is lodged before its wording is known, so it may give a number for a yes or no.
        And an agent reads a core fact, which need not mean what a wording's of that name does.
        """
        own = [self.wordings[id].facts for id in pin.wordings]

        def answers(found: FactFinding) -> bool:
            declared = [facts[found.name] for facts in own if found.name in facts]
            if core := core_facts().get(found.name):
                if declared and found.citations[0].source not in ("form", "person"):
                    return False
                declared = declared or [core]
            return all(fact.accepts(found.value) for fact in declared)

        return Knowledge(
            found
            for found in self.known.findings
            if not isinstance(found, FactFinding) or answers(found)
        )


def assess(claim: Basis, relevant: Sequence[ClauseRef] = ()) -> Cover:
    """`relevant` lists the unruled clauses that look as if they bear on the loss, likeliest first.

    Nothing unknown, disputed or merely probable gives an adverse position.
    """
    if not claim.pinning.policy_found:
        return Cover(position=Position.REFER, referrals=(Referral.NO_POLICY,))
    if not claim.pinning.pins:
        cause = (Doubt.CAUSE,) if claim.perils == (Peril.UNKNOWN,) else ()
        return Cover(position=Position.UNDETERMINED, doubts=(Doubt.LOSS_DATE, *cause))

    cover = _reconcile(dict(_readings(claim)), claim.perils)
    if relevant:
        grounds = tuple(Ground(clause=ref, effect="refer") for ref in relevant)
        cover = _referred(cover, Referral.UNEVALUATED_CLAUSE, grounds)
    if cover.position is Position.REFER:
        cover = cover.model_copy(update={"grounds": _pressing_first(cover.grounds)})
    # Asking whether an exclusion applies would mean asking who did it, so that is not done either.
    against = cover.position.adverse or any(ground.effect == "ask" for ground in cover.grounds)
    if against and Flag.FAMILY_VIOLENCE in claim.known.flags:
        cover = _referred(cover, Referral.NEEDS_CARE)
    not_evaluated = claim.not_evaluated(relevant)
    return cover.model_copy(update={"wordings": claim.hashes, "not_evaluated": not_evaluated})


_Reading = tuple[int, Peril, int]  # which pin, which peril, and which reading of what was lost


def _readings(claim: Basis) -> Iterator[tuple[_Reading, Cover]]:
    for (when, pin), peril in product(enumerate(claim.pinning.pins), claim.perils):
        if pin.term is None:
            yield (when, peril, 0), Cover(position=Position.REFER, referrals=(Referral.NO_TERM,))
        elif peril is Peril.UNKNOWN:
            yield (when, peril, 0), Cover(position=Position.UNDETERMINED, doubts=(Doubt.CAUSE,))
        else:
            term = claim.terms[pin.term]
            for what, lines in enumerate(claim.lines(pin, term, peril)):
                yield (when, peril, what), weigh(lines, term, claim.account.amount)


def _reconcile(readings: Mapping[_Reading, Cover], perils: Sequence[Peril]) -> Cover:
    """Readings that agree give their position. Otherwise ask about whatever divides them."""
    # Where the readings differ only in amount, the customer hears of the kindest one's limits.
    covers = sorted(readings.values(), key=lambda c: -c.estimate.amount if c.estimate else 0)
    first = covers[0]
    cause = Doubt.WATER_SOURCE if set(perils) <= WATER_PERILS else Doubt.CAUSE
    dividing = [
        differences[0]
        for one, other in combinations(readings, 2)
        if _outcome(readings[one]) != _outcome(readings[other])
        for differences in [_differences(one, other, cause)]
        if len(differences) == 1
    ]
    # A letter cites one edition of a clause: the first reading's.
    grounds = {(g.clause.clause, g.effect): g for c in reversed(covers) for g in c.grounds}
    cited = once([*first.grounds, *(g for g in reversed(grounds.values()))])
    agreed = all(cover.estimate == first.estimate for cover in covers)
    return Cover(
        position=Position.UNDETERMINED if dividing else first.position,
        grounds=cited,
        estimate=first.estimate if agreed and not dividing else None,
        referrals=() if dividing else once(r for cover in covers for r in cover.referrals),
        doubts=once([*dividing, *(doubt for cover in covers for doubt in cover.doubts)]),
        questions=once(question for cover in covers for question in cover.questions),
    )


def _outcome(cover: Cover) -> object:
    """Two partial covers agree only if they leave out the same things."""
    left_out = {item for g in cover.grounds if g.effect == "not_covered" for item in g.items}
    return cover.position, cover.position is Position.PARTLY_COVERED and left_out


def _differences(one: _Reading, other: _Reading, cause: Doubt) -> list[Doubt]:
    doubts = (Doubt.LOSS_TIME, cause, Doubt.ITEMS)
    return [doubt for doubt, a, b in zip(doubts, one, other, strict=True) if a != b]


def _pressing_first(grounds: Sequence[Ground]) -> tuple[Ground, ...]:
    """A clause referred on something the customer said comes before one that only looks apt."""
    on_facts = [ground for ground in grounds if ground.effect == "refer" and ground.facts]
    shown = [Ground(clause=ground.clause, effect="refer") for ground in on_facts]
    return once([*on_facts, *(ground for ground in grounds if ground not in shown)])


def _referred(cover: Cover, why: Referral, first: tuple[Ground, ...] = ()) -> Cover:
    grounds, referrals = (*first, *cover.grounds), (*cover.referrals, why)
    return Cover(position=Position.REFER, grounds=grounds, referrals=referrals)
