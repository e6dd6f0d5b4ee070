"""Turns a Product Disclosure Statement into verbatim clauses, with no rules."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from textwrap import shorten

from insurance.claim import MAX_TEXT
from insurance.errors import Refusal
from insurance.vocabulary import Product
from insurance.wording import Clause
from readers.pds.lines import Sheet, read_sheets
from readers.pds.outline import sections
from readers.pds.pages import laid_out
from readers.pds.paragraphs import paragraphs
from readers.pds.phrases import events_named, heading_kind, label_kind, phrases, plain, unmarked
from readers.pds.units import Unit, units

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
    return [
        Clause(
            id=id,
            kind=unit.kind,
            heading=_heading(unit),
            text=unit.text,
            page=unit.paragraphs[0].page,
            perils=unit.perils,
        )
        for id, unit in zip(_ids(found), found, strict=True)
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


def _subject(headings: Sequence[str]) -> list[str]:
    """The headings that say what a clause is about: its own, after its event's if it has one."""
    names = [unmarked(h).rstrip(":") for h in headings if not label_kind(h)]
    event = next((name for name in names[:-1] if events_named(name)), None)
    return [event, names[-1]] if event else names[-1:]


def _heading(unit: Unit) -> str:
    parts = _subject(unit.headings)
    label = next((h for h in reversed(unit.headings[-2:]) if label_kind(h)), None)
    if label and label == unit.headings[-1]:
        label = unmarked(label).rstrip(":")
        parts.append(label.lower() if parts else label)
    elif unit.kind == "exclusion" and "exclusion" not in map(heading_kind, parts):
        # Cut from its lead-in, a passage might not say that it is an exclusion.
        above = [h for h in unit.headings if heading_kind(h) == "exclusion"]
        if above:
            parts.insert(0, unmarked(above[-1]).rstrip(":"))
        elif unit.listed:
            parts.append("not covered")
    return shorten(": ".join(parts), 300, placeholder="…") or "Introduction"


def _ids(found: Sequence[Unit]) -> list[str]:
    taken: Counter[str] = Counter()
    ids = []
    for unit in found:
        subject = [_slug(name, 4) for name in _subject(unit.headings)]
        stem = f"{'.'.join(filter(None, subject))[:36].strip('.-') or 'general'}.{unit.kind}"
        if unit.listed or taken[stem]:
            stem = f"{stem}.{_slug(unit.paragraphs[_opening(unit)].text, 3)}"[:60].strip(".-")
        taken[stem] += 1
        ids.append(stem if taken[stem] == 1 else f"{stem}_{taken[stem]}")
    return ids


def _opening(unit: Unit) -> int:
    """Past any lead-in, which the first item of a list carries only by being first."""
    return next((n for n, p in enumerate(unit.paragraphs) if p.marker and unit.listed), 0)


def _slug(text: str, length: int) -> str:
    letters = unicodedata.normalize("NFKD", plain(text)).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z]+", re.sub(r"\(.*?\)", "", letters))
    filler = phrases().filler.split()
    return "-".join(([word for word in words if word not in filler] or words)[:length])
