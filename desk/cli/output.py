"""Printing. Results go to standard output, all else to standard error, and text stays text."""

import json
import os
import re
import signal
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, NoReturn, TypeVar

from pydantic_core import to_jsonable_python
from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

T = TypeVar("T")

PROSE_WIDTH = 100
PROGRESS_EVERY = 50  # claims to a line, where there is no terminal to draw a bar on

_GAP = 2
_UNBOUNDED = 10_000
# What a terminal would obey and not show: escapes, and marks that reverse the order of text.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class _Console(Console):
    def on_broken_pipe(self) -> NoReturn:
        # Otherwise Python complains as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())
        sys.exit(128 + signal.SIGPIPE)


out = _Console(markup=False, emoji=False, highlight=False)
err = _Console(markup=False, emoji=False, highlight=False, stderr=True)


def text(value: object, style: str = "") -> Text:
    if isinstance(value, list | tuple):
        value = ", ".join(map(str, value))
    return Text(_inert("" if value is None else str(value)), style)


def say(message: object, style: str = "") -> None:
    out.print(text(message, style), soft_wrap=True)


def note(message: object) -> None:
    err.print(text(message, "yellow"), soft_wrap=True)


def complain(refusal: object) -> None:
    err.print(text(refusal, "red"), soft_wrap=True)


def emit(value: object) -> None:
    verbatim(json.dumps(to_jsonable_python(value)) + "\n")


def verbatim(content: str) -> None:
    """In UTF-8 and with no layout, for a program to read back."""
    try:
        sys.stdout.buffer.write(_inert(content).encode())
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        out.on_broken_pipe()


def report(value: object, message: str, *, as_json: bool) -> None:
    if as_json:
        emit(value)
    else:
        say(message)


def indented(content: RenderableType) -> None:
    _block(content, _width(PROSE_WIDTH) - _GAP, " " * _GAP)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """In a pipe, a row is a line. In a narrow terminal, cells wrap between words."""
    cells = [[cell if isinstance(cell, Text) else text(cell) for cell in row] for row in rows]
    columns = list(zip(headings, *([cell.plain for cell in row] for row in cells), strict=True))
    room = _width(_UNBOUNDED)
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for heading, width in zip(headings, _fitted(columns, room), strict=True):
        grid.add_column(heading, width=width, overflow="fold")
    for row in cells:
        grid.add_row(*row)
    _block(grid, room)


def listing(
    rows: Sequence[Mapping[str, Any]], columns: Sequence[str], *, as_json: bool, empty: str
) -> None:
    if as_json:
        for row in rows:
            emit(row)
    elif rows:
        table(list(map(_heading, columns)), ([_cell(row, c) for c in columns] for row in rows))
    else:
        say(empty)


def progress(work: Iterable[T], description: str, *, bar: bool = True) -> Iterator[T]:
    """A bar on a terminal's standard error, and an occasional line in a log."""
    if not err.is_terminal:
        total = f" of {len(work):,}" if isinstance(work, Sequence) else ""
        for done, each in enumerate(work, 1):
            yield each
            if done % PROGRESS_EVERY == 0:
                note(f"{description}: {done:,}{total}")
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=err, transient=True, redirect_stdout=False, disable=not bar
    ) as shown:
        yield from shown.track(work, description=description)


def _heading(column: str) -> str:
    return "ABN" if column == "abn" else column.replace("_", " ").capitalize()


def _cell(row: Mapping[str, Any], column: str) -> object:
    if isinstance(moment := row[column], datetime):
        return f"{moment.astimezone():%Y-%m-%d %H:%M %Z}"
    return row[column][:12] if column == "draft_hash" else row[column]


def _inert(content: str) -> str:
    return _CONTROLS.sub("\ufffd", content.replace("\r\n", "\n"))


def _width(most: int) -> int:
    return min(out.width, most) if out.is_terminal or "COLUMNS" in os.environ else most


def _fitted(columns: Sequence[Sequence[str]], room: int) -> list[int]:
    """Column widths that fit, taken from whichever is furthest from having to split a word."""
    widths = [max(map(cell_len, column)) for column in columns]
    least = [max(map(cell_len, " ".join(column).split())) for column in columns]
    for _ in range(sum(widths) + _GAP * (len(columns) - 1) - room):
        index = max(range(len(widths)), key=lambda i: (widths[i] > least[i], widths[i]))
        widths[index] = max(widths[index] - 1, 1)
    return widths


def _block(content: RenderableType, width: int, margin: str = "") -> None:
    """Without the spaces with which rich fills each line out to its width."""
    for segments in out.render_lines(content, out.options.update_width(width), pad=False):
        line = Text.assemble(margin, *((each.text, each.style or "") for each in segments))
        line.rstrip()
        out.print(line, soft_wrap=True)
