"""Terms from the policy system. An extract of any size streams through in bounded memory."""

from collections.abc import Iterable
from dataclasses import dataclass

from insurance import conditions
from insurance.errors import Refusal
from insurance.terms import PolicyTerm, State, Term, policy_key
from readers.tables.term_names import LEVELS, OPTIONS, usual_name
from state.db.connection import Connection, jsonb

MAX_REFUSALS = 100


@dataclass(frozen=True)
class Imported:
    added: int
    superseded: int
    unchanged: int
    replaced: int  # cancelled rows that gave way to a replacement in the same extract
    refused: int
    refusals: list[Refusal]  # the first of them
    affected_claims: list[str]  # open claims on a policy that changed
    unpublished_wordings: list[str]
    placed_claims: list[str]  # those whose postcode changed with their policy's
    new_phones: int  # stored terms that took them in place
    new_postcodes: int


def import_terms(connection: Connection, rows: Iterable[tuple[str, PolicyTerm]]) -> Imported:
    """A row supersedes any stored term of its policy that it overlaps. Call in a transaction."""
    connection.execute("lock table terms in share row exclusive mode")
    connection.execute(
        "create temporary table extract (n bigint, place text, policy_key text, policy_number text,"
        " starts timestamptz, ends timestamptz, term jsonb, holder jsonb, phones text[],"
        " postcode text) on commit drop"
    )
    with connection.cursor().copy("copy extract from stdin") as copy:
        for n, (place, row) in enumerate(rows):
            number = row.policy_number
            # Options in another order are the same term.
            term, options = row.term, tuple(sorted(set(row.term.options)))
            if options != term.options:
                term = term.model_copy(update={"options": options})
            # Terms stored before there were named excesses have no such key, and must still match.
            absent = None if term.excesses else {"excesses"}
            documents = term.model_dump_json(exclude=absent), row.holder.model_dump_json()
            # A term cancelled before it began is empty, and overlaps nothing.
            period = term.term_start, max(term.term_start, term.ends)
            beside = list(row.phones), row.postcode
            copy.write_row((n, place, policy_key(number), number, *period, *documents, *beside))
    connection.execute("analyze extract")
    connection.execute("set local work_mem = '64MB'")
    replaced = _drop_repeats(connection)
    refused, refusals = _drop_clashes(connection)
    new_phones, new_postcodes = _take_phones(connection), _take_postcodes(connection)
    unchanged = connection.execute(
        "delete from extract e using terms t where t.superseded_at is null"
        " and (t.policy_key, t.term, t.holder) = (e.policy_key, e.term, e.holder)"
    )
    respelt = _drop_respelt(connection)
    superseded = connection.execute(
        "update terms t set superseded_at = now() from extract e"
        " where t.superseded_at is null and t.policy_key = e.policy_key"
        "   and (t.starts = e.starts or tstzrange(t.starts, t.ends) && tstzrange(e.starts, e.ends))"
    )
    added = connection.execute(
        "insert into terms"
        " (policy_key, policy_number, starts, ends, term, holder, phones, postcode)"
        " select policy_key, policy_number, starts, ends, term, holder, phones, postcode"
        " from extract order by n"
    )
    return Imported(
        added.rowcount,
        superseded.rowcount,
        unchanged.rowcount + respelt,
        replaced,
        refused,
        refusals,
        connection.column(
            "select id from cases where closed_as is null"
            " and policy_key in (select policy_key from extract) order by id"
        ),
        connection.column(
            "select term ->> 'wording' from extract except select id from wordings order by 1"
        ),
        connection.column(
            "update cases set own_postcode = null"  # a trigger then takes the policy's
            " where policy_key in (table placed union select policy_key from extract)"
            " and own_postcode is null"
            " and postcode is distinct from policy_postcode(policy_key, lost_to) returning id"
        ),
        new_phones,
        new_postcodes,
    )


def names_in_rules(connection: Connection) -> dict[str, set[str]]:
    """By wording, the levels, options and excesses that its rules or its supplements' name."""
    rows = connection.rows(
        "select distinct coalesce(amends, w.id) as id, body ->> 'applies' as applies,"
        " rule ->> 'when' as condition, rule ->> 'named_excess' as excess"
        " from wordings w join clauses on wording_id = w.id"
        " cross join jsonb_array_elements(body -> 'rules') rule"
    )
    named: dict[str, set[str]] = {}
    for row in rows:
        whens = filter(None, (row["applies"], row["condition"]))
        words = (word for when in whens for word in conditions.words(when))
        named.setdefault(row["id"], set()).update(words, filter(None, [row["excess"]]))
    return named


def _take_phones(connection: Connection) -> int:
    """A stored term takes its row's numbers in place. An extract that has none takes none away."""
    if connection.value("select exists (select from extract where phones <> '{}')"):
        return connection.execute(
            "update terms t set phones = e.phones from extract e where t.superseded_at is null"
            " and (t.policy_key, t.starts, t.holder) = (e.policy_key, e.starts, e.holder)"
            " and t.phones <> e.phones"
        ).rowcount
    connection.execute(
        "update extract e set phones = t.phones from (select distinct on (policy_key) *"
        "   from terms where superseded_at is null and policy_key in"
        "     (select policy_key from terms where phones <> '{}')"
        "   order by policy_key, starts desc) t"
        " where t.policy_key = e.policy_key and same_details(t.holder, e.holder)"
    )
    return 0


