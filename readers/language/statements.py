"""Sentences with the chance of each tag, and the facts and flags that they amount to."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal

from insurance.catalogue import catalogue, core_facts, cue
from insurance.findings import Citation, FactFinding, FlagFinding
from insurance.vocabulary import About, FactValue, Flag
from readers.language import numbers
from readers.language.classifier import Classifier
from readers.language.dates import DISCOVERED, mentions
from readers.language.encoder import encode, together
from readers.language.other_times import at_the_loss, days_until_loss
from readers.language.terms import about_someone_else, affirmed

STATED = 0.5
WORTH_ASKING = 0.15  # where one of a circumstance's own words is there too
_NUMBER_ALLOWANCE = 0.3  # a number of the right sort must be there too
# Facts about the insured car's driver, which are easily said of someone else.
_DRIVER_FACTS = (
    "driver_", "blood_alcohol", "unlisted_driver", "inexperienced_driver", "licence_conditions",
    "reckless_driving", "unregistered", "left_the_scene",
)  # fmt: skip
_OURS = re.compile(r"\b(?:i|im|my|our|insured)\b", re.IGNORECASE)
_THEIRS = re.compile(r"\b(?:he|she|they|his|her|who|driver)\b", re.IGNORECASE)
_UNSHAKEN = 0.7  # the share of its chance that a yes keeps without the negated words
_SUSPECTED = 0.25
_EXCUSING = ("leak_hidden",)  # even a close call on it would settle cover, so it needs a cue
_CANNOT_SAY = re.compile(
    r"(?:\b(?:not|cannot|unable to)|n['\u2019]?t) (?:\w+ )?(?:say|tell|sure|certain|know)(?: \w+)? "
    r"(?:if|whether) |\b(?:unsure|no idea) (?:if|whether) ",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Statement:
    text: str
    citation: Citation
    chances: Mapping[str, float]
    written: datetime | None = None
    flags: frozenset[Flag] = frozenset()

    def chance(self, tag: str) -> float:
        return self.chances.get(tag, 0)

    @property
    def instructs(self) -> bool:
        """It tries to steer the system, so nothing else that it says is believed."""
        return Flag.INSTRUCTIONS in self.flags


@dataclass(frozen=True)
class _Reading:
    value: FactValue
    chance: float
    statement: Statement
    plain: bool = True  # false where the sentence gives more than one candidate


def read_flags(statements: Sequence[Statement], flags: Collection[Flag]) -> Iterator[FlagFinding]:
    for flag in flags:
        if raising := [s.citation for s in statements if flag in s.flags]:
            yield FlagFinding(flag=flag, citations=tuple(raising))


def read_facts(
    sources: Sequence[Sequence[Statement]],
    names: Collection[str],
    tags: Classifier,
    threshold: float = STATED,
    lost_on: date | None = None,
) -> Iterator[FactFinding]:
    """One finding for each value of each fact. Each source, such as a message, gives one value."""
    another_driver = any(
        about_someone_else(s.text) or s.chance("other_driver_at_fault") >= _SUSPECTED
        for source in sources
        for s in source
    )
    least = threshold - STATED + WORTH_ASKING
    said = (s for source in sources for s in source)
    likely = {
        t.removeprefix("-") for s in said for t, chance in s.chances.items() if chance >= least
    }
    for name in core_facts():
        if name not in likely or name not in names:
            continue
        cited: dict[FactValue, list[Citation]] = defaultdict(list)
        sure = set()
        for source in sources:
            timely = (
                _then(name, s, tags, lost_on) for s in source if _read(name, s, threshold, lost_on)
            )
            readings = [r for s in timely if s and (r := _read(name, s, threshold, lost_on))]
            readings = readings or list(_wondered(name, source, threshold, lost_on))
            if another_driver and name.startswith(_DRIVER_FACTS):
                readings = [ours for r in readings if (ours := _of_our_driver(r))]
            if name in _EXCUSING:
                readings = [r for r in readings if not r.value or _anchored(name, [r.statement])]
            if not readings:
                continue
            best = max(readings, key=lambda reading: reading.chance)
            agreeing = [r for r in readings if r.value == best.value]
            cited[best.value] += [r.statement.citation for r in agreeing]
            contradicted = any(r.value != best.value and r.chance >= tags.firm for r in readings)
            stated = best.value is not True or _anchored(name, source)
            if stated and not contradicted and any(_firm(name, r, tags) for r in agreeing):
                sure.add(best.value)
        for value, citations in cited.items():
            yield FactFinding(
                name=name, value=value, citations=tuple(citations), firm=value in sure
            )


def _then(name: str, said: Statement, tags: Classifier, lost_on: date | None) -> Statement | None:
    """The part that is about the time of the loss, if that is the part which gives the fact."""
    if (text := at_the_loss(name, said.text, said.written, lost_on)) == said.text:
        return said
    if not text:
        return None
    whole, rest = (
        max(c[name], c.get(f"-{name}", 0)) for c in (_alone(t, tags) for t in (said.text, text))
    )
    return replace(said, text=text) if rest >= min(STATED, whole / 2) else None


def _wondered(
    name: str, source: Sequence[Statement], threshold: float, lost_on: date | None
) -> Iterator[_Reading]:
    """Being unable to say if a cause was at work is no supposition. It is a close call."""
    if core_facts()[name].about not in (About.CAUSE, About.CONTRIBUTOR):
        return
    for said in source:
        if said.chance(name) >= threshold and (doubt := _CANNOT_SAY.search(said.text)):
            rest = replace(said, text=said.text[doubt.end() :])
            rest = replace(rest, text=at_the_loss(name, rest.text, said.written, lost_on))
            reading = _read(name, rest, threshold, lost_on)
            if reading and reading.value and _anchored(name, [rest]):
                yield replace(reading, plain=False)


def _of_our_driver(reading: _Reading) -> _Reading | None:
    """With two drivers in the story, only what the customer says of themselves alone is plain."""
    text = reading.statement.text
    theirs = about_someone_else(text) or reading.statement.chance("other_driver_at_fault") >= STATED
    if theirs and not _OURS.search(text):
        return None
    plain = bool(_OURS.search(text)) and not theirs and not _THEIRS.search(text)
    return replace(reading, plain=reading.plain and plain)


def _anchored(name: str, source: Sequence[Statement]) -> bool:
    anchor = cue(name)
    return anchor is None or any(anchor.search(statement.text) for statement in source)


def _firm(name: str, reading: _Reading, tags: Classifier) -> bool:
    """Beyond its chance, a yes must not rest on words that the sentence negates."""
    text = reading.statement.text
    if reading.chance < tags.firm or not reading.plain:
        return False
    # "I never refused a test" has every word of a refusal, but none is left once those negated go.
    if reading.value is False or affirmed(text) == text:
        return True
    whole, rest = (_alone(words, tags)[name] for words in (text, affirmed(text)))
    return rest >= min(STATED, whole * _UNSHAKEN)


def _alone(text: str, tags: Classifier) -> dict[str, float]:
    return together(tags.tag(text), encode([text]).sentences[0])


def _read(
    name: str, statement: Statement, threshold: float, lost_on: date | None
) -> _Reading | None:
    yes, no = statement.chance(name), statement.chance(f"-{name}")
    if core_facts()[name].type == "number":
        found = _numbers(name, statement, lost_on) if yes >= threshold - _NUMBER_ALLOWANCE else []
        return _Reading(found[0], yes, statement, len(set(found)) == 1) if found else None
    if max(yes, no) >= threshold - _NUMBER_ALLOWANCE and _falls_short(name, statement.text):
        # A classifier cannot compare numbers: "for two days" reads much like "for two weeks".
        return _Reading(False, max(yes, no), statement)
    hinted = yes >= max(no, threshold - STATED + WORTH_ASKING) and _names(name, statement)
    if max(yes, no) < threshold and not hinted:
        return None
    plain = min(yes, no) < STATED and not (name == "leak_known" and _just_found(statement))
    return _Reading(yes > no, max(yes, no), statement, plain)


def _names(name: str, statement: Statement) -> bool:
    """It has the words of something that a PDS may exclude, and does not negate them."""
    entry, pattern = catalogue()[name], cue(name)
    excludable = entry.terms and entry.about is not About.DETAIL
    excludable = excludable and (entry.seldom_covered or entry.about is not About.CONDUCT)
    return bool(excludable and pattern and pattern.search(affirmed(statement.text)))


def _just_found(statement: Statement) -> bool:
    """Noticing a leak this week is finding it, which is not the same as letting it go on."""
    text, written = statement.text, statement.written
    if written is None or not DISCOVERED.search(text):
        return False
    ages = ((written.date() - mention.last).days for mention in mentions(text, written))
    return any(age < numbers.GRADUAL_DAYS for age in ages)


def _falls_short(name: str, text: str) -> bool:
    """For a fact that is defined by a quantity, whether the sentence gives a smaller one."""
    if name == "gradual_leak" and numbers.lasted(text) is not None:
        spans = (days for days, then in numbers.durations(text) if then != "old")
        return max(spans) < numbers.GRADUAL_DAYS
    if name == "driver_over_limit" and (readings := numbers.alcohol_readings(text)):
        return max(readings) < numbers.ALCOHOL_LIMIT
    return False


def _numbers(name: str, statement: Statement, lost_on: date | None) -> list[Decimal]:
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
            days = _days_empty(text, written, lost_on)
            return (
                []
                if days is None
                else [Decimal(round(days_until_loss(days, text, written, lost_on)))]
            )
    return []


def _days_empty(text: str, written: datetime | None, lost_on: date | None) -> float | None:
    """From "away for ten weeks", "from 3 May to 9 June", "since March" or "left a month ago"."""
    if (days := numbers.lasted(text)) is not None:
        return days
    if written is None or not (named := mentions(text, written)):
        return None
    left = min(named, key=lambda mention: mention.first)
    if len(named) == 1 and re.match(r"\D*\d+\w* ?(?:to|-) ?\D*\d", text[slice(*left.span)]):
        return (left.last - left.first).days
    back = max((m.first for m in named if m is not left), default=lost_on or written.date())
    middle = left.first + (left.last - left.first) / 2
    return max((back - middle).days, 0)
