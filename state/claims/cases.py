"""The case row, and what the customer lodged and sent."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID, uuid4

from insurance.claim import Asked, Claim
from insurance.terms import policy_key
from insurance.values import digest
from state.claims.casefile import Form
from state.claims.change import Change
from state.db.connection import Connection, Row, jsonb

_SHORT_ANSWER = 60  # characters


def open_case(connection: Connection, claim_id: str) -> Change:
    """Lock the case, making it if it is new. It counts as invalid until a claim is accepted."""
    connection.execute(
        "insert into cases (id, thread_id, status, problem, received_at)"
        " values (%s, %s, 'invalid_input', '', now()) on conflict (id) do nothing",
        [claim_id, uuid4()],
    )
    return Change(connection, claim_id)


def content_hash(change: Change) -> str | None:
    query = "select content_hash from cases where id = %s"
    accepted: str | None = change.connection.value(query, [change.claim_id])
    return accepted


def keep_lodgement(change: Change, raw: str, problem: str | None) -> bool:
    """False if these very words were kept before."""
    if problem:
        change.connection.execute(
            "update cases set problem = %s where id = %s and content_hash is null",
            [problem, change.claim_id],
        )
    kept = change.connection.execute(
        "insert into lodgements values (%s, %s, %s, %s) on conflict do nothing",
        [change.claim_id, digest(raw), raw, problem],
    )
    return kept.rowcount == 1


def accept(
    change: Change, claim: Claim, content: str, received_at: datetime, written_at: datetime
) -> None:
    change.connection.execute(
        "update cases set content_hash = %s, problem = null, claimant = %s, received_at = %s,"
        " own_postcode = %s where id = %s",
        [content, jsonb(claim.claimant), received_at, claim.postcode, change.claim_id],
    )
    keep_phones(change, claim.phones)
    if claim.policy_number:
        link_policy(change, claim.policy_number)
    form = claim.model_dump(include=set(Form.model_fields))
    change.connection.execute(
        "insert into accounts values (%s, %s)", [change.claim_id, jsonb(form)]
    )
    add_message(change, claim.description, written_at)


def keep_phones(change: Change, numbers: Sequence[str]) -> None:
    """Those that the claim was lodged with. Lodging it again with none takes none away."""
    if numbers:
        query = "update cases set phones = %s where id = %s"
        change.connection.execute(query, [list(numbers), change.claim_id])


def phones(connection: Connection, claim_id: str) -> list[str]:
    return connection.column("select unnest(phones) from cases where id = %s", [claim_id])


def add_message(
    change: Change, text: str, received_at: datetime, asked: Sequence[Asked] = ()
) -> int | None:
    """Its number, or None if the same words came within a day: that is a resend, not news.

    A few words may be news all the same, as a second "Yes" is when it answers another question.
    """
    short = len(text) <= _SHORT_ANSWER
    questions = [{"name": each.name} for each in asked if short and not each.request]
    number: int | None = change.connection.value(
        "insert into messages (case_id, number, text, received_at, added_in, asked)"
        " select %(case)s, count(*), %(text)s, %(at)s, %(version)s, %(asked)s"
        " from messages where case_id = %(case)s"
        " having not coalesce(bool_or(moved_in is null and text = %(text)s"
        "   and (asked = '[]' or asked @> %(questions)s) and received_at"
        "   between %(at)s - interval '1 day' and %(at)s + interval '1 day'), false)"
        " returning number",
        {"case": change.claim_id, "text": text, "at": received_at, "version": change.next_version}
        | {"asked": jsonb(asked), "questions": jsonb(questions)},
    )
    return number


def mark_thanks(change: Change, number: int) -> None:
    """No new version comes of it, so it joins the present one."""
    change.connection.execute(
        "update messages set only_thanks = true, added_in = %s where (case_id, number) = (%s, %s)",
        [change.read_version, change.claim_id, number],
    )


def link_policy(change: Change, number: str | None) -> None:
    """Who the sender is to one policy says nothing of another."""
    change.connection.execute(
        "update cases set policy_number = %(number)s, policy_key = %(key)s,"
        " sender = case when policy_key = %(key)s then sender end where id = %(case)s",
        {"number": number, "key": number and policy_key(number), "case": change.claim_id},
    )


def confirm_sender(change: Change, sender: str) -> None:
    query = "update cases set sender = %s where id = %s"
    change.connection.execute(query, [sender, change.claim_id])


def set_closed(change: Change, outcome: str | None) -> None:
    change.connection.execute(
        "update cases set closed_as = %s, status = %s where id = %s",
        [outcome, "closed" if outcome else "queued", change.claim_id],
    )


def on_thread(connection: Connection, thread_id: UUID) -> str | None:
    claim_id: str | None = connection.value(
        "select id from cases where thread_id = %s", [thread_id]
    )
    return claim_id


def bind_thread(change: Change, thread_id: UUID) -> bool:
    """False if that was its thread already."""
    bound = change.connection.execute(
        "update cases set thread_id = %(thread)s where id = %(case)s and thread_id <> %(thread)s",
        {"thread": thread_id, "case": change.claim_id},
    )
    return bound.rowcount == 1


def listed(connection: Connection, status: str | None) -> list[str]:
    return connection.column(
        "select id from cases where status = coalesce(%s, status) order by received_at, id",
        [status],
    )


def unfinished(connection: Connection) -> list[Row]:
    """Each claim with steps left to run, oldest first: its `id`, `danger` and last `text`."""
    return connection.rows(
        "select id, danger, coalesce((select text from messages where case_id = c.id"
        "   order by number desc limit 1), '') as text"
        " from cases c where status in ('queued', 'assessing') order by arrival"
    )


def count_by_status(connection: Connection) -> dict[str, int]:
    rows = connection.rows("select status, count(*) from cases group by status")
    return {row["status"]: row["count"] for row in rows}


def accepted_among(connection: Connection, ids: list[str]) -> list[str]:
    """The accepted claims with these upper-case ids, in the order given."""
    return connection.column(
        "select id from unnest(%s::text[]) with ordinality as given (quoted, n)"
        " join cases on upper(id) = quoted where problem is null order by n, id",
        [ids],
    )


def possible_duplicates(connection: Connection, claim_id: str) -> list[str]:
    """The claims lodged before this one, on its policy, whose loss may fall on the same day.

    This is for people. It is no finding, so nothing of another claim reaches an agent.
    """
    return connection.column(
        "with losses as ("
        "  select c.id, c.arrival, daterange(left(body ->> 'earliest', 10)::date,"
        "    left(body ->> 'latest', 10)::date, '[]') as days"  # as written, in the policy's zone
        "  from cases c, lateral (select body from findings"
        "    where case_id = c.id and key = 'loss_time' and withdrawn_in is null"
        "    order by envelope_id is null desc, id desc limit 1) loss"  # a correction comes first
        "  where c.policy_key = (select policy_key from cases where id = %(case)s)"
        "  and merged_into is null)"
        " select other.id from losses this join losses other"
        "   on other.arrival < this.arrival and other.days && this.days"
        " where this.id = %(case)s order by other.arrival",
        {"case": claim_id},
    )


def open_under(connection: Connection, wording_id: str) -> list[str]:
    """The open claims on a policy that has a term under this wording."""
    return connection.column(
        "select distinct c.id from cases c join terms using (policy_key)"
        " where closed_as is null and superseded_at is null and term ->> 'wording' = %s order by 1",
        [wording_id],
    )
