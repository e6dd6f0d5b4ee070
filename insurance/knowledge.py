"""What is known about a claim once all its findings are weighed together."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from insurance.cover.adjusting import adjusted
from insurance.findings import AdjustmentFinding, CoverFinding, FactFinding, Finding, FlagFinding
from insurance.vocabulary import FactValue, Flag

F = TypeVar("F")


class Knowledge:
    """A person's finding outranks every machine's, and a firm reading outranks a close call.

    Findings are given oldest first. Facts of equal rank that disagree are disputed. Cover comes
    with a handler's adjustments applied.
    """

    def __init__(self, findings: Iterable[Finding]) -> None:
        by_key: dict[str, list[Finding]] = defaultdict(list)
        self.given = list(findings)  # with those that are outranked
        for finding in self.given:
            by_key[finding.key].append(finding)
        self.findings = [finding for rivals in by_key.values() for finding in _strongest(rivals)]
        if made := self.all(AdjustmentFinding):
            self.findings = [_with_adjustments(finding, made) for finding in self.findings]

    def all(self, kind: type[F]) -> list[F]:
        return [finding for finding in self.findings if isinstance(finding, kind)]

    def one(self, kind: type[F]) -> F | None:
        return next(iter(self.all(kind)), None)

    @property
    def flags(self) -> list[Flag]:
        return sorted({finding.flag for finding in self.all(FlagFinding) if finding.raised})

    @property
    def disputed(self) -> dict[str, set[FactValue]]:
        values: dict[str, set[FactValue]] = defaultdict(set)
        for fact in self.all(FactFinding):
            if fact.item is None:
                values[fact.name].add(fact.value)
        return {name: stated for name, stated in values.items() if len(stated) > 1}

    def facts(self, *, firm_only: bool = False) -> dict[str, FactValue]:
        """The facts of the whole loss that nobody disputes."""
        disputed = self.disputed
        return {
            fact.name: fact.value
            for fact in self.all(FactFinding)
            if fact.item is None and fact.name not in disputed and (fact.firm or not firm_only)
        }

    def of_items(self) -> dict[int, list[FactFinding]]:
        """What each listed item is, less what a person has said that the claim is not for."""
        facts = self.all(FactFinding)
        denied = {f.name for f in facts if f.item is None and by_person(f) and f.value is False}
        found = defaultdict(list)
        for fact in facts:
            if fact.item is not None and fact.name not in denied:
                found[fact.item].append(fact)
        return dict(found)


def by_person(finding: Finding) -> bool:
    return finding.citations[0].source == "person"


def with_make_safe(findings: Sequence[Finding]) -> list[Finding]:
    """An unsafe home must also be made safe, on the same words."""
    implied = [
        found.model_copy(update={"flag": Flag.MAKE_SAFE})
        for found in findings
        if isinstance(found, FlagFinding) and found.flag is Flag.UNSAFE_HOME and found.raised
    ]
    return [*findings, *(found for found in implied if found not in findings)]


def _with_adjustments(finding: Finding, made: list[AdjustmentFinding]) -> Finding:
    if not isinstance(finding, CoverFinding):
        return finding
    return finding.model_copy(update={"cover": adjusted(finding.cover, made)})


def _strongest(rivals: list[Finding]) -> list[Finding]:
    if len(rivals) == 1:
        return rivals
    corrections = [finding for finding in rivals if by_person(finding)]
    # A wording's own fact and the catalogue's of that name are two questions.
    settled = {getattr(f, "declared", None) for f in rivals if getattr(f, "firm", True)}
    firm = [
        f for f in rivals if getattr(f, "firm", True) or getattr(f, "declared", None) not in settled
    ]
    if corrections and isinstance(last := corrections[-1], FlagFinding) and not last.raised:
        # Lowering a flag dismisses the words that raised it, and not a plea that comes later.
        dismissed = {citation.source_id for citation in last.citations}
        heard = [finding for finding in rivals if not by_person(finding)]
        return [f for f in heard if {c.source_id for c in f.citations} - dismissed] or [last]
    return corrections[-1:] or firm
