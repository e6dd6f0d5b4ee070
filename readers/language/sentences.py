"""Split text into sentences that remember where they came from."""

import re
from collections.abc import Iterator
from itertools import pairwise

Span = tuple[int, int]

MAX_WORDS = 60

_END = re.compile(
    r"""
      (?<![.!?]) [.!?]++ ["'\u2019\u201d)]* (?=\s)
    | (?<=[a-z]{2}) [.!?] (?=[A-Z][a-z\ ])       # typed with no space after it
    | \n
    """,
    re.VERBOSE,
)
_ABBREVIATION = re.compile(
    r"\b(?:mrs?|ms|dr|mt|approx|e\.g|i\.e|vs|incl|const|sgt|snr|ph|ref)\.$", re.IGNORECASE
)
# These end a sentence only if a capital follows: "event no. 123", "3 p.m. on Friday".
_SHORT_FORM = re.compile(
    r"\b(?:no|st|rd|ave|etc|[ap]\.m|jan|feb|mar|apr|aug|sept?|oct|nov|dec)\.$", re.IGNORECASE
)
_WRAPPED_AT = 55  # a line this long that runs on in lower case was broken by a mailer or a PDF
_JOINT = re.compile(r"[,;:] | - | (?=(?:and|but|so|then|when|because|which)\b)", re.IGNORECASE)


def sentences(text: str) -> list[Span]:
    """Each sentence as a slice of the text, in order. A very long one comes in parts."""
    return [part for span in whole_sentences(text) for part in _parts(text, span)]


def whole_sentences(text: str) -> Iterator[Span]:
    start = line = 0
    for end in _END.finditer(text):
        at = end.end()
        before, after = text[max(start, at - 8) : at], text[at : at + 4].lstrip(" \t")[:1]
        if end[0] == "\n":
            runs_on = at - line > _WRAPPED_AT and (after.islower() or after.isdigit())
            line = at
        else:
            runs_on = bool(
                _ABBREVIATION.search(before) or (_SHORT_FORM.search(before) and not after.isupper())
            )
        if not runs_on:
            yield from _trimmed(text, start, at)
            start = at
    yield from _trimmed(text, start, len(text))


def clauses(text: str) -> list[Span]:
    """A sentence's parts, cut at commas and conjunctions."""
    cuts = [0, *(joint.end() for joint in _JOINT.finditer(text)), len(text)]
    return [span for a, b in pairwise(cuts) for span in _trimmed(text, a, b)]


def _trimmed(text: str, start: int, end: int) -> Iterator[Span]:
    piece = text[start:end]
    if any(character.isalnum() for character in piece):
        yield end - len(piece.lstrip()), start + len(piece.rstrip())


def _parts(text: str, span: Span) -> Iterator[Span]:
    """Overlapping windows, so that a statement cut by one is whole in the next."""
    words = [word.span() for word in re.compile(r"\S{1,40}").finditer(text, *span)]
    if len(words) <= MAX_WORDS:
        yield span
        return
    size, step = MAX_WORDS // 2, MAX_WORDS // 3
    for first in range(0, len(words) - size + step, step):
        window = words[first : first + size]
        yield window[0][0], window[-1][1]
