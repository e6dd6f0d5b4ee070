"""Faults in the product's own running, for whoever operates it."""

from insurance.errors import Refusal
from state.connection import Connection, Row


def raise_incident(connection: Connection, key: str, claim_id: str, kind: str, detail: str) -> None:
    connection.execute(
        "insert into incidents (key, case_id, kind, detail) values (%s, %s, %s, %s)"
        " on conflict do nothing",
        [key, claim_id, kind, detail],
    )


def listed(connection: Connection, *, resolved_too: bool) -> list[Row]:
    return connection.rows(
        "select id, case_id as claim_id, kind, detail, opened_at, resolved_by from incidents"
        " where resolved_at is null or %s order by id",
        [resolved_too],
    )


def resolve(connection: Connection, incident: int, person: str) -> str:
    """Returns the claim that it concerns."""
    claim_id: str | None = connection.value(
        "update incidents set resolved_by = %s, resolved_at = now()"
        " where id = %s and resolved_at is null returning case_id",
        [person, incident],
    )
    if claim_id is None:
        raise Refusal(f"There is no open incident {incident}.", "See `claimsdesk incidents`.")
    return claim_id
