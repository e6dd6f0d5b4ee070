"""Finds what may not be said in the parts of a letter that code did not write."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal

import yaml

from insurance.vocabulary import Peril

Topic = Literal[
    "everyday",
    "decision",
    "cover",
    "clause",
    "page",
    "contact",
    "suspicion",
    "family_violence",
    "service",
    "against",
    "in_favour",
    "paid",
    "negation",
    "ahead",
    "terms",
    "lacking",
    "promise",
    "workings",
    "beyond_workings",
]

MAX_REPEATED = 100  # characters of a customer's own words

_FIGURE = r"(?<![\d,.])(\d+(?:,\d+)*(?:\.\d+)?)"
_SCALE = r"(?: ?(?:k|m|hundred|thousand|million)\b)"
_AMOUNT = re.compile(
    rf"(?:\$|\bAUD) ?{_FIGURE}({_SCALE}| \d{{3}}\b)?"
    rf"|{_FIGURE} ?(?:dollars|AUD)\b"
    r"|(?<![\w,.])(\d{1,3}(?:,\d{3})+(?:\.\d\d)?)\b"
    r"|\b[a-z]+ (?:dollars|grand)\b",
    re.IGNORECASE,
)
# The letter's own voice, or a quotation mark that would end ours. After a digit, one is inches.
_MORE_THAN_A_NAME = re.compile(r'\b(?:[Ww][Ee]|(?i:your?))\b|(?<!\d)["\u201c\u201d]')


@cache
def _patterns() -> Mapping[str, Any]:
    listed: dict[str, Any] = yaml.safe_load(
        files("insurance.letters").joinpath("prose.yaml").read_bytes()
    )
    return listed


@lru_cache(maxsize=1024)
def _whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


def as_seen(prose: str) -> str:
    """The prose on one line, in plain characters, with none that cannot be seen."""
    plain = unicodedata.normalize("NFKC", prose).replace("\u2019", "'")
    return "".join(c for c in " ".join(plain.split()) if c.isprintable())


def as_read(prose: str) -> str:
    """The prose as a reader takes it in, less the phrases that are harmless in any letter."""
    return without("everyday", as_seen(prose))


def without(topic: Topic, prose: str) -> str:
    return _whole_words("|".join(_patterns()[topic])).sub("...", prose)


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
    """Whether a customer's name for something would say more in a letter than what it is."""
    plain = as_read(typed)
    topics: tuple[Topic, ...] = ("decision", "contact", "suspicion", "family_violence")
    return bool(
        len(plain) > MAX_REPEATED
        or _MORE_THAN_A_NAME.search(plain)
        or any(c.isalpha() and "LATIN" not in unicodedata.name(c, "") for c in plain)
        or any(amounts(plain))
        or any(any(find(topic, plain)) for topic in topics)
    )


def unfit_as_name(typed: str) -> bool:
    """Whether a business's name says more than who it is. "Approved Repairs" is only a name."""
    plain = as_seen(typed)
    return len(plain) > MAX_REPEATED or unfit_as_scope(re.sub(r"\b[A-Z][\w']*", "X", plain))


def unfit_as_scope(typed: str) -> bool:
    """Whether a list of work speaks for us, or of money, cover or what no letter may carry."""
    plain = as_read(typed)
    topics: tuple[Topic, ...] = ("decision", "suspicion", "family_violence", "promise")
    return any(amounts(plain)) or any(any(find(topic, plain)) for topic in topics)


def sympathy_words(peril: Peril) -> tuple[list[str], list[str]]:
    """What a model's sentence may open with, and the words in which it may go on."""
    listed = _patterns()["sympathy"]
    return list(listed["openings"]), [*listed["words"], *listed["losses"].get(peril, ())]


def beyond_sympathy(prose: str, peril: Peril) -> list[str]:
    """All in a model's prose that is not on the list: words, marks, and how a sentence opens."""
    openings, words = sympathy_words(peril)
    opening, allowed = _any_of(openings), _any_of([*openings, *words])
    plain = re.sub(r"\bwe['\u2019]re\b", "we are", " ".join(prose.split()).lower())
    beyond = []
    for sentence in filter(None, re.split(r"\.(?: |$)", plain)):
        if not opening.match(sentence):
            beyond.append(" ".join(sentence.split()[:3]))
        beyond += allowed.sub(" ", sentence).replace(",", " ").split()
    return beyond


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    return re.compile(rf"\b(?:{longest_first})\b")
