"""A PDS's provisions by topic, each with the events, levels of cover and section it is about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Literal

from insurance.vocabulary import About, Peril, Product
from readers.pds.mentions import about, is_item, named
from readers.pds.phrases import (
    events_named,
    heading_kind,
    is_level,
    label_kind,
    levels_named,
    perils_named,
    phrases,
    plain,
)
from readers.pds.provisions import Provision, provisions
from readers.pds.units import Unit

Role = Literal[
    "event",  # cover for a peril, with its own exclusions
    "benefit",  # cover for something besides the damage
    "general",  # exclusions from the whole policy
    "property",  # what is insured, and its limits
    "liability",
    "excess",
    "process",  # duties, and how a claim is settled
    "aside",  # a summary, an example or a definition
    "other",
]

_TITLE_WORDS = 6
_BRIEF = 12  # words


@dataclass(eq=False)
class Topic:
    product: Product
    headings: tuple[str, ...]  # plain, outermost first, and without labels such as "we cover"
    provisions: list[Provision] = field(default_factory=list)
    under_exclusions: bool = False
    summarises: bool = False

    @property
    def title(self) -> str:
        return self.headings[-1] if self.headings else ""

    @cached_property
    def text(self) -> str:
        return " ".join(plain(provision.quote) for provision in self.provisions)

    @property
    def excludes(self) -> bool:
        return any(p.stance == "excludes" and not is_level(p.quote) for p in self.provisions)

    @cached_property
    def role(self) -> Role:
        kinds, inner = [heading_kind(h) for h in self.headings], self.headings[-2:]
        if self.summarises or "definition" in kinds or self._under(phrases().illustrates):
            return "aside"
        if self.under_exclusions:
            return "liability" if self._under(phrases().liability_heading) else "general"
        if self._under(phrases().liability_heading) and not self.benefits:
            return "liability"
        if any(phrases().excess_heading.search(h) for h in inner) and not self.optional:
            return "excess"
        if self._under(phrases().settling) and not self._under(phrases().benefits_heading):
            return "process"
        if self.benefits:
            return "benefit"
        if self.perils or any(phrases().own_damage.search(heading) for heading in inner):
            return "event"
        if self._under(phrases().benefits_heading):
            return "benefit"
        if self._under(phrases().property_heading):
            return "property"
        return "process" if {"condition", "other"} & set(kinds) else "other"

    @cached_property
    def subject(self) -> str:
        """The heading that names its event or benefit. Those below it only divide it up."""
        naming = [h for h in self.headings if self._benefits(h) or perils_named(h)]
        events = [h for h in naming if not self._benefits(h)]
        whole = [h for h in naming if phrases().benefits_heading.search(h) is None]
        if self._under(phrases().benefits_heading) or not events:
            return whole[-1] if whole else self.title
        return events[-1]

    @cached_property
    def benefits(self) -> tuple[str, ...]:
        """The things or circumstances for which it gives cover of their own."""
        found = self._benefits(self.subject)
        if not found and self._under(phrases().benefits_heading) and not self.perils:
            granted = (p.words for p in self.provisions if p.stance == "grants")
            extras = (n for words in granted for n in named(words, self.product))
            if not phrases().benefits_heading.search(self.title):
                found = tuple(name for name in extras if about(name) is About.EXTRA)[:1]
        return found

    @cached_property
    def perils(self) -> tuple[Peril, ...]:
        return () if self.under_exclusions else perils_named(self.subject)

    @cached_property
    def optional(self) -> bool:
        opening = " ".join(p.words for p in self.provisions[:3] if p.stance != "excludes")
        return self._under(phrases().options_heading) or bool(phrases().opted.search(opening))

    @cached_property
    def levels(self) -> tuple[str, ...]:
        """The levels of cover that it is for. None is all of them."""
        if self.product is Product.HOME:
            return ()
        if row := [p for p in self.provisions[:5] if is_level(p.quote)]:
            ticked = [p for p in row if p.stance != "excludes"]
            # Ticks and crosses that are drawn, or set in a font of symbols, cannot be told apart.
            legible = len(row) == 1 or any(p.paragraph.marker in ("✓", "✔") for p in row)
            return tuple(levels_named(plain(p.quote))[0] for p in ticked if legible)
        opening = (plain(p.quote) for p in self.provisions[:3])
        said = (words for words in opening if phrases().confines.search(words))
        return next(filter(None, map(levels_named, (*said, *reversed(self.headings)))), ())

    @cached_property
    def section(self) -> Literal["building", "contents"] | None:
        """The one part of a home policy that it is for."""
        for heading in reversed(self.headings):
            if heading.endswith((", and", ", or")):
                continue  # an entry in a table's cell, which was taken for a heading
            found = [s for s, words in phrases().sections.items() if words.search(heading)]
            if found:
                return found[0] if len(found) == 1 else None
        return None

    def _under(self, pattern: re.Pattern[str]) -> bool:
        return any(pattern.search(heading) for heading in self.headings)

    def _benefits(self, heading: str) -> tuple[str, ...]:
        if self.under_exclusions:
            return ()
        heading = re.split(r" (?:after|following|where|when|if) ", heading)[0]
        found = named(heading, self.product)
        things = [name for name in found if is_item(name)]
        if self._under(phrases().benefits_heading):
            others = [n for n in found if about(n) is not About.DETAIL or n == "death_or_assault"]
            return tuple(things or (() if perils_named(heading) else others))
        property_ = self._under(phrases().property_heading) or perils_named(heading)
        return tuple(name for name in things if about(name) is About.EXTRA or not property_)


def topics(units: Sequence[Unit], product: Product) -> list[Topic]:
    """In the order printed. Each provision is in exactly one."""
    found: list[Topic] = []
    for headings, run in groupby(provisions(units), key=lambda p: units[p.unit].headings):
        trail = tuple(_unnumbered(h) for h in headings if not label_kind(h))
        general = _under_exclusions(headings)
        for title, provision in _titled(list(run), product, general=general):
            last = found[-1] if found else None
            named_in_text = last and last.headings[:-1] == trail and len(trail) < len(headings)
            if title:
                found.append(Topic(product, (*trail, title), under_exclusions=general))
            elif not last or (last.headings != trail and not (named_in_text and _ran_in(last))):
                found.append(Topic(product, trail, under_exclusions=general))
            found[-1].provisions.append(provision)
    summaries = {id(topic) for topic in _summaries(found)}
    return [replace(t, summarises=True) if id(t) in summaries else t for t in found]


def _summaries(found: Sequence[Topic]) -> Iterator[Topic]:
    """Those on a page that lists covers in a few words each, which other pages give in full."""
    covers = [topic for topic in found if topic.role in ("benefit", "event")]
    for page, run in groupby(found, key=lambda topic: topic.provisions[0].paragraph.page):
        here = list(run)
        fuller = {
            name
            for topic in covers
            if topic.provisions[0].paragraph.page != page and len(topic.text.split()) > _BRIEF
            for name in topic.benefits or topic.perils
        }
        listed = [t for t in here if t in covers and (t.benefits or t.perils)]
        brief = [t for t in listed if len(t.text.split()) <= 2 * _BRIEF and not t.excludes]
        repeated = [t for t in brief if fuller.intersection(t.benefits or t.perils)]
        if len(repeated) >= 4 and len(repeated) > 0.6 * len(listed):
            yield from (topic for topic in here if not topic.excludes and topic.role != "general")


def _unnumbered(heading: str) -> str:
    return re.sub(r"^(?:(?:section|part) )?\d+\W+(?=[a-z])", "", plain(heading)).strip(" :?")


def _under_exclusions(headings: Sequence[str]) -> bool:
    """A list of exclusions that belongs to no event or benefit above it."""
    for depth, heading in enumerate(headings):
        words = plain(heading)
        if phrases().general_heading.search(words):
            return True
        if heading_kind(heading) == "exclusion" and not phrases().property_heading.search(words):
            above = [_unnumbered(h) for h in headings[:depth] if not label_kind(h)]
            if label_kind(heading):  # a bare label belongs to whatever is just above it
                return all(phrases().whole_policy.search(h) for h in above)
            parts = (phrases().benefits_heading, phrases().property_heading)
            return not any(
                perils_named(h) or any(p.search(h) for p in parts) for h in [*above, words]
            )
    return False


def _titled(
    run: Sequence[Provision], product: Product, *, general: bool
) -> Iterator[tuple[str, Provision]]:
    """Each provision with any title that runs into its paragraph, as in "(a) Towing. We..."."""
    for provision in run:
        title = plain(provision.paragraph.lines[0].term or provision.quote).strip(" .:")
        whole = plain(provision.paragraph.text).strip(" .:")
        brief = len(title.split()) <= _TITLE_WORDS and title != whole and whole.startswith(title)
        names = named(title, product) or events_named(title) or "excess" in title
        opens = provision.opens_paragraph and provision.stance != "excludes" and not general
        opens &= not provision.words.startswith("no excess")
        plainly = not phrases().grants.search(title)
        yield (title if opens and brief and names and plainly else ""), provision


def _ran_in(topic: Topic) -> bool:
    return plain(topic.provisions[0].quote).startswith(topic.title)
