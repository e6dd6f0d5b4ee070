"""Answers that are figures: an age, a number of days, a breath test's reading."""

import re
from datetime import date, datetime
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from readers.answers.polarity import hedges, mentions, opening
from readers.language import dates, numbers

_I = re.IGNORECASE
_BARE = re.compile(
    rf"(?:(?:it|he|she|i|they)(?:'s|'m| is| was| am| were) )?(?:(?:about|around|roughly"
    rf"|approx\w*\.?|only|just|maybe|nearly) )?"
    rf"(?P<number>{numbers.NUMBER}|\d{{1,9}}(?:\.\d+)?)(?: ?(?:years?"
    rf"|yrs?)(?: old)?)?(?:,? (?:at the time|then|or so|i think))?\W*",
    _I,
)
_LIVED_IN = re.compile(
    r"\b(?:(?:i|we)(?: all| both| still)? live (?:t?here|in)|(?:was|were|am|are|'re|'m)(?: all"
    r"| both| still)? (?:living|(?:at )?home|t?here)"
    r"|(?:that|same) (?:very )?(?:day|morning|night)|every (?:day|night)|full[- ]time"
    r"|never (?:left|(?:been )?(?:empty|vacant|unoccupied))"
    r"|(?:not|n't) (?:been )?(?:empty|vacant|unoccupied)|(?:night|day) before"
    r"|always (?:lived|(?:at )?home))\b",
    _I,
)
_AWAY = re.compile(r"\b(?:away|empty|vacant|holidays?|left|moved out|overseas|hospital)\b", _I)
_BORN = re.compile(r"\b(?:born|dob|d\.o\.b|birth)\b", _I)
_NO_ALCOHOL = re.compile(r"\b(?:zero|nil|negative)\b|(?<![\d.])0(?![\d.]\d|\d)", _I)
_AT_MOST = re.compile(
    r"\b(?:less than|under|no more than|not (?:even|more than|quite)|within|at most)\b", _I
)
_FINDING_OUT = 2  # days; a leak that was noticed no earlier than this was not let go on


def read_number(
    name: str, text: str, written: datetime, lost_on: date | None, *, bare: bool
) -> tuple[Decimal, bool] | None:
    """The figure, and whether it is plain. With no `name` the fact is a wording's own."""
    alone = _BARE.fullmatch(opening(text)) if bare else None
    figure = Decimal(f"{numbers.count(alone['number']):g}") if alone else None
    found: list[Decimal] = []
    match name:
        case "driver_age" if _BORN.search(text) and not numbers.driver_ages(text):
            found = _ages_from_birth(text, written, lost_on or written.date())
        case "driver_age":
            found = numbers.driver_ages(text) or [
                *filter(lambda age: 14 <= age <= 105, _figures(text, bare))
            ]
        case "blood_alcohol":
            found = numbers.alcohol_readings(text) or [Decimal(0)] * bool(
                bare and _NO_ALCOHOL.search(text)
            )
        case "motor_age_years":
            age = numbers.machine_age(text, written.date()) if bare else None
            found = [
                each
                for each in (figure if age is None else age,)
                if each is not None and each < 100
            ]
        case "unoccupied_days":
            found = _days_empty(text, written, lost_on) if bare else []
        case _:
            found = _figures(text, bare)
            if not alone:  # it may be in another unit than the wording's
                return (found[0], False) if len(found) == 1 else None
    return (
        (found[0], len({*found}) == 1 and not hedges(text) and not _AT_MOST.search(text))
        if found
        else None
    )


def read_threshold(name: str, text: str, written: datetime, lost_on: date | None) -> bool | None:
    """For a yes or no that is defined by a quantity, which side of it the answer falls."""
    spans = [days for days, then in numbers.durations(text) if then != "old"]
    if name == "driver_over_limit" and (readings := numbers.alcohol_readings(text)):
        return max(readings) >= numbers.ALCOHOL_LIMIT
    if name == "gradual_leak" and (lasted := numbers.lasted(text)) is not None:
        denied = not all(mentions(re.compile(numbers.UNIT, _I), text))
        return None if denied or _AT_MOST.search(text) else lasted >= numbers.GRADUAL_DAYS
    if name == "leak_known":
        before = re.search(r"\b(?:before|earlier|prior|for)\b", text, _I) and spans
        days = max(spans) if before else _days_before(text, written, lost_on)
        if days is not None and not _FINDING_OUT < days < numbers.GRADUAL_DAYS:
            return days > _FINDING_OUT
    return None


def _figures(text: str, bare: bool) -> list[Decimal]:
    found = re.findall(rf"\d{{1,9}}(?:\.\d+)?|{numbers.NUMBER}", text, _I) if bare else []
    return [
        Decimal(each) if each[0].isdigit() else Decimal(int(numbers.count(each))) for each in found
    ]


def _ages_from_birth(text: str, written: datetime, on: date) -> list[Decimal]:
    born = (m.first for m in dates.mentions(text, written) if m.first == m.last)
    return [Decimal(age) for day in born if (age := relativedelta(on, day).years) >= 14]


def _days_empty(text: str, written: datetime, lost_on: date | None) -> list[Decimal]:
    spans = [days for days, then in numbers.durations(text) if then in ("", "earlier")]
    if re.search(r"\blived? (?:t?here|in \w+(?: \w+)?) (?:for|since)\b", text, _I):
        return [] if _AWAY.search(text) else [Decimal(0)]
    if not spans and (days := _days_before(text, written, lost_on)) is not None:
        spans = [days]
    if not spans and any(mentions(_LIVED_IN, text)):
        spans = [0]
    if not spans and (alone := _BARE.fullmatch(opening(text))):
        spans = [numbers.count(alone["number"])]
    return [Decimal(round(days)) for days in spans]


def _days_before(text: str, written: datetime, lost_on: date | None) -> int | None:
    """From the latest day that the words could mean, so that vagueness counts against nobody."""
    if lost_on is None or not (named := dates.mentions(text, written)):
        return None
    return max((lost_on - min(mention.last for mention in named)).days, 0)
