"""A catastrophe that the insurer has declared: its days, perils and places."""

from collections.abc import Mapping
from datetime import date
from itertools import groupby

from insurance.findings import Citation, EventFinding
from insurance.values import Value, digest
from insurance.vocabulary import Name, Peril


class Event(Value):
    """Both days are included."""

    code: str
    first_day: date
    last_day: date
    perils: tuple[Peril, ...]
    postcodes: tuple[str, ...]
    checklist: tuple[Name, ...] | None = None  # all that its claims are asked for, if not the usual
    paragraph: str = ""  # for their letters
    declared_by: str

    @property
    def finding(self) -> EventFinding | None:
        """What it means for a claim's letters. None if it changes nothing in them."""
        if self.checklist is None and not self.paragraph:
            return None
        return EventFinding(
            checklist=self.checklist,
            paragraph=digest(self.paragraph)[:16] if self.paragraph else None,
            citations=(Citation(source="event", ref=self.code),),
        )

    @property
    def places(self) -> str:
        """Its postcodes, with each run of them as a range."""
        runs = groupby(enumerate(self.postcodes), lambda each: int(each[1]) - each[0])
        ends = ([code for _, code in run] for _, run in runs)
        return ", ".join("-".join(dict.fromkeys((run[0], run[-1]))) for run in ends)


def event_code(typed: str) -> str:
    """A code as it is stored, however it was typed: "cat 252" is CAT-252."""
    return "-".join(typed.upper().split())


def missed(near_misses: Mapping[str, int]) -> str:
    """A sentence about the claims that nearly match an event, or nothing if there are none."""
    counts = ", ".join(
        f"{count:,} with no day of loss" if why == "undated" else f"{count:,} read as {why}"
        for why, count in near_misses.items()
    )
    return counts and f"Claims in its postcodes that it does not take: {counts.replace('_', ' ')}."


def same_bearing(one: EventFinding | None, other: EventFinding | None) -> bool:
    """Whether letters would be the same under either."""
    if one and other:
        return (one.checklist, one.paragraph) == (other.checklist, other.paragraph)
    return one is other
