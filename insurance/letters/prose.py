"""Finds what may not be said in the parts of a letter that code did not write."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Literal

import yaml

Topic = Literal["everyday", "decision", "cover", "clause", "suspicion", "family_violence"]

_FIGURE = r"(?<![\d,.])(\d+(?:,\d+)*(?:\.\d+)?)"
_SCALE = r"(?: ?(?:k|m|hundred|thousand|million)\b)"
_AMOUNT = re.compile(
    rf"(?:\$|\bAUD) ?{_FIGURE}({_SCALE}| \d{{3}}\b)?"
    rf"|{_FIGURE} ?(?:dollars|AUD)\b"
    r"|(?<![\w,.])(\d{1,3}(?:,\d{3})+(?:\.\d\d)?)\b"
    r"|\b[a-z]+ (?:dollars|grand)\b",
    re.IGNORECASE,
)


@cache
def _patterns() -> Mapping[Topic, list[str]]:
    listed: dict[Topic, list[str]] = yaml.safe_load(
        files("insurance.letters").joinpath("prose.yaml").read_bytes()
    )
    return listed


def _whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


def as_read(prose: str) -> str:
    """The prose as a reader takes it in, less the phrases that are harmless in any letter."""
    plain = unicodedata.normalize("NFKC", prose).replace("\u2019", "'")
    plain = "".join(c for c in " ".join(plain.split()) if c.isprintable())
    return _whole_words("|".join(_patterns()["everyday"])).sub("...", plain)


def find(topic: Topic, prose: str) -> Iterator[re.Match[str]]:
    for pattern in _patterns()[topic]:
        yield from _whole_words(pattern).finditer(prose)


def mentions(words: Iterable[str], prose: str) -> list[str]:
    return [found for word in words for found in _whole_words(re.escape(word)).findall(prose)]


def amounts(prose: str) -> Iterator[tuple[str, Decimal | None]]:
    """Each sum of money as written, with its value where it is all in figures."""
    for found in _AMOUNT.finditer(prose):
        figure = None if found[2] else found[1] or found[3] or found[4]
        yield found[0], Decimal(figure.replace(",", "")) if figure else None


def unfit_to_repeat(typed: str) -> bool:
    """Whether a customer's own words would put suspicion or a disclosure into a letter."""
    plain = as_read(typed)
    return any(find("suspicion", plain)) or any(find("family_violence", plain))
