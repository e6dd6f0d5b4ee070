"""Cuts a section into the passages a handler would cite, each with its kind and perils."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from insurance.vocabulary import Peril, Product
from insurance.wording import ClauseKind
from readers.pds.outline import Section
from readers.pds.paragraphs import Paragraph
from readers.pds.phrases import (
    events_named,
    heading_kind,
    label_kind,
    phrases,
    plain,
    sentence_kind,
)

_LONG = 900  # characters, past which paragraphs of one kind are no longer gathered together


@dataclass
class Unit:
    headings: tuple[str, ...]
    paragraphs: list[Paragraph]
    kind: ClauseKind
    listed: bool = False  # it is one item of a list, and stands alone

    @property
    def text(self) -> str:
        return _text(self.paragraphs)

    @property
    def perils(self) -> tuple[Peril, ...]:
        """Those of the event it is printed under, or else those that it is plainly confined to."""
        if _illustrates(self.headings):
            return ()
        labelled = [above for above, label in pairwise(self.headings) if label_kind(label)]
        events = next(filter(None, map(events_named, [*labelled, *self.headings])), [])
        if not events and self.kind == "exclusion":
            events = _sole_event(self.text)
        elif not events and self.kind == "cover":
            events = _listed_events(self.text)
        return tuple(dict.fromkeys(peril for event in events for peril in event))


def units(section: Section) -> list[Unit]:
    found: list[Unit] = []
    for statement in _statements(section.paragraphs):
        kind = _kind(section.headings, _text(statement))
        parts = _standing_alone(statement, kind)
        if len(parts) > 1:
            for part in parts:
                its = kind if kind == "exclusion" else _kind(section.headings, _text(part))
                found.append(Unit(section.headings, part, its, listed=True))
        elif found and _belongs(found[-1], statement, kind):
            found[-1].paragraphs += statement
        else:
            found.append(Unit(section.headings, statement, kind))
    return found


def _text(paragraphs: Sequence[Paragraph]) -> str:
    return "\n".join(paragraph.text for paragraph in paragraphs)


def _statements(paragraphs: Sequence[Paragraph]) -> Iterator[list[Paragraph]]:
    """Each paragraph with the list that follows it, and the end of a sentence the list is in."""
    statement: list[Paragraph] = []
    for paragraph in paragraphs:
        if statement and not _completes(statement, paragraph):
            yield statement
            statement = []
        statement.append(paragraph)
    yield statement


def _completes(statement: list[Paragraph], paragraph: Paragraph) -> bool:
    first, last = statement[0], statement[-1]
    if paragraph.aside or last.aside:
        return paragraph.aside and last.aside
    if paragraph.marker:
        return not (paragraph.marker[0].isdigit() and last.text.endswith(".") and not first.marker)
    item = next((earlier for earlier in statement if earlier.marker), None)
    within = item is not None and paragraph.indent > item.indent + 3
    return within or last.text.endswith(":") or paragraph.text[0].islower()


def _standing_alone(statement: list[Paragraph], kind: ClauseKind) -> list[list[Paragraph]]:
    """A list's items, where each can be read without a lead-in. Otherwise the whole."""
    start = next((n for n, paragraph in enumerate(statement) if paragraph.marker), None)
    if start is None or kind in ("definition", "other"):
        return [statement]
    lead, first = statement[:start], statement[start]
    if lead and not (kind == "exclusion" and phrases().stands_alone.search(plain(_text(lead)))):
        return [statement]
    items: list[list[Paragraph]] = []
    for paragraph in statement[start:]:
        if not items or _is_sibling(first, items[-1], paragraph):
            items.append([])
        items[-1].append(paragraph)
    if kind != "exclusion" and median(len(_text(item).split()) for item in items) < 8:
        return [statement]
    if re.search(r"\. [A-Z]", _text(lead)):  # it says something of its own
        return [lead, *items]
    return [lead + items[0], *items[1:]]


def _is_sibling(first: Paragraph, item: list[Paragraph], paragraph: Paragraph) -> bool:
    def shape(marker: str) -> str:
        return re.sub(r"\d+", "1", re.sub(r"[a-z]+", "a", marker))

    if shape(paragraph.marker) != shape(first.marker):
        return False
    # Indents compare only within a column, so "i." atop the next is told by the letter before.
    roman = re.fullmatch(r"\W?[ivx]+\W", paragraph.marker) and not re.search("[ivx]", first.marker)
    if roman and not re.search("[huw]", item[0].marker):
        return False
    return paragraph.indent < first.indent + 4


def _belongs(unit: Unit, statement: list[Paragraph], kind: ClauseKind) -> bool:
    """The statement qualifies the unit before it, or says more of the same."""
    first, last = statement[0], unit.paragraphs[-1]
    if unit.listed or first.aside or last.aside or first.page != unit.paragraphs[0].page:
        return False
    text = _text(statement)
    if phrases().carries_on.match(plain(text)) and kind != "limit":
        return kind != "exclusion" or unit.kind == "exclusion"
    if unit.kind == "exclusion":
        return sentence_kind(text) in (None, "cover")
    return kind == unit.kind and len(unit.text) + len(text) < _LONG


def _illustrates(headings: Sequence[str]) -> bool:
    return any(phrases().illustrates.search(plain(heading)) for heading in headings)


def _kind(headings: Sequence[str], text: str) -> ClauseKind:
    kinds = [kind for kind in map(heading_kind, headings) if kind]
    label = next(filter(None, map(label_kind, reversed(headings[-2:]))), None)
    if "definition" in kinds:
        return "definition"
    if _illustrates(headings):
        return "other"
    said = sentence_kind(text)
    if label == "exclusion" or (
        "exclusion" in kinds[-2:] and not label and not said == kinds[-1] == "cover"
    ):
        return "limit" if said == "limit" else "exclusion"
    under = label or (kinds[-1] if kinds else None)
    if under is None and any(map(events_named, headings)):
        under = "cover"
    match under:
        case "other":
            return said if said in ("exclusion", "condition") else "other"
        case "limit":
            own = heading_kind(headings[-1]) == "limit" and not label
            return said if said == "exclusion" and not own else "limit"
        case "condition":
            return said if said in ("limit", "exclusion") and not label else "condition"
    return said or under or "other"


def _listed_events(text: str) -> list[tuple[Peril, ...]]:
    """The events for which a cover is granted, where it lists them itself."""
    granted = _before_exceptions(text)
    events = events_named(granted)
    if events == [(Peril.ACCIDENTAL_DAMAGE,), (Peril.LIABILITY,)]:  # to another's property
        return events[1:]
    if (Peril.ACCIDENTAL_DAMAGE,) in events and phrases().products[Product.MOTOR].search(granted):
        events.append((Peril.COLLISION,))
    caused = re.search(r"caused by (\w+ ?){1,4}", granted)
    return events if len(events) > 1 or (caused and events_named(caused[0])) else []


def _before_exceptions(text: str) -> str:
    return re.split(r"\b(?:but|however|except|excluding|unless|other than)\b", plain(text))[0]


def _sole_event(text: str) -> list[tuple[Peril, ...]]:
    """The one event that a short exclusion is about. Narrowing a broad one would lose it."""
    if phrases().liability_only.fullmatch(plain(text)):
        return [(Peril.LIABILITY,)]
    subject = re.sub(r"(?:legal )?liability|accidental damage", "", _before_exceptions(text))
    events = events_named(subject)
    brief = len([word for word in subject.split() if word not in phrases().filler.split()]) <= 8
    return events if len(events) == 1 and brief and subject.count(",") < 2 else []
