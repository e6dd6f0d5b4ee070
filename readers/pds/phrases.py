"""Recognises the stock language of policy documents, which phrases.yaml lists."""

import re
from functools import cache
from importlib.resources import files

import yaml

from insurance.passages import one_line
from insurance.values import Value
from insurance.vocabulary import Peril, Product
from insurance.wording import ClauseKind
from readers.pds.lines import MARKER

Pattern = re.Pattern[str]

_SPELT_OUT = {
    "\u2019": "'",
    "won't": "will not",
    "n't": " not",
    "'ll": " will",
    "'re": " are",
    "what's": "what is",
}


class Event(Value):
    words: str
    perils: tuple[Peril, ...]


class Phrases(Value):
    labels: dict[ClauseKind, Pattern]
    headings: dict[ClauseKind, list[Pattern]]
    sentences: dict[ClauseKind, list[Pattern]]
    illustrates: Pattern
    liability_only: Pattern
    stands_alone: Pattern
    carries_on: Pattern
    continued: Pattern
    signposts: Pattern
    contents: Pattern
    not_perils: Pattern
    perils: list[Event]
    products: dict[Product, Pattern]
    filler: str


@cache
def phrases() -> Phrases:
    listed = files("readers.pds").joinpath("phrases.yaml").read_bytes()
    return Phrases.model_validate(yaml.safe_load(listed))


def unmarked(text: str) -> str:
    """Without its opening bullet or number."""
    marker = MARKER.match(text)
    return text[marker.end() :].strip() if marker else text


def plain(text: str) -> str:
    """As the phrases expect it: unmarked, in lower case, with contractions spelt out."""
    text = unmarked(text).lower()
    for short, long in _SPELT_OUT.items():
        text = text.replace(short, long)
    return one_line(text)


def label_kind(heading: str) -> ClauseKind | None:
    """The kind that a bare label, such as "We don't cover", gives to what follows."""
    words = plain(heading).strip(" :?.…")
    return next((k for k, label in phrases().labels.items() if label.fullmatch(words)), None)


def heading_kind(heading: str) -> ClauseKind | None:
    return label_kind(heading) or _first(phrases().headings, plain(heading))


def sentence_kind(text: str) -> ClauseKind | None:
    """The kind that the first sentence declares, if it does."""
    return _first(phrases().sentences, re.split(r"(?<=[a-z)\d]\.) ", plain(text))[0][:400])


def events_named(text: str) -> list[tuple[Peril, ...]]:
    """The perils of each event that the text names."""
    words = phrases().not_perils.sub(" ", plain(text)[:600])
    return [e.perils for e in phrases().perils if re.search(rf"\b(?:{e.words})\b", words)]


def _first(kinds: dict[ClauseKind, list[Pattern]], words: str) -> ClauseKind | None:
    return next((k for k, cues in kinds.items() if any(cue.search(words) for cue in cues)), None)
