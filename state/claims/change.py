"""A write to one case. Its effects and their entry in the record commit together, or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from psycopg import Rollback

from insurance.actions import Action
from insurance.errors import Outdated
from state import jobs
from state.audit import record
from state.audit.record import STAYS, Actor, Moves
from state.claims import casefile
from state.claims.casefile import CaseFile, Status
from state.db.connection import Connection
from state.db.database import Database


class Change:
    """Holds the case's row lock, so nothing else changes the case until the transaction ends."""

    def __init__(self, connection: Connection, claim_id: str, kept: CaseFile | None = None) -> None:
        """A `kept` case stands in for reading it again, if nothing has happened to it since."""
        self.connection, self.claim_id = connection, claim_id
        row = connection.execute(
            "select version, record_length, events, exists(select from incidents"
            "   where kind = 'breaker' and resolved_at is null) as halted"
            " from cases where id = %s for no key update",
            [claim_id],
        ).fetchone()
        if row is None:
            raise casefile.no_such_claim(claim_id)
        self.read_version: int = row["version"]
        if kept and all(getattr(kept, name) == value for name, value in row.items()):
            self.case = kept

    @property
    def next_version(self) -> int:
        return self.read_version + 1

    @cached_property
    def case(self) -> CaseFile:
        """The case as it stood when this was first read."""
        return casefile.load(self.connection, self.claim_id)

    def reread(self) -> CaseFile:
        """The case with what this change has written so far. `case` gives the same from now on."""
        self.case = casefile.load(self.connection, self.claim_id)
        return self.case

    def go_on_from(self, case: CaseFile) -> None:
        """Begin another change in the same transaction, on the case as this one has left it."""
        self.case, self.read_version = case, case.version

    def require_version(self, seen: int | None) -> None:
        """Refuse to act for a person whose page is older than the case."""
        if seen is not None and seen != self.read_version:
            raise Outdated(f"{self.claim_id} has changed since you opened it.", "Check it again.")

    def record(
        self,
        actor: Actor,
        action: Action | str,
        detail: dict[str, Any],
        rationale: str = "",
        *,
        about: object = "",
        moves: Moves = STAYS,
    ) -> None:
        """If the same thing was already done at this version, the whole change is abandoned."""
        key = f"{action}:{about}:{self.read_version}"
        entry = (self.claim_id, self.read_version, actor, action, key, detail, rationale)
        if not record.append(self.connection, *entry, moves):
            raise Rollback

    def bump_version(self) -> None:
        """What is known has changed, so approvals and steps under way no longer count."""
        self.connection.execute(
            "update cases set version = %s, status = case when status in ('assessing', 'closed')"
            " then status else 'queued' end where id = %s",
            [self.next_version, self.claim_id],
        )

    def count_event(self, actor: Actor, *, aside: bool = False, resume: bool = True) -> None:
        """A customer, a handler or a clock acted, which restarts the count towards the cap.

        What a person does `aside`, on another subject, is no sign that they have seen to the claim.
        """
        self.connection.execute(
            "update cases set events = events + 1, dispatches = 0,"
            " handled_in = case when %s then version else handled_in end where id = %s",
            [actor.is_person and not aside, self.claim_id],
        )
        if resume:
            self.enqueue(int(actor.is_person))  # their work does not wait behind a backlog

    def enqueue(self, priority: int = 0) -> None:
        """Have the claim advanced once this commits, as soon as its known danger calls for."""
        danger = self.connection.value("select danger from cases where id = %s", [self.claim_id])
        jobs.enqueue(self.connection, self.claim_id, max(danger, priority))

    def set_status(self, status: Status) -> None:
        query = "update cases set status = %s where id = %s"
        self.connection.execute(query, [status, self.claim_id])


def lock_cases(connection: Connection, claim_ids: list[str]) -> None:
    """Until the transaction ends. Always in one order, so that two callers cannot deadlock."""
    query = "select from cases where id = any(%s) order by id for no key update"
    connection.execute(query, [claim_ids])


@contextmanager
def case_transaction(
    database: Database, claim_id: str, kept: CaseFile | None = None
) -> Iterator[Change]:
    with database.connect() as connection, connection.transaction():
        yield Change(connection, claim_id, kept)
