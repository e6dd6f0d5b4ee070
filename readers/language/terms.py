"""The words and letter runs by which a text is weighed, as hashes: no model stores a word."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

_TOKEN = re.compile(r"[^\W\d_]{1,30}|\d+|[.,;:!?$]")
_CONTRACTED = re.compile(
    r"\b(is|was|were|are|do|does|did|has|have|had|could|would|should|ca|wo|ai)n'?t\b"
)
_NEGATORS = frozenset({"no", "not", "never", "nobody", "none", "nothing", "without", "neither"})
_ENDS_NEGATION = frozenset({*".,;:!?", "but", "and", "so", "because", "until", "when", "just"})
_NEGATION_REACH = 5


def words(text: str) -> list[str]:
    """Lower case, with "didn't" and "didnt" as "did not"."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'")
    return _TOKEN.findall(_CONTRACTED.sub(r"\1 not", plain).replace("'", ""))


def word_terms(text: str) -> Counter[int]:
    """Words and pairs of words. One that follows a negation is a different term."""
    tokens = list(_mark_negation(words(text)))
    pairs = [f"{a} {b}" for a, b in pairwise(["^", *tokens])]
    return Counter(crc32(f"w{term}".encode()) for term in tokens + pairs)


def letter_terms(text: str) -> Counter[int]:
    """Runs of three to five letters, which survive typos and inflection."""
    return Counter(run for word in words(text) for run in _runs(word))


@lru_cache(maxsize=8192)
def _runs(word: str) -> tuple[int, ...]:
    padded = f" {word} "
    return tuple(
        crc32(f"c{padded[start : start + size]}".encode())
        for size in (3, 4, 5)
        for start in range(len(padded) - size + 1)
    )


def _mark_negation(tokens: list[str]) -> Iterator[str]:
    reach = 0
    for token in tokens:
        if token in _ENDS_NEGATION:
            reach = 0
        yield f"not_{token}" if reach else token
        reach = _NEGATION_REACH if token in _NEGATORS else max(reach - 1, 0)
