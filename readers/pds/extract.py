"""Turns a Product Disclosure Statement into verbatim clauses, with no rules."""

import re
from collections.abc import Sequence
from pathlib import Path
from textwrap import shorten

from insurance.claim import MAX_TEXT
from insurance.errors import Refusal
from insurance.vocabulary import Product
from insurance.wording import Clause
from readers.pds.lines import Sheet, read_sheets
from readers.pds.names import heading, ids, subjects
from readers.pds.outline import sections
from readers.pds.pages import laid_out
from readers.pds.paragraphs import paragraphs
from readers.pds.phrases import phrases
from readers.pds.units import units

_DATE = r"\d{1,2}(?:st|nd|rd|th)? [A-Z][a-z]{2,8},? \d{4}|\d{1,2}/\d{1,2}/\d{2,4}"
_DATED = re.compile(rf"(?i:prepar|effective|dated|edition|issued|completed)[^.]{{0,40}}?({_DATE})")


def extract(path: Path) -> list[Clause]:
    """The clauses in the order printed. Refuses a scanned, locked, damaged or oversized PDF.

    An id comes from the clause's heading, kind and opening words, never from its page, so it
    survives into another edition that keeps those.
    """
    found = [
        unit
        for section in sections(paragraphs(laid_out(read_sheets(path))))
        for unit in units(section)
    ]
    if not found:
        raise Refusal("The PDF has no paragraphs of text.", "Check that it is the PDS.", str(path))
    if long := next((unit for unit in found if len(unit.text) > MAX_TEXT), None):
        raise Refusal(
            f"A passage runs past {MAX_TEXT:,} characters with no heading or paragraph break.",
            "Check that it is the PDS.",
            f"{path}, page {long.paragraphs[0].page}",
        )
    about = subjects(found)
    return [
        Clause(
            id=id,
            kind=unit.kind,
            heading=heading(unit, subject),
            text=unit.text,
            page=unit.paragraphs[0].page,
            perils=unit.perils,
        )
        for id, unit, subject in zip(ids(found, about), found, about, strict=True)
    ]


def describe(path: Path) -> tuple[str, str, Product]:
    """Best guesses at the title, the edition and the product."""
    sheets = read_sheets(path)
    texts = [
        " ".join(line.text for block in page for line in block.lines) for page in laid_out(sheets)
    ]
    title = _title(sheets) or path.stem
    # A supplement at the front has a later date than the wording it amends.
    ends = sorted(
        texts[:10] + texts[-2:], key=lambda text: "supplementary product" in text[:200].lower()
    )
    dated = next(filter(None, map(_DATED.search, ends)), None)
    words = " ".join(texts).lower()
    cues = phrases().products
    product = max(
        cues, key=lambda p: (bool(cues[p].search(title.lower())), len(cues[p].findall(words)))
    )
    return title, dated[1] if dated else "Undated", product


def _title(sheets: Sequence[Sheet]) -> str:
    """The largest type on the first page that has any."""
    lines = next(sheet.lines for sheet in sheets if sheet.lines)
    largest = max(line.size for line in lines)
    big = sorted((x for x in lines if x.size > 0.85 * largest), key=lambda x: (x.base, x.left))
    title = shorten(" ".join(line.text for line in big), 200, placeholder="")
    return title.title() if title.isupper() else title
