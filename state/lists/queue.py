"""The claims in the order that people should work them, and who has each.

A page is found by its place in that order, so nothing counts or skips the claims before it.
"""

import re
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Literal

from psycopg.sql import SQL

from insurance.clocks.rules import Clock
from insurance.errors import Forbidden, Refusal
from insurance.terms import DEFAULT_ZONE, ZONES, policy_key
from state.claims.casefile import Status, no_such_claim
from state.claims.change import Change
from state.db.connection import Connection, Row, jsonb
from state.lists.filters import EVERYTHING, Filters
from state.lists.search import TERM_MATCHES, sought
from state.people.users import Right, User, roles_with

PAGE = 50
WAITING = (
    Status.AWAITING_RELEASE,
    Status.WITH_PERSON,
    Status.PARTIALLY_ASSESSED,
    Status.INVALID_INPUT,
)

_ROWS = SQL(Path(__file__).with_suffix(".sql").read_text("utf-8"))
_DUE = SQL("coalesce(next_due, '9999-12-31')")
_AT_RISK = SQL("{} <= %(near)s").format(_DUE)

# A search reads the head of the queue first, where a common name fills a page at once. Failing
# that, the indexes find every match. PostgreSQL cannot tell which is quicker for part of a name.
_HEAD = 5 * PAGE
_CLAIM_MATCHES = SQL(
    "upper(id) like %(id)s or policy_key like %(policy)s or phones && %(phones)s::text[]"
    " or name_words(claimant ->> 'name') @@ %(words)s::tsquery"
    " or (%(by_contact)s and person_words(claimant) @@ %(words)s::tsquery)"
)
_MATCHES_AT_HEAD = SQL(
    "(select * from (select * from cases where {where} order by {order} limit {head}) c"
    " where {claim} or (select true from terms where policy_key = c.policy_key and {holder}"
    "   limit 1)) matches"
)
# The array has each policy looked up by its key, where a plain join would read every claim.
_MATCHES = SQL(
    "(select * from cases where {claim} union all"
    " select cases.* from unnest(array(select distinct policy_key from terms where {holder}))"
    "   as held (policy_key) join cases using (policy_key) where ({claim}) is not true) matches"
)


class View(StrEnum):
    WAITING = "waiting"  # for a person, or near a deadline whoever it waits for
    MINE = "mine"
    UNASSIGNED = "unassigned"
    AT_RISK = "at_risk"
    REFERRED = "referred"  # for recovery or investigation
    ALL = "all"


# An owed advance always puts a claim in danger, which an index finds.
_ADVANCE_OWED = SQL(
    "-danger < 0 and (select true from deadlines where case_id = id and clock = %(advance)s)"
)
_LETTER_HELD_UP = SQL(
    "id = any(array(select case_id from outbox join drafts d on d.id = draft_id"
    " where delivery not in ('sent', 'abandoned') and outbox.problem is not null))"
)
# The first test is for the index: no zone is more than a day ahead of another.
_DUE_REMINDERS = SQL(
    "(select r.* from reminders r where due <= current_date + 2 and due <= (now() at time zone"
    " coalesce((select %(zones)s ->> (term ->> 'state') from cases k join terms using (policy_key)"
    "   where k.id = r.case_id and superseded_at is null order by starts desc limit 1),"
    " %(zone)s))::date) reminder"
)
_REMINDED = SQL("id = any(array(select case_id from {}))").format(_DUE_REMINDERS)
_PAYMENT_WAITING = SQL(
    "id = any(array(select case_id from proposals where action = 'pay' and state = 'open'))"
)
_NEEDS_PERSON = SQL("(status = any(%(waiting)s) or {} or {} or {} or {} or {})").format(
    _AT_RISK, _ADVANCE_OWED, _LETTER_HELD_UP, _REMINDED, _PAYMENT_WAITING
)
# A claim is nobody's while its handler is disabled, or has a role that handles none.
_NOBODYS = SQL(
    "(assigned_to is null or assigned_to ="
    " any(array(select login from users where disabled or role <> all(%(handling)s))))"
)
_VIEWS = {
    View.WAITING: _NEEDS_PERSON,
    View.MINE: SQL("assigned_to = %(login)s and (status <> 'closed' or {} or {} or {})").format(
        _AT_RISK, _REMINDED, _PAYMENT_WAITING
    ),
    View.UNASSIGNED: SQL("{} and {}").format(_NOBODYS, _NEEDS_PERSON),
    View.AT_RISK: _AT_RISK,
    View.REFERRED: SQL("id = any(array(select case_id from referrals))"),
    View.ALL: SQL("true"),
    "free": SQL("(assigned_to = %(login)s or {}) and {}").format(_NOBODYS, _NEEDS_PERSON),
}


