"""The words and letter runs by which a text is weighed, as hashes: no model stores a word."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

from readers.language import numbers

_TOKEN = re.compile(r"[^\W\d_]{1,30}|\d+|[.,;:!?$]")
_CONTRACTED = re.compile(
    r"\b(is|was|were|are|do|does|did|has|have|had|could|would|should|ca|wo|ai)n'?t\b"
)
_NEGATORS = frozenset({"no", "not", "never", "nobody", "none", "nothing", "without", "neither"})
_ENDS_NEGATION = frozenset({*".,;:!?", "but", "and", "so", "because", "until", "when", "just"})
_NEGATION_REACH = 6
_NEGATED = "not_"
_SOMEONE_ELSE = re.compile(
    r"\b(?:other (?:driver|car|bloke|guy|party|vehicle)|passenger|next door|neighbour)",
    re.IGNORECASE,
)

CUES = 6


def words(text: str) -> list[str]:
    """Lower case, with "didn't" and "didnt" as "did not"."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'")
    return _TOKEN.findall(_CONTRACTED.sub(r"\1 not", plain).replace("'", ""))


def word_terms(text: str) -> Counter[int]:
    """Words and pairs of words. One that follows a negation is a different term."""
    tokens = _marked(text)
    pairs = [f"{a} {b}" for a, b in pairwise(["^", *tokens])]
    return Counter(crc32(f"w{term}".encode()) for term in (*tokens, *pairs))


def letter_terms(text: str) -> Counter[int]:
    """Runs of three to five letters, which survive typos and inflection."""
    return Counter(run for word in _marked(text) for run in _runs(word))


def cues(text: str) -> list[bool]:
    """What reverses a sentence's meaning but barely moves its embedding or its terms."""
    days, readings = numbers.lasted(text), numbers.alcohol_readings(text)
    return [
        affirmed(text) != text,
        about_someone_else(text),
        days >= numbers.GRADUAL_DAYS if days is not None else "since" in words(text),
        days is not None and days < numbers.GRADUAL_DAYS,
        any(reading >= numbers.ALCOHOL_LIMIT for reading in readings),
        any(reading < numbers.ALCOHOL_LIMIT for reading in readings),
    ]


def affirmed(text: str) -> str:
    """The text without the words that it negates."""
    tokens = _marked(text)
    kept = [token for token in tokens if not token.startswith(_NEGATED)]
    return text if len(kept) == len(tokens) else " ".join(kept)


def about_someone_else(text: str) -> bool:
    return bool(_SOMEONE_ELSE.search(text))


@lru_cache(maxsize=64)
def _marked(text: str) -> tuple[str, ...]:
    return tuple(_mark_negation(words(text)))


@lru_cache(maxsize=32768)
def _runs(word: str) -> tuple[int, ...]:
    sign, padded = word.startswith(_NEGATED), f" {word.removeprefix(_NEGATED)} "
    return tuple(
        crc32(f"c{sign:d}{padded[start : start + size]}".encode())
        for size in (3, 4, 5)
        for start in range(len(padded) - size + 1)
    )


def _mark_negation(tokens: list[str]) -> Iterator[str]:
    reach = 0
    for at, token in enumerate(tokens):
        in_list = token == "," and "or" in tokens[at + 2 : at + 5]  # "no rust, rot or wear"
        if token in _ENDS_NEGATION and not in_list:
            reach = 0
        yield _NEGATED + token if reach else token
        reach = _NEGATION_REACH if token in _NEGATORS else max(reach - 1, 0)
