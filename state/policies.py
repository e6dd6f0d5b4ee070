"""Terms from the policy system. An extract of any size streams through in bounded memory."""

from collections.abc import Iterable
from dataclasses import dataclass

from insurance.errors import Refusal
from insurance.terms import PolicyTerm, State, policy_key
from state.connection import Connection


@dataclass(frozen=True)
class Imported:
    added: int
    superseded: int
    unchanged: int
    refusals: list[Refusal]
    affected_claims: list[str]  # open claims on a policy that changed
    unpublished_wordings: list[str]


def import_terms(connection: Connection, rows: Iterable[tuple[str, PolicyTerm]]) -> Imported:
    """A row supersedes any stored term of its policy that it overlaps. Call in a transaction."""
    connection.execute("lock table terms in share row exclusive mode")
    connection.execute(
        "create temporary table extract (n bigint, place text, policy_key text, policy_number text,"
        " starts timestamptz, ends timestamptz, term jsonb, holder jsonb) on commit drop"
    )
    with connection.cursor().copy("copy extract from stdin") as copy:
        for n, (place, row) in enumerate(rows):
            number = row.policy_number
            # Options in another order are the same term.
            term = row.term.model_copy(update={"options": tuple(sorted(set(row.term.options)))})
            documents = term.model_dump_json(), row.holder.model_dump_json()
            # A term cancelled before it began is empty, and overlaps nothing.
            period = term.term_start, max(term.term_start, term.ends)
            copy.write_row((n, place, policy_key(number), number, *period, *documents))
    connection.execute("analyze extract")
    connection.execute(
        "delete from extract e using extract first where first.n < e.n and"
        " (first.policy_key, first.term, first.holder) = (e.policy_key, e.term, e.holder)"
    )
    # Nothing says which of two overlapping rows is right, so neither is taken.
    clashes = connection.rows(
        "with gone as (delete from extract e using extract other"
        "  where other.policy_key = e.policy_key and other.n <> e.n"
        "    and (other.starts = e.starts"
        "         or tstzrange(other.starts, other.ends) && tstzrange(e.starts, e.ends))"
        "  returning e.n, e.place, other.place as other)"
        " select * from gone order by n"
    )
    unchanged = connection.execute(
        "delete from extract e using terms t where t.superseded_at is null"
        " and (t.policy_key, t.term, t.holder) = (e.policy_key, e.term, e.holder)"
    )
    superseded = connection.execute(
        "update terms t set superseded_at = now() from extract e"
        " where t.superseded_at is null and t.policy_key = e.policy_key"
        "   and (t.starts = e.starts or tstzrange(t.starts, t.ends) && tstzrange(e.starts, e.ends))"
    )
    added = connection.execute(
        "insert into terms (policy_key, policy_number, starts, ends, term, holder)"
        " select policy_key, policy_number, starts, ends, term, holder from extract order by n"
    )
    fix = "Keep one row for each term, and import the file again."
    return Imported(
        added.rowcount,
        superseded.rowcount,
        unchanged.rowcount,
        [Refusal(f"This term overlaps {row['other']}.", fix, row["place"]) for row in clashes],
        connection.column(
            "select id from cases where closed_as is null"
            " and policy_key in (select policy_key from extract) order by id"
        ),
        connection.column(
            "select term ->> 'wording' from extract except select id from wordings order by 1"
        ),
    )


def state_of(connection: Connection, policy_number: str) -> State | None:
    """The state in the policy's latest term, or None when there is no such policy."""
    state: State | None = connection.value(
        "select term ->> 'state' from terms where policy_key = %s and superseded_at is null"
        " order by starts desc limit 1",
        [policy_key(policy_number)],
    )
    return state
