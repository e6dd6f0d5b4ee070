"""What handlers keep on a claim for themselves: notes, reminders and referrals."""

from datetime import date, datetime
from enum import StrEnum

from insurance.values import Value
from state.claims.change import Change
from state.db.connection import Connection

NOTE = "note"  # the action under which the record holds one


class Purpose(StrEnum):
    RECOVERY = "recovery"
    INVESTIGATION = "investigation"


class FileNote(Value):
    text: str
    by: str
    at: datetime


class Reminder(Value):
    id: int
    due: date
    text: str
    by: str


class OpenReferral(Value):
    purpose: Purpose
    reason: str
    by: str
    at: datetime


def notes(connection: Connection, claim_id: str) -> list[FileNote]:
    """The latest first, with those of any claim that was merged into this one."""
    rows = connection.rows(
        "with recursive claims (id) as (select %s::text"
        "   union select c.id from cases c join claims on c.merged_into = claims.id)"
        " select text, actor as by, at from record join rationales on record_id = id"
        " where case_id = any(array(table claims)) and action = %s order by id desc",
        [claim_id, NOTE],
    )
    return list(map(FileNote.model_validate, rows))


def reminders(connection: Connection, claim_id: str) -> list[Reminder]:
    """Those that are not done, the earliest first."""
    query = "select id, due, text, set_by as by from reminders where case_id = %s order by due, id"
    return list(map(Reminder.model_validate, connection.rows(query, [claim_id])))


def add_reminder(change: Change, due: date, text: str, by: str) -> int:
    query = (
        "insert into reminders (case_id, due, text, set_by) values (%s, %s, %s, %s) returning id"
    )
    return int(change.connection.value(query, [change.claim_id, due, text, by]))


def finish_reminder(change: Change, reminder: int) -> date | None:
    """The day that it was for, or None if the claim has no such reminder."""
    query = "delete from reminders where case_id = %s and id = %s returning due"
    due: date | None = change.connection.value(query, [change.claim_id, reminder])
    return due


def referrals(connection: Connection, claim_id: str) -> list[OpenReferral]:
    rows = connection.rows(
        "select purpose, reason, referred_by as by, referred_at as at from referrals"
        " where case_id = %s order by referred_at",
        [claim_id],
    )
    return list(map(OpenReferral.model_validate, rows))


def refer(change: Change, purpose: Purpose, reason: str, by: str) -> bool:
    """False if it is referred for that already."""
    query = "insert into referrals values (%s, %s, %s, %s) on conflict do nothing"
    return change.connection.execute(query, [change.claim_id, purpose, reason, by]).rowcount == 1


def end_referral(change: Change, purpose: Purpose) -> bool:
    """False if it was not referred for that."""
    query = "delete from referrals where case_id = %s and purpose = %s"
    return change.connection.execute(query, [change.claim_id, purpose]).rowcount == 1


def hand_over(change: Change, to: str) -> None:
    """Give the claim that goes on a merged one's reminders, referrals, phones and postcode."""
    change.connection.execute(
        "with reminded as (update reminders set case_id = %(to)s where case_id = %(case)s),"
        " ended as (delete from referrals where case_id = %(case)s returning *),"
        " referred as (insert into referrals"
        "   select %(to)s, purpose, reason, referred_by, referred_at from ended"
        "   on conflict (case_id, purpose)"
        "   do update set reason = concat_ws(E'\\n', referrals.reason, excluded.reason))"
        " update cases heir set own_postcode = coalesce(heir.own_postcode,"
        "   (select own_postcode from cases where id = %(case)s)), phones = heir.phones || array("
        "   select unnest(phones) from cases where id = %(case)s except select unnest(heir.phones))"
        " where id = %(to)s",
        {"case": change.claim_id, "to": to},
    )
