"""Two runs of one suite, compared on the cases that both ran."""

from scipy.stats import binomtest

from evals.runs import Measure, Run, Scored
from insurance.errors import Refusal
from insurance.values import Value


class Shift(Value):
    before: Measure
    after: Measure
    mended: tuple[str, ...]
    broken: tuple[str, ...]

    @property
    def p_value(self) -> float:
        """McNemar's exact test: how often luck alone would split the changes this unevenly."""
        changed = len(self.mended + self.broken)
        return float(binomtest(len(self.mended), changed).pvalue) if changed else 1.0


def compare(before: Run, after: Run) -> list[Shift]:
    """A case is shared if its name and inputs are the same in both."""
    earlier = {case.name: case for case in before.cases}
    pairs = [
        (earlier[case.name], case)
        for case in after.cases
        if case.name in earlier and earlier[case.name].inputs == case.inputs
    ]
    if before.suite != after.suite or not pairs:
        cause = f"These runs, of {before.suite} and {after.suite}, have no case in common."
        raise Refusal(cause, "Compare two runs of the same suite on the same cases.")
    names = {measure.name for measure in before.measures}
    return [_shift(measure, pairs) for measure in after.measures if measure.name in names]


def _shift(measure: Measure, pairs: list[tuple[Scored, Scored]]) -> Shift:
    name = measure.name

    def over(side: int) -> Measure:
        tallies = [pair[side].scores[name] for pair in pairs if name in pair[side].scores]
        totals = {"count": sum(t.hits for t in tallies), "of": sum(t.of for t in tallies)}
        return measure.model_copy(update=totals)

    gains = {
        new.name: measure.slips(old.scores[name]) - measure.slips(new.scores[name])
        for old, new in pairs
        if name in old.scores and name in new.scores
    }
    return Shift(
        before=over(0),
        after=over(1),
        mended=tuple(case for case, gain in gains.items() if gain > 0),
        broken=tuple(case for case, gain in gains.items() if gain < 0),
    )
