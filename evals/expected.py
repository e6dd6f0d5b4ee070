"""A file of expected results: a row for each claim, in any format that a claims file may have."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from insurance.errors import Refusal
from insurance.vocabulary import Flag, Peril, Position
from readers.fields import entries
from readers.spellings import member, money, words
from readers.tables import Row, read_rows

_LISTS: dict[str, Callable[[object], str]] = {
    "peril": partial(member, Peril),
    "position": partial(member, Position),
    "flags": partial(member, Flag),
    "clauses": words,
}
_SINGLES: dict[str, Callable[[object], object]] = {
    "wording": words,
    "estimate": money,
    "why": words,
}
_NAMES_FLAGS = re.compile(r'"\s*flags\s*"\s*:', re.IGNORECASE)


def read_expected(path: Path) -> dict[str, dict[str, Any]]:
    """By claim id. What a row leaves empty is not scored, but empty flags mean that none is due."""
    expected: dict[str, dict[str, Any]] = {}
    for row in read_rows(path, ["claim_id"], [*_LISTS, *_SINGLES]):
        if row.refusal:
            raise row.refusal
        claim_id = _field(row, "claim_id", words)
        if claim_id in expected:
            raise Refusal(f"Claim {claim_id} appears twice.", "Keep one row for it.", row.where)
        expected[claim_id] = _expectation(row)
    if not any(results.keys() - {"why"} for results in expected.values()):
        fix = "Give it a column for peril, position, clauses, flags, wording or estimate."
        raise Refusal("The file expects nothing of any claim.", fix, path.name)
    return expected


def _expectation(row: Row) -> dict[str, Any]:
    found: dict[str, Any] = {"flags": []} if _NAMES_FLAGS.search(row.raw) else {}
    for name in _LISTS.keys() & row.fields.keys():
        found[name] = _field(row, name, partial(_each, _LISTS[name]))
    for name in _SINGLES.keys() & row.fields.keys():
        found[name] = str(_field(row, name, _SINGLES[name]))
    return dict(sorted(found.items()))


def _each(read: Callable[[object], str], listed: object) -> list[str]:
    return [str(read(entry)) for entry in entries(listed)]


def _field(row: Row, name: str, read: Callable[[object], Any]) -> Any:
    if name not in row.fields:
        raise Refusal(f"{name} is missing.", "Fill it in.", row.where)
    try:
        return read(row.fields[name])
    except ValueError as error:
        raise Refusal(f"{name}: {error}.", "Correct it and run again.", row.where) from None
