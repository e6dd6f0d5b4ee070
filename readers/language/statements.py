"""Sentences with the chance of each tag, and the facts and flags that they amount to."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from insurance.findings import Citation, FactFinding, FlagFinding
from insurance.vocabulary import FactValue, Flag, core_facts
from readers.language import numbers
from readers.language.dates import mentions

STATED = 0.5
FLAG_RAISED = 0.3  # a missed flag can hurt someone; a false one costs a glance
_NUMBER_STATED = 0.3  # a number of the right sort must be there too
_GRADUAL_DAYS = 7
_ALCOHOL_LIMIT = Decimal("0.05")


@dataclass(frozen=True)
class Statement:
    text: str
    citation: Citation
    chances: Mapping[str, float]
    written: datetime | None = None

    def chance(self, tag: str) -> float:
        return self.chances.get(tag, 0)

    @property
    def instructs(self) -> bool:
        """It tries to steer the system, so nothing else that it says is believed."""
        return self.chance(Flag.INSTRUCTIONS) >= FLAG_RAISED


@dataclass(frozen=True)
class _Reading:
    value: FactValue
    chance: float
    citation: Citation
    plain: bool = True  # false where the sentence gives more than one candidate


def read_flags(
    statements: Sequence[Statement], flags: Collection[Flag], threshold: float = FLAG_RAISED
) -> Iterator[FlagFinding]:
    for flag in flags:
        if raising := [s.citation for s in statements if s.chance(flag) >= threshold]:
            yield FlagFinding(flag=flag, citations=tuple(raising))


def read_facts(
    sources: Sequence[Sequence[Statement]],
    names: Collection[str],
    firm: float,
    threshold: float = STATED,
) -> Iterator[FactFinding]:
    """One finding for each value of each fact. Each source, such as a message, gives one value."""
    for name in core_facts():
        if name not in names:
            continue
        cited: dict[FactValue, list[Citation]] = defaultdict(list)
        sure = set()
        for source in sources:
            readings = [r for s in source if (r := _read(name, s, threshold))]
            if not readings:
                continue
            best = max(readings, key=lambda reading: reading.chance)
            cited[best.value] += [r.citation for r in readings if r.value == best.value]
            contradicted = any(r.value != best.value and r.chance >= firm for r in readings)
            if best.chance >= firm and best.plain and not contradicted:
                sure.add(best.value)
        for value, citations in cited.items():
            yield FactFinding(
                name=name, value=value, citations=tuple(citations), firm=value in sure
            )


def _read(name: str, statement: Statement, threshold: float) -> _Reading | None:
    yes, no = statement.chance(name), statement.chance(f"-{name}")
    if core_facts()[name].type == "number":
        found = _numbers(name, statement) if yes >= threshold - STATED + _NUMBER_STATED else []
        return _Reading(found[0], yes, statement.citation, len(set(found)) == 1) if found else None
    if max(yes, no) < threshold:
        return None
    if (measured := _measured(name, statement.text)) is not None:
        # A classifier cannot compare numbers: "for two days" reads much like "for two weeks".
        return _Reading(measured, yes if measured else max(yes, no), statement.citation)
    return _Reading(yes > no, max(yes, no), statement.citation, min(yes, no) < STATED)


def _measured(name: str, text: str) -> bool | None:
    """For a fact that is defined by a quantity, what the quantity in the sentence makes it."""
    if name == "gradual_leak" and (days := numbers.lasted(text)) is not None:
        earlier = any(d >= _GRADUAL_DAYS for d, then in numbers.durations(text) if then == "ago")
        return None if earlier or days >= _GRADUAL_DAYS else False
    if name == "driver_over_limit" and (readings := numbers.alcohol_readings(text)):
        return max(readings) >= _ALCOHOL_LIMIT
    return None


def _numbers(name: str, statement: Statement) -> list[Decimal]:
    text, written = statement.text, statement.written
    match name:
        case "driver_age":
            return numbers.driver_ages(text)
        case "blood_alcohol":
            return numbers.alcohol_readings(text)
        case "motor_age_years":
            age = numbers.machine_age(text, written.date() if written else None)
            return [] if age is None else [age]
        case "unoccupied_days":
            days = _days_empty(text, written)
            return [] if days is None else [Decimal(round(days))]
    return []


def _days_empty(text: str, written: datetime | None) -> float | None:
    """From "away for ten weeks", "from 3 May to 9 June", "since March" or "left a month ago"."""
    if (days := numbers.lasted(text)) is not None:
        return days
    if written is None or not (named := mentions(text, written)):
        return None
    left = min(named, key=lambda mention: mention.first)
    back = max((m.first for m in named if m is not left), default=written.date())
    middle = left.first + (left.last - left.first) / 2
    return max((back - middle).days, 0)
