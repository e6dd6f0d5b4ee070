"""Bar charts, as numbers. The template draws each one, and tabulates it too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from insurance.clocks.rules import rules
from insurance.endings import Closure
from insurance.vocabulary import Position, Step
from state.db.connection import Row
from state.lists.tallies import DAYS

_BANDS = (
    "Under a day",
    *(f"{first} to {last} days" for first, last in pairwise(DAYS)),
    f"{DAYS[-1]} days or more",
)
_POSITIONS: dict[str, tuple[str, str]] = {
    Position.COVERED: ("Covered", "good"),
    Position.PARTLY_COVERED: ("Partly covered", "warn"),
    Position.NOT_COVERED: ("Not covered", "bad"),
    Position.UNDETERMINED: ("Undetermined", "ask"),
    Position.REFER: ("Referred", "judge"),
    "": ("Not assessed", "none"),
}


@dataclass(frozen=True)
class Bar:
    label: str
    figure: str
    parts: Sequence[tuple[str, int]]  # each part's tone and size, from the left
    link: str = ""  # to the claims that it counts

    @property
    def size(self) -> int:
        return sum(size for _, size in self.parts)


@dataclass(frozen=True)
class Chart:
    title: str
    note: str
    headings: tuple[str, str]
    bars: Sequence[Bar]
    empty: str = "No claim was received in this period."
    shares: bool = False  # each bar fills the width

    @property
    def longest(self) -> int:
        return max((bar.size for bar in self.bars), default=0)


def outcomes(counts: Mapping[str, int]) -> Chart:
    bars = [counting(label, counts.get(key, 0), tone) for key, (label, tone) in _POSITIONS.items()]
    return Chart("Outcomes", "The present position on cover.", ("Position", "Claims"), bars)


def closures(counts: Mapping[str, int]) -> Chart:
    bars = [counting(each.replace("_", " ").capitalize(), counts.get(each, 0)) for each in Closure]
    if rest := sum(counts.values()) - sum(bar.size for bar in bars):
        bars.append(counting("Erased or other", rest, "none"))
    empty = "No claim received in this period has been closed."
    return Chart("Closed", "How each closed claim ended.", ("Outcome", "Claims"), bars, empty)


def waits(title: str, counts: Sequence[int]) -> Chart:
    bars = [*map(counting, _BANDS, counts), counting("None sent", counts[-1], "none")]
    return Chart(title, "Calendar days from receipt to release.", ("Wait", "Claims"), bars)


def ages(counts: Sequence[int]) -> Chart:
    note, empty = "Calendar days since the claim was received.", "No claim waits for a person."
    bars = list(map(counting, _BANDS, counts))
    return Chart("Waiting for a person", note, ("Age", "Claims"), bars, empty)


def at_risk(clocks: Sequence[Row]) -> Chart:
    bars = [
        Bar(
            rules().clocks[row["clock"]].label,
            ", ".join(f"{row[state]:,} {state}" for state in ("overdue", "near") if row[state]),
            [("bad", row["overdue"]), ("warn", row["near"])],
        )
        for row in clocks
    ]
    note, empty = "By clock. One claim can have several.", "No deadline is at risk."
    return Chart("Deadlines at risk", note, ("Clock", "Deadlines"), bars, empty)


def changes(counts: Mapping[str, tuple[int, int]]) -> Chart:
    def share(step: Step) -> Bar:
        changed, assessed = counts[step]
        figure = f"{changed:,} of {assessed:,} ({changed / assessed:.0%})"
        return Bar(step.capitalize(), figure, [("plain", changed), ("rest", assessed - changed)])

    note = (
        "Of the claims each agent assessed, those where a person corrected a finding, overturned"
        " a position, waived evidence, or edited or rejected the letter."
    )
    bars = [share(step) for step in Step if step in counts]
    return Chart("Changed by handlers", note, ("Agent", "Claims changed"), bars, shares=True)


def counting(label: str, count: int, tone: str = "plain", link: str = "") -> Bar:
    return Bar(label, f"{count:,}", [(tone, count)], link)
