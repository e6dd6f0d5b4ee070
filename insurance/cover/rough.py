"""Figures that the customer gave only roughly, and how far each may be out."""

import re
from collections.abc import Iterator
from decimal import Decimal

from insurance.claim import Account
from insurance.findings import FactFinding
from insurance.knowledge import Knowledge

_MARGIN = Decimal("0.1")
_UNIT = r"(?:day|week|wk|fortnight|month|mth|year|yr)s?\b"
_EITHER_WAY = r"about|around|roughly|approx\w*\.?|maybe|perhaps|probably|close to|something like"
_LESS = rf"{_EITHER_WAY}|nearly|almost|under|less than|up to"
_MORE = rf"{_EITHER_WAY}|over|more than|at least|a good|couple of"
_AFTERWARDS = re.compile(rf"{_UNIT}(?: old)?,? ?(?:or so|or more|give or take|-?ish|i think)\b")


def rough_figures(known: Knowledge, account: Account) -> dict[str, tuple[Decimal, Decimal]]:
    """The least and the most that each may be. One exact statement of a figure settles it."""
    texts = {str(message.number): message.text for message in account.messages}
    found = {}
    for name, value in known.facts().items():
        if isinstance(value, Decimal):
            ways = [_ways(name, value, words) for words in _cited(name, known, texts)]
            less, more = (all(way) for way in zip(*ways, strict=True))
            if less or more:
                found[name] = value * (1 - _MARGIN * less), value * (1 + _MARGIN * more)
    return found


def _cited(name: str, known: Knowledge, texts: dict[str, str]) -> Iterator[str]:
    """A figure from a form, a document or a person has no words, and is taken as exact."""
    for cited in (
        c for fact in known.all(FactFinding) if fact.name == name for c in fact.citations
    ):
        span = cited.span if cited.source == "message" else None
        yield texts.get(cited.ref, "")[slice(*span)].lower() if span else ""


def _ways(name: str, value: Decimal, words: str) -> tuple[bool, bool]:
    """Whether it may be less, and whether it may be more."""
    figure = rf"(?:(?:[\w.]+[- ]){{1,3}}{_UNIT}|{re.escape(f'{value:f}')}\b)"
    less, more = (bool(re.search(rf"\b(?:{hedge}) {figure}", words)) for hedge in (_LESS, _MORE))
    either = bool(_AFTERWARDS.search(words))
    in_months = name.endswith("_days") and "month" in words  # each was counted as 30 days
    return less or either, more or either or (in_months and not less)
