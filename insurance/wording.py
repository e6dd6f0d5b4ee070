"""A wording: one immutable edition of a policy's clauses, or a supplement that amends one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import Literal, Self

from pydantic import Field, model_validator

from insurance import conditions
from insurance.claim import Line, Text
from insurance.passages import one_line, passages
from insurance.position import ClauseRef, Id
from insurance.values import Money, Value, digest
from insurance.vocabulary import Fact, ItemKind, Name, Peril, Product, core_facts

# What a condition may ask about the term, besides the facts of the loss.
TERM_FACTS: Mapping[str, conditions.Type] = {
    "options": "list",
    "cover_level": "word",
    "hours_since_inception": "number",
    "sum_insured_building": "number",
    "sum_insured_contents": "number",
}

ClauseKind = Literal["cover", "exclusion", "condition", "limit", "definition", "other"]


class Rule(Value):
    """A condition and its effect. Within a clause, the first rule that holds is the one applied."""

    perils: tuple[Peril, ...] = ()  # empty: all of the clause's
    items: tuple[ItemKind, ...] = ()
    when: Line | None = None
    then: Literal["covered", "not_covered", "refer", "ask", "allowed"] | None = None
    limit: Money | None = None
    per: Literal["claim", "item"] = "claim"
    or_specified: bool = False  # an item specified on the term has its own value as the limit
    extra_excess: Money | None = None
    no_excess: bool = False
    quote: Text | None = None  # the part of the clause that the rule states; none means all of it
    confirmed: bool = True  # false: suggested by code and not yet read, so it can only refer

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        if not (self.then or self.limit is not None or self.extra_excess or self.no_excess):
            raise ValueError("a rule needs `then`, `limit`, `extra_excess` or `no_excess`")
        return self

    @property
    def adverse(self) -> bool:
        return self.then == "not_covered" or self.limit is not None

    @property
    def names(self) -> tuple[str, ...]:
        return conditions.names(self.when) if self.when else ()

    def holds(self, values: Mapping[str, object]) -> bool | None:
        return conditions.evaluate(self.when, values) if self.when else True


class Clause(Value):
    id: Id
    kind: ClauseKind
    heading: Line
    text: Text
    page: int | None = Field(None, ge=1)
    perils: tuple[Peril, ...] = ()  # empty: every peril
    items: tuple[ItemKind, ...] = ()  # empty: every kind of item
    rules: tuple[Rule, ...] = ()

    @model_validator(mode="after")
    def _rules_can_apply(self) -> Self:
        for rule in self.rules:
            for ours, its in ((self.perils, rule.perils), (self.items, rule.items)):
                if ours and (stray := [name for name in its if name not in ours]):
                    raise ValueError(f"a rule names {stray[0]}, which clause {self.id} does not")
            if rule.quote and one_line(rule.quote) not in one_line(self.text):
                raise ValueError(f"a rule's quote is not in the text of clause {self.id}")
        return self

    @property
    def topic(self) -> str:
        """What "Storm: we cover" and "Storm: limits" have in common."""
        return self.heading.partition(": ")[0]

    @property
    def awaits_confirmation(self) -> bool:
        return not all(rule.confirmed for rule in self.rules)

    @property
    def unruled(self) -> tuple[str, ...]:
        """The passages that could change a position, where no confirmed rule says how."""
        quotes = [one_line(rule.quote or self.text) for rule in self.rules if rule.confirmed]
        if self.kind in ("definition", "other"):
            return ()
        return tuple(p for p in passages(self.text) if not any(p in quote for quote in quotes))

    def explain(self, rule: Rule) -> str:
        """One of its rules in a line, such as `storm, when left_open: not_covered`."""
        scope = [
            " or ".join(rule.perils or self.perils) or "any peril",
            " or ".join(rule.items or self.items),
            rule.when and f"when {rule.when}",
        ]
        effects = [
            rule.then,
            rule.limit is not None and f"limit ${rule.limit:,} per {rule.per}",
            rule.or_specified and "or as specified",
            rule.extra_excess and f"extra excess ${rule.extra_excess:,}",
            rule.no_excess and "no excess",
        ]
        return ": ".join(", ".join(str(p) for p in parts if p) for parts in (scope, effects))

    def touches(self, peril: Peril) -> bool:
        return not self.perils or peril in self.perils

    def rules_for(self, peril: Peril, kind: ItemKind | None = None) -> list[Rule]:
        """With no kind, those for any."""

        def fits(items: Sequence[ItemKind]) -> bool:
            return not items or kind is None or kind in items

        if not (self.touches(peril) and fits(self.items)):
            return []
        return [r for r in self.rules if (not r.perils or peril in r.perils) and fits(r.items)]


class Wording(Value):
    format: int = Field(1, ge=1, le=1)
    id: Id
    title: Line
    edition: Line
    product: Product
    amends: Id | None = None
    # A supplement applies to losses from this local day.
    losses_from: date | None = Field(None, ge=date(1900, 1, 1))
    facts: dict[Name, Fact] = {}
    clauses: tuple[Clause, ...] = Field(min_length=1, max_length=5_000)

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if bool(self.amends) != bool(self.losses_from):
            raise ValueError("a supplement needs both `amends` and `losses_from`")
        if self.amends == self.id:
            raise ValueError("a supplement needs an id of its own")
        ids = Counter(clause.id.upper() for clause in self.clauses)  # handlers type either case
        if repeated := [id for id, count in ids.items() if count > 1]:
            raise ValueError(f"clause ids appear twice: {', '.join(repeated)}")
        if taken := self.facts.keys() & {*TERM_FACTS, "stated"}:
            raise ValueError(f"these facts exist already: {', '.join(sorted(taken))}")
        types = {**TERM_FACTS, **{name: fact.type for name, fact in vocabulary([self]).items()}}
        for clause in self.clauses:
            for condition in filter(None, (rule.when for rule in clause.rules)):
                try:
                    conditions.validate(condition, types)
                except ValueError as error:
                    raise ValueError(f"clause {clause.id}: {error}") from None
        return self

    @cached_property
    def hash(self) -> str:
        return digest(self)


def vocabulary(wordings: Sequence[Wording]) -> dict[str, Fact]:
    """The core facts, and those that these wordings add."""
    return {**core_facts(), **{n: f for wording in wordings for n, f in wording.facts.items()}}


def as_amended(wordings: Sequence[Wording]) -> dict[ClauseRef, Clause]:
    """The clauses in force under a wording and its supplements, given oldest first."""
    latest = {clause.id: (wording.id, clause) for wording in wordings for clause in wording.clauses}
    return {ClauseRef(wording=id, clause=clause.id): clause for id, clause in latest.values()}
