"""What a claim's clocks are worked out from, and the open deadlines that result."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any

from insurance.claim import Message
from insurance.clocks.deadlines import Deadline
from insurance.findings import Finding
from insurance.letters.plan import Plan
from insurance.terms import State
from insurance.values import Value
from state.claims.change import Change
from state.claims.envelopes import FINDINGS
from state.db.connection import Connection, Row

_QUERY = Path(__file__).with_suffix(".sql").read_text("utf-8")


class Entry(Value):
    id: int
    at: datetime
    case_version: int
    action: str
    detail: dict[str, Any]
    sent_at: datetime | None  # of the email that it added


@dataclass(frozen=True)
class Found:
    """Equal bodies are one object."""

    id: int
    body: Finding
    added_in: int
    withdrawn_in: int | None

    def stands_at(self, version: int) -> bool:
        return self.added_in <= version < (self.withdrawn_in or version + 1)


class Letter(Value):
    kind: str
    released_at: datetime
    sent_at: datetime | None
    plan: Plan | None  # of a letter about the claim itself


class HeldEmail(Value):
    """The customer's own, which no agent has read."""

    received_at: datetime
    flags: tuple[str, ...]


class Past(Value):
    """Withdrawn findings are here too. A letter that may not have arrived is not."""

    id: str
    received_at: datetime
    last_contact: date | None
    state: State | None
    entries: tuple[Entry, ...]
    messages: tuple[Message, ...]
    first_pages: dict[int, str]  # by document
    moved: frozenset[str]  # the messages and documents that went to another claim
    held: tuple[HeldEmail, ...]
    findings: tuple[Found, ...]
    letters: tuple[Letter, ...]


def pasts(connection: Connection, claim_ids: Sequence[str]) -> list[Past]:
    """One for each of these claims that was accepted, and not merged into another."""
    rows = connection.rows(_QUERY, [list(claim_ids)])
    return [Past.model_validate(row | {"findings": _found(row["findings"])}) for row in rows]


def _found(groups: Sequence[Row]) -> list[Found]:
    bodies = FINDINGS.validate_python([group["body"] for group in groups])
    found = (
        Found(id, body, added_in, withdrawn_in)
        for body, group in zip(bodies, groups, strict=True)
        for id, added_in, withdrawn_in in group["rows"]
    )
    return sorted(found, key=lambda each: each.id)


def store(change: Change, owed: Sequence[Deadline], danger: int) -> None:
    change.connection.execute(
        "with gone as (delete from deadlines"
        "   where case_id = %(case)s and clock <> all(%(clocks)s::text[])),"
        " kept as (insert into deadlines"
        "   select %(case)s, * from unnest(%(clocks)s::text[], %(dues)s::date[])"
        "   on conflict (case_id, clock) do update set due = excluded.due"
        "   where deadlines.due <> excluded.due)"
        " update cases set next_due = %(next)s, danger = %(danger)s where id = %(case)s"
        " and (next_due, danger) is distinct from (%(next)s::date, %(danger)s::smallint)",
        {
            "case": change.claim_id,
            "clocks": [deadline.clock.value for deadline in owed],
            "dues": [deadline.due for deadline in owed],
            "next": min((deadline.due for deadline in owed), default=None),
            "danger": danger,
        },
    )


def open_deadlines(connection: Connection, until: date | None = None) -> list[Row]:
    """Those due on or before this day, the earliest first."""
    return connection.rows(
        "select case_id as claim_id, clock, due from deadlines"
        " where due <= coalesce(%s::date, 'infinity') order by due, case_id, clock",
        [until],
    )


def count_overdue(connection: Connection, today: date) -> int:
    return int(connection.value("select count(*) from deadlines where due < %s", [today]))


def claims_to_reckon(connection: Connection, *, finished_too: bool) -> list[str]:
    """Those that may owe something now or, with the finished ones, may ever have."""
    return connection.column(
        "select id from cases where problem is null and (%s or next_due is not null"
        " or status not in ('released', 'closed') or id in (select case_id from drafts"
        "   join outbox on draft_id = id where delivery in ('refused', 'uncertain', 'abandoned')))"
        " order by arrival",
        [finished_too],
    )
