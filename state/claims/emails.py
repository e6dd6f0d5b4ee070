"""The emails that came for a claim, as they were sent. No agent's role can read them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from insurance.errors import Refusal, Remedy
from readers.mail.emails import Email
from state.claims.change import Change
from state.db.connection import Connection, Row

State = Literal["read", "waiting", "set_aside"]


def claim_of(connection: Connection, email: Email) -> str | None:
    """The claim that this email first came to."""
    query = "select case_id from emails where key = %s order by id limit 1"
    claim_id: str | None = connection.value(query, [email.key])
    return claim_id


def keep(change: Change, email: Email, state: State, reason: str | None = None) -> int | None:
    """Its id, or None if the claim has it already. One that was not read may now be."""
    kept: int | None = change.connection.value(
        "insert into emails (case_id, key, name, sender, sent_at, text, content, state, reason,"
        " message_id, refers_to) values (%s, %s, %s, %s, %s, %s, %b, %s, %s, %s, %s)"
        " on conflict (case_id, key) do update set state = 'read'"
        "   where excluded.state = 'read' and emails.state <> 'read' returning id",
        [
            *(change.claim_id, email.key, email.name, email.sender.email),
            *(email.received_at, email.text, email.content, state, reason),
            *(email.message_id, list(email.references)),
        ],
    )
    return kept


def with_message_ids(connection: Connection, ids: Sequence[str]) -> list[tuple[str, str]]:
    """Each of these ids that an email has, with that email's claim."""
    query = "select message_id, case_id from emails where message_id = any(%s) order by id"
    return [(row["message_id"], row["case_id"]) for row in connection.rows(query, [list(ids)])]


def claims_with_replies(connection: Connection, email: Email) -> list[str]:
    """Where its sender has answered this email, or one before it in its thread."""
    return connection.column(
        "select case_id from emails where refers_to && %s::text[] and sender = %s"
        " and state = 'read' order by id desc",
        [[*filter(None, (email.message_id, *email.references))], email.sender.email],
    )


def backdate_claim(change: Change, email: Email) -> datetime | None:
    """A claim that was lodged from a reply to this email dates from it. Returns any new receipt."""
    received_at: datetime | None = change.connection.value(
        "update cases c set received_at = %(at)s where id = %(case)s and received_at > %(at)s"
        " and exists (select from emails where case_id = c.id and sent_at = c.received_at"
        "   and %(id)s = any(refers_to)) returning received_at",
        {"case": change.claim_id, "at": email.received_at, "id": email.message_id},
    )
    return received_at


def latest_thread(connection: Connection, claim_id: str, sender: str, by: datetime) -> list[str]:
    """The id of the last email that was read from this address, then those that it refers to."""
    thread: list[str] | None = connection.value(
        "select message_id || refers_to from emails where case_id = %s and sender = lower(%s)"
        " and state = 'read' and message_id is not null and sent_at <= %s"
        " order by sent_at desc, id desc limit 1",
        [claim_id, sender, by],
    )
    return thread or []


def listed(connection: Connection, claim_id: str) -> list[Row]:
    """An email's `sent_at` is when it was received."""
    return connection.rows(
        "select id, sender, sent_at, state, reason, flags, text from emails"
        " where case_id = %s order by id",
        [claim_id],
    )


def unread(connection: Connection, limit: int) -> list[Row]:
    """On any claim. Those that wait for a person come first, and then the latest."""
    return connection.rows(
        "select id, case_id as claim_id, sender, sent_at, state, reason from emails"
        " where state <> 'read' and content <> ''"
        " order by state = 'waiting' desc, id desc limit %s",
        [limit],
    )


def original(connection: Connection, claim_id: str, number: int) -> Row:
    """Its name, state, content and sent_at."""
    query = "select name, state, content, sent_at from emails where case_id = %s and id = %s"
    for row in connection.execute(query, [claim_id, number], binary=True):
        return row
    raise Refusal(f"{claim_id} has no email {number}.", Remedy.SEE_EMAILS)


def set_aside(change: Change, number: int) -> None:
    if original(change.connection, change.claim_id, number)["state"] != "waiting":
        raise Refusal(f"Email {number} is not waiting.", "There is nothing to set aside.")
    change.connection.execute("update emails set state = 'set_aside' where id = %s", [number])


def waiting(connection: Connection, claim_id: str, email: Email) -> Row | None:
    """Its id, reason and flags, if it waits for a person on this claim."""
    query = "select id, reason, flags from emails where (case_id, key, state) = (%s, %s, 'waiting')"
    return next(iter(connection.rows(query, [claim_id, email.key])), None)


def add_flags(change: Change, number: int, flags: Sequence[str]) -> None:
    change.connection.execute(
        "update emails set flags = flags || array(select unnest(%s::text[])"
        " except select unnest(flags) order by 1) where id = %s",
        [list(map(str, flags)), number],
    )
