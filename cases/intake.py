"""Lodging a claim, and whatever the customer sends afterwards. This is code: no agent runs here."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from uuid import UUID, uuid4
from zoneinfo import ZoneInfo

from cases.policy_numbers import link_named_policy
from cases.reopening import reopen
from cases.replies import as_reply
from cases.thanks import needs_no_answer
from insurance.claim import MAX_FILES, MAX_TEXT, Claim, localise
from insurance.errors import Refusal
from insurance.terms import DEFAULT_ZONE, ZONES
from insurance.values import digest
from readers.attachments.files import Attachment
from readers.mail.questions import find_questions
from readers.mail.urgency import urgency
from readers.tables.claims import Lodgement
from readers.text import storable
from state.audit.record import Actor, Moves
from state.claims import cases, documents, events, questions
from state.claims.casefile import Status
from state.claims.change import Change, case_transaction
from state.db.connection import Connection
from state.db.database import Database
from state.products import policies

MAX_MESSAGES = 500

INTAKE = Actor("intake", "validates and stores what the customer sent")


@dataclass(frozen=True)
class Lodged:
    claim_id: str
    refusal: Refusal | None = None
    clashes: bool = False  # the id is another claim's, which is left as it was
    note: str | None = None


def lodge(database: Database, lodgement: Lodgement) -> Lodged:
    """Lodging the same thing again changes nothing. What was sent is kept even when refused."""
    with database.connect() as connection, connection.transaction():
        return lodge_on(connection, lodgement)
    return Lodged(claim_id_of(lodgement))  # the record had it already


def lodge_on(connection: Connection, lodgement: Lodgement) -> Lodged:
    """As `lodge`, within the caller's transaction."""
    claim = lodgement.claim
    content, claim_id = _content(lodgement), claim_id_of(lodgement)
    change = cases.open_case(connection, claim_id)
    accepted = cases.content_hash(change)
    if accepted == content:
        _receive(change, None, lodgement.attachments)  # a file may have been missing before
        cases.keep_phones(change, claim.phones if isinstance(claim, Claim) else ())
        return Lodged(claim_id, note=_add_postcode(change, claim))
    try:
        if accepted:
            raise Refusal(
                f"Claim {claim_id} is already lodged, with different content.",
                "Give this one its own id, or send a follow-up with `claimsdesk add`.",
                lodgement.where,
            )
        if isinstance(claim, Refusal):
            raise claim
        received_at = _received_at(connection, claim, lodgement.where)
    except Refusal as refusal:
        if cases.keep_lodgement(change, lodgement.raw, f"{refusal.cause} {refusal.fix}"):
            change.record(
                INTAKE, "lodge", {"accepted": False}, str(refusal), about=digest(lodgement.raw)
            )
        return Lodged(claim_id, refusal, clashes=accepted is not None)
    cases.keep_lodgement(change, lodgement.raw, None)
    written_at = localise(lodgement.written_at or received_at, received_at.tzinfo or UTC)
    cases.accept(change, claim, content, received_at, min(written_at, received_at))
    added = [documents.attach(change, attachment) for attachment in lodgement.attachments]
    detail = {"accepted": True, "documents": [*filter(None, added)]}
    change.record(INTAKE, "lodge", detail, moves=Moves(Status.QUEUED, versions=1))
    change.enqueue(urgency(claim.description))
    return Lodged(claim_id)


def lodge_as(
    connection: Connection, lodgement: Lodgement, by: Actor, channel: str, note: str = ""
) -> tuple[Lodged, bool]:
    """As `lodge_on`, and whether this is what lodged it. If so, the record names who did."""
    change = cases.open_case(connection, claim_id_of(lodgement))
    unaccepted = cases.content_hash(change) is None
    lodged = lodge_on(connection, lodgement)
    if is_new := unaccepted and not lodged.refusal:
        change.record(by, "lodge", {"accepted": True, "channel": channel}, note, about=channel)
    return lodged, is_new


def claim_id_of(lodgement: Lodgement) -> str:
    """One that gives no id gets it from its content, so that lodging it again finds it."""
    return lodgement.claim_id or f"CL-{_content(lodgement)[:10].upper()}"


