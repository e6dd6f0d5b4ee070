"""What an event's claims add up to, on a connection from `tallies.current`."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from insurance.clusters import PERILS, Losses
from state.db.connection import Connection, Row
from state.lists import tallies

LOOKBACK_DAYS = 30  # for clusters, back from the latest claim received


@dataclass(frozen=True)
class EventFigures:
    claims: int
    exposure: Decimal  # the sum of the present estimates, with handlers' adjustments
    no_estimate: int
    to_make_safe: int  # open claims with that flag
    outcomes: dict[str, int]  # by the present position on cover, or "" for none
    postcodes: dict[str, int]  # "" for none
    lodged: dict[date, int]
    due: dict[date, int]  # open deadlines


def figures(connection: Connection, code: str) -> EventFigures:
    rows = tallies.standing(connection, code)
    totals = tallies.by_measure(rows)
    exposure = (row["total"] for row in rows if row["fact"] == "total:exposure")
    return EventFigures(
        claims=sum(totals["position"].values()),
        exposure=sum(exposure, Decimal("0.00")),
        no_estimate=totals["total"].get("no_estimate", 0),
        to_make_safe=totals["total"].get("make_safe", 0),
        outcomes=totals["position"],
        postcodes=totals["postcode"],
        lodged=_by_day(totals["lodged"]),
        due=_by_day(totals["due"]),
    )


def make_safe(connection: Connection, code: str, limit: int | None = None) -> list[str]:
    """The event's open claims with that flag, the longest waiting first."""
    return connection.column(
        "select case_id from counted where event = %s and make_safe"
        " order by received_at, case_id limit %s",
        [code, limit],
    )


def oldest_to_make_safe(connection: Connection, code: str, limit: int) -> list[Row]:
    """With who has each, and whether its make-safe supplier is `instructed`, or None with none."""
    return connection.rows(
        "select id as claim_id, postcode, received_at,"
        " (select name from users where login = assigned_to and not disabled) as handler,"
        " (select bool_or(exists (select from drafts d join outbox on draft_id = d.id"
        "     where d.case_id = c.id and appointment_id = a.id and delivery = 'sent'))"
        "   from appointments a where case_id = c.id and trade = 'make_safe' and not cancelled)"
        "   as instructed"
        " from cases c where id = any(%s) order by received_at, id",
        [make_safe(connection, code, limit)],
    )


def outside_events(connection: Connection) -> list[Losses]:
    """Recent losses that a catastrophe could have caused, with a place and a time to within days.

    A claim that a person took out of an event is left out.
    """
    rows = connection.execute(
        "select peril, postcode, lost_to as day, count(*) as claims from cases"
        " where received_at > (select max(received_at) from cases) - make_interval(days => %s)"
        " and event is null and not event_chosen and merged_into is null and problem is null"
        " and peril = any(%s) and postcode is not null and lost_to - lost_from <= 3"
        " group by 1, 2, 3",
        [LOOKBACK_DAYS, list(PERILS)],
        prepare=False,  # the best index depends on the values
    )
    return [Losses(**row) for row in rows]


def _by_day(counts: dict[str, int]) -> dict[date, int]:
    return {date.fromisoformat(day): counts[day] for day in sorted(counts)}
