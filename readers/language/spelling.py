"""A reply in standard words: slang is translated, and a misspelling of an expected word is mended.

The result is only for reading. Citations are always to the words as they were written.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from insurance.values import Value

_WORD = re.compile(r"(?<![\w'\u2019@/])[A-Za-z]{3,20}(?![\w'\u2019@/])")
_SHORTEST = 4  # letters in a word that may be mended
_LONG = 7  # letters in a word that may have two slips


class _Lexicon(Value):
    slang: dict[str, str]
    local: str
    denials: str
    calendar: str
    common: str


def vocabulary(sources: Iterable[str]) -> frozenset[str]:
    """The real words in some sentences or regular expressions."""
    text = re.sub(r"\\\w", " ", " ".join(sources).replace("[cs]", "c")).lower()
    return frozenset(filter(is_word, re.findall(r"[a-z]{4,}", text)))


def is_word(word: str) -> bool:
    return word.lower() in _listed() or word in _dictionary()


@lru_cache(maxsize=512)
def standard(text: str, expected: frozenset[str]) -> str:
    """A real word is never taken for a misspelling, and nor is one with two likely meanings."""
    for meaning, pattern in _slang():
        text = pattern.sub(meaning, text)
    unread_to = -2

    def mend(found: re.Match[str]) -> str:
        nonlocal unread_to
        word = found[0]
        if is_word(word):
            return word
        meant = _meant(word.lower(), expected)
        is_name = word.istitle() and re.search(r"\w,? $", text[: found.start()][-3:])
        if is_name and meant not in _lexicon().calendar.split():
            return word
        # The unreadable word before this one may be what denies it.
        if meant is None or found.start() == unread_to + 1:
            unread_to = found.end()
            return word
        return meant.title() if word.istitle() else meant

    return _WORD.sub(mend, text)


@lru_cache(maxsize=4096)
def _meant(word: str, expected: frozenset[str]) -> str | None:
    if len(word) < _SHORTEST:
        return None
    alike = [
        each
        for each in (*expected, *_always_expected())
        if each[0] == word[0] and each.startswith("un") <= ("n" in word[:3])
    ]
    most = 2 if len(word) >= _LONG else 1
    near = process.extract(word, alike, scorer=OSA.distance, score_cutoff=most, limit=None)
    if not near:
        return None
    slips = near[0][1]
    nearest = sorted({each for each, distance, _ in near if distance == slips}, key=len)
    if slips > 1 and _dictionary().known(_dictionary().edit_distance_1(word)):
        return None
    # "Lapse" and "lapsed" are one meaning, but "could" and "couldnt" are two.
    endings = {each.removeprefix(nearest[0]) for each in nearest}
    return nearest[-1] if endings <= {"", "s", "d", "ed"} else None


@cache
def _dictionary() -> SpellChecker:
    return SpellChecker(distance=1)


@cache
def _lexicon() -> _Lexicon:
    content = files("readers.language").joinpath("spelling.yaml").read_bytes()
    return _Lexicon.model_validate(yaml.load(content, yaml.CSafeLoader))


@cache
def _always_expected() -> frozenset[str]:
    lexicon = _lexicon()
    return frozenset(f"{lexicon.denials} {lexicon.calendar} {lexicon.common}".split())


@cache
def _listed() -> frozenset[str]:
    return _always_expected() | frozenset(_lexicon().local.split())


@cache
def _slang() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (meaning, re.compile(rf"(?<!\w)(?:{words})(?!\w)", re.IGNORECASE))
        for meaning, words in _lexicon().slang.items()
    ]
