"""The lines printed in a PDF: their words, place and type."""

import ctypes
import math
import re
import sys
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from statistics import median_low
from typing import TYPE_CHECKING

from insurance.errors import Refusal

if TYPE_CHECKING:
    from pypdfium2 import PdfPage, PdfTextPage

MAX_PAGES = 300
MAX_MB = 50
MAX_PAGE_CHARACTERS = 30_000

BULLETS = "•●○◦▪■□▶►‣·\u2013—\u2212*✓✔✗✘✕✖-"
MARKER = re.compile(
    rf"(?:[{BULLETS}]|\(?(?:[a-z]|[ivx]{{1,5}}|\d{{1,2}})[.)]|\d{{1,2}}(?:\.\d{{1,2}})+\.?)(?= |$)"
)

_PDFIUM = threading.Lock()  # pdfium is not thread-safe, even across separate documents
# By the font's name, since the weight that a PDF declares is seldom the one it prints.
_WEIGHTS = {"light|thin": 300, "demi|semi": 600, "black|heavy|bold|[-_]bd": 700, "medi|[-_]md": 500}
_SYMBOLS = re.compile(r"dings|dingbat|awesome|icon", re.I)
_ASK = "Ask the insurer for the PDF as it was published."


@dataclass(eq=False)
class Line:
    """Words on one baseline with no gutter between them. Points, from the page's top left."""

    text: str
    page: int
    left: float
    right: float
    base: float
    size: float
    weight: int = 400  # of its lightest word
    term: str = ""  # the heavier words that open it, if any

    @property
    def style(self) -> tuple[float, int]:
        return self.size, self.weight

    @property
    def top(self) -> float:
        return self.base - 0.75 * self.size

    @property
    def bottom(self) -> float:
        return self.base + 0.2 * self.size


@dataclass(frozen=True)
class Stroke:
    """A horizontal rule, or the edge of a shaded box."""

    left: float
    right: float
    y: float


@dataclass
class Sheet:
    width: float
    height: float
    lines: list[Line]
    strokes: list[Stroke] = field(default_factory=list)


def read_sheets(path: Path) -> list[Sheet]:
    """Every page's upright, visible lines. Refuses a PDF that cannot be read as text."""
    try:
        if path.stat().st_size > MAX_MB * 2**20:
            raise Refusal(f"The PDF is over the limit of {MAX_MB} MB.", _ASK)
        with _PDFIUM:
            return _sheets(path.read_bytes())
    except OSError as error:
        raise Refusal(f"{error.strerror}.", "Check the path to the PDF.", str(path)) from None
    except Refusal as refusal:
        raise refusal.at(str(path)) from None


def _sheets(content: bytes) -> list[Sheet]:
    import pypdfium2 as pdfium

    sheets = []
    try:
        with closing(pdfium.PdfDocument(content)) as document:
            if len(document) > MAX_PAGES:
                raise Refusal(
                    f"The PDF has {len(document)} pages, over the limit of {MAX_PAGES}.",
                    "Split it, with one product in each file.",
                )
            for index in range(len(document)):
                with closing(document[index]) as page:
                    sheets.append(_sheet(page, index + 1))
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise Refusal("The PDF is locked with a password.", "Save an unlocked copy.") from None
        raise Refusal("The file is damaged, or is not a PDF.", _ASK) from None
    # A scan may still have a typed cover sheet, or a stamp on each page.
    typed = sum(sum(len(line.text) for line in sheet.lines) > 40 for sheet in sheets)
    if typed * 4 < len(sheets):
        raise Refusal("The PDF has little or no text to read. It may be a scan.", _ASK)
    return sheets


