"""What each part is given, and the rows of the table that it gives back."""

from dataclasses import dataclass
from pathlib import Path

HEADING = "| Measure | Result | Target | Met |\n|---|---|---|---|"


@dataclass(frozen=True)
class Plan:
    scale: float
    shared: Path

    def size(self, full: int, least: int = 1) -> int:
        return max(least, round(full * self.scale))


@dataclass(frozen=True)
class Figure:
    measure: str
    result: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        met = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.measure} | {self.result} | {self.target} | {met} |"


def at_most(limit: float, measure: str, ours: float, baseline: float, aim: str = "") -> Figure:
    """The ratio of two times in milliseconds."""
    result = f"{ours / baseline:.2f}× ({ours:,.0f} ms against {baseline:,.0f} ms)"
    return Figure(measure, result, f"at most {limit:g}×{aim}", ours / baseline <= limit)


def at_least(limit: float, measure: str, ours: float, baseline: float) -> Figure:
    """The ratio of two rates in claims a second."""
    result = f"{ours / baseline:.2f}× ({ours:.3g} claims a second against {baseline:.3g})"
    return Figure(measure, result, f"at least {limit:g}×", ours / baseline >= limit)
