"""What each clause says about one thing lost, under one reading of the claim."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from decimal import Decimal
from itertools import islice, product

from insurance import conditions
from insurance.cover.in_force import InForce
from insurance.cover.judgements import within
from insurance.cover.losses import Loss
from insurance.cover.not_held import not_held
from insurance.findings import FactFinding
from insurance.knowledge import Knowledge
from insurance.position import ClauseRef, Doubt, NotHeld, Referral
from insurance.terms import Term
from insurance.vocabulary import FactValue, Peril
from insurance.wording import TERM_FACTS, Clause, Rule

_MAX_VERSIONS = 256  # of the disputed facts in one clause; past it, a person sorts them out
_FEW = 5
_REFER = Rule(then="refer")


@dataclass(frozen=True)
class Ruling:
    """A rule that holds. Its effect is the rule's own, or softer where the support is weak."""

    clause: ClauseRef
    rule: Rule
    effect: str | None
    facts: dict[str, FactValue] = field(default_factory=dict)
    weak: tuple[Doubt | str, ...] = ()  # the close calls that it rests on: doubts and fact names
    asks: tuple[Doubt | str, ...] = ()
    referral: Referral | None = None
    span: tuple[int, int] | None = None
    of_thing: bool = False  # it rests on what this item is
    may_grant: bool = False  # it grants cover, or leaves a grant for someone to settle
    not_held: NotHeld | None = None


@dataclass(frozen=True)
class RuledLoss:
    """A loss, with what the clauses say about it."""

    loss: Loss
    rulings: tuple[Ruling, ...]

    def ruled(self, effect: str) -> list[Ruling]:
        return [ruling for ruling in self.rulings if ruling.effect == effect]