def add(
    database: Database,
    claim_id: str,
    message: str | None,
    attachments: Sequence[Attachment],
    by: Actor = INTAKE,
) -> bool:
    """A follow-up, which reopens a closed claim. False if the claim had all of it already.

    `by` is whoever entered it. That does not count as their having dealt with it.
    """
    with case_transaction(database, claim_id) as change:
        return add_to(change, message, attachments, by)
    return False


def add_to(
    change: Change, message: str | None, attachments: Sequence[Attachment], by: Actor
) -> bool:
    """As `add`, within a change that is already under way."""
    if not (storable(message or "").strip() or attachments):
        raise Refusal("There is nothing to add.", "Give a file, a message or both.")
    return _receive(change, message, attachments, by)


def _receive(
    change: Change, message: str | None, attachments: Sequence[Attachment], by: Actor = INTAKE
) -> bool:
    if not (detail := follow_up(change, message, attachments, datetime.now(UTC))):
        return False
    if is_news(detail):
        change.record(by, "add", detail)
        change.bump_version()
    else:
        change.record(by, "add", detail, about=uuid4())
    change.count_event(INTAKE)
    return True


def is_news(detail: dict[str, object]) -> bool:
    """Whether what `follow_up` stored moves the claim's version."""
    return bool(detail) and "thanks" not in detail


def follow_up(
    change: Change,
    message: str | None,
    attachments: Sequence[Attachment],
    sent_at: datetime,
    email: str | None = None,
) -> dict[str, object]:
    """Store what is new of it, and return that for the caller to record. Empty if nothing is."""
    case, message = change.case, storable(message or "").strip()
    if len(message) > MAX_TEXT:
        raise Refusal(f"A message is at most {MAX_TEXT:,} characters.", "Send it as a file.")
    case.require_accepted()
    message = (reply := as_reply(change, message, email)).text
    number = cases.add_message(change, message, sent_at, reply.asked) if message else None
    added = [id for attachment in attachments if (id := documents.attach(change, attachment))]
    if (added and len(case.documents) + len(added) > MAX_FILES) or (number or 0) > MAX_MESSAGES:
        limits = f"A claim holds at most {MAX_FILES} files and {MAX_MESSAGES} messages."
        raise Refusal(limits, "Combine some into one file.")
    if number is None and not added:
        return {}
    if number and not attachments and needs_no_answer(change, message):
        cases.mark_thanks(change, number)
        return {"message": number, "documents": [], "thanks": True}
    if number and (asked := find_questions(message)):
        questions.note(change, number, asked)
    if priority := urgency(message):
        change.enqueue(priority)
    linked = link_named_policy(change, (message, email or ""))
    return {"message": number, "documents": added, **reopen(change), **linked}


def bind(database: Database, claim_id: str, thread_id: UUID) -> None:
    """Make this the claim's thread, so that an approval resumes the one being watched."""
    with case_transaction(database, claim_id) as change:
        if cases.bind_thread(change, thread_id):
            change.record(INTAKE, "bind_thread", {"thread": thread_id}, about=uuid4())


def _add_postcode(change: Change, claim: Claim | Refusal) -> str | None:
    """A claim that is sent again may bring one. Returns a note if the claim keeps another."""
    if not (isinstance(claim, Claim) and claim.postcode):
        return None
    if events.set_postcode(change, claim.postcode, replace=False):
        change.record(INTAKE, "add_postcode", {})
        change.enqueue()
    elif change.case.postcode != claim.postcode:
        return f"{change.claim_id} already has another postcode, which a handler can correct."
    return None


def _content(lodgement: Lodgement) -> str:
    return digest(lodgement.claim if isinstance(lodgement.claim, Claim) else lodgement.raw)


def _received_at(connection: Connection, claim: Claim, where: str) -> datetime:
    state = policies.state_of(connection, claim.policy_number) if claim.policy_number else None
    zone = ZoneInfo(ZONES[state] if state else DEFAULT_ZONE)
    received = localise(claim.received_at or datetime.now(UTC), zone)
    lost = claim.loss_date
    lost_on = localise(lost, zone).date() if isinstance(lost, datetime) else lost
    if lost_on and lost_on > received.date():
        raise Refusal(
            f"loss_date {lost_on} is after the claim was received, on {received.date()}.",
            "Check the year, and that the day comes before the month.",
            where,
        )
    return received
