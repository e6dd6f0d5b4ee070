"""What each clause says about one thing lost, under one reading of the claim."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from decimal import Decimal
from itertools import islice, product

from insurance import conditions
from insurance.cover.judgements import within
from insurance.cover.losses import Loss
from insurance.knowledge import Knowledge
from insurance.position import ClauseRef, Doubt, Referral
from insurance.terms import Term
from insurance.vocabulary import FactValue, Peril
from insurance.wording import TERM_FACTS, Clause, Rule

_MAX_VERSIONS = 256  # of the disputed facts in one clause; past it, a person sorts them out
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


@dataclass(frozen=True)
class Circumstances:
    """One reading: this peril, at this moment, under this term and these clauses."""

    peril: Peril
    peril_is_firm: bool
    term: Term
    clauses: Mapping[ClauseRef, Clause]
    values: Mapping[str, object]
    firm_values: Mapping[str, object]
    disputed: Mapping[str, set[FactValue]]

    @classmethod
    def of(
        cls,
        known: Knowledge,
        peril: Peril,
        firm: bool,
        moment: datetime,
        term: Term,
        clauses: Mapping[ClauseRef, Clause],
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
        return cls(peril, firm, term, clauses, values, firm_values, known.disputed)

    def rulings(self, loss: Loss) -> Iterator[Ruling]:
        for ref, clause in self.clauses.items():
            rules = clause.rules_for(self.peril, loss.kind)
            rule = _applied(rules, self.values)
            if contested := self._contested(rules, rule):
                ruling = Ruling(ref, contested, "refer", referral=Referral.DISPUTED_FACT)
            elif rule:
                ruling = self._ruling(ref, clause, rule, loss, rules[: rules.index(rule)])
            else:
                continue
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
            if not rules or (clause := self.clauses.get(ref)) is None:
                continue
            as_judged = clause.model_copy(update={"rules": tuple(rules)})
            for rule in as_judged.rules_for(self.peril, loss.kind):
                ruling = self._ruling(ref, clause, rule, loss, ())
                if ruling.effect == "not_covered" and rule.quote:
                    ruling = replace(ruling, facts={within(rule.quote)[0]: True})
                yield ruling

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

    def _has_strange_option(self) -> bool:
        """An option that no clause names may be the missing one, spelt another way."""
        whens = (r.when for clause in self.clauses.values() for r in clause.rules if r.confirmed)
        named = {word for when in whens if when for word in conditions.words(when)}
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
        kinder = [other for other in passed if rule.adverse and other.then != "not_covered"]
        for other in kinder:
            if other.holds(self.firm_values) is not False:
                if not (unsettled := [n for n in _facts(other) if n not in self.firm_values]):
                    return Ruling(ref, rule, "refer", facts)  # the term is silent, not the customer
                weak += unsettled
        if not self.peril_is_firm and (clause.perils or rule.perils):
            weak.append(Doubt.CAUSE)
        if not loss.firm and (clause.items or rule.items):
            weak.append(Doubt.ITEMS)
        on_options = any("options" in each.names for each in (rule, *kinder))
        if rule.then == "not_covered" and on_options and self._has_strange_option():
            return Ruling(ref, rule, "refer", facts, referral=Referral.UNKNOWN_OPTION)
        if rule.then == "not_covered" and weak:
            return Ruling(ref, rule, "ask", facts, asks=tuple(weak))
        if rule.then == "ask":
            open_rules = [other for other in clause.rules if other.holds(self.values) is None]
            unknown = [n for other in open_rules for n in _facts(other) if n not in self.values]
            # With nothing left to ask the customer, only a person can settle it.
            return Ruling(ref, rule, "ask" if unknown else "refer", facts, asks=tuple(unknown))
        return Ruling(ref, rule, rule.then, facts, weak=tuple(weak))


def _applied(rules: Sequence[Rule], values: Mapping[str, object]) -> Rule | None:
    return next((rule for rule in rules if rule.holds(values)), None)


def _facts(rule: Rule) -> list[str]:
    return [name for name in rule.names if name not in TERM_FACTS]
