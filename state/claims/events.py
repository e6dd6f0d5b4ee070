"""Declared events, and which claims are in each. The rule that matches them is `event_due`."""

from collections.abc import Sequence

from insurance.actions import Action
from insurance.errors import NotFound
from insurance.events import Event, event_code
from insurance.findings import EventFinding
from state.audit.record import Actor
from state.claims.change import Change
from state.db.connection import Connection, Row, jsonb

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


def lock(connection: Connection) -> None:
    """One declaration or amendment at a time. Claims go on joining meanwhile."""
    connection.execute("lock table events in share row exclusive mode")


def keep(connection: Connection, event: Event, by: Actor, action: Action, reason: str) -> None:
    """Store the event as it now stands, with an entry in its record."""
    connection.execute(
        "insert into events values (%(code)s, %(first_day)s, %(last_day)s, %(perils)s,"
        "   %(postcodes)s, %(checklist)s, %(paragraph)s, %(declared_by)s)"
        " on conflict (code) do update set first_day = excluded.first_day,"
        "   last_day = excluded.last_day, perils = excluded.perils, postcodes = excluded.postcodes,"
        "   checklist = excluded.checklist, paragraph = excluded.paragraph",
        event.model_dump(mode="json"),
    )
    connection.execute(
        "insert into event_record (code, action, actor, permission, event, reason)"
        " values (%s, %s, %s, %s, %s, %s)",
        [event.code, action.name, by.name, by.permission, jsonb(event), reason],
    )


def record(connection: Connection, code: str) -> list[Row]:
    """Who declared and amended it, oldest first."""
    query = "select at, action, actor, reason from event_record where code = %s order by id"
    return connection.rows(query, [code])


def lock_claims_near(connection: Connection, event: Event) -> list[str]:
    """Its claims, and any that match it or may once they have been read."""
    return connection.column(
        "select id from cases where event = %s"
        " or postcode = any(%s) and (lost_to is null or lost_to >= %s)"
        " order by id for no key update",
        [event.code, list(event.postcodes), event.first_day],
    )


def move(connection: Connection, claim_ids: Sequence[str]) -> list[Row]:
    """For each claim that moves: its `id` and `version`, and the events it `left` and `joined`."""
    return connection.rows(
        "with due as materialized (select id, event as was, event_due(c) as code from cases c"
        "   where id = any(%s))"
        " update cases c set event = code from due"
        " where c.id = due.id and code is distinct from was"
        " returning c.id, version, was as left, code as joined",
        [list(claim_ids)],
    )


def taken(connection: Connection, claim_ids: Sequence[str]) -> list[Row]:
    """Each claim's `id`, its `event`, and the finding that it has `taken` from one."""
    rows = connection.rows(
        "select id, event, standing_finding(id, 'event') as taken from cases where id = any(%s)",
        [list(claim_ids)],
    )
    return [
        row | {"taken": row["taken"] and EventFinding.model_validate(row["taken"])} for row in rows
    ]


def queue_first_drafts(connection: Connection, claim_ids: Sequence[str]) -> dict[str, int]:
    """Queue each that is being assessed or has an untouched first draft, and give its danger."""
    rows = connection.rows(
        "update cases c set events = events + 1, dispatches = 0,"
        "   status = case status when 'assessing' then status else 'queued' end"
        " where id = any(%s) and closed_as is null and (status = 'assessing'"
        "   or status <> 'queued' and exists ("
        "     select from drafts d join envelopes e using (case_id, added_in)"
        "     where case_id = c.id and subject = 'claim' and state = 'open' and not exists ("
        "       select from approvals where draft_id = d.id and case_version = c.version))"
        "   and not exists (select from drafts"
        "     where case_id = c.id and subject = 'claim' and state = 'released'))"
        " returning id, danger",
        [list(claim_ids)],
    )
    return {row["id"]: row["danger"] for row in rows}


def near_misses(connection: Connection, event: Event) -> dict[str, int]:
    """How many claims in no event miss this one only by their peril, or for want of a date."""
    rows = connection.rows(
        "select case when peril = any(%(perils)s) then 'undated' else peril end as why, count(*)"
        " from cases where postcode = any(%(postcodes)s) and event is null and not event_chosen"
        "   and (lost_to is null or lost_to >= %(first_day)s)"
        "   and merged_into is null and case when peril = any(%(perils)s)"
        "     then received_at >= %(first_day)s::date and coalesce(lost_to - lost_from > 31, true)"
        "     else peril is not null and lost_from <= %(last_day)s end"
        " group by 1 order by 2 desc, 1",
        event.model_dump(mode="json"),
    )
    return {row["why"]: row["count"] for row in rows}


def choose(change: Change, code: str | None) -> None:
    """A person's choice, which no matching undoes."""
    query = "update cases set event = %s, event_chosen = true where id = %s"
    change.connection.execute(query, [code, change.claim_id])


def set_postcode(change: Change, postcode: str, *, replace: bool) -> bool:
    """Where the loss was. False if the claim has that one, or has any and is to keep it."""
    changed = change.connection.execute(
        "update cases set own_postcode = %(postcode)s where id = %(case)s"
        " and (own_postcode is null or %(replace)s and own_postcode <> %(postcode)s)",
        {"postcode": postcode, "case": change.claim_id, "replace": replace},
    )
    return changed.rowcount == 1
