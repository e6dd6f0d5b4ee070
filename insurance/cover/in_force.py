"""The clauses in force, with all that follows from them whatever the claim."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache

from insurance import conditions
from insurance.position import ClauseRef
from insurance.vocabulary import Fact, ItemKind, Peril
from insurance.wording import Clause, Rule, Wording, as_amended, vocabulary

_Ruled = tuple[ClauseRef, Clause, Sequence[Rule]]


class InForce:
    """Claims under the same wordings share one, so nothing that it returns may be changed."""

    def __init__(self, clauses: Mapping[ClauseRef, Clause], facts: Mapping[str, Fact]) -> None:
        self.clauses, self._facts = clauses, facts
        self._ruled: dict[tuple[Peril, ItemKind | None], list[_Ruled]] = {}

    def ruled(self, peril: Peril, kind: ItemKind | None) -> Sequence[_Ruled]:
        """Each clause that has rules for such a loss, with those rules."""
        if (peril, kind) not in self._ruled:
            self._ruled[peril, kind] = [
                (ref, clause, rules)
                for ref, clause in self.clauses.items()
                if (rules := clause.rules_for(peril, kind))
            ]
        return self._ruled[peril, kind]

    @cached_property
    def things(self) -> frozenset[str]:
        """The facts that hold of one item."""
        return frozenset(name for name, fact in self._facts.items() if fact.of_item)

    @cached_property
    def names(self) -> frozenset[str]:
        """All that its rules name."""
        return frozenset(n for c in self.clauses.values() for rule in c.rules for n in rule.names)

    @cached_property
    def words(self) -> frozenset[str]:
        """The quoted words in its confirmed conditions, such as the names of options."""
        whens = {r.when for clause in self.clauses.values() for r in clause.rules if r.confirmed}
        whens |= {clause.applies for clause in self.clauses.values()}
        return frozenset(word for when in whens if when for word in conditions.words(when))

    def without_suggestions(self, refs: Collection[ClauseRef]) -> "InForce":
        """These clauses keep only their confirmed rules."""
        clauses = dict(self.clauses)
        for ref in clauses.keys() & refs:
            confirmed = tuple(rule for rule in clauses[ref].rules if rule.confirmed)
            clauses[ref] = clauses[ref].model_copy(update={"rules": confirmed})
        return InForce(clauses, self._facts)


@lru_cache(maxsize=64)
def in_force(*wordings: Wording) -> InForce:
    """Under a wording and its supplements, given oldest first."""
    return InForce(as_amended(wordings), vocabulary(wordings))
