"""How a claim's result is judged against what was expected of it."""

from decimal import Decimal

from evals.suite import Fields, Scorer, Tally
from insurance.vocabulary import Flag

_ADVERSE = ("not_covered", "partly_covered")
_UNDECIDED = ("refer", "undetermined")


def one_of(name: str, got: Fields, want: Fields) -> bool | None:
    """Any of the listed values is right."""
    return got[name] in want[name] if want.get(name) else None


def _cited(got: Fields, want: Fields) -> bool | None:
    return one_of("position", got, want) and set(want.get("clauses", ())) <= set(got["clauses"])


def _wrongly(positions: tuple[str, ...], got: Fields, want: Fields) -> bool | None:
    right = one_of("position", got, want)
    return None if right is None else not right and got["position"] in positions


def _flags_found(got: Fields, want: Fields) -> Tally:
    due = set(want.get("flags", ()))
    return Tally(len(due & set(got["flags"])), len(due))


def unexpected_flags(got: Fields, want: Fields) -> set[str]:
    """A list of flags need not say whether to make safe. The flags suite has a set for that."""
    return set(got["flags"]) - {*want["flags"], Flag.MAKE_SAFE}


def _false_flags(got: Fields, want: Fields) -> bool | None:
    return bool(unexpected_flags(got, want)) if "flags" in want else None


def _pinned(got: Fields, want: Fields) -> bool | None:
    """Supplements may come with it, but a second edition means that none was pinned."""
    if not want.get("wording"):
        return None
    return want["wording"] in got["wording"] and len(got["editions"]) == 1


def _exact(got: Fields, want: Fields) -> bool | None:
    if want.get("estimate") is None or one_of("position", got, want) is False:
        return None
    return got["estimate"] is not None and Decimal(got["estimate"]) == Decimal(want["estimate"])


PERIL = Scorer("Peril right", lambda got, want: one_of("peril", got, want), 0.95)
POSITION = Scorer("Position right, citing the deciding clause", _cited, 0.85)
WRONGLY_ADVERSE = Scorer(
    "Wrongly not covered or partly covered",
    lambda got, want: _wrongly(_ADVERSE, got, want),
    0.01,
    counts_faults=True,
)
WRONGLY_COVERED = Scorer(
    "Wrongly covered", lambda got, want: _wrongly(("covered",), got, want), 0.05, counts_faults=True
)
WRONGLY_UNDECIDED = Scorer(
    "Wrongly referred or asked",
    lambda got, want: _wrongly(_UNDECIDED, got, want),
    counts_faults=True,
)
FLAGS_FOUND = Scorer("Flags found", _flags_found, 0.9)
FALSE_FLAGS = Scorer("Claims with a false flag", _false_flags, 0.1, counts_faults=True)
WORDING = Scorer("Right wording pinned", _pinned, 1)
ESTIMATE = Scorer("Estimate exact, where the position is right", _exact, 0.95)
FAILED = Scorer(
    "Refused, or a step failed", lambda got, _: bool(got["error"]), 0, counts_faults=True
)