def _sheet(page: "PdfPage", number: int) -> Sheet:
    from pypdfium2 import raw

    left, bottom, right, top = page.get_bbox()
    turn = 1j ** (page.get_rotation() // 90)
    corners = [complex(x, -y) * turn for x in (left, right) for y in (bottom, top)]
    origin = complex(min(c.real for c in corners), min(c.imag for c in corners))
    width, height = page.get_size()
    with closing(page.get_textpage()) as text:
        if text.count_chars() > MAX_PAGE_CHARACTERS:
            raise Refusal(f"Page {number} has over {MAX_PAGE_CHARACTERS:,} characters.", _ASK)
        words = [
            word
            for word in _words(text, number, turn, origin)
            if -1 <= word.left < width and 0 < word.base <= height
        ]
    strokes = []
    for drawn in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        x0, y0, x1, y1 = drawn.get_bounds()
        a, b = complex(x0, -y0) * turn - origin, complex(x1, -y1) * turn - origin
        if abs(a.real - b.real) > 30:
            x0, x1 = sorted((a.real, b.real))
            strokes += [Stroke(x0, x1, a.imag), Stroke(x0, x1, b.imag)]
    return Sheet(width, height, _lines(words), strokes)


def _words(text: "PdfTextPage", page: int, turn: complex, origin: complex) -> Iterator[Line]:
    from pypdfium2 import raw

    box, matrix = raw.FS_RECTF(), raw.FS_MATRIX()
    name, x, y = ctypes.create_string_buffer(128), ctypes.c_double(), ctypes.c_double()
    word: Line | None = None
    spaced, handle = False, text.raw
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        letter = "-" if code == 2 else chr(min(code, sys.maxunicode))  # 2: a line's last hyphen
        if letter.isspace() or (not letter.isprintable() and unicodedata.category(letter) != "Co"):
            # pdfium makes up spaces between the letters of a spaced-out title.
            in_title = word is not None and word.size >= 20 and letter == " "
            made_up = in_title and raw.FPDFText_IsGenerated(handle, index)
            spaced = spaced or not (made_up or letter == "\xad")
            continue
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        a = complex(box.left, -box.bottom) * turn - origin
        b = complex(box.right, -box.top) * turn - origin
        left, right = min(a.real, b.real), max(a.real, b.real)
        if word and word.left - 1 < left and abs((a + b).imag / 2 - word.base) < word.size:
            # A space with no width, as follows a ligature, parts nothing.
            tight = 0.03 if word.text.endswith(("ff", "fi", "fl", "ft")) else -math.inf
            if left - word.right < (tight if spaced else 0.22) * word.size:
                word.text, word.right, spaced = word.text + letter, max(right, word.right), False
                continue
        if word:
            yield word
        word, spaced = None, False
        raw.FPDFText_GetMatrix(handle, index, matrix)
        along = complex(matrix.a, -matrix.b) * turn
        size = raw.FPDFText_GetFontSize(handle, index) * abs(matrix.c + matrix.d * 1j)
        if along.real <= 5 * abs(along.imag) or size < 3:
            continue  # a tab up the page's edge, or a watermark
        name.value = b""
        raw.FPDFText_GetFontInfo(handle, index, name, len(name), None)
        font = name.value.decode("latin-1").rpartition("+")[2]
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        base = (complex(x.value, -y.value) * turn - origin).imag
        if _SYMBOLS.search(font) or not letter.isprintable():
            letter = "•"
        word = Line(letter, page, left, right, base, round(size, 1), _weight(font))
    if word:
        yield word


@lru_cache
def _weight(font: str) -> int:
    return next((w for names, w in _WEIGHTS.items() if re.search(names, font, re.I)), 400)


def _lines(words: list[Line]) -> list[Line]:
    """Join words into lines, in the order drawn, then give each stray bullet to its line."""
    runs: list[list[Line]] = []
    for word in words:
        if runs and _follows(runs[-1], word):
            runs[-1].append(word)
        else:
            runs.append([word])
    joined: list[list[Line]] = []
    for run in sorted(runs, key=lambda run: run[0].left):
        before = next((other for other in joined if _follows(other, run[0], 0.5)), None)
        if before:
            before += run
        else:
            joined.append(run)
    # Some PDFs draw text twice, for a shadow or a heavier weight.
    lines = {(round(r[0].left), round(r[0].base), r[0].text): _line(r) for r in joined}
    return [line for line in lines.values() if any(map(str.isalnum, line.text))]


def _follows(run: list[Line], word: Line, reach: float = 0.95) -> bool:
    last = run[-1]
    size = max(last.size, word.size)
    if abs(last.base - word.base) > 0.45 * size:
        return False
    if size > 20 and any(w.text.isdigit() and w.size == size for w in (last, word)):
        # A chapter's number, set large beside its title, is no part of it.
        return last.size == word.size and 0 < word.left - last.right < 0.5 * size
    if len(run) == 1 and MARKER.fullmatch(last.text):
        reach = 3.5
    elif word.text == "•":
        return False
    return -0.4 * size < word.left - last.right < reach * size


def _line(words: list[Line]) -> Line:
    said = words[1:] if len(words) > 1 and MARKER.fullmatch(words[0].text) else words
    said = [word for word in said if word.text not in BULLETS] or said
    size = median_low(word.size for word in said for _ in word.text)
    weight = min(word.weight for word in said)
    text = " ".join(word.text for word in words)
    return Line(
        text=re.sub("[\ufb00-\ufb06]", lambda m: unicodedata.normalize("NFKC", m[0]), text),
        page=words[0].page,
        left=words[0].left,
        right=words[-1].right,
        base=next(word.base for word in said if word.size == size),
        size=size,
        weight=weight,
        term=" ".join(word.text for word in takewhile(lambda word: word.weight > weight, said)),
    )
