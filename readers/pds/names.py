"""Gives each passage a heading that makes sense alone, and an id that outlasts its edition."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from textwrap import shorten

from readers.pds.phrases import events_named, heading_kind, label_kind, phrases, plain, unmarked
from readers.pds.units import Unit

Subject = tuple[str, ...]


def subjects(units: Sequence[Unit]) -> list[Subject]:
    """What each passage is about: its own heading, after its event's if it has one.

    Where several chapters use one heading, as each level of motor cover has its "Towing", the
    chapter's comes first.
    """
    trails = [
        tuple(unmarked(h).rstrip(":") for h in unit.headings if not label_kind(h)) for unit in units
    ]
    chapters: dict[Subject, set[Subject]] = defaultdict(set)
    for trail in trails:
        chapters[trail[-1:]].add(trail[:1])
    found = []
    for trail in trails:
        above = [name for name in trail[:-1] if events_named(name)][-1:]
        if not above and len(chapters[trail[-1:]]) > 1 and not events_named(trail[-1]):
            above = list(trail[:-1][:1])
        found.append(tuple(dict.fromkeys((*above, *trail[-1:]))))
    return found


def heading(unit: Unit, subject: Subject) -> str:
    parts = list(subject)
    if unit.headings and label_kind(unit.headings[-1]):
        label = unmarked(unit.headings[-1]).rstrip(":")
        parts.append(label.lower() if parts else label)
    elif unit.kind == "exclusion" and "exclusion" not in map(heading_kind, parts):
        # Cut from its lead-in, a passage might not say that it is an exclusion.
        above = [h for h in unit.headings if heading_kind(h) == "exclusion"]
        if above:
            parts.insert(-1, unmarked(above[-1]).rstrip(":"))
        elif unit.listed:
            parts.append("not covered")
    return shorten(": ".join(parts), 300, placeholder="…") or "Introduction"


def ids(units: Sequence[Unit], about: Sequence[Subject]) -> list[str]:
    """Such as `storm.cover` and `storm.exclusion.retaining-walls`. No two are alike."""
    taken: Counter[str] = Counter()
    found = []
    for unit, subject in zip(units, about, strict=True):
        slugs = [_slug(name, 36 // len(subject)) for name in subject]
        stem = f"{'.'.join(filter(None, slugs)) or 'general'}.{unit.kind}"
        if unit.listed or taken[stem]:
            stem = f"{stem}.{_slug(_opening(unit), min(24, 58 - len(stem)))}".rstrip(".")
        taken[stem] += 1
        found.append(stem if taken[stem] == 1 else f"{stem}_{taken[stem]}")
    return found


def _opening(unit: Unit) -> str:
    """Past any lead-in, which the first item of a list carries only by being first."""
    start = next((n for n, p in enumerate(unit.paragraphs) if p.marker and unit.listed), 0)
    return " ".join(unmarked(p.text) for p in unit.paragraphs[start : start + 2])


def _slug(text: str, width: int) -> str:
    """Up to three telling words."""
    letters = unicodedata.normalize("NFKD", plain(text)).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z]+", re.sub(r"\(.*?\)", "", letters))
    telling = [word for word in words if word not in phrases().filler.split()] or words
    return shorten(" ".join(telling[:3]), width, placeholder="").replace(" ", "-")
