"""Declared events, and which claims are in each. The rule that matches them is `event_due`."""

from insurance.errors import NotFound
from insurance.events import Event, event_code
from state.db.connection import Connection

_EVENTS = "select to_jsonb(e) - 'declared_at' from events e"


def find(connection: Connection, code: str) -> Event | None:
    found = connection.value(_EVENTS + " where code = %s", [event_code(code)])
    return Event.model_validate(found) if found else None


def load(connection: Connection, code: str) -> Event:
    """By its code, in any letter case."""
    if event := find(connection, code):
        return event
    raise NotFound(f"There is no event {code}.", "Check the code against the list of events.")


def listed(connection: Connection) -> list[Event]:
    """The latest first."""
    found = connection.column(_EVENTS + " order by first_day desc, code")
    return [Event.model_validate(each) for each in found]


def claims_in(connection: Connection, code: str) -> list[str]:
    query = "select id from cases where event = %s order by arrival"
    return connection.column(query, [event_code(code)])


def open_claims_in(connection: Connection, code: str) -> list[str]:
    query = "select id from cases where event = %s and closed_as is null and problem is null"
    return connection.column(query + " order by arrival", [event_code(code)])


def unfinished(connection: Connection, code: str) -> list[str]:
    """Its claims with steps left to run. Advance these before reading their drafts."""
    return connection.column(
        "select id from cases where event = %s and status in ('queued', 'assessing')"
        " order by arrival",
        [event_code(code)],
    )
