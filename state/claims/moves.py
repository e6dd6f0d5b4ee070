"""Moving messages, files, emails and holds from one claim to another, and merging claims."""

from collections.abc import Mapping, Sequence

from readers.attachments.files import Attachment
from state.claims.change import Change
from state.db.connection import Connection, Row


def files(change: Change, ids: Sequence[int]) -> dict[int, Attachment]:
    """Those of these documents that the claim still has."""
    rows = change.connection.execute(
        "select id, name, content, scan ->> 'problem' as problem,"
        " sha256 = encode(sha256(content), 'hex') as whole"
        " from documents join files using (sha256)"
        " where case_id = %s and id = any(%s::bigint[]) and moved_in is null order by id",
        [change.claim_id, list(ids)],
        binary=True,
    )
    return {
        row["id"]: Attachment(row["name"], row["content"], None if row["whole"] else row["problem"])
        for row in rows
    }


def mark_moved(change: Change, to: str, message: int | None, documents: Sequence[int]) -> None:
    """Copies left behind by earlier moves are pointed on too, so that erasure finds them all."""
    given = {"case": change.claim_id, "to": to, "version": change.next_version}
    change.connection.execute(
        "update messages set moved_in = coalesce(moved_in, %(version)s), moved_to = %(to)s"
        " where (case_id, number) = (%(case)s, %(number)s) or moved_to = %(case)s and text = ("
        "   select text from messages where (case_id, number) = (%(case)s, %(number)s))",
        given | {"number": message},
    )
    change.connection.execute(
        "update documents set moved_in = coalesce(moved_in, %(version)s), moved_to = %(to)s"
        " where id = any(%(ids)s::bigint[]) or moved_to = %(case)s and sha256 in ("
        "   select sha256 from documents where id = any(%(ids)s::bigint[]))",
        given | {"ids": list(documents)},
    )


def move_email(change: Change, number: int, to: str, *, read: bool) -> int:
    """Its id on the other claim, which may have had a copy of its own."""
    given = {"id": number, "to": to, "read": read}
    kept = change.connection.value(
        "select id from emails where case_id = %(to)s"
        " and key = (select key from emails where id = %(id)s)",
        given,
    )
    if kept:
        change.connection.execute("delete from emails where id = %(id)s", given)
    change.connection.execute(
        "update emails set case_id = %(to)s, state = case when %(read)s then 'read' else state end"
        " where id = %(id)s",
        given | {"id": kept or number},
    )
    return int(kept or number)


def hold_sources(change: Change) -> list[str]:
    query = "select source from holds where case_id = %s"
    return change.connection.column(query, [change.claim_id])


def copy_holds(change: Change, to: str, sources: Mapping[str, str], *, afresh: bool) -> None:
    """`sources` gives each one's name on the other claim. `afresh`, even a lifted one holds."""
    change.connection.execute(
        "insert into holds (case_id, source, lifted_at, by_channel, placed_at)"
        " select %(to)s, renamed, case when not %(afresh)s then lifted_at end,"
        "   by_channel and not %(afresh)s,"
        "   case when %(afresh)s then clock_timestamp() else placed_at end"
        " from holds join unnest(%(old)s::text[], %(new)s::text[]) as names (source, renamed)"
        "   using (source) where case_id = %(case)s on conflict do nothing",
        {"case": change.claim_id, "to": to, "afresh": afresh}
        | {"old": list(sources), "new": list(sources.values())},
    )


def drop_holds(change: Change, sources: Sequence[str]) -> None:
    query = "delete from holds where case_id = %s and source = any(%s)"
    change.connection.execute(query, [change.claim_id, list(sources)])


def same_customer(change: Change, other: str) -> bool:
    query = "select %s in (select id from customer_claims(%s))"
    return bool(change.connection.value(query, [other, change.claim_id]))


def mark_merged(change: Change, into: str) -> None:
    """Claims that were merged into this one go on with it."""
    change.connection.execute(
        "update cases set merged_into = %(into)s where id = %(case)s or merged_into = %(case)s",
        {"case": change.claim_id, "into": into},
    )


def survivors(connection: Connection, ids: Sequence[str]) -> list[str]:
    """Each of these claims, or the one that it was merged into, in the order given."""
    return connection.column(
        "select coalesce(merged_into, id) from unnest(%s::text[]) with ordinality as given (id, n)"
        " join cases using (id) order by n",
        [list(ids)],
    )


def linked_claims(connection: Connection, claim_id: str) -> list[Row]:
    """The `claim_id` and `status` of each that this one `gave` something to, or took it from."""
    return connection.rows(
        "select c.id as claim_id, c.status, detail ? 'moved_to' as gave from record r"
        " join cases c on c.id = coalesce(detail ->> 'moved_to', detail ->> 'moved_from')"
        " where r.case_id = %s group by 1, 2, 3 order by max(r.id)",
        [claim_id],
    )


def awaiting_assessment(connection: Connection, claim_id: str) -> list[str]:
    """The claims that were given something from this one, and have yet to read it."""
    linked = linked_claims(connection, claim_id)
    return [row["claim_id"] for row in linked if row["gave"] and row["status"] == "queued"]
