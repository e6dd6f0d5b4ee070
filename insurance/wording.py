"""A wording: one immutable edition of a policy's clauses, or a supplement that amends one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Literal, Self

from pydantic import Field, model_validator

from insurance import conditions
from insurance.catalogue import core_facts
from insurance.claim import Line, Text
from insurance.passages import one_line, passages
from insurance.position import ClauseRef, Id
from insurance.values import Money, Value, digest
from insurance.vocabulary import Fact, ItemKind, Name, Peril, Product

# What a condition may ask about the term, besides the facts of the loss.
TERM_FACTS: Mapping[str, conditions.Type] = {
    "options": "list",
    "cover_level": "word",
    "hours_since_inception": "number",
    "sum_insured_building": "number",
    "sum_insured_contents": "number",
}

ClauseKind = Literal["cover", "exclusion", "condition", "limit", "definition", "other"]
Share = Literal["sum_insured_building", "sum_insured_contents", "vehicle_value", "cost"]


class Rule(Value):
    """A condition and its effect. Within a clause, the first rule that holds is the one applied."""

    perils: tuple[Peril, ...] = ()  # empty: all of the clause's
    items: tuple[ItemKind, ...] = ()
    when: Line | None = None
    then: Literal["covered", "not_covered", "not_granted", "refer", "ask", "allowed"] | None = None
    limit: Money | None = None
    per: Literal["claim", "item", "day"] = "claim"
    in_total: Money | None = None  # the most for all the items or days together
    max_days: int | None = Field(None, ge=1, le=10_000)
    percent: Decimal | None = Field(None, gt=0, le=100)  # a limit, as a share
    of: Share | None = None
    on_top: bool = False  # it is paid besides the sum insured, and does not use it up
    or_specified: bool = False  # an item specified on the term has its own value as the limit
    extra_excess: Money | None = None
    named_excess: Name | None = None  # the term's excess of this name is added
    no_excess: bool = False
    excess_free: bool = False  # no excess, if all that is claimed is free of it
    quote: Text | None = None  # the part of the clause that the rule states; none means all of it
    confirmed: bool = True  # false: suggested by code and not yet read, so it can only refer

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        excess = self.extra_excess or self.named_excess or self.no_excess or self.excess_free
        if not (self.then or self.limits or excess):
            raise ValueError("a rule needs `then`, `limit`, `percent` or an effect on the excess")
        if (self.percent is None) != (self.of is None):
            raise ValueError("`percent` and `of` go together")
        if self.per != "claim" and self.limit is None and self.limits:
            raise ValueError(f"a limit per {self.per} needs `limit`")
        if self.max_days and self.per != "day":
            raise ValueError("`max_days` needs `per: day`")
        return self

    @property
    def limits(self) -> bool:
        return (self.limit, self.percent, self.in_total) != (None, None, None)

    @property
    def excludes(self) -> bool:
        return self.then in ("not_covered", "not_granted")

    @property
    def adverse(self) -> bool:
        return self.excludes or self.limits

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
    page: int | None = Field(None, ge=1)  # of the PDF
    printed_page: Line | None = None  # the number that the booklet prints there
    applies: Line | None = None  # a condition on the whole clause, such as a level of cover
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

    def __hash__(self) -> int:
        return hash((self.id, self.text))  # pydantic's would go through every rule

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
        if self.kind in ("definition", "other"):
            return ()
        return _unquoted(self.text, tuple(r.quote or self.text for r in self.rules if r.confirmed))

    def span(self, quote: str | None) -> tuple[int, int] | None:
        """Where some of its words are, as a slice of its text on one line."""
        if quote is None:
            return None
        start = one_line(self.text).index(words := one_line(quote))
        return start, start + len(words)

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
            rule.max_days and f"for {rule.max_days} days",
            rule.in_total is not None and f"${rule.in_total:,} in total",
            rule.percent and f"limit {rule.percent}% of {rule.of}",
            rule.on_top and "on top",
            rule.or_specified and "or as specified",
            rule.extra_excess and f"extra excess ${rule.extra_excess:,}",
            rule.named_excess and f"{rule.named_excess} excess",
            rule.no_excess and "no excess",
            rule.excess_free and "excess free",
        ]
        return ": ".join(", ".join(str(p) for p in parts if p) for parts in (scope, effects))

    def may_apply(self, values: Mapping[str, object]) -> bool:
        return not self.applies or conditions.evaluate(self.applies, values) is not False

    def touches(self, peril: Peril) -> bool:
        return not self.perils or peril in self.perils

    def rules_for(self, peril: Peril, kind: ItemKind | None = None) -> list[Rule]:
        """With no kind, those for any. Each one's condition includes the clause's own."""

        def fits(items: Sequence[ItemKind]) -> bool:
            return not items or kind is None or kind in items

        if not (self.touches(peril) and fits(self.items)):
            return []
        rules = [r for r in self.rules if (not r.perils or peril in r.perils) and fits(r.items)]
        return [_within(self.applies, rule) for rule in rules] if self.applies else rules


@lru_cache(maxsize=8192)
def _within(applies: str, rule: Rule) -> Rule:
    when = f"({applies}) and ({rule.when})" if rule.when else applies
    return rule.model_copy(update={"when": when})


@lru_cache(maxsize=8192)
def _unquoted(text: str, quotes: tuple[str, ...]) -> tuple[str, ...]:
    quoted = [one_line(quote) for quote in quotes]
    return tuple(p for p in passages(text) if not any(p in quote for quote in quoted))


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
            rules = (_within(clause.applies, r) if clause.applies else r for r in clause.rules)
            for condition in filter(None, (clause.applies, *(rule.when for rule in rules))):
                try:
                    conditions.validate(condition, types)
                except ValueError as error:
                    raise ValueError(f"clause {clause.id}: {error}") from None
        return self

    def __hash__(self) -> int:
        return hash(self.id)  # so that what is derived from a wording can be kept

    @cached_property
    def hash(self) -> str:
        return digest(self)


def vocabulary(wordings: Sequence[Wording]) -> dict[str, Fact]:
    """The core facts, and those that these wordings add."""
    return {**core_facts(), **{n: f for wording in wordings for n, f in wording.facts.items()}}


def facts_used(wordings: Sequence[Wording]) -> dict[str, Fact]:
    """The part of the vocabulary that these wordings' conditions name."""
    whens = (
        when
        for wording in wordings
        for clause in wording.clauses
        for when in (clause.applies, *(rule.when for rule in clause.rules))
    )
    named = {name for when in whens if when for name in conditions.names(when)}
    return {name: fact for name, fact in vocabulary(wordings).items() if name in named}


def as_amended(wordings: Sequence[Wording]) -> dict[ClauseRef, Clause]:
    """The clauses in force under a wording and its supplements, given oldest first."""
    latest = {clause.id: (wording.id, clause) for wording in wordings for clause in wording.clauses}
    return {ClauseRef(wording=id, clause=clause.id): clause for id, clause in latest.values()}
