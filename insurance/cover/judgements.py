"""What a model's reading of a clause may count for. It becomes a rule for one claim alone."""

import re
from collections.abc import Iterator
from decimal import Decimal

from insurance.passages import one_line, passages
from insurance.values import digest
from insurance.vocabulary import Fact

_DOLLARS = re.compile(r"\$ ?(\d+(?:,\d{3})*(?:\.\d+)?)(?![\d,.]*\d| ?(?:[km]|million|billion)\b)")


def passages_at(text: str, span: tuple[int, int]) -> list[str]:
    """The passages that a span of `one_line(text)` touches, less the lead-in to any list."""
    line, start, touched = one_line(text), 0, []
    for passage in passages(text):
        start = line.index(passage, start)
        if start < span[1] and span[0] < start + len(passage):
            touched.append(passage)
        start += len(passage)
    return [passage for passage in touched if not passage.endswith(":")] or touched


def dollars_at(text: str, span: tuple[int, int]) -> Iterator[Decimal]:
    """Each sum whose figures lie wholly within the span, so "$1" is never read from "$1,000"."""
    for found in _DOLLARS.finditer(one_line(text)):
        if span[0] <= found.start(1) and found.end(1) <= span[1]:
            yield Decimal(found[1].replace(",", ""))


def within(passage: str) -> tuple[str, Fact]:
    """The fact that a loss falls within a passage, and its name.

    It is how a letter gives the reason for a judged exclusion, with no model's words crossing.
    """
    fact = Fact(
        meaning="The loss falls within a passage of the wording.",
        question="",
        if_yes=f'What you told us falls within these words: "{passage.rstrip(".;,")}".',
    )
    return f"within_{digest(fact)[:12]}", fact
