"""Printing. Results go to standard output, all else to standard error, and text stays text."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from pydantic_core import to_jsonable_python
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

T = TypeVar("T")

# What a terminal would obey and not show: escapes, and marks that reverse the order of text.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

out = Console(
    markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 160
)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)


def text(value: object, style: str = "") -> Text:
    if isinstance(value, list | tuple):
        value = ", ".join(map(str, value))
    return Text(_CONTROLS.sub("\ufffd", "" if value is None else str(value)), style)


def say(message: object, style: str = "") -> None:
    out.print(text(message, style), soft_wrap=True)


def note(message: object) -> None:
    err.print(text(message, "yellow"), soft_wrap=True)


def complain(refusal: object) -> None:
    err.print(text(refusal, "red"), soft_wrap=True)


def emit(value: object) -> None:
    print(json.dumps(to_jsonable_python(value)), flush=True)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for heading in headings:
        grid.add_column(heading, overflow="fold")
    for row in rows:
        grid.add_row(*(cell if isinstance(cell, Text) else text(cell) for cell in row))
    out.print(grid)


def listing(
    rows: Sequence[Mapping[str, Any]], columns: Sequence[str], *, as_json: bool, empty: str
) -> None:
    if as_json:
        for row in rows:
            emit(row)
    elif rows:
        headings = [column.replace("_", " ").capitalize() for column in columns]
        table(headings, ([row[column] for column in columns] for row in rows))
    else:
        say(empty)


def progress(work: Sequence[T], description: str) -> Iterator[T]:
    quiet = len(work) < 2 or not err.is_terminal
    with Progress(console=err, transient=True, redirect_stdout=False, disable=quiet) as bar:
        yield from bar.track(work, description=description)
