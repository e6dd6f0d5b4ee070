"""The letters that wait on an event's claims, and those that a batch has approved."""

from pathlib import Path

from insurance.claim import Contact
from insurance.findings import Finding
from insurance.letters.plan import LetterKind
from insurance.values import Value
from state.claims.casefile import Status
from state.db.connection import Connection

_WAITING = Path(__file__).with_suffix(".sql").read_text("utf-8")


class WaitingLetter(Value):
    claim_id: str
    status: Status
    draft_hash: str
    kind: LetterKind
    text: str
    recipient: Contact
    policy_number: str
    first: bool
    by_model: bool  # a chat model wrote some of it
    clauses: tuple[str, ...]  # the words of those that the claim's cover rests on
    findings: tuple[Finding, ...]  # only flags and disputes
    edited: bool  # a handler has edited or rejected a letter on the claim
    approved: bool
    held: bool  # contact with the customer is on hold, or has been
    confirmed: bool  # it is to the policyholder, and the gate would let it go there
    tasked: bool  # the claim has a task, a customer's question, a reminder or a referral
    unread_mail: bool


class BatchLetter(Value):
    claim_id: str
    batch: str
    approved_by: str
    stage: str  # its delivery once released; before that `approved`, or `lapsed` if it cannot go


def waiting(connection: Connection, event: str) -> list[WaitingLetter]:
    """In the order of their claims' arrival, from one statement."""
    return [WaitingLetter.model_validate(row) for row in connection.rows(_WAITING, [event])]


def approved_in(connection: Connection, event: str, batch: str) -> list[BatchLetter]:
    """The letters of the batch whose hash starts like this, even of claims that have since left."""
    rows = connection.rows(
        "select c.id as claim_id, r.detail ->> 'batch' as batch, r.actor as approved_by,"
        " coalesce((select delivery from outbox where draft_id = d.id),"
        "   case when d.state = 'open' and c.version = r.case_version and may_send(d.id)"
        "   then 'approved' else 'lapsed' end) as stage"
        " from (select distinct on (case_id) * from record where action = 'approve'"
        "   and detail ? 'batch' and starts_with(detail ->> 'batch', %s)"
        "   and detail ->> 'event' = %s order by case_id, number desc) r,"
        " lateral (select id, version, arrival from cases where id = r.case_id limit 1) c,"
        " lateral (select id, state from drafts where case_id = c.id"
        "   and hash = r.detail ->> 'draft' order by added_in desc limit 1) d"
        " order by c.arrival",
        [batch, event],
    )
    return [BatchLetter.model_validate(row) for row in rows]


def batched(connection: Connection, claim_id: str) -> list[str]:
    """The hash of each of the claim's letters whose last approval came in a batch."""
    return connection.column(
        "select draft from (select distinct on (1) detail ->> 'draft' as draft, detail from record"
        "   where case_id = %s and action = 'approve' order by 1, id desc) last"
        " where detail ? 'batch'",
        [claim_id],
    )
