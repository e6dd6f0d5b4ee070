"""Mail that is on no claim, kept as it came until a person files or dismisses it."""

from datetime import datetime
from typing import Literal

from insurance.errors import NotFound
from insurance.values import Value
from insurance.vocabulary import Flag
from state.db.connection import Connection

State = Literal["waiting", "filed", "dismissed", "erased"]


class Unfiled(Value):
    """Once it has been filed or erased, nothing that it said is left here."""

    name: str
    sender: str | None
    subject: str
    received_at: datetime
    reason: str
    problem: str | None
    claim_id: str | None


class Kept(Unfiled):
    id: int
    state: State
    decided_by: str | None
    decided_at: datetime | None
    flags: tuple[Flag, ...] = ()  # that its words or its files raise


_KEPT = (
    "select id, name, sender, subject, received_at, reason, problem, case_id as claim_id, state,"
    " decided_by, decided_at, flags from unfiled_mail"
)
_EMPTIED = "name = '', sender = null, subject = '', content = '', problem = null, flags = '{}'"
_ABOUT_CLAIM = (
    "(case_id = %(case)s or sender in ("
    "  select lower(person ->> 'email') from claim_customers where case_id = %(case)s"
    "  union select lower(person ->> 'email') from cases, unnest(array[claimant, contact]) person"
    "  where id = %(case)s))"
)


def keep(connection: Connection, key: str, mail: Unfiled, content: bytes) -> Kept:
    """Another copy of it changes nothing."""
    connection.execute(
        "insert into unfiled_mail"
        " (key, name, sender, subject, received_at, content, reason, problem, case_id) values"
        " (%(key)s, %(name)s, %(sender)s, %(subject)s, %(received_at)s, %(content)b, %(reason)s,"
        "  %(problem)s, %(claim_id)s) on conflict (key) do nothing",
        {"key": key, "content": content, **dict(mail)},
    )
    return Kept.model_validate(connection.rows(_KEPT + " where key = %s", [key])[0])


def with_key(connection: Connection, key: str) -> Kept | None:
    return next(map(Kept.model_validate, connection.rows(_KEPT + " where key = %s", [key])), None)


def get(connection: Connection, number: int, *, lock: bool = False) -> Kept:
    for row in connection.rows(
        _KEPT + " where id = %s" + (" for update" if lock else ""), [number]
    ):
        return Kept.model_validate(row)
    raise NotFound(f"There is no unfiled email {number}.", "Take its number from the list.")


def content(connection: Connection, number: int) -> bytes:
    query = "select content from unfiled_mail where id = %s"
    found: bytes = connection.execute(query, [number], binary=True).fetchall()[0]["content"]
    return found


def listed(
    connection: Connection, state: State, after: int = 0, limit: int | None = None
) -> list[Kept]:
    """In the order taken."""
    query = _KEPT + " where state = %s and id > %s order by id limit %s"
    return list(map(Kept.model_validate, connection.rows(query, [state, after, limit])))


def count_waiting(connection: Connection) -> int:
    return int(connection.value("select count(*) from unfiled_mail where state = 'waiting'"))


def set_flags(connection: Connection, number: int, flags: list[Flag]) -> None:
    query = "update unfiled_mail set flags = %s where id = %s and state in ('waiting', 'dismissed')"
    connection.execute(query, [list(map(str, flags)), number])


def mark_filed(connection: Connection, number: int, claim_id: str, by: str) -> None:
    """The claim has the original from now on."""
    connection.execute(
        "update unfiled_mail set state = 'filed', case_id = %s, decided_by = %s,"
        " decided_at = now(), " + _EMPTIED + " where id = %s",
        [claim_id, by, number],
    )


def mark_dismissed(connection: Connection, number: int, by: str) -> None:
    connection.execute(
        "update unfiled_mail set state = 'dismissed', decided_by = %s, decided_at = now()"
        " where id = %s",
        [by, number],
    )


def about_claim(connection: Connection, claim_id: str, state: State) -> list[int]:
    """Those that seem to be about the claim, or that came from its customer."""
    query = "select id from unfiled_mail where state = %(state)s and " + _ABOUT_CLAIM
    return connection.column(query + " order by id", {"case": claim_id, "state": state})


def erase(connection: Connection, numbers: list[int]) -> None:
    """A taken message's key goes too, since it can hold a file's name."""
    connection.execute("delete from taken_mail where unfiled_id = any(%s)", [numbers])
    connection.execute(
        "update unfiled_mail set state = 'erased', " + _EMPTIED + " where id = any(%s)", [numbers]
    )


def erase_dismissed(connection: Connection) -> int:
    numbers = connection.column("select id from unfiled_mail where state = 'dismissed' for update")
    erase(connection, numbers)
    return len(numbers)
