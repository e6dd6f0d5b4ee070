"""What each page says, in reading order, and proof that a clause's words are on it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from readers.pds.layout import Block, in_reading_order
from readers.pds.lines import Line, Sheet, read_sheets
from readers.pds.phrases import label_kind, phrases, plain

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+|[$%]")


def page_texts(path: Path) -> list[str]:
    """Each page without its running headers and footers. A blank line ends a column or cell."""
    return [
        "\n\n".join("\n".join(line.text for line in block.lines) for block in page)
        for page in laid_out(read_sheets(path))
    ]


def stands_on(text: str, page: int, pages: Sequence[str]) -> bool:
    """The text's words and numbers start on this page, from 1, and follow in the same order.

    Case, punctuation, bullets and line breaks do not count. The text may leave the end of a
    column or cell for a later one, on this page or the next, and may run on again from there.
    """
    wanted = _words(text)
    if not wanted or not 1 <= page <= len(pages):
        return False
    resumes: dict[int, int] = {}  # words matched by the end of a block -> the last page they did
    for number in range(page, len(pages) + 1):
        resumes = {done: at for done, at in resumes.items() if at >= number - 1}
        if number > page and not resumes:
            break
        for block in pages[number - 1].split("\n\n"):
            words = _words(block)
            starts = [(0, at) for at in range(len(words))] if number == page else []
            # A column may open by repeating its heading.
            openings = [len(_words(" ".join(block.split("\n")[:n]))) for n in range(3)]
            starts += [(done, at) for done in resumes for at in openings]
            for done, at in starts:
                count = min(len(wanted) - done, len(words) - at)
                if count and all(wanted[done + n] == words[at + n] for n in range(count)):
                    if done + count == len(wanted):
                        return True
                    resumes[done + count] = number
    return False


def _words(text: str) -> list[str]:
    unbroken = re.sub(r"(?<=[^\W\d])[-\xad]\s*(?=[^\W\d])", "", text)
    return _WORD.findall(unicodedata.normalize("NFKC", unbroken).casefold())


def laid_out(sheets: Sequence[Sheet]) -> list[list[Block]]:
    """The blocks of each page, less what is printed only to help a reader find their place."""
    running = _running(sheets)
    pages = []
    for sheet in sheets:
        lines = [x for x in sheet.lines if x not in running and not _is_signpost(x, sheet)]
        pages.append(in_reading_order(lines, sheet.strokes))
    return pages


def _is_signpost(line: Line, sheet: Sheet) -> bool:
    words = plain(line.text)
    # A bare number counts a page or a chapter, unless it is in a table.
    counts = line.size > 14 or not 0.07 * sheet.height < line.base < 0.92 * sheet.height
    return bool(phrases().signposts.fullmatch(words)) and (counts or not words.isdigit())


def _running(sheets: Sequence[Sheet]) -> set[Line]:
    """Lines that recur at the same height near the edge of neighbouring pages."""
    places: dict[tuple[str, int], list[Line]] = defaultdict(list)
    for sheet in sheets:
        for line in sheet.lines:
            near_edge = not 0.1 * sheet.height < line.base < 0.92 * sheet.height
            if (near_edge or line.left > 0.78 * sheet.width) and not label_kind(line.text):
                # A page number may stand at either end.
                words = re.sub(r"^\d+\W*|(?<![$\d,])\W?\d+$", "", line.text).strip(" |")
                places[words, round(line.base / 3)].append(line)
    running = set()
    for lines in places.values():
        pages = {line.page for line in lines}
        for line in lines:
            if len(pages & set(range(line.page - 4, line.page + 5))) < min(3, max(2, len(sheets))):
                continue
            # A section's heading may be repeated atop each of its pages. The first one is real.
            sheet = sheets[line.page - 1]
            first = next(x for x in lines if x.page >= line.page - 2) is line
            if not (first and line.weight >= 600 and line.base < 0.1 * sheet.height):
                running.add(line)
    return {line for line in running if not _in_paragraph(line, sheets[line.page - 1], running)}


def _in_paragraph(line: Line, sheet: Sheet, running: set[Line]) -> bool:
    """Clauses that open or close with the same words can fall at the same place on their pages."""
    column = [x for x in sheet.lines if x.style == line.style and abs(x.left - line.left) < 20]
    joined = [line]
    for member in joined:
        joined += [
            x for x in column if abs(x.base - member.base) < 1.5 * x.size and x not in joined
        ]
    return not running.issuperset(joined)
