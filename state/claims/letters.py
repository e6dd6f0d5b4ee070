"""Drafts, approvals and the outbox. The gate itself is in the schema."""

from insurance.letters.plan import Plan, Subject
from insurance.values import digest
from state.claims.casefile import CaseFile, Draft
from state.claims.change import Change
from state.db.connection import Connection, jsonb

_LATEST = 200  # letters that an attachment is compared with


def add_draft(
    change: Change,
    case: CaseFile,
    plan: Plan,
    text: str,
    subject: Subject = Subject.CLAIM,
    *,
    revised: bool = False,
) -> str:
    """Returns the hash that an approval must name.

    A draft on another subject than the claim adds nothing to what is known, so it belongs to the
    present version. Its words may be those of an earlier letter, so its hash also counts those.
    A draft that code has `revised` belongs to the present version too.
    """
    recipient, confirmed = case.recipient
    if plan.instruction:
        recipient = plan.instruction.to
    if subject is Subject.CLAIM:
        draft_hash = digest(case.id, recipient, text)
        version = change.read_version if revised else change.next_version
        while any(d.hash == draft_hash and d.abandoned for d in case.drafts):
            draft_hash = digest(draft_hash)  # or the stopped letter's approval, resent, would fit
    else:
        sent = sum(d.subject is subject and d.state == "released" for d in case.drafts)
        draft_hash, version = digest(case.id, recipient, text, subject, sent), change.read_version
    change.connection.execute(
        "insert into drafts"
        " (case_id, subject, kind, plan, text, recipient, confirmed, hash, added_in)"
        " values (%s, %s, %s, %s, %s, %s, %s, %s, %s)",
        [
            *(case.id, subject, plan.kind, jsonb(plan), text),
            *(jsonb(recipient), confirmed, draft_hash, version),
        ],
    )
    return draft_hash


def plan_of(connection: Connection, draft: Draft) -> Plan:
    return plan_by_id(connection, draft.id)


def plan_by_id(connection: Connection, draft_id: int) -> Plan:
    return Plan.model_validate(
        connection.value("select plan from drafts where id = %s", [draft_id])
    )


def texts(connection: Connection, claim_id: str) -> dict[int, str]:
    """By id, each letter that has not been withdrawn: oldest first, as signed if it has been."""
    rows = connection.rows(
        "select id, coalesce(o.text, d.text) as text from drafts d left join outbox o"
        " on draft_id = id where case_id = %s and state <> 'withdrawn' order by id",
        [claim_id],
    )
    return {row["id"]: row["text"] for row in rows}


def released_on_policy(connection: Connection, claim_id: str) -> list[str]:
    """What its customer may have from us: oldest first, and ending with this claim's own."""
    return connection.column(
        "select o.text from outbox o join drafts d on d.id = draft_id where d.case_id = any(array("
        "   select %(case)s::text union select id from cases"
        "   where policy_key = (select policy_key from cases where id = %(case)s)))"
        " order by d.case_id = %(case)s desc, d.id desc limit %(most)s",
        {"case": claim_id, "most": _LATEST},
    )[::-1]


def deadlines_drafted_for(connection: Connection) -> set[tuple[str, str]]:
    """Each claim and clock whose open deadline has had its letter, even a rejected one."""
    rows = connection.rows(
        "select case_id, clock from deadlines join drafts using (case_id)"
        " where subject <> 'claim' and state <> 'withdrawn'"
        " and plan #>> '{occasion,clock}' = clock and (plan #>> '{occasion,due}')::date = due"
    )
    return {(row["case_id"], row["clock"]) for row in rows}


def withdraw_draft(change: Change) -> None:
    """Withdraw the unreleased letter about the claim itself, even one that was rejected."""
    change.connection.execute(
        "update drafts set state = 'withdrawn'"
        " where case_id = %s and subject = 'claim' and state in ('open', 'rejected')",
        [change.claim_id],
    )


def withdraw(change: Change, draft: Draft) -> None:
    change.connection.execute("update drafts set state = 'withdrawn' where id = %s", [draft.id])


def reject(change: Change, draft: Draft) -> None:
    change.connection.execute("update drafts set state = 'rejected' where id = %s", [draft.id])


def approve(change: Change, draft: Draft, person: str) -> None:
    change.connection.execute(
        "insert into approvals values (%s, %s, %s, %s)",
        [draft.id, change.read_version, draft.hash, person],
    )


def releasable(connection: Connection, claim_id: str) -> dict[int, str]:
    """Each draft that the gate would let through, with who approved it."""
    rows = connection.rows("select * from releasable where case_id = %s", [claim_id])
    return {row["draft_id"]: row["approved_by"] for row in rows}


def release(change: Change, draft: Draft, approved_by: str, signed: str) -> None:
    change.connection.execute(
        "insert into outbox (draft_id, approved_by, text) values (%s, %s, %s)",
        [draft.id, approved_by, signed],
    )
    change.connection.execute("update drafts set state = 'released' where id = %s", [draft.id])


def kinds_by_hash(connection: Connection, claim_id: str) -> dict[str, str]:
    """Of every draft that the claim has had."""
    rows = connection.rows("select hash, kind from drafts where case_id = %s", [claim_id])
    return {row["hash"]: row["kind"] for row in rows}


def confirmed_addresses(connection: Connection, claim_id: str) -> list[str | None]:
    """Each email or postal address that a draft has used on a person's confirmation."""
    return connection.column(
        "select distinct value from drafts, jsonb_each_text(recipient)"
        " where case_id = %s and confirmed and key <> 'name' and appointment_id is null",
        [claim_id],
    )


def approvers(change: Change) -> list[str]:
    """The names that the claim's letters were signed with."""
    return change.connection.column(
        "select distinct approved_by from approvals join drafts d on d.id = draft_id"
        " where d.case_id = %s",
        [change.claim_id],
    )