@dataclass(frozen=True)
class Circumstances:
    """One reading: this peril, at this moment, under this term and these clauses."""

    peril: Peril
    peril_is_firm: bool
    term: Term
    in_force: InForce
    values: Mapping[str, object]
    firm_values: Mapping[str, object]
    disputed: Mapping[str, set[FactValue]]
    of_items: Mapping[int, Sequence[FactFinding]]
    unplaced: Collection[str] = ()  # things that are claimed, though nothing says for which item
    rough: Mapping[str, tuple[Decimal, Decimal]] = field(default_factory=dict)  # least and most

    @classmethod
    def of(
        cls,
        known: Knowledge,
        peril: Peril,
        firm: bool,
        moment: datetime,
        term: Term,
        in_force: InForce,
    ) -> "Circumstances":
        elapsed = moment.astimezone(UTC) - term.inception.astimezone(UTC)
        of_term = {
            "options": term.options,
            "cover_level": term.cover_level,
            "hours_since_inception": Decimal(int(elapsed.total_seconds())) / 3600,
            "sum_insured_building": term.sum_insured_building or Decimal(0),
            "sum_insured_contents": term.sum_insured_contents or Decimal(0),
        }
        values, firm_values = known.facts() | of_term, known.facts(firm_only=True) | of_term
        disputed, of_items = known.disputed, known.of_items()
        return cls(peril, firm, term, in_force, values, firm_values, disputed, of_items)

    def about(self, losses: Sequence[Loss]) -> Iterator["Circumstances"]:
        """For each of the losses, these circumstances together with what that one is."""
        claimed = {n for n, value in self.values.items() if value is True} & self.in_force.things
        loose = claimed - {fact.name for facts in self.of_items.values() for fact in facts}
        unplaced = {name for name in loose if len(losses) > 1 or name not in self.firm_values}
        listed = [self.of_items.get(x.ref, ()) if isinstance(x.ref, int) else () for x in losses]
        maybe = [loose.union(fact.name for fact in facts) for facts in listed]
        # Saying that the claim is for a thing settles a close call on the item that it is.
        surely = [
            (loose - unplaced).union(
                f.name for f in facts if f.firm or self.firm_values.get(f.name)
            )
            for facts in listed
        ]

        def each(values: Mapping[str, object], named: list[set[str]]) -> list[dict[str, object]]:
            shared = {name: value for name, value in values.items() if name not in claimed}
            shared[conditions.SOLE] = frozenset(set.intersection(*named))
            return [shared | dict.fromkeys(names, True) for names in named]

        pairs = zip(each(self.values, maybe), each(self.firm_values, surely), strict=True)
        for values, firm_values in pairs:
            yield replace(self, values=values, firm_values=firm_values, unplaced=unplaced)

    def rulings(self, loss: Loss) -> Iterator[Ruling]:
        for ref, clause, rules in self.in_force.ruled(self.peril, loss.kind):
            rule = _applied(rules, self.values)
            if self.disputed and (contested := self._contested(rules, rule)):
                ruling = Ruling(ref, contested, "refer", referral=Referral.DISPUTED_FACT)
            elif self.rough and (borderline := self._borderline(rules, rule)):
                facts: dict[str, FactValue] = {
                    n: v for n in _facts(borderline) if isinstance(v := self.values.get(n), Decimal)
                }
                ruling = Ruling(ref, borderline, "refer", facts, referral=Referral.CLOSE_CALL)
            elif rule:
                ruling = self._ruling(ref, clause, rule, loss, rules[: rules.index(rule)])
            else:
                continue
            of_thing = any(name in self.in_force.things for name in ruling.facts)
            unsettled = clause.kind == "cover" and ruling.rule.then in ("refer", "ask")
            may_grant = unsettled or ruling.rule.then == "covered"
            span = clause.span(ruling.rule.quote)
            ruling = replace(ruling, span=span, of_thing=of_thing, may_grant=may_grant)
            if ruling.effect == "not_covered":
                short = not_held(ruling.rule, rules, self.values, self.term)
                ruling = replace(ruling, not_held=short)
            # A rule applies only because those before it do not, so it rests on them too.
            if all(each.confirmed for each in rules[: rules.index(ruling.rule) + 1]):
                yield ruling
            else:
                why = ruling.referral or Referral.UNCONFIRMED_RULE
                yield replace(ruling, rule=_REFER, effect="refer", weak=(), asks=(), referral=why)

    def judgements(
        self, loss: Loss, judged: Mapping[ClauseRef, Sequence[Rule]]
    ) -> Iterator[Ruling]:
        """A model's rules stand beside the confirmed ones and each other, so none hides another."""
        for ref, rules in judged.items():
            if not rules or (clause := self.in_force.clauses.get(ref)) is None:
                continue
            as_judged = clause.model_copy(update={"rules": tuple(rules)})
            for rule in as_judged.rules_for(self.peril, loss.kind):
                ruling = self._ruling(ref, clause, rule, loss, ())
                if ruling.effect == "not_covered" and rule.quote:
                    ruling = replace(ruling, facts={within(rule.quote)[0]: True})
                yield replace(ruling, span=clause.span(rule.quote), may_grant=not rule.adverse)

    def _contested(self, rules: Sequence[Rule], applied: Rule | None) -> Rule | None:
        """A rule against the claim that applies, or does not, depending on who is believed."""
        names = [name for name in self.disputed if any(name in rule.names for rule in rules)]
        if not names:
            return None
        versions = list(islice(product(*(self.disputed[n] for n in names)), _MAX_VERSIONS + 1))
        if len(versions) > _MAX_VERSIONS:
            return rules[0]
        possible = [
            _applied(rules, {**self.values, **dict(zip(names, version, strict=True))})
            for version in versions
        ]
        if all(rule is applied for rule in possible):
            return None
        against = (rule for rule in rules if rule.adverse or rule.then in ("refer", "ask"))
        return next((rule for rule in against if rule in (applied, *possible)), None)

    def _borderline(self, rules: Sequence[Rule], applied: Rule | None) -> Rule | None:
        """A rule against the claim that applies, or does not, within a rough figure's margin."""
        if applied and applied.then in ("refer", "ask"):
            return None
        for name, bounds in self.rough.items():
            for bound in bounds:
                if (other := _applied(rules, {**self.values, name: bound})) is applied:
                    continue
                for rule in filter(None, (applied, other)):
                    costs = rule.extra_excess or rule.named_excess
                    if rule.adverse or costs or rule.then in ("refer", "ask"):
                        return rule
        return None

    def _has_strange_option(self) -> bool:
        """An option that no clause names may be the missing one, spelt another way."""
        # The name of a peril is plainly an option on that peril, which this wording may not need.
        named = self.in_force.words.union(set(Peril) - {self.peril})
        return not named.issuperset(self.term.options)

    def _ruling(
        self, ref: ClauseRef, clause: Clause, rule: Rule, loss: Loss, passed: Sequence[Rule]
    ) -> Ruling:
        # A fact that was stated but made no difference is not one that the ruling relies on.
        stated = {n: v for n in _facts(rule) if isinstance(v := self.values.get(n), bool | Decimal)}
        facts = {
            name: value
            for name, value in stated.items()
            if not rule.holds({**self.values, name: None})
            or rule.holds({**self.values, **dict.fromkeys(stated), name: value})
        }
        weak: list[Doubt | str] = []
        if rule.holds(self.firm_values):
            facts = {name: value for name, value in facts.items() if name in self.firm_values}
        else:
            weak += [name for name in stated if name not in self.firm_values]
        # An earlier, kinder rule may be passed over only on firm facts.
        kinder = [other for other in passed if rule.adverse and not other.excludes]
        for other in kinder:
            if other.holds(self.firm_values) is not False:
                if not (unsettled := [n for n in _facts(other) if n not in self.firm_values]):
                    return Ruling(ref, rule, "refer", facts)  # the term is silent, not the customer
                weak += unsettled
        # A benefit that follows almost any event has the same limit whichever it was.
        perils = rule.perils or clause.perils
        if (
            not self.peril_is_firm
            and perils
            and not (rule.then == "covered" and len(perils) > _FEW)
        ):
            weak.append(Doubt.CAUSE)
        if not loss.firm and (clause.items or rule.items):
            weak.append(Doubt.ITEMS)
        on_options = any("options" in each.names for each in (rule, *kinder))
        if rule.excludes and on_options and self._has_strange_option():
            return Ruling(ref, rule, "refer", facts, referral=Referral.UNKNOWN_OPTION)
        if rule.adverse and any(name in self.unplaced for name in weak):
            return Ruling(ref, rule, "refer", facts, referral=Referral.CLOSE_CALL)
        if rule.excludes and weak:
            return Ruling(ref, rule, "ask", facts, asks=tuple(weak))
        if rule.then == "ask":
            open_rules = [other for other in clause.rules if other.holds(self.values) is None]
            unknown = [n for other in open_rules for n in _facts(other) if n not in self.values]
            # With nothing left to ask the customer, only a person can settle it.
            return Ruling(ref, rule, "ask" if unknown else "refer", facts, asks=tuple(unknown))
        effect = "not_covered" if rule.excludes else rule.then
        return Ruling(ref, rule, effect, facts, weak=tuple(weak))


def standing(rulings: Sequence[Ruling]) -> tuple[Ruling, ...]:
    """Without each `not_granted` for which another clause may give cover.

    One that is about a particular thing gives way only to a grant of a particular thing.
    """
    others = [r for r in rulings if r.may_grant]
    return tuple(
        ruling
        for ruling in rulings
        if ruling.rule.then != "not_granted"
        or not any(other.of_thing or not ruling.of_thing for other in others)
    )


def _applied(rules: Sequence[Rule], values: Mapping[str, object]) -> Rule | None:
    for rule in rules:
        if rule.holds(values):
            return rule
    return None


def _facts(rule: Rule) -> list[str]:
    return [name for name in rule.names if name not in TERM_FACTS]
