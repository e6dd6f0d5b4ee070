"""The words by which a short answer is read, from patterns.yaml."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Literal

import yaml

from insurance.values import Value
from insurance.vocabulary import Name, Peril
from readers.language.spelling import vocabulary


class Question(Value):
    yes_means: bool | Literal["nothing"] = True
    no_means: bool | Literal["nothing"] | None = None  # by default, the opposite of a yes
    asks_where: bool = False
    holds: tuple[str, ...] = ()
    fails: tuple[str, ...] = ()


class Patterns(Value):
    questions: dict[Name, Question]
    causes: dict[Peril, tuple[str, ...]]
    rivers: str
    needs: dict[Name, tuple[str, ...]]


@cache
def patterns() -> Patterns:
    content = files("readers.answers").joinpath("patterns.yaml").read_bytes()
    return Patterns.model_validate(yaml.load(content, yaml.CSafeLoader))


@cache
def expected_words() -> frozenset[str]:
    """The words in which answers are looked for, and so to which a misspelling may be mended."""
    known = patterns()
    stating = (each for q in known.questions.values() for each in (*q.holds, *q.fails))
    naming = (each for words in (*known.causes.values(), *known.needs.values()) for each in words)
    return vocabulary([*stating, *naming])


def any_of(alternatives: Sequence[str]) -> re.Pattern[str]:
    """Whole words, in any case. With no alternatives it matches nothing."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(alternatives) or '(?!)'})(?!\w)", re.IGNORECASE)
