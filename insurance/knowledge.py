"""What is known about a claim once all its findings are weighed together."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

from insurance.findings import FactFinding, Finding, FlagFinding
from insurance.vocabulary import FactValue, Flag

F = TypeVar("F")


class Knowledge:
    """A person's finding outranks every machine's, and a firm reading outranks a close call.

    Findings are given oldest first. Facts of equal rank that disagree are disputed.
    """

    def __init__(self, findings: Iterable[Finding]) -> None:
        by_key: dict[str, list[Finding]] = defaultdict(list)
        for finding in findings:
            by_key[finding.key].append(finding)
        self.findings = [finding for rivals in by_key.values() for finding in _strongest(rivals)]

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
            values[fact.name].add(fact.value)
        return {name: stated for name, stated in values.items() if len(stated) > 1}

    def facts(self, *, firm_only: bool = False) -> dict[str, FactValue]:
        """The facts that nobody disputes."""
        disputed = self.disputed
        return {
            fact.name: fact.value
            for fact in self.all(FactFinding)
            if fact.name not in disputed and (fact.firm or not firm_only)
        }


def by_person(finding: Finding) -> bool:
    return finding.citations[0].source == "person"


def _strongest(rivals: list[Finding]) -> list[Finding]:
    corrections = [finding for finding in rivals if by_person(finding)]
    firm = [finding for finding in rivals if getattr(finding, "firm", True)]
    if corrections and isinstance(last := corrections[-1], FlagFinding) and not last.raised:
        # Lowering a flag dismisses the words that raised it, and not a plea that comes later.
        dismissed = {citation.source_id for citation in last.citations}
        heard = [finding for finding in rivals if not by_person(finding)]
        return [f for f in heard if {c.source_id for c in f.citations} - dismissed] or [last]
    return corrections[-1:] or firm or rivals