@dataclass(frozen=True)
class Page:
    rows: list[Row]
    after: str | None  # where the next page starts, if there is one


def search(
    connection: Connection,
    near: date,
    view: View | Literal["free"] = View.WAITING,
    *,
    login: str = "",
    only: Filters = EVERYTHING,
    text: str = "",
    after: str = "",
    by_danger: bool = True,
    by_contact: bool = False,
    limit: int = PAGE,
) -> Page:
    """One page. A deadline on or before `near` is at risk; `free` waits for nobody but `login`.

    `text` is the start of a claim id, or whatever finds a policy. Only with `by_contact` does a
    phone number, a claimant's own address or a postcode match, since not every reader may know
    those. Without `by_danger`, neither the order nor `after` gives a safety flag away.
    """
    if only.postcode and not by_contact:
        raise Forbidden("Only those who handle claims may find them by postcode.", "Leave it out.")
    order = SQL("-danger, {}, arrival" if by_danger else "{}, arrival").format(_DUE)
    conditions = [_VIEWS[view], *only.conditions()]
    params = {"near": near, "login": login, "waiting": list(WAITING)}
    params |= {"advance": Clock.URGENT_NEED.value, "handling": roles_with(Right.HANDLE)}
    params |= {"zones": jsonb(ZONES), "zone": DEFAULT_ZONE}
    params |= only.values(connection)
    if after:
        place = "-%(danger)s, %(due)s, %(arrival)s" if by_danger else "%(due)s, %(arrival)s"
        conditions.append(SQL("({}) > ({})").format(order, SQL(place)))
    text = text.strip()
    parts = {"where": SQL(" and ").join(conditions), "order": order}
    given = {**params, **_place(after), "limit": limit + 1}
    given |= _sought(connection, text, by_contact) if text else {}
    for source in (_MATCHES_AT_HEAD, _MATCHES) if text else (SQL("cases"),):
        claims = source.format(claim=_CLAIM_MATCHES, holder=TERM_MATCHES, head=_HEAD, **parts)
        query = _ROWS.format(claims=claims, due_reminders=_DUE_REMINDERS, **parts)
        # The best index depends on the values, so no plan is kept.
        rows = connection.execute(query, given, prepare=False).fetchall()
        if len(rows) > limit:
            break
    else:
        return Page(rows, None)
    last = rows[limit - 1]
    danger = last["danger"] if by_danger else 0
    return Page(rows[:limit], f"{danger}_{last['next_due'] or date.max}_{last['arrival']}")


def handlers(connection: Connection) -> list[User]:
    """Those who can be given a claim."""
    rows = connection.rows("select login, name, role from users where not disabled order by name")
    return [user for user in map(User.model_validate, rows) if user.may(Right.HANDLE)]


def assignee(connection: Connection, claim_id: str) -> User | None:
    """None, too, while whoever was given the claim cannot handle it."""
    for row in connection.rows(
        "select login, name, role from cases c left join users"
        " on login = assigned_to and not disabled and role = any(%s) where c.id = %s",
        [roles_with(Right.HANDLE), claim_id],
    ):
        return User.model_validate(row) if row["login"] else None
    raise no_such_claim(claim_id)


def assign(change: Change, login: str | None) -> bool:
    """False if it was so already. The version stays, so an approval still counts.

    The caller records it, with an `about` of its own, since one version can see many.
    """
    login = login.strip().lower() if login else None
    if login and login not in {user.login for user in handlers(change.connection)}:
        raise Refusal(f"{login} does not handle claims.", "Choose a handler or a senior.")
    changed = change.connection.execute(
        "update cases set assigned_to = %(login)s"
        " where id = %(case)s and assigned_to is distinct from %(login)s",
        {"login": login, "case": change.claim_id},
    )
    return changed.rowcount == 1


def _sought(connection: Connection, text: str, by_contact: bool) -> dict[str, object]:
    key, ways = policy_key(text), sought(connection, text)
    return ways | {
        "by_contact": by_contact,
        "phones": ways["phones"] if by_contact else None,
        "id": re.sub(r"([\\%_])", r"\\\1", text.upper()) + "%",
        "policy": key + "%" if key else None,
    }


def _place(after: str) -> dict[str, object]:
    if not after:
        return {}
    try:
        danger, due, arrival = after.split("_")
        return {"danger": int(danger), "due": date.fromisoformat(due), "arrival": int(arrival)}
    except ValueError:
        raise Refusal("That is not a page of the queue.", "Start from the first page.") from None
