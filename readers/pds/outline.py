"""Places each paragraph under its headings, which nest by the size and weight of their type."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from readers.pds.paragraphs import Paragraph, Style
from readers.pds.phrases import events_named, heading_kind, label_kind, phrases, plain


@dataclass
class Section:
    headings: tuple[str, ...]  # outermost first
    paragraphs: list[Paragraph] = field(default_factory=list)


@dataclass
class _Open:
    text: str
    rank: Style
    stub: bool = False
    cell: Paragraph | None = None  # the first paragraph beneath it


def sections(paragraphs: Iterable[Paragraph]) -> list[Section]:
    found: list[Section] = []
    trail: list[_Open] = []
    for paragraph in paragraphs:
        if paragraph.heading:
            _enter(trail, paragraph)
            continue
        _leave_table(trail, paragraph)
        headings = tuple(heading.text for heading in trail)
        if term := _defined_term(paragraph, headings):
            found.append(Section((*headings, term)))
        elif not found or found[-1].headings[: len(headings)] != headings or _is_new(trail, found):
            found.append(Section(headings))
        found[-1].paragraphs.append(paragraph)
        for heading in trail:
            heading.cell = heading.cell or paragraph
    return found


def _is_new(trail: list[_Open], found: list[Section]) -> bool:
    """The last section is a deeper one, and not a defined term that may have more to it."""
    deeper = len(found[-1].headings) > len(trail)
    return deeper and not found[-1].paragraphs[0].text.startswith(found[-1].headings[-1])


def _enter(trail: list[_Open], heading: Paragraph) -> None:
    text, (size, weight) = heading.text, heading.lines[0].style
    if phrases().continued.search(text.lower().replace("\u2019", "'")):
        if not (heading.stub or label_kind(text.rpartition(" ")[0])):
            return
        text = text.rpartition(" ")[0] or text
    rank = (size, weight)
    label = label_kind(text)
    # The last cell of a table, or label under an event, ends at the next.
    for depth, opened in reversed(list(enumerate(trail))):
        is_label = label and label_kind(opened.text) and depth and opened.rank <= rank
        if (heading.stub and opened.stub) or is_label:
            del trail[depth:]
            break
    if heading.stub:
        size, weight = min([rank, *(opened.rank for opened in trail[-1:])])
        rank = (size, weight - 1)
    elif label and trail and (trail[-1].stub or events_named(trail[-1].text)):
        if trail[-1].stub or size <= trail[-1].rank[0] + 1:
            rank = min(rank, (trail[-1].rank[0], trail[-1].rank[1] - 1))
    else:
        # A heading with nothing under it yet introduces this one, though its type be no larger.
        for lift, opened in enumerate(reversed(trail), 1):
            if opened.cell or opened.stub or size > opened.rank[0] + 1.5:
                break
            opened.rank = max(opened.rank, (size, weight + lift))
    while trail and trail[-1].rank <= rank:
        trail.pop()
    trail.append(_Open(text, rank, heading.stub))


def _leave_table(trail: list[_Open], paragraph: Paragraph) -> None:
    """Text that starts to the left of a labelled cell is no longer in it."""
    for depth, opened in enumerate(trail):
        if opened.stub and opened.cell and opened.cell.page == paragraph.page:
            margin = opened.cell.lines[0].left - opened.cell.indent
            if paragraph.lines[0].left < margin - 8:
                del trail[depth:]
                return


def _defined_term(paragraph: Paragraph, headings: tuple[str, ...]) -> str:
    """The term that opens an entry in a glossary that gives its terms no line of their own."""
    if paragraph.marker or "definition" not in map(heading_kind, headings):
        return ""
    means = re.match(r"([A-Z][^.:]{0,60}?) means?\b", paragraph.text)
    if means and not plain(means[1]).startswith(("this", "it ", "these", "that")):
        return paragraph.lines[0].term or means[1]
    return paragraph.lines[0].term if paragraph.indent < 3 else ""
