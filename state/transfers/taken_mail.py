"""Which messages have been taken from each folder or mailbox, and which could not be read."""

from state.db.connection import Connection, Row


def keys(connection: Connection, source: str) -> set[str]:
    return set(connection.column("select key from taken_mail where source = %s", [source]))


def keep(
    connection: Connection,
    source: str,
    key: str,
    claim_id: str | None,
    unfiled_id: int | None = None,
    problem: str | None = None,
    checked: bool | None = None,
) -> None:
    connection.execute(
        "insert into taken_mail (source, key, case_id, unfiled_id, problem, checked)"
        " values (%s, %s, %s, %s, %s, %s) on conflict (source, key) do update"
        " set case_id = excluded.case_id, unfiled_id = excluded.unfiled_id,"
        "     problem = excluded.problem, checked = excluded.checked, taken_at = now()",
        [source, key, claim_id, unfiled_id, problem, checked],
    )


def mostly_checked(connection: Connection, source: str) -> bool:
    """Whether most of the latest messages taken from there had Authentication-Results."""
    return bool(
        connection.value(
            "select avg(checked::integer) > 0.5 from (select checked from taken_mail"
            " where source = %s and checked is not null order by taken_at desc limit 50) latest",
            [source],
        )
    )


def forget_gone(connection: Connection, source: str, present: list[str]) -> None:
    """An unreadable message that has been moved or replaced is no longer named at each run."""
    connection.execute(
        "delete from taken_mail where source = %s and problem is not null"
        " and key not in (select unnest(%s::text[]))",
        [source, present],
    )


def unreadable(connection: Connection, source: str) -> list[Row]:
    """Except those that a person has filed or dismissed."""
    return connection.rows(
        "select t.key, t.problem, unfiled_id"
        " from taken_mail t left join unfiled_mail u on u.id = unfiled_id"
        " where t.problem is not null and source = %s and coalesce(u.state, 'waiting') = 'waiting'"
        " order by taken_at",
        [source],
    )


def unassessed(connection: Connection, source: str) -> list[str]:
    """Claims that mail came for, and that an interrupted run did not bring to a stop."""
    return connection.column(
        "select id from cases where status in ('queued', 'assessing')"
        " and id in (select case_id from taken_mail where source = %s) order by arrival",
        [source],
    )
