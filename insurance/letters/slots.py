"""A letter as its wording and the few values merged into it, so that like letters are read once."""

import re
from collections.abc import Mapping
from enum import Enum
from functools import lru_cache

from insurance.letters.prose import amounts, as_read, find

LONGEST_VALUE, MOST_WORDS = 60, 6

_QUESTION = re.compile(r"[^.?!]*\?")


class Slot(Enum):
    """Not a string, so that no letter's own words can equal one."""

    NAME = "Name"
    CLAIM = "Claim number"
    POLICY = "Policy number"


Parts = tuple[str | Slot, ...]


def masked(text: str, values: Mapping[Slot, str]) -> Parts:
    """The text, with a slot wherever one of these values stands whole. `filled` gives it back.

    A value that is long, or that says something, stays in the wording, where it will be read.
    """
    parts: list[str | Slot] = [text]
    for slot, value in sorted(values.items(), key=lambda pair: -len(pair[1])):
        if _only_names(value):
            parts = [piece for part in parts for piece in _split(part, slot, value)]
    return tuple(part for part in parts if part != "")


def filled(parts: Parts, values: Mapping[Slot, str]) -> str:
    return "".join(values[part] if isinstance(part, Slot) else part for part in parts)


def speaks_of_cover_or_money(parts: Parts) -> bool:
    """Whether the wording gives an amount, cites the policy, or says if the claim will be met."""
    lines = filled(parts, dict.fromkeys(Slot, "...")).splitlines()
    return any(map(_commits, lines))


@lru_cache(maxsize=1024)
def _commits(line: str) -> bool:
    """A question decides nothing: "Was your home insured before?" is a first letter's to ask."""
    plain = as_read(line)
    stated = _QUESTION.sub(" ", plain)
    return any(amounts(plain)) or any(find("clause", plain)) or any(find("decision", stated))


def _only_names(value: str) -> bool:
    short = len(value) <= LONGEST_VALUE and 0 < len(value.split()) <= MOST_WORDS
    return short and value.isprintable() and not _commits(value)


def _split(part: str | Slot, slot: Slot, value: str) -> list[str | Slot]:
    if isinstance(part, Slot):
        return [part]
    pieces: list[str | Slot] = []
    kept = start = 0
    while (at := part.find(value, start)) >= 0:
        end = at + len(value)
        if part[at - 1 : at].isalnum() or part[end : end + 1].isalnum():
            start = at + 1
        else:
            pieces += [part[kept:at], slot]
            kept = start = end
    return [*pieces, part[kept:]]
