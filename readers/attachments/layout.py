"""Sets a page's words in rows by where they sit, so that a label is beside its value."""

import math
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from statistics import median, median_low
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pypdfium2 import PdfPage, PdfTextPage

_WIDEST = 240  # characters in a row, before gaps stop being drawn to scale


@dataclass
class Run:
    """Words that belong together, on an upright page. `middle` is measured down from the top."""

    text: str
    left: float
    right: float
    middle: float
    height: float


def in_rows(runs: Iterable[Run]) -> str:
    """A line for each row. Columns are two or more spaces apart, and roughly keep their place."""
    runs = sorted((run for run in runs if run.text.strip()), key=lambda run: run.middle)
    if not runs:
        return ""
    rows = [[runs[0]]]
    for run in runs[1:]:
        if _joins(run, rows[-1]):
            rows[-1].append(run)
        else:
            rows.append([run])
    margin = min(run.left for run in runs)
    pitch = max(
        median((run.right - run.left) / len(run.text) for run in runs),
        (max(run.right for run in runs) - margin) / _WIDEST,
        sys.float_info.epsilon,
    )
    return "\n".join(_line(row, margin, pitch) for row in rows)


def _joins(run: Run, row: Sequence[Run]) -> bool:
    """It is level with its nearest neighbour in the row, and not underneath it."""

    def gap(other: Run) -> float:
        return max(other.left - run.right, run.left - other.right)

    nearest = min(row[-50:], key=gap)
    height, drop = min(run.height, nearest.height), run.middle - nearest.middle
    return drop < height * (0.25 if gap(nearest) < -height else 0.55)


def _line(row: Sequence[Run], margin: float, pitch: float) -> str:
    line, edge = "", -math.inf
    for run in sorted(row, key=lambda run: run.left):
        if run.left - edge < 0.6 * run.height:
            line += " "
        else:
            line = (line and f"{line}  ").ljust(round((run.left - margin) / pitch))
        line, edge = line + run.text.strip(), run.right
    return line


def page_text(page: "PdfPage") -> str:
    """The page's own text in rows, or "" for a scan. The caller keeps pdfium to one thread."""
    with closing(page.get_textpage()) as text:
        return in_rows(_runs(text))


def _runs(text: "PdfTextPage") -> Iterator[Run]:
    run, space = None, ""
    for letter in _letters(text):
        if letter is None:
            space = " "
            continue
        if (
            run
            and abs(letter.middle - run.middle) < 0.5 * max(run.height, letter.height)
            and -letter.height < letter.left - run.right < 0.8 * letter.height
        ):
            run.text += space + letter.text
            run.right = max(run.right, letter.right)
        else:
            if run:
                yield run
            run = letter
        space = ""
    if run:
        yield run


def _letters(text: "PdfTextPage") -> Iterator[Run | None]:
    """Each letter as drawn, turned the way most of them read. None stands for a space."""
    from pypdfium2 import raw

    count = text.count_chars()
    angles = [raw.FPDFText_GetCharAngle(text, n) for n in range(0, count, count // 50 + 1)]
    quarters = median_low([round(angle / (math.pi / 2)) % 4 for angle in angles] or [0])
    turn = (-1j) ** quarters
    for index in range(count):
        code = raw.FPDFText_GetUnicode(text, index)
        # pdfium reports a hyphen that ends a line as 2.
        letter = "-" if code == 2 else chr(min(code, sys.maxunicode))
        if letter.isspace():
            yield None
        elif letter.isprintable():
            left, bottom, right, top = text.get_charbox(index, loose=True)
            a, b = complex(left, -top) * turn, complex(right, -bottom) * turn
            left, right = sorted((a.real, b.real))
            yield Run(letter, left, right, (a + b).imag / 2, abs((a - b).imag))
