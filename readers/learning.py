"""Fitting a peril classifier on an insurer's own claims, and keeping it as plain arrays."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

import numpy as np

from insurance.claim import MAX_TEXT, Account, Message
from insurance.errors import Refusal
from insurance.findings import PerilFinding
from insurance.values import digest
from insurance.vocabulary import Flag, Peril, Product
from readers.language.account import read_account
from readers.language.classifier import Classifier
from readers.language.examples import (
    CHATTER,
    RISING_WATER,
    account_examples,
    cause_examples,
    reply_examples,
)
from readers.language.model import model_name, shipped_model
from readers.spellings import member, words
from readers.tables import Row, read_rows

Source = Literal["history", "corrections"]

MAX_ROWS = 50_000
HOLD_OUT_ONE_IN = 5
COMMON = 5  # a word in fewer of the insurer's rows may be a name, a street or a number

_WORD = re.compile(r"[^\W\d_]+|\d+")
# Triage needs these readings in order to abstain, and no history has them.
_ABSTENTIONS = (CHATTER, RISING_WATER, Peril.UNKNOWN)
_SMALL_TALK = {Flag.COMPLAINT, Flag.VULNERABILITY, Flag.URGENT_NEED}  # tags that name no cause
_PROBE = "The storm didn't lift the roof, but rain came in for 3 days."


@dataclass(frozen=True)
class Lesson:
    """What a customer wrote, the description first, and the peril that a person gave it."""

    messages: tuple[str, ...]
    peril: Peril
    product: Product | None
    source: Source


@dataclass(frozen=True)
class Split:
    taught: list[Lesson]
    held_out: list[Lesson]
    left_out: int  # repeats of another row, and descriptions whose rows disagree evenly


def read_history(path: Path) -> tuple[list[Lesson], list[Refusal], list[str]]:
    """The rows that can be learnt from, a refusal for each of the others, and any notes."""
    lessons, refusals, notes = [], [], list[str]()
    for count, row in enumerate(read_rows(path, ("description", "label"), ("product",)), 1):
        if count > MAX_ROWS:
            cause = f"The history has more than {MAX_ROWS:,} rows."
            raise Refusal(cause, "Give the most recent ones.", row.where)
        notes += row.notes
        try:
            lessons.append(_lesson(row))
        except Refusal as refusal:
            refusals.append(refusal)
    return lessons, refusals, notes


def split(lessons: Sequence[Lesson]) -> Split:
    """One lesson for each distinct description.

    Its words alone decide whether it is held out, so no earlier version was fitted on it either.
    """
    alike = defaultdict(list)
    for lesson in lessons:
        alike[_gist(lesson.messages[0])].append(lesson)
    shipped = {_gist(text) for text in _shipped_texts()}
    taught, held_out = list[Lesson](), list[Lesson]()
    for gist, group in sorted(alike.items()):
        if agreed := _agreed(group):
            hold = gist not in shipped and int(digest(gist), 16) % HOLD_OUT_ONE_IN == 0
            (held_out if hold else taught).append(agreed)
    # A description with its follow-ups may also have come, as one text, in another row.
    unseen = {_gist(text) for lesson in held_out for text in _texts(lesson)}
    taught = [lesson for lesson in taught if unseen.isdisjoint(map(_gist, _texts(lesson)))]
    return Split(taught, held_out, len(lessons) - len(taught) - len(held_out))


def fit(lessons: Sequence[Lesson], *, with_shipped: bool) -> Classifier:
    """Rare words are struck out first, so the fit never sees who or where a customer is."""
    from readers.language.training import fit_choice

    rows = [
        (" ".join(lesson.messages), lesson.peril.value, lesson.product)
        for lesson in _without_rare_words(lessons)
    ]
    aids = [row for row in _short_examples() if with_shipped or row[1] in _ABSTENTIONS]
    for example in account_examples():
        text = " ".join(text for text, tags in example.sentences if Flag.INSTRUCTIONS not in tags)
        if text and example.peril and with_shipped:
            rows.append((text, example.peril, example.product))
        elif text and example.peril == Peril.UNKNOWN:
            aids.append((text, example.peril))
        elif text and not example.peril and with_shipped and example.tags <= _SMALL_TALK:
            aids.append((text, CHATTER))
    among = [shipped_model().scope(product) for _, _, product in rows]
    return fit_choice([(text, label) for text, label, _ in rows], among, aids).classifier


def reading(lesson: Lesson, perils: Classifier | None) -> PerilFinding:
    """What triage would make of it, with this classifier or else the shipped one."""
    messages = tuple(
        Message(number=number, text=text, received_at=datetime.now(UTC))
        for number, text in enumerate(lesson.messages)
    )
    findings = read_account(Account(messages=messages, zone="UTC"), lesson.product, perils)
    return next(finding for finding in findings if isinstance(finding, PerilFinding))


def to_bytes(perils: Classifier) -> bytes:
    arrays: dict[str, Any] = {"features": np.array(_features(perils)), **perils.to_arrays("perils")}
    np.savez_compressed(content := io.BytesIO(), **arrays)
    return content.getvalue()


def from_bytes(content: bytes) -> Classifier | None:
    """None if its weights are for features that this release does not compute."""
    with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
        try:
            perils = Classifier.from_arrays("perils", arrays)
        except KeyError:
            return None
        return perils if str(arrays["features"]) == _features(perils) else None


def embedding_of(model: str) -> str:
    """The part of a model's name that stays the same when only its weights change."""
    return model.partition("+")[0]


