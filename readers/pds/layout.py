"""Puts a page's lines in the order a person reads them: by column, or by row in a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from readers.pds.lines import Line, Stroke
from readers.pds.phrases import events_named, label_kind

_GUTTER = 4.0  # points
_STUB_EMS = 13  # a column narrower than this, beside a far wider one, labels its rows


@dataclass
class Block:
    """Lines read straight down: a column, a cell or a margin note."""

    lines: list[Line]
    stub: bool = False  # it labels the block that follows, on its right
    aside: bool = False  # a note in the margin


def in_reading_order(lines: Sequence[Line], strokes: Sequence[Stroke]) -> list[Block]:
    """Every line once."""
    if not lines:
        return []
    lines = sorted(lines, key=lambda line: (round(line.base), line.left))
    if gutters := _gutters(lines):
        return _across(lines, gutters, strokes)
    blocks: list[Block] = []
    flowing = False
    for band in _bands(lines):
        if _gutters(band):
            blocks += in_reading_order(band, strokes)
            flowing = False
        elif flowing:
            blocks[-1].lines += band
        else:
            blocks.append(Block(band))
            flowing = True
    return blocks


def _gutters(lines: Sequence[Line]) -> list[float]:
    """Where a vertical cut misses every line, and has text side by side across it."""
    cuts, edge = [], None
    for line in sorted(lines, key=lambda line: line.left):
        if edge is not None and line.left - edge > _GUTTER:
            cuts.append(line.left - _GUTTER / 2)
        edge = line.right if edge is None else max(edge, line.right)
    return cuts


def _bands(lines: Sequence[Line]) -> list[list[Line]]:
    """Horizontal strips, each as deep as it can be while a gutter runs through it."""
    rows: list[list[Line]] = []
    for line in lines:
        if rows and line.top < max(other.bottom for other in rows[-1]) - 1:
            rows[-1].append(line)
        else:
            rows.append([line])
    bands: list[list[Line]] = []
    for row in rows:
        if bands and _gutters(bands[-1]) and _gutters(bands[-1] + row):
            bands[-1] += row
            continue
        # One column may start higher than its neighbour.
        while _gutters(row) and bands and not _gutters(bands[-1]) and _leads(bands[-1], row):
            row = bands.pop() + row
        bands.append(row)
    return bands


def _leads(above: list[Line], row: list[Line]) -> bool:
    near = min(line.top for line in row) - above[-1].bottom < 1.5 * above[-1].size
    right = above[0].left > _gutters(row)[0]
    return near and right and bool(_gutters(above + row))


def _across(lines: list[Line], gutters: list[float], strokes: Sequence[Stroke]) -> list[Block]:
    # A fold or a gutter between two columns of prose comes before the tables inside them.
    for cut in gutters:
        left, right = _split(lines, cut)
        if not _is_narrow(left, right) and not _is_narrow(right, left):
            break
    else:
        cut = gutters[0]
        left, right = _split(lines, cut)
    rows = _rows(lines, _ruled(cut, left, right, strokes) or _titled(left, right))
    if len(rows) > 1:
        return [block for row in rows for block in in_reading_order(row, strokes)]
    if _is_narrow(left, right):
        tops = [b.top - 0.5 * b.size for a, b in pairwise(left) if b.base - a.base > 1.7 * b.size]
        if len(rows := _rows(lines, tops)) > 1:
            return [block for row in rows for block in in_reading_order(row, strokes)]
        above = [line for line in right if line.bottom < left[0].top - left[0].size]
        beside = in_reading_order(right[len(above) :], strokes)
        return [*in_reading_order(above, strokes), Block(left, stub=bool(beside)), *beside]
    if _is_narrow(right, left):
        return [*in_reading_order(left, strokes), Block(right, aside=True)]
    return in_reading_order(left, strokes) + in_reading_order(right, strokes)


def _split(lines: list[Line], cut: float) -> tuple[list[Line], list[Line]]:
    return [x for x in lines if x.left < cut], [x for x in lines if x.left >= cut]


def _is_narrow(these: list[Line], those: list[Line]) -> bool:
    """These start and end in a strip too thin for prose, beside something wider."""
    start, other = min(x.left for x in these), min(x.left for x in those)
    width = max(x.right for x in these) - start
    room = other - start if start < other else width
    ems = _STUB_EMS * min(median(x.size for x in side) for side in (these, those))
    dwarfed = start < other or width < 0.45 * (max(x.right for x in those) - other)
    return width < ems and room < 1.3 * ems and dwarfed and not _gutters(these)


def _ruled(
    cut: float, left: list[Line], right: list[Line], strokes: Sequence[Stroke]
) -> list[float]:
    """The heights at which a rule runs under both sides of a gutter, with no break."""
    start, end = max(x.right for x in left) - 10, min(x.left for x in right) + 10
    reach: dict[int, float] = {}
    for stroke in sorted(strokes, key=lambda stroke: stroke.left):
        level = round(stroke.y)
        if stroke.left <= reach.get(level, start) + 3 and stroke.right > reach.get(level, start):
            reach[level] = stroke.right
    return [
        level
        for level, edge in reach.items()
        if edge >= max(end, cut) and not any(x.top + 1 < level < x.base for x in left + right)
    ]


def _titled(left: list[Line], right: list[Line]) -> list[float]:
    """Above and below each title that has a row to itself, in a table with no rules."""
    cuts = []
    tabled = {"cover", "exclusion"} <= {label_kind(x.text) for x in left + right}
    close = min(x.left for x in right) - min(x.left for x in left) < 35 * left[0].size
    for title, first in pairwise(left if close else []):
        level = [x for x in right if title.top - title.size < x.base and x.top < first.top - 1]
        starts = any(abs(x.base - first.base) < 1 and x.style == first.style for x in right)
        stands_out = title.style > first.style or label_kind(first.text)
        if starts and stands_out and not level and (tabled or events_named(title.text)):
            cuts += [title.top, title.bottom]
    return cuts


def _rows(lines: list[Line], cuts: list[float]) -> list[list[Line]]:
    rows: dict[int, list[Line]] = {}
    for line in lines:
        rows.setdefault(sum(cut < line.base - 0.3 * line.size for cut in cuts), []).append(line)
    return [rows[index] for index in sorted(rows)]
