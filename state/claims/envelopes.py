"""Storing what a step or a person found, and withdrawing it. Whatever is withdrawn is kept."""

from collections.abc import Mapping, Sequence

from pydantic import TypeAdapter

from insurance.envelope import Envelope
from insurance.findings import Finding, FlagFinding
from insurance.vocabulary import Flag, Step
from state.claims import customers, proposals
from state.claims.change import Change
from state.db.connection import Connection, jsonb

FINDINGS = TypeAdapter(list[Finding])


def store(
    change: Change, envelope: Envelope, input_digests: Mapping[str, str], failure: str | None = None
) -> None:
    envelope_id = change.connection.value(
        "insert into envelopes"
        " (case_id, step, rests_on, unestablished, suggests, failure, added_in)"
        " values (%s, %s, %s, %s, %s, %s, %s) returning id",
        [
            *(change.claim_id, envelope.step, jsonb(input_digests)),
            *(list(envelope.unestablished), envelope.suggests, failure, change.next_version),
        ],
    )
    add_findings(change, envelope.findings, envelope_id)
    if envelope.step is Step.COVER:  # one that an adjustment proposed has no envelope to go with
        proposals.withdraw_open(change, "set_reserve")
    for proposal in envelope.proposals:
        proposals.propose(change, proposal, envelope_id)


def add_findings(
    change: Change,
    findings: Sequence[Finding],
    envelope: int | None = None,
    *,
    holding: bool = True,
) -> None:
    """With no envelope they are a person's, or disputes. Family violence holds all contact."""
    if not findings:
        return
    rows = [{"key": f.key, "body": f, "fit": f.fit_for_letter} for f in findings]
    change.connection.execute(
        "insert into findings (case_id, envelope_id, key, body, fit_for_letter, added_in)"
        " select %s, %s, key, body, fit, %s"
        " from jsonb_to_recordset(%s) as found (key text, body jsonb, fit boolean)",
        [change.claim_id, envelope, change.next_version, jsonb(rows)],
    )
    for finding in findings if holding else ():
        if isinstance(finding, FlagFinding) and finding.flag is Flag.FAMILY_VIOLENCE:
            if not finding.raised:
                customers.dismiss_holds(change)
            elif envelope is None:  # a person's citation is the same each time, yet each is news
                customers.hold(change, [f"person:{change.next_version}"])
            else:
                customers.hold(change, {citation.source_id for citation in finding.citations})


def withdraw(change: Change, step: Step) -> None:
    """A step's compensation: its envelope, its findings and its unreleased proposals."""
    change.connection.execute(
        "with gone as (update envelopes set withdrawn_in = %(version)s"
        "   where case_id = %(case)s and step = %(step)s and withdrawn_in is null returning id),"
        " unproposed as (update proposals set state = 'withdrawn'"
        "   where case_id = %(case)s and state = 'open' and envelope_id in (table gone))"
        " update findings set withdrawn_in = %(version)s"
        " where case_id = %(case)s and envelope_id in (table gone) and withdrawn_in is null",
        {"case": change.claim_id, "step": step, "version": change.next_version},
    )


def withdraw_decision(change: Change) -> None:
    change.connection.execute(
        "update findings set withdrawn_in = %s"
        " where case_id = %s and key = 'cover' and envelope_id is null and withdrawn_in is null",
        [change.next_version, change.claim_id],
    )


def withdraw_findings(change: Change, keys: Sequence[str]) -> None:
    """Whoever made them."""
    change.connection.execute(
        "update findings set withdrawn_in = %s"
        " where case_id = %s and key = any(%s) and withdrawn_in is null",
        [change.next_version, change.claim_id, list(keys)],
    )


def corrected_in(connection: Connection, claim_id: str) -> dict[str, int]:
    """The version of a person's last word on each key."""
    rows = connection.rows(
        "select key, max(added_in) as version from findings where case_id = %s"
        " and envelope_id is null and withdrawn_in is null group by key",
        [claim_id],
    )
    return {row["key"]: row["version"] for row in rows}


def findings_at(connection: Connection, claim_id: str, version: int) -> list[Finding]:
    bodies = connection.column(
        "select body from findings where case_id = %(case)s and added_in <= %(version)s"
        " and (withdrawn_in is null or withdrawn_in > %(version)s) order by id",
        {"case": claim_id, "version": version},
    )
    return FINDINGS.validate_python(bodies)


def findings_added(connection: Connection, claim_id: str, version: int) -> list[Finding]:
    """Those that one change added, whether or not they still stand."""
    query = "select body from findings where case_id = %s and added_in = %s order by id"
    return FINDINGS.validate_python(connection.column(query, [claim_id, version]))


def findings_ever(connection: Connection, claim_id: str) -> list[Finding]:
    """Oldest first, with those that were withdrawn."""
    query = "select body from findings where case_id = %s order by id"
    return FINDINGS.validate_python(connection.column(query, [claim_id]))
