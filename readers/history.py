"""An insurer's past claims, each with the peril that a person gave it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from insurance.claim import MAX_TEXT
from insurance.errors import Refusal
from insurance.vocabulary import Peril, Product
from readers.spellings import member, words
from readers.tables import Row, read_rows

Source = Literal["history", "corrections"]

MAX_ROWS = 50_000


@dataclass(frozen=True)
class Lesson:
    """What a customer wrote, the description first, and the peril that a person gave it."""

    messages: tuple[str, ...]
    peril: Peril
    product: Product | None
    source: Source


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


def _lesson(row: Row) -> Lesson:
    if row.refusal:
        raise row.refusal
    fields, name = row.fields, "description"
    try:
        if not any(map(str.isalpha, text := words(fields.get(name, "")))):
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
