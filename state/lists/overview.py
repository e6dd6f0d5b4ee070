"""Counts for the overview, on a connection from `tallies.current`."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

from state.db.connection import Connection, Row
from state.lists import tallies
from state.lists.tallies import DAYS, HOUR, ORIGIN, WEEK

# From each moment on: the claims of its part hour, the hours of its part week, and whole weeks.
_SINCE = """
    select n, fact, sum(total) as total
    from unnest(%(moments)s::timestamptz[], %(hours)s::timestamptz[], %(weeks)s::timestamptz[])
         with ordinality as edges (moment, hour, week, n),
    lateral (
        select fact, 1 as total from counted, unnest(facts) fact
        where received_at >= moment and received_at < hour
        union all select fact, total from period_tallies
        where span = '1 hour' and starts >= hour and starts < week
        union all select fact, total from period_tallies
        where span = '7 days' and starts >= week) parts
    where %(fact)s::text is null or fact = %(fact)s
    group by n, fact
"""


@dataclass(frozen=True)
class Received:
    """The claims received in a period.

    A wait is the days from receipt until a letter went. It has a count below each of `DAYS`, one
    for the rest, and one for the claims with no such letter yet.
    """

    outcomes: dict[str, int]  # by the present position on cover, or "" for none
    closures: dict[str, int]
    changes: dict[str, tuple[int, int]]  # by agent: claims where a person changed its work, of all
    letter_waits: list[int]
    decision_waits: list[int]


def received(connection: Connection, since: datetime) -> Received:
    totals = tallies.by_measure(_since(connection, [since]))
    bands = (*map(str, range(len(DAYS) + 1)), "")
    return Received(
        outcomes=totals["position"],
        closures=totals["closed"],
        changes={
            step: (totals["changed"].get(step, 0), count)
            for step, count in totals["assessed"].items()
        },
        letter_waits=[totals["letter"].get(band, 0) for band in bands],
        decision_waits=[totals["decision"].get(band, 0) for band in bands],
    )


def ages(connection: Connection, now: datetime) -> list[int]:
    """The claims that wait for a person, by the days since receipt, in the bands of `DAYS`."""
    moments = [*(now - timedelta(days=days) for days in DAYS), datetime.min.replace(tzinfo=UTC)]
    found = {row["n"]: int(row["total"]) for row in _since(connection, moments, "status:waiting")}
    younger = [found.get(n, 0) for n in range(len(moments) + 1)]
    return [more - fewer for fewer, more in pairwise(younger)]


def at_risk(connection: Connection, today: date, near: date) -> list[Row]:
    """For each clock, how many open deadlines are `overdue`, and how many are `near`."""
    late: Counter[str] = Counter()
    both: Counter[str] = Counter()
    for clock, days in tallies.by_measure(tallies.standing(connection)).items():
        late[clock] = sum(count for day, count in days.items() if date.fromisoformat(day) < today)
        both[clock] = sum(count for day, count in days.items() if date.fromisoformat(day) <= near)
    return [
        {"clock": clock, "overdue": late[clock], "near": both[clock] - late[clock]}
        for clock in sorted(+both, key=lambda clock: (-both[clock], clock))
    ]


def _since(connection: Connection, moments: list[datetime], fact: str | None = None) -> list[Row]:
    """The total of each fact, or of one, from each moment on. `n` counts the moments from 1."""
    hours, weeks = (
        [moment + (ORIGIN - moment) % span for moment in moments] for span in (HOUR, WEEK)
    )
    given = {"moments": moments, "hours": hours, "weeks": weeks, "fact": fact}
    connection.execute("set local jit = off")  # the planner cannot know how few rows these are
    # The best index depends on the fact, so no plan is kept.
    return connection.execute(_SINCE, given, prepare=False).fetchall()
