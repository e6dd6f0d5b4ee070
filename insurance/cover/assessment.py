"""The position on a claim, across every reading that its words leave open."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, product

from insurance.catalogue import core_facts
from insurance.claim import Account
from insurance.cover.denials import denied
from insurance.cover.in_force import InForce, in_force
from insurance.cover.losses import readings_of_loss
from insurance.cover.reading import once, weigh
from insurance.cover.rough import rough_figures
from insurance.cover.rulings import Circumstances, RuledLoss, standing
from insurance.findings import DisputeFinding, FactFinding, PerilFinding
from insurance.knowledge import Knowledge
from insurance.own_facts import declaration
from insurance.pin import Pin, Pinning, missing_wording
from insurance.position import ClauseRef, Cover, Doubt, Excerpt, Ground, Referral
from insurance.quotes import Costing
from insurance.terms import Term
from insurance.vocabulary import WATER_PERILS, Flag, Peril, Position
from insurance.wording import Clause, Rule, Wording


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
    costing: Costing = field(default_factory=Costing)  # see `with_quotes`

    def __post_init__(self) -> None:
        for id in self.pinning.wordings:
            if id not in self.wordings:
                raise missing_wording(id)

    @cached_property
    def perils(self) -> tuple[Peril, ...]:
        found = self.known.all(PerilFinding)
        return once(p for each in found for p in (each.peril, *each.alternatives)) or (
            Peril.UNKNOWN,
        )

    @property
    def hashes(self) -> dict[str, str]:
        return {id: self.wordings[id].hash for id in self.pinning.wordings}

    def in_force(self, pin: Pin) -> InForce:
        return self._in_force[pin.wordings]

    def clauses(self, pin: Pin) -> Mapping[ClauseRef, Clause]:
        return self.in_force(pin).clauses

    def unruled(self) -> dict[ClauseRef, Clause]:
        """The clauses that could bear on this loss, and that code cannot wholly evaluate."""
        return {ref: clause for ref, clause in self.bearing.items() if clause.unruled}

    @cached_property
    def bearing(self) -> dict[ClauseRef, Clause]:
        """The clauses that could bear on this loss, less any that a model has judged."""
        found = {}
        for pin in self.pinning.pins:
            if pin.term is None:
                continue
            reading = self.circumstances(pin, self.terms[pin.term], self.perils[0])
            things = {fact.name: True for facts in reading.of_items.values() for fact in facts}
            values = {**reading.values, **things}
            perils = set(self.perils)
            for ref, clause in self.clauses(pin).items():
                touched = not (clause.perils and perils.isdisjoint(clause.perils))
                if touched and clause.may_apply(values):
                    found[ref] = clause
        for ref in self.judged:
            found.pop(ref, None)
        return found

    def unread(
        self, nearest: Sequence[Excerpt], but_for: Collection[ClauseRef]
    ) -> dict[str, object]:
        """The fields by which a position says what it rests on, and what nobody evaluated."""
        refs = (*(excerpt.clause for excerpt in nearest), *self._unanswered())
        return {
            "wordings": self.hashes,
            "nearest": tuple(nearest),
            "not_evaluated": once(ref for ref in refs if ref not in but_for),
        }

    def lines(self, pin: Pin, term: Term, peril: Peril) -> Iterator[list[RuledLoss]]:
        """The losses with their rulings, once for each reading of what was lost."""
        whole = self.circumstances(pin, term, peril)
        quoted = [line for quote in self.costing.quotes for line in quote.lines]
        for losses in readings_of_loss(self.known, self.account, term.product, quoted):
            yield [
                RuledLoss(
                    loss, standing([*each.rulings(loss), *each.judgements(loss, self.judged)])
                )
                for loss, each in zip(losses, whole.about(losses), strict=True)
            ]

    @cached_property
    def _in_force(self) -> dict[tuple[str, ...], InForce]:
        found = {}
        for ids in {pin.wordings for pin in self.pinning.pins}:
            found[ids] = in_force(*(self.wordings[id] for id in ids))
            if self.judged:  # a judgement replaces a suggestion
                found[ids] = found[ids].without_suggestions(self.judged)
        return found

    def circumstances(self, pin: Pin, term: Term, peril: Peril) -> Circumstances:
        firm = any(found.firm for found in self.known.all(PerilFinding))
        known = self._as_declared(pin)
        whole = Circumstances.of(known, peril, firm, pin.moment, term, self.in_force(pin))
        return replace(whole, rough=rough_figures(known, self.account))

    def _unanswered(self) -> list[ClauseRef]:
        """The clauses that could bear on this loss, and name an unknown fact that nobody reads.

        That is a wording's own fact with no examples, however plainly the customer stated it.
        """
        found = []
        for pin in self.pinning.pins:
            own = (fact for id in pin.wordings for fact in self.wordings[id].facts.items())
            unread = {name for name, fact in own if not fact.says}
            if unknown := unread and unread - self._as_declared(pin).facts().keys():
                for ref, clause in self.clauses(pin).items():
                    rules = (r for peril in self.perils for r in clause.rules_for(peril))
                    if any(unknown.intersection(rule.names) for rule in rules):
                        found.append(ref)
        return found

    def _as_declared(self, pin: Pin) -> Knowledge:
        """Without the facts that do not answer the wording's question.

        A form is lodged before its wording is known, so it may give a number for a yes or no.
        And what an agent read under one meaning of a name does not count under another.
        """
        own = {n: fact for id in pin.wordings for n, fact in self.wordings[id].facts.items()}

        def answers(found: FactFinding) -> bool:
            ours, core = own.get(found.name), core_facts().get(found.name)
            if found.declared:
                return ours is not None and found.declared == declaration(ours)
            cited = found.citations[0]  # a listed item is on the form, but it is read, not told
            told = cited.source in ("form", "person") and not cited.ref.startswith("items.")
            if ours and core and not told:
                return False
            fact = ours or core
            return fact is None or fact.accepts(found.value)

        return Knowledge(
            found
            for found in self.known.findings
            if not isinstance(found, FactFinding) or answers(found)
        )


def assess(
    claim: Basis, relevant: Sequence[Excerpt] = (), nearest: Sequence[Excerpt] = ()
) -> Cover:
    """`relevant` lists the unruled passages that look as if they bear on the loss, likeliest first.
    They refer the claim. `nearest` are the likeliest of the rest.

    Nothing unknown, disputed or merely probable gives an adverse position.
    """
    if not claim.pinning.policy_found:
        return Cover(position=Position.REFER, referrals=(Referral.NO_POLICY,))
    in_dispute = bool(claim.known.all(DisputeFinding))
    if not claim.pinning.pins:
        if in_dispute:
            return Cover(position=Position.REFER, referrals=(Referral.DISPUTED_FACT,))
        cause = (Doubt.CAUSE,) if claim.perils == (Peril.UNKNOWN,) else ()
        return Cover(position=Position.UNDETERMINED, doubts=(Doubt.LOSS_DATE, *cause))

    cover = _reconcile(dict(_readings(claim)), claim.perils)
    if relevant:
        grounds = tuple(Ground(clause=e.clause, effect="refer", span=e.span) for e in relevant)
        cover = _referred(cover, Referral.UNEVALUATED_CLAUSE, grounds)
    if in_dispute or (cover.position.adverse and denied(cover, claim.known.given)):
        cover = _referred(cover, Referral.DISPUTED_FACT)
    if cover.position in (Position.REFER, Position.UNDETERMINED):
        cover = cover.model_copy(update={"grounds": _pressing_first(cover.grounds)})
    # Asking whether an exclusion applies would mean asking who did it, so that is not done either.
    against = cover.position.adverse or any(ground.effect == "ask" for ground in cover.grounds)
    if against and Flag.FAMILY_VIOLENCE in claim.known.flags:
        cover = _referred(cover, Referral.NEEDS_CARE)
    return cover.model_copy(update=claim.unread(nearest, [each.clause for each in relevant]))


_Reading = tuple[int, Peril, int]  # which pin, which peril, and which reading of what was lost


def _readings(claim: Basis) -> Iterator[tuple[_Reading, Cover]]:
    for (when, pin), peril in product(enumerate(claim.pinning.pins), claim.perils):
        if pin.term is None:
            yield (when, peril, 0), Cover(position=Position.REFER, referrals=(Referral.NO_TERM,))
        elif peril is Peril.UNKNOWN:
            yield (when, peril, 0), _cause_unknown(claim, pin, claim.terms[pin.term])
        else:
            term = claim.terms[pin.term]
            for what, lines in enumerate(claim.lines(pin, term, peril)):
                yield (when, peril, what), weigh(lines, term, claim.account.amount)


def _cause_unknown(claim: Basis, pin: Pin, term: Term) -> Cover:
    """Ask what happened, citing whatever would exclude the loss if no insured event did."""
    lines = next(claim.lines(pin, term, Peril.NO_EVENT))
    grounds = once(
        Ground(clause=ruling.clause, effect="ask", facts=ruling.facts, span=ruling.span)
        for line in lines
        for ruling in line.rulings
        if ruling.effect in ("not_covered", "refer", "ask") and ruling.facts
    )
    return Cover(position=Position.UNDETERMINED, grounds=grounds, doubts=(Doubt.CAUSE,))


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
    """What stands in the way comes before what grants, and stated facts before a mere likeness."""

    def rank(ground: Ground) -> tuple[bool, bool, bool]:
        kind = ground.effect in ("covered", "allowed")
        return kind, not ground.facts, ground.effect != "refer"

    on_facts = {ground.clause for ground in grounds if ground.effect == "refer" and ground.facts}
    apt = [g for g in grounds if g.facts or g.effect != "refer" or g.clause not in on_facts]
    return once(sorted(apt, key=rank))


def _referred(cover: Cover, why: Referral, first: tuple[Ground, ...] = ()) -> Cover:
    grounds, referrals = (*first, *cover.grounds), once((*cover.referrals, why))
    return Cover(position=Position.REFER, grounds=grounds, referrals=referrals)
