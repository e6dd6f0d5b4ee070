"""Whether a clause can support a person's refusal of a loss, and on which facts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import product

from insurance.cover.losses import Loss
from insurance.cover.not_held import not_held
from insurance.cover.rulings import Circumstances
from insurance.errors import Refusal
from insurance.passages import passages
from insurance.position import ClauseRef, Ground
from insurance.vocabulary import Fact, FactValue, Peril
from insurance.wording import Clause, Rule

_MAX_UNKNOWN = 6
_EXCLUDING = re.compile(
    r"(?<!whether or )\bnot\b|n['\u2019]t\b|\b(?:cannot|never|only|unless|except|other than"
    r"|exclu\w+|provided|as long as|no cover|refuse)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Against:
    """A clause that a person has named against a claim."""

    ref: ClauseRef
    clause: Clause
    facts: Mapping[str, Fact]

    def ground(self, loss: Loss, readings: Sequence[Circumstances]) -> Ground | Refusal:
        """How it excludes this loss under the first reading that allows it, or why it cannot.

        Naming a clause asserts the facts that it turns on, where nothing known says otherwise and
        only one set of them would do.
        """
        unsettled: set[str] = set()
        for reading in readings:
            rules = self._rules(reading.peril, loss)
            ways = list(self._ways(rules, reading.values))
            fewest = [way for way in ways if len(way[1]) == min(len(w[1]) for w in ways)]
            if len(fewest) == 1:
                rule, asserted = fewest[0]
                values = {**reading.values, **asserted}
                ground = self._ground(_relied_on(rule, values, self.facts), rule.quote)
                short = not_held(rule, rules, values, reading.term)
                return ground.model_copy(update={"not_held": short})
            if any(map(_tells_against, rules)):
                unsettled |= {n for rule in rules for n in rule.names if n in self.facts}
        if (words := self._in_its_words(loss, readings)) is not None:
            return self._ground({}, words or None)
        name = self.ref.clause
        if unsettled:
            fix = f"If the findings are wrong, correct {' or '.join(sorted(unsettled))} first."
            return Refusal(f"Clause {name} does not exclude this loss on the facts known.", fix)
        if self.clause.kind == "cover":
            fix = "Name the clause that excludes it."
            return Refusal(f"Clause {name} grants cover, and does not exclude this loss.", fix)
        fix = "Name another, or correct the peril or the item's kind first."
        return Refusal(f"Clause {name} does not exclude this loss.", fix)

    def _ground(self, facts: dict[str, FactValue], quote: str | None) -> Ground:
        span = self.clause.span(quote)
        return Ground(clause=self.ref, effect="not_covered", facts=facts, span=span)

    def _rules(self, peril: Peril, loss: Loss) -> list[Rule]:
        return self.clause.rules_for(peril, loss.kind if loss.firm else None)

    def _ways(
        self, rules: Sequence[Rule], values: Mapping[str, object]
    ) -> Iterator[tuple[Rule, dict[str, bool]]]:
        """Each rule against the loss that could be the one applied, with the facts it lacks."""
        named = dict.fromkeys(name for rule in rules for name in rule.names if name in self.facts)
        unknown = [n for n in named if n not in values and self.facts[n].type == "yes_no"]
        unknown = unknown if len(unknown) <= _MAX_UNKNOWN else []
        for answers in product((None, True, False), repeat=len(unknown)):
            asserted = {n: a for n, a in zip(unknown, answers, strict=True) if a is not None}
            rule = next((rule for rule in rules if rule.holds({**values, **asserted})), None)
            if rule and _tells_against(rule):
                yield rule, asserted

    def _in_its_words(self, loss: Loss, readings: Sequence[Circumstances]) -> str | None:
        """A passage against the loss that no rule states. Empty for the clause as a whole."""
        clause = self.clause
        if clause.kind != "cover" and (clause.unruled or not clause.rules):
            return ""
        fits = not (loss.firm and clause.items) or loss.kind in clause.items
        touched = [reading for reading in readings if fits and clause.touches(reading.peril)]
        if not touched:
            return None
        if not any(clause.may_apply(reading.values) for reading in touched):
            return ""  # it is for a level of cover, or an option, that is not held
        ruled = any(rule.excludes and rule.confirmed for rule in clause.rules)
        unstated = clause.unruled if ruled else passages(clause.text)
        found = [passage for passage in unstated if _EXCLUDING.search(passage)]
        return None if not found else found[0] if len(found) == 1 else ""


def _tells_against(rule: Rule) -> bool:
    return rule.adverse or rule.then == "refer"


def _relied_on(
    rule: Rule, values: Mapping[str, object], facts: Mapping[str, Fact]
) -> dict[str, FactValue]:
    """The facts without which the rule fails or, where any one would do, each that does."""
    stated = {
        n: v for n in rule.names if n in facts and isinstance(v := values.get(n), bool | Decimal)
    }
    return {
        name: value
        for name, value in stated.items()
        if not rule.holds({**values, name: None})
        or rule.holds({**values, **dict.fromkeys(stated), name: value})
    }
