"""Places each paragraph under its headings, which nest by the size and weight of their type."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from readers.pds.paragraphs import Paragraph, Style
from readers.pds.phrases import events_named, heading_kind, label_kind, phrases, plain

_INDEX = 4  # headings
_PAYING = re.compile(r"(?:when|how much|how long) (?:do |will )?we (?:will )?pay(?: for)?\W*")


@dataclass
class Section:
    headings: tuple[str, ...]  # outermost first
    paragraphs: list[Paragraph] = field(default_factory=list)
    term: bool = False  # its last heading is a defined term that opens its first paragraph


@dataclass
class _Open:
    text: str
    style: Style
    rank: Style  # its style, adjusted where its place says more than its type
    page: int
    stub: bool = False
    cell: Paragraph | None = None  # the first paragraph beneath it


def sections(paragraphs: Iterable[Paragraph]) -> list[Section]:
    found: list[Section] = []
    trail: list[_Open] = []
    bare: list[Paragraph] = []  # the headings since the last text
    for paragraph in paragraphs:
        if bare and paragraph.page != bare[-1].page:
            _leave_index(trail, bare)
            bare = []
        bare = [*bare, paragraph] if paragraph.heading else []
        if (
            paragraph.page > 1 and sum(len(s.paragraphs) for s in found[:9]) < 6
        ):  # the front cover's title heads no section
            trail = [heading for heading in trail if heading.page > 1]
        if paragraph.heading:
            _enter(trail, paragraph)
            continue
        _leave_table(trail, paragraph)
        headings = tuple(heading.text for heading in trail)
        if term := _defined_term(paragraph, headings):
            found.append(Section((*headings, term), term=True))
        elif not found or headings != found[-1].headings[: -1 if found[-1].term else None]:
            found.append(Section(headings))
        found[-1].paragraphs.append(paragraph)
        for heading in trail:
            heading.cell = heading.cell or paragraph
    return found


def _enter(trail: list[_Open], heading: Paragraph) -> None:
    text, (size, weight) = heading.text, heading.lines[0].style
    if phrases().continued.search(text.lower().replace("\u2019", "'")):
        if not (heading.stub or label_kind(text.rpartition(" ")[0])):
            return
        text = text.rpartition(" ")[0] or text
    style = rank = (size, weight)
    label = label_kind(text)
    # A table's last cell, or the last label under an event, ends at the next.
    for depth, opened in reversed(list(enumerate(trail))):
        is_label = label and label_kind(opened.text) and depth and opened.style <= style
        if (heading.stub and opened.stub) or is_label:
            del trail[depth:]
            break
    if heading.stub and trail and label_kind(trail[-1].text) and not trail[-1].cell:
        trail.pop()  # the label over a table's last column is not a heading of its rows
    above = trail[-1] if trail else None
    labels_it = above and label and size <= above.rank[0] + 1
    labels_it = above and labels_it and (_takes_labels(above) or _heads_table(above, heading))
    stub = next((opened for opened in trail if opened.stub), None)
    if (place := _benefit_above(trail, heading)) is not None:
        rank = _beneath(trail[place], style)
    elif above and (heading.stub or labels_it):
        rank = _beneath(above, style)
    elif stub and heading.in_cell:
        rank = _beneath(stub, style)
    else:
        # A heading with nothing under it yet introduces this one, though its type be no larger.
        leads: list[_Open] = []
        while trail and _introduces(trail[-1], style):
            leads.insert(0, trail.pop())
            leads[0].rank = max(leads[0].rank, (size, weight + len(leads)))
        highest = leads[0].rank if leads else rank
        for depth, opened in enumerate(trail):
            # A chapter's title is often shrunk a little to fit its page.
            chapters = 20 <= size <= opened.rank[0] < 1.2 * size
            if opened.rank <= highest or chapters or (opened.style == style and not stub):
                del trail[depth:]
                break
        trail += leads
    while trail and trail[-1].rank <= rank:
        trail.pop()
    trail.append(_Open(text, style, rank, heading.page, heading.stub))


def _benefit_above(trail: list[_Open], heading: Paragraph) -> int | None:
    """The place of the heading that "How much we pay" belongs to, though both be set alike."""
    if heading.stub or not _PAYING.fullmatch(plain(heading.text)):
        return None
    alike = (n for n, opened in enumerate(trail) if opened.style == heading.lines[0].style)
    return next((n for n in alike if not _PAYING.fullmatch(plain(trail[n].text))), None)


def _beneath(parent: _Open, style: Style) -> Style:
    size, weight = min(style, parent.rank)
    return size, weight - 1


def _introduces(heading: _Open, style: Style) -> bool:
    empty = not (heading.cell or heading.stub)
    return empty and heading.style != style and style[0] <= heading.style[0] + 1.5


def _takes_labels(heading: _Open) -> bool:
    return heading.stub or bool(events_named(heading.text))


def _heads_table(above: _Open, label: Paragraph) -> bool:
    """A table's column labels may be set just like the heading over the table."""
    return label.over_column and above.style == label.lines[0].style and not label_kind(above.text)


def _leave_index(trail: list[_Open], bare: list[Paragraph]) -> None:
    """A page that ends in a run of like headings lists what follows. The last heads none of it."""
    style, page = bare[-1].lines[0].style, bare[-1].page
    if sum(heading.lines[0].style == style for heading in bare) >= _INDEX:
        trail[:] = [h for h in trail if h.cell or (h.style, h.page) != (style, page)]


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
