"""The permission table as PostgreSQL enforces it, asked directly under each agent's own login."""

import re
from contextlib import suppress
from datetime import timedelta

import psycopg
import pytest
from psycopg import sql
from psycopg.errors import InsufficientPrivilege

from insurance.claim import Item
from insurance.findings import Citation, FlagFinding
from insurance.position import ClauseRef
from insurance.vocabulary import Flag, Step
from state.claims import envelopes
from state.claims.change import case_transaction
from state.db.access_tokens import Lapsed, Scope, issue_token

WHOLE = None
READS = {
    Step.TRIAGE: dict.fromkeys(["accounts", "itemisations", "messages", "vocabularies"], WHOLE),
    Step.COVER: {
        **dict.fromkeys(["accounts", "itemisations", "messages"], WHOLE),
        **dict.fromkeys(["findings", "wordings", "clauses"], WHOLE),
        "terms": {"id", "term"},
    },
    Step.EVIDENCE: {
        "findings": WHOLE,
        "vocabularies": WHOLE,
        "documents": {"id", "sha256", "added_in", "moved_in", "from_supplier", "ours"},
        "files": {"sha256", "scan"},
    },
    Step.CORRESPONDENCE: {
        "findings": WHOLE,
        "clauses": WHOLE,
        "wordings": {"id", "header"},
        "drafts": {"id", "subject", "plan"},
    },
}
CATALOGUE = """
    select relname as name, relkind as kind, array_agg(attname::text order by attnum) as columns,
           min(attname::text) filter (where attidentity = '') as writable
    from pg_class c join pg_attribute on attrelid = c.oid
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm', 'f', 'S')
      and attnum > 0 and not attisdropped
    group by relname, relkind"""


def query(text, *names):
    return sql.SQL(text).format(*map(sql.Identifier, names))


def outcome(connection, statement):
    try:
        connection.execute(statement)
    except InsufficientPrivilege:
        return "denied"
    return "allowed"


def seen(database, agent, token):
    """Every row that the agent's login can read with this token, by table."""
    with psycopg.connect(database.logins[agent].conninfo) as connection:
        if token is not None:
            connection.execute("select set_config('claimsdesk.pass', %s, false)", [token])
        return {
            table: connection.execute(
                sql.SQL("select {} from {}").format(
                    sql.SQL(", ").join(map(sql.Identifier, sorted(columns)))
                    if columns
                    else sql.SQL("*"),
                    sql.Identifier(table),
                )
            ).fetchall()
            for table, columns in READS[agent].items()
        }


@pytest.fixture
def scope(insurer):
    """For CL-1, which has a released letter and a safety flag. CL-2 is someone else's."""
    insurer.run({"quote.txt": b"Quote for cabinets. Total $4,200.00"})
    insurer.handling().itemise([Item(description="cabinets")])
    insurer.advance()
    insurer.release()
    other = {"claim_id": "CL-2", "policy_number": "HOM-500002"}
    insurer.run({"q.txt": b"Quote by Zebedee"}, description="Zebedee's pipe burst.", **other)
    insurer.handling("CL-2").itemise([Item(description="Zebedee's floor")])
    insurer.advance("CL-2")
    insurer.release("CL-2")
    cited = [Citation(source="person", ref="correct")]
    with case_transaction(insurer.database, "CL-1") as change:
        envelopes.add_findings(change, [FlagFinding(flag=Flag.FAMILY_VIOLENCE, citations=cited)])
    case = insurer.case()
    clause = insurer.rows("select id from clauses where wording_id = 'HOME-2026'")[0]["id"]
    return Scope(
        claim_id="CL-1",
        version=case.version,
        zone=case.zone,
        pinning=case.pinning,
        clauses=[ClauseRef(wording="HOME-2026", clause=clause)],
    )


@pytest.mark.parametrize("agent", Step)
def test_an_agent_can_select_the_columns_in_its_row_and_no_others(insurer, agent):
    tables = insurer.rows(CATALOGUE)
    assert {"rationales", "passes", "agent_logins", "checkpoints"} <= {t["name"] for t in tables}
    with psycopg.connect(insurer.database.logins[agent].conninfo, autocommit=True) as connection:
        readable = {
            (table["name"], column)
            for table in tables
            for column in table["columns"]
            if outcome(connection, query("select {} from {}", column, table["name"])) == "allowed"
        }
    columns = {table["name"]: table["columns"] for table in tables}
    assert readable == {(t, c) for t, some in READS[agent].items() for c in some or columns[t]}


@pytest.mark.parametrize("agent", Step)
def test_an_agent_cannot_write_even_with_read_only_switched_off(insurer, agent):
    writes = [
        "create table mine (a int)",
        "create temporary table mine (a int)",
        "create schema mine",
        "select lo_from_bytea(0, 'x')",
        "select nextval('record_id_seq')",
        "alter table findings disable row level security",
        *(query("set role {}", o.role) for a, o in insurer.database.logins.items() if a != agent),
    ]
    for table in (table for table in insurer.rows(CATALOGUE) if table["kind"] in "rp"):
        name, column = table["name"], table["writable"]
        writes += [
            query("insert into {} default values", name),
            query("update {} set {} = default", name, column),
            query("delete from {}", name),
            query("truncate {}", name),
        ]
    with psycopg.connect(insurer.database.logins[agent].conninfo, autocommit=True) as connection:
        assert connection.execute("show transaction_read_only").fetchone() == ("on",)
        connection.execute("set default_transaction_read_only = off")
        assert connection.execute("show transaction_read_only").fetchone() == ("off",)
        assert [write for write in writes if outcome(connection, write) == "allowed"] == []


def test_a_pass_shows_its_own_case_and_nothing_of_another(insurer, scope):
    rows = {}
    for agent in Step:
        with issue_token(insurer.database, agent, scope) as issued:
            rows[agent] = seen(insurer.database, agent, issued.secret)
        assert all(rows[agent].values())
        assert not re.search(r"CL-2|Zebedee|A\. Sample|a\.sample@|Example St", str(rows[agent]))
    cover, evidence, writer = rows[Step.COVER], rows[Step.EVIDENCE], rows[Step.CORRESPONDENCE]
    assert [id for id, _ in cover["terms"]] == scope.pinning.terms
    assert {row[0] for row in cover["wordings"] + cover["clauses"]} == set(scope.pinning.wordings)
    assert len(evidence["documents"]) == len(evidence["files"]) == len(writer["drafts"]) == 1
    assert [row[1] for row in writer["clauses"]] == [scope.clauses[0].clause]
    assert "family_violence" in str(cover["findings"])
    assert "family_violence" not in str(writer)


def test_only_a_live_pass_of_its_own_shows_an_agent_anything(database, scope):
    for agent in Step:
        with issue_token(database, agent, scope) as revoked:
            assert all(seen(database, agent, revoked.secret).values())
            for other in set(Step) - {agent}:
                assert not any(seen(database, other, revoked.secret).values())
        with suppress(Lapsed), issue_token(database, agent, scope, timedelta(0)) as expired:
            for token in (expired.secret, revoked.secret, "CL-1", "", None):
                assert not any(seen(database, agent, token).values())
