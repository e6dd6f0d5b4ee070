"""A page's text as rows of cells, in which a value's label is beside it or above it."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Generic, TypeVar

T = TypeVar("T")

_EACH_END, _WIDEST = 60_000, 600  # characters: about a dozen full pages, and one row
_CELL = re.compile(r"\S+(?: \S+)*")


@dataclass(frozen=True)
class Found(Generic[T]):
    value: T
    page: int
    span: tuple[int, int]


@dataclass(frozen=True)
class Row:
    text: str
    page: int
    offset: int  # where it starts in the page's text
    previous: "Row | None" = field(repr=False, compare=False)

    def found(self, value: T, start: int, end: int) -> Found[T]:
        return Found(value, self.page, (self.offset + start, self.offset + end))

    def cells(self) -> Iterator[re.Match[str]]:
        """Columns are parted by a tab or by two or more spaces."""
        return _CELL.finditer(self.text)

    def beside(self, start: int) -> str:
        """The nearest cell with a word in it, up to this place."""
        cells = _CELL.findall(self.text[:start])
        return next((cell for cell in reversed(cells) if re.search(r"[^\W\d]{2}", cell)), "")

    def at(self, start: int, end: int) -> str:
        """The cell in these columns, if there is one."""
        overlaps = [(min(end, c.end()) - max(start, c.start()), c[0]) for c in self.cells()]
        overlap, cell = max(overlaps, default=(0, ""))
        return cell if overlap > 0 else ""

    def above(self, start: int, end: int, reach: int = 1) -> list[str]:
        """The cells in these columns in the `reach` rows before, nearest first."""
        if not reach or self.previous is None:
            return []
        cell = self.previous.at(start, end)
        return [cell] * bool(cell) + self.previous.above(start, end, reach - 1)


def rows_of(pages: Sequence[str]) -> list[Row]:
    """The rows that have words. Of a very long document, those at its start and its end."""
    lines = [
        (line[0][:_WIDEST], number, line.start())
        for number, page in enumerate(pages, 1)
        for line in re.finditer(r".+", page)
        if not line[0].isspace()
    ]
    ends = list(accumulate((len(text) for text, _, _ in lines), initial=0))
    del lines[bisect(ends, _EACH_END) : bisect(ends, ends[-1] - _EACH_END)]
    rows: list[Row] = []
    for text, page, offset in lines:
        rows.append(Row(text, page, offset, rows[-1] if rows and rows[-1].page == page else None))
    return rows