def _take_postcodes(connection: Connection) -> int:
    """A stored term takes its row's in place. A row with none keeps the one for its address."""
    placed = connection.execute(
        "create temporary table placed on commit drop as with changed as ("
        "   update terms t set postcode = e.postcode from extract e where t.superseded_at is null"
        "   and (t.policy_key, t.starts, t.holder) = (e.policy_key, e.starts, e.holder)"
        "   and e.postcode is not null and t.postcode is distinct from e.postcode"
        "   returning t.policy_key) table changed"
    )
    connection.execute(
        "update extract e set postcode = t.postcode from terms t where t.superseded_at is null"
        " and t.policy_key = e.policy_key and e.postcode is null and t.postcode is not null"
        " and address_key(t.holder) is not distinct from address_key(e.holder)"
    )
    return placed.rowcount


def _drop_respelt(connection: Connection) -> int:
    """Drop rows whose stored term differs only in how a level or an option was spelt.

    A spelling that one release stored as it was, a later one may know by its usual name.
    """
    connection.execute(
        "create temporary table alike on commit drop as select n, jsonb_build_array("
        "   t.term -> 'cover_level', t.term -> 'options',"
        "   e.term -> 'cover_level', e.term -> 'options') as names"
        " from extract e join terms t using (policy_key, holder) where t.superseded_at is null"
        "   and t.term - 'cover_level' - 'options' = e.term - 'cover_level' - 'options'"
    )

    def usual(level: str | None, options: list[str]) -> object:
        return level and usual_name(level, LEVELS), {usual_name(o, OPTIONS) for o in options}

    pairs = connection.column("select distinct names from alike")
    same = [names for names in pairs if usual(*names[:2]) == usual(*names[2:])]
    return connection.execute(
        "delete from extract where n in"
        " (select n from alike where names in (select jsonb_array_elements(%s)))",
        [jsonb(same)],
    ).rowcount


def _drop_repeats(connection: Connection) -> int:
    """Drop repeated rows, and cancelled terms that were reissued. Returns the number of those."""
    connection.execute(
        "create temporary table rivals on commit drop as select * from extract"
        " where (policy_key, starts) in"
        "   (select policy_key, starts from extract group by 1, 2 having count(*) > 1)"
    )
    connection.execute(
        "with repeats as (delete from rivals where n in (select n from (select n, row_number()"
        "   over (partition by policy_key, starts, term, holder order by n) from rivals) numbered"
        "   where row_number > 1) returning n)"
        " delete from extract where n in (table repeats)"
    )
    # Two rows that differ only in a cancellation may be one term, before and after it. Taking the
    # uncancelled one would then give cover that has ended, so those are left to clash.
    return connection.execute(
        "with longest as (select distinct on (policy_key, starts) * from rivals"
        "   order by policy_key, starts, ends desc, n)"
        " delete from extract e using longest l"
        " where (l.policy_key, l.starts) = (e.policy_key, e.starts) and l.n <> e.n"
        "   and (e.ends = e.starts"
        "        or e.term ->> 'cancelled_at' is not null and l.term ->> 'cancelled_at' is null"
        "           and (e.term - 'cancelled_at', e.holder) <> (l.term - 'cancelled_at', l.holder))"
    ).rowcount


def _drop_clashes(connection: Connection) -> tuple[int, list[Refusal]]:
    """Nothing says which of two overlapping rows is right, so neither is taken."""
    # Sorted, not joined: a column of one repeated policy number would make a join quadratic.
    clashes = connection.rows(
        "with ordered as (select n,"
        "   starts < max(ends) over (w rows between unbounded preceding and 1 preceding)"
        "     or lead(starts) over w < ends as clashes"
        "   from extract where ends > starts"
        "   window w as (partition by policy_key order by starts, n)),"
        " gone as (delete from extract where n in (select n from ordered where clashes)"
        "   returning n, place, policy_key, tstzrange(starts, ends) as period)"
        " select place, (select count(*) from gone) as total, (select place from gone o"
        "   where o.policy_key = e.policy_key and o.n <> e.n and o.period && e.period limit 1)"
        " as other from (select * from gone order by n limit %s) e order by n",
        [MAX_REFUSALS],
    )
    fix = "Keep one row for each term, and import the file again."
    refusals = [
        Refusal(f"This term overlaps {row['other']}.", fix, row["place"]) for row in clashes
    ]
    return (clashes[0]["total"] if clashes else 0), refusals


def state_of(connection: Connection, policy_number: str) -> State | None:
    """The state in the policy's latest term, or None when there is no such policy."""
    state: State | None = connection.value(
        "select term ->> 'state' from terms where policy_key = %s and superseded_at is null"
        " order by starts desc limit 1",
        [policy_key(policy_number)],
    )
    return state


def latest_terms(connection: Connection, keys: Iterable[str]) -> dict[str, PolicyTerm]:
    """The latest term of each of these policy keys that is a known policy."""
    rows = connection.rows(
        "select distinct on (policy_key) policy_key, policy_number, holder, term from terms"
        " where policy_key = any(%s) and superseded_at is null order by policy_key, starts desc",
        [list(keys)],
    )
    return {row.pop("policy_key"): PolicyTerm.model_validate(row) for row in rows}


def held_by(connection: Connection, address: str) -> list[PolicyTerm]:
    """The latest term of each policy whose holder now has this email address."""
    query = "select policy_key from terms where email_key(holder) = lower(%s)"
    terms = latest_terms(connection, connection.column(query, [address])).values()
    return [each for each in terms if (each.holder.email or "").lower() == address.lower()]


def phones(connection: Connection, term_id: int) -> list[str]:
    return connection.column("select unnest(phones) from terms where id = %s", [term_id])


def term(connection: Connection, term_id: int) -> Term:
    """Whether or not a later extract has superseded it."""
    return Term.model_validate(connection.value("select term from terms where id = %s", [term_id]))
