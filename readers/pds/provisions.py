"""Each sentence and list entry of a PDS, with the lead-ins above it and the exception after it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from readers.pds.paragraphs import Paragraph
from readers.pds.phrases import phrases, plain, unmarked
from readers.pds.stance import Stance, opening_stance, stance_of
from readers.pds.units import Unit

_SENTENCE_END = re.compile(r"(?<=[\w)\u2019]{2}\.)(?<!e\.g\.)(?<!i\.e\.) (?=[A-Z])")
_MARKED_AS: dict[str, Stance] = {
    **dict.fromkeys("✗✘✕✖", "excludes"),
    **dict.fromkeys("✓✔", "grants"),
}
_INDENT = 4  # points, from which one entry is inside another


@dataclass(eq=False)
class Provision:
    unit: int  # the place of its clause among the PDS's
    paragraph: Paragraph
    quote: str  # word for word
    stance: Stance
    lead: "Provision | None" = None
    entries: list["Provision"] = field(default_factory=list)  # the list that it leads into
    afterthoughts: list["Provision"] = field(default_factory=list)  # "However, we will cover..."

    @cached_property
    def words(self) -> str:
        """What it says, in the form that patterns expect, up to any exception."""
        return self._parts[0]

    @property
    def exception(self) -> str:
        """All that is excepted from it, here or in a lead-in."""
        own = [self._parts[1], *(each.in_full for each in self.afterthoughts)]
        if self._lists_exceptions:
            own += [entry.in_full for entry in self.entries]
        return " ".join([*own, self.lead.exception if self.lead else ""]).strip()

    @property
    def in_full(self) -> str:
        return " ".join([plain(self.quote), *(entry.in_full for entry in self.entries)])

    @property
    def leads(self) -> list["Provision"]:
        """Outermost first."""
        return [*self.lead.leads, self.lead] if self.lead else []

    @property
    def opens_paragraph(self) -> bool:
        return unmarked(self.paragraph.text).startswith(self.quote)

    @property
    def completed_by_entries(self) -> bool:
        """It says nothing until one of its entries is read with it."""
        listed = self.entries and not self._lists_exceptions
        return bool(listed) and not phrases().opens_examples.search(self.words)

    def walk(self) -> Iterator["Provision"]:
        yield self
        if not self._lists_exceptions:
            for entry in self.entries:
                yield from entry.walk()

    @property
    def _lists_exceptions(self) -> bool:
        return bool(self._parts[1]) and not re.search(r"\)[^()]*$", self._parts[1])

    @cached_property
    def _parts(self) -> tuple[str, str]:
        words = phrases().idle.sub(" ", plain(self.quote))
        asides = [a for a in re.findall(r"\([^()]*\)", words) if phrases().excepts.search(a)]
        for aside in asides:
            words = words.replace(aside, " ")
        found = phrases().excepts.search(words, 1)
        at = found.start() if found else len(words)
        return " ".join(words[:at].split()).strip(" ,;"), " ".join([words[at:], *asides]).strip()


def provisions(units: Sequence[Unit]) -> list[Provision]:
    """In the order printed. An exception is part of what it qualifies, and is not listed."""
    found: list[Provision] = []
    for _, section in groupby(enumerate(units), key=lambda pair: pair[1].headings):
        found += [each for top in _outline(list(section)) for each in top.walk()]
    return found


def _outline(section: Sequence[tuple[int, Unit]]) -> list[Provision]:
    tops: list[Provision] = []
    trail: list[Provision] = []  # the last sentence of each paragraph that is still open
    for index, unit in section:
        for paragraph in unit.paragraphs:
            while trail and not _is_under(paragraph, trail[-1]):
                trail.pop()
            lead = trail[-1] if trail else None
            siblings = lead.entries if lead else tops
            for quote in _SENTENCE_END.split(unmarked(paragraph.text)):
                inherited = lead.stance if lead else opening_stance(unit.kind)
                stance = _MARKED_AS.get(paragraph.marker) or stance_of(quote) or inherited
                made = Provision(index, paragraph, quote, stance, lead)
                if (above := siblings[-1] if siblings else lead) and _runs_on(made, above):
                    above.afterthoughts.append(made)
                elif siblings and _qualifies(made, siblings[-1]):
                    siblings[-1].afterthoughts.append(made)
                else:
                    siblings.append(made)
            trail.append(made)
    return tops


def _is_under(paragraph: Paragraph, above: Provision) -> bool:
    opener = above.paragraph
    if paragraph.aside != opener.aside:
        return False
    if above.entries:
        first = above.entries[0].paragraph
        if not (paragraph.marker and first.marker):
            return not first.marker and paragraph.text[:1].islower()
        deeper = paragraph.indent > opener.indent + _INDENT
        if not opener.marker or deeper or _shape(paragraph) != _shape(opener):
            return _shape(paragraph) == _shape(first) or paragraph.indent > first.indent + _INDENT
        # A list inside another may be set no differently, and then only its small letters tell.
        return unmarked(opener.text)[:1].isupper() and unmarked(paragraph.text)[:1].islower()
    if above.quote.endswith(":"):
        return bool(paragraph.marker) or paragraph.text[:1].islower()
    if not paragraph.marker or above.quote.endswith("."):
        return False
    return not opener.marker or paragraph.indent > opener.indent + _INDENT


def _shape(paragraph: Paragraph) -> str:
    return re.sub(r"\d+", "1", re.sub(r"[a-z]+", "a", paragraph.marker))


def _runs_on(entry: Provision, before: Provision) -> bool:
    """A dash before "unless" is punctuation that fell at the start of a line, and not a bullet."""
    dashed = entry.paragraph.marker in ("-", "\u2013", "\u2014") and entry.opens_paragraph
    excepts = re.match(r"(?:unless|except|but|other than)\b", entry.quote)
    return bool(dashed and excepts) and before.stance == "excludes"


def _qualifies(sentence: Provision, before: Provision) -> bool:
    if sentence.paragraph.marker and sentence.opens_paragraph:
        return False
    if before.stance != "excludes":
        return False
    gives_back = stance_of(sentence.quote) == "grants" and sentence.paragraph is before.paragraph
    return gives_back or bool(phrases().gives_back.match(plain(sentence.quote)))
