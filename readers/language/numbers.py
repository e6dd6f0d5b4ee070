"""Durations, ages and alcohol readings, from sentences that the classifier has picked out."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

GRADUAL_DAYS = 7
ALCOHOL_LIMIT = Decimal("0.05")

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_SMALL.split(), 1)} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
# The least that a vague count can mean, so that vagueness never counts against the customer.
_VAGUE = {"a": 1, "an": 1, "couple": 2, "few": 3, "several": 3, "many": 3, "some": 2}

NUMBER = (
    rf"(?:(?<![\d.,$/:])\d{{1,3}}(?:\.\d)?(?![\d/:]|[.,]\d)"
    rf"|\b(?:{'|'.join(_TENS.split())})(?:[- ](?:{'|'.join(_SMALL.split()[:9])}))?\b"
    rf"|\b(?:{'|'.join(_SMALL.split())})\b)"
)
COUNT = rf"(?:{NUMBER}|\b(?:couple|few|several|many|some|an?)\b)"
UNIT = r"(?:min(?:ute)?|hour|hr|day|night|week|wk|fortnight|month|mth|year|yr|decade)"
_DAYS = {"mi": 1 / 1440, "h": 1 / 24, "da": 1, "n": 1, "w": 7, "f": 14, "m": 30, "y": 365}

_DURATION = re.compile(
    rf"(?:(?P<half>\bhalf )?(?P<count>{COUNT})(?:(?: ?- ?| or | to ){NUMBER})?"
    rf"(?P<more> and a half)?(?: of)?[- ]?|\b)"
    rf"(?P<unit>{UNIT})(?P<plural>s)?\b(?P<then>[- ](?:ago|old|later|earlier|back))?",
    re.IGNORECASE,
)
# "These days" and "this months bill" are plurals that measure nothing.
_NO_LENGTH = re.compile(r"\b(?:the|this|these|those|whole|next|last|school|work) $", re.IGNORECASE)
_NOT_AN_AGE = re.compile(
    r" ?(?:[ap]\.?m\b|km|k\b|ks\b|%|st\b|nd\b|rd\b|th\b|m\b|metre|o'?clock|of\b|cars?\b|beers?\b"
    r"|drinks?\b|(?:min|hour|hr|day|week|month)|(?:years?|yrs?)(?!s?[- ](?:old|of age))"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b)",
    re.IGNORECASE,
)
_AGE_AFTER = re.compile(r"[- ]?(?:(?:years?|yrs?)[- ](?:old|of age)|y\.?/?o\b)|\)", re.IGNORECASE)
_AGE_BEFORE = re.compile(
    r"(?:\b(?:aged?:?|is|am|was|im|hes|shes|turned|only|just)|['\u2019][sm]|,) $|\($", re.IGNORECASE
)
_READING = re.compile(r"(?<![\d$.])0?\.\d{1,3}(?![\d.]\d|\d)")
_THE_LIMIT = re.compile(
    r"\b(?:under|below|over|above|than|limit(?: of| is)?)(?: the)?(?: legal)? $", re.IGNORECASE
)


def count(text: str) -> float:
    """The value of something that COUNT matched."""
    if text[0].isdigit():
        return float(text)
    return sum((_WORDS | _VAGUE)[word] for word in re.split("[- ]", text.casefold()))


def unit_days(unit: str) -> float:
    unit = unit.casefold()
    return 3650 if unit == "decade" else _DAYS.get(unit[:2]) or _DAYS[unit[0]]


def durations(text: str) -> Iterator[tuple[float, str]]:
    """Each length of time in days, with the word that qualifies it: "ago", "old" or none."""
    for found in _DURATION.finditer(text):
        if found["count"] or (found["plural"] and not _NO_LENGTH.search(text[: found.start()])):
            units = count(found["count"]) if found["count"] else 2
            units = units / 2 if found["half"] else units + 0.5 * bool(found["more"])
            yield units * unit_days(found["unit"]), (found["then"] or " ")[1:].casefold()


def lasted(text: str) -> float | None:
    """The longest that anything is said to have gone on, in days."""
    return max((days for days, then in durations(text) if not then), default=None)


def machine_age(text: str, today: date | None) -> Decimal | None:
    """In years, from "12 years old", "had it 8 years" or "installed in 2011"."""
    spans = [(then == "old", days) for days, then in durations(text) if days >= 60]
    stated = [days for old, days in spans if old]
    years = [int(year) for year in re.findall(r"(?<![\d$,.])(?:19[6-9]|20\d)\d\b", text)]
    if stated:
        age = min(stated) / 365
    elif today and (past := [year for year in years if year < today.year]):
        age = today.year - max(past)
    elif spans:
        age = min(days for _, days in spans) / 365
    else:
        return None
    return Decimal(f"{round(age, 1):g}")


def driver_ages(text: str) -> list[Decimal]:
    """The ages in a sentence that a driver could be, the most plainly stated first."""
    ages = []
    for found in re.finditer(NUMBER, text, re.IGNORECASE):
        age = count(found[0])
        if not 14 <= age <= 105 or _NOT_AN_AGE.match(text, found.end()):
            continue
        if _AGE_AFTER.match(text, found.end()):
            ages.append((0, found.start(), int(age)))
        elif _AGE_BEFORE.search(text[max(found.start() - 10, 0) : found.start()]):
            ages.append((1, found.start(), int(age)))
    return [Decimal(age) for *_, age in sorted(ages)]


def alcohol_readings(text: str) -> list[Decimal]:
    """Readings such as 0.08 or .112, leaving out a mention of the limit itself."""
    return [
        Decimal(found[0])
        for found in _READING.finditer(text)
        if Decimal(found[0]) < Decimal("0.6")
        and not _THE_LIMIT.search(text[max(found.start() - 24, 0) : found.start()])
        and not text[found.end() :].casefold().startswith((" limit", " legal"))
    ]