def _features(perils: Classifier) -> str:
    columns, _ = perils.vocabulary.features(_PROBE)
    return digest(embedding_of(model_name()), columns.tolist())


def _lesson(row: Row) -> Lesson:
    if row.refusal:
        raise row.refusal
    fields, name = row.fields, "description"
    try:
        if not _gist(text := words(fields.get(name, ""))):
            raise ValueError("it has no words")
        if len(text) > MAX_TEXT:
            raise ValueError(f"it is longer than {MAX_TEXT:,} characters")
        if (name := "label") not in fields:
            raise ValueError("it is empty")
        peril = member(Peril, fields[name])
        product = member(Product, fields[name]) if (name := "product") in fields else None
    except ValueError as error:
        raise Refusal(f"{name}: {error}.", "Mend the row, or remove it.", row.where) from None
    return Lesson((text,), peril, product, "history")


def _gist(text: str) -> str:
    """The same for texts that differ only in case, spacing, punctuation or numbers."""
    return "".join(filter(str.isalpha, text.casefold()))


def _texts(lesson: Lesson) -> tuple[str, str]:
    return lesson.messages[0], " ".join(lesson.messages)


def _agreed(alike: Sequence[Lesson]) -> Lesson | None:
    """A correction outranks the history. Then the commonest label stands, if there is one."""
    alike = [lesson for lesson in alike if lesson.source == "corrections"] or alike
    (peril, votes), *others = Counter(lesson.peril for lesson in alike).most_common(2)
    if others and others[0][1] == votes:
        return None
    return min((lesson for lesson in alike if lesson.peril == peril), key=repr)


def _short_examples() -> list[tuple[str, str]]:
    return reply_examples() + cause_examples()


def _shipped_texts() -> Iterator[str]:
    yield from (" ".join(text for text, _ in example.sentences) for example in account_examples())
    yield from (text for text, _ in _short_examples())


def _without_rare_words(lessons: Sequence[Lesson]) -> list[Lesson]:
    """A model keeps words as hashes, but a guessed name could be checked against them."""

    def used(texts: Iterable[str]) -> set[str]:
        return {word.casefold() for text in texts for word in _WORD.findall(text)}

    rows = Counter(word for lesson in lessons for word in used(lesson.messages))
    common = used(_shipped_texts()) | {word for word, count in rows.items() if count >= COMMON}

    def struck(text: str) -> str:
        return _WORD.sub(lambda word: word[0] if word[0].casefold() in common else "", text)

    return [replace(lesson, messages=tuple(map(struck, lesson.messages))) for lesson in lessons]
