"""Running totals, from which the overview and an event's page are read.

Triggers note each claim whose counted facts may have changed, by adding a row that nobody waits
for. `catch_up` counts those claims again and moves the totals by the difference. Workers do that
each round, and every reader does it first, so the totals are exact even with no worker.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path

from insurance.findings import CoverFinding
from insurance.knowledge import Knowledge
from insurance.letters.plan import LetterKind
from insurance.terms import DEFAULT_ZONE
from insurance.vocabulary import Flag
from state.claims.envelopes import FINDINGS
from state.db.connection import Connection, Row, jsonb
from state.db.database import Database
from state.lists.queue import WAITING

DAYS = (1, 3, 7, 14, 30)  # the edges of the bands that waits are counted in
BATCH = 2_000  # claims to a transaction
HOUR, WEEK = timedelta(hours=1), timedelta(weeks=1)
ORIGIN = datetime(2000, 1, 3, tzinfo=UTC)  # where an hour and a week both start

Totals = defaultdict[str, dict[str, int]]  # by measure, and then by value

_LOCK = "the tallies"
_COUNT, _MOVE = (
    Path(__file__).with_name(f"tallies_{part}.sql").read_text("utf-8") for part in ("count", "move")
)
_RECOUNT = f"with fresh as materialized ({_COUNT})\n{_MOVE}"


@contextmanager
def current(database: Database) -> Iterator[Connection]:
    """A snapshot whose totals take in every change committed before this was called."""
    catch_up(database)
    with database.snapshot() as connection:
        yield connection


def catch_up(database: Database) -> None:
    """Count each claim that has changed. Callers take turns, and no claim waits for them."""
    with database.connect() as connection:
        if not connection.value("select exists (select from uncounted)"):
            return
    with database.holding(_LOCK) as held:
        claims = held.connection.column("select distinct case_id from uncounted")
        for start in range(0, len(claims), BATCH):
            # In one snapshot, so a change that the count does not see keeps its note.
            with database.snapshot() as connection:
                _recount(connection, claims[start : start + BATCH])
        if len(claims) > BATCH:  # or readers wade through dead rows until autovacuum comes
            held.connection.execute(
                "vacuum (analyze, skip_locked, truncate false)"
                " uncounted, counted, period_tallies, standing_tallies"
            )


def standing(connection: Connection, event: str = "") -> list[Row]:
    """Each `fact` and its `total`, for an event or for the whole desk."""
    return connection.rows("select fact, total from standing_tallies where event = %s", [event])


def by_measure(rows: Iterable[Row]) -> Totals:
    """Whole numbers, so not for dollars."""
    totals: Totals = defaultdict(dict)
    for row in rows:
        measure, _, value = row["fact"].partition(":")
        totals[measure][value] = int(row["total"])
    return totals


def _recount(connection: Connection, claims: list[str]) -> None:
    connection.execute("set local jit = off")  # compiling would take longer than counting
    connection.execute("delete from uncounted where case_id = any(%s)", [claims], prepare=False)
    given = {
        "claims": claims,
        "weighed": jsonb(list(_weighed(connection, claims))),
        "waiting": list(WAITING),
        "decisions": [kind for kind in LetterKind if kind.decides],
        "days": list(DAYS),
        "zone": DEFAULT_ZONE,
        "spans": [HOUR, WEEK],
        "origin": ORIGIN,
    }
    [emptied] = connection.execute(_RECOUNT, given, prepare=False).fetchall()
    connection.execute(
        "with periods as (delete from period_tallies where ctid = any(%(periods)s::text[]::tid[]))"
        " delete from standing_tallies where ctid = any(%(standing)s::text[]::tid[])",
        emptied,
    )


def _weighed(
    connection: Connection, claims: list[str]
) -> Iterator[dict[str, str | Decimal | bool | None]]:
    """The claims in an event where a person adjusted the amount, or raised or lowered the flag.

    What then stands is for `Knowledge` to say.
    """
    for row in connection.execute(
        "select id, (select jsonb_agg(body order by id) from findings"
        "   where case_id = c.id and withdrawn_in is null"
        "   and (key in ('cover', 'flag:make_safe') or starts_with(key, 'adjustment:')))"
        "   as findings"
        " from cases c where id = any(%s) and event is not null and exists (select from findings"
        "   where case_id = c.id and envelope_id is null and withdrawn_in is null"
        "   and (key = 'flag:make_safe' or starts_with(key, 'adjustment:')))",
        [claims],
        prepare=False,
    ):
        known = Knowledge(FINDINGS.validate_python(row["findings"]))
        found = known.one(CoverFinding)
        estimate = found.cover.estimate if found else None
        yield {
            "id": row["id"],
            "estimate": estimate.amount if estimate else None,
            "make_safe": Flag.MAKE_SAFE in known.flags,
        }
