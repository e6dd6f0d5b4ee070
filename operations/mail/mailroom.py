"""Where an email goes: to a new claim, to the claim that it is about, or to a person."""

from dataclasses import dataclass, replace

from agents.supervisor import Task
from cases import held_mail, intake
from cases.intake import INTAKE, Lodged
from cases.policy_numbers import named_policy
from cases.suppliers.replies import take_reply
from insurance.claim import Claim
from operations.mail import bounces, reasons, screening
from operations.mail.conversations import threaded_claims
from operations.mail.reasons import (
    BOUNCE,
    NEW_LOSS,
    NO_CLAIM,
    SUPPLIER,
    UNCONFIRMED,
    UNVERIFIED,
    UNVOUCHED,
)
from readers.attachments.files import Attachment
from readers.mail.emails import Email
from readers.mail.references import claim_mentions, policy_mentions
from readers.tables.claims import Lodgement
from state.audit.record import Actor
from state.claims import casefile, cases, emails, moves, tasks
from state.claims.casefile import CaseFile
from state.claims.change import Change, case_transaction
from state.db.connection import Connection
from state.db.database import Database
from state.products import policies, suppliers
from state.transfers import unfiled_mail
from state.transfers.unfiled_mail import Kept, Unfiled

_NO_WORDS = "(The email has no text.)"


@dataclass(frozen=True)
class SetAside:
    """It is among the unfiled mail, and no claim has changed."""

    number: int
    note: str


def receive(database: Database, email: Email) -> Lodged | SetAside:
    """The same email again changes nothing. Its claim, if any, then needs to be advanced."""
    received = _file(database, email)
    if isinstance(received, SetAside):
        screening.screen_unfiled(database, received.number, email)
    elif email.attachments:
        screening.screen_held_files(database, received.claim_id, email)
    return received


def _file(database: Database, email: Email) -> Lodged | SetAside:
    with database.connect() as connection, connection.transaction():
        if claim_id := emails.claim_of(connection, email):
            return Lodged(claim_id)
        kept = unfiled_mail.with_key(connection, email.key)
        return _already_unfiled(kept) if kept else _route(connection, email)


def _route(connection: Connection, email: Email) -> Lodged | SetAside:
    if letter := bounces.bounced_letter(connection, email):
        return _bounced(Change(connection, letter.claim_id), letter.draft_id, email)
    case = claim_for(connection, email)
    if email.machine:
        # A person sees all that may be a customer's words, or a letter that failed.
        if case and email.machine.only_answers and not email.bounce:
            _keep_unread(Change(connection, case.id), email, email.machine)
            return Lodged(case.id, note=f"{reasons.in_words(email.machine)}, so it is only kept.")
        return _set_aside(connection, email, BOUNCE if email.bounce else email.machine, case)
    if case is None and email.unverified:
        return _set_aside(connection, email, UNVERIFIED, None)
    if case is None and suppliers.has_address(connection, email.sender.email):
        return _set_aside(connection, email, SUPPLIER, None)
    if case is None:
        return _lodge(connection, email)
    change = Change(connection, case.id)
    if appointment := change.case.appointed_at(email.sender):
        if not email.vouched:
            return _hold(change, email, UNVERIFIED if email.unverified else UNVOUCHED)
        take_in(change, email, INTAKE)
        return Lodged(case.id, note=f"It is from {appointment.supplier.name}, a supplier.")
    if not change.case.is_customers(email.sender):
        return _hold(change, email, None)
    if email.unverified:
        return _hold(change, email, UNVERIFIED)
    if email.unconfirmed:
        return _hold(change, email, UNCONFIRMED)
    if held_mail.tells_of_new_loss(change, email):
        return _hold(change, email, NEW_LOSS)
    take_in(change, email, INTAKE)
    return Lodged(case.id)


def add(database: Database, claim_id: str, email: Email) -> bool:
    """An email that a person gives to this claim, whoever sent it. False if it was read before."""
    with case_transaction(database, claim_id) as change:
        if kept := unfiled_mail.with_key(change.connection, email.key):
            unfiled_mail.mark_filed(change.connection, kept.id, claim_id, INTAKE.name)
        return take_in(change, with_original(change.case, email), INTAKE)
    return False


def with_original(case: CaseFile, email: Email) -> Email:
    """Somebody else's email is a document too, since it may be a tradesperson's report."""
    if _is_known(case, email):
        return email
    return replace(email, attachments=(Attachment(email.name, email.content), *email.attachments))


def _is_known(case: CaseFile, email: Email) -> bool:
    return case.is_customers(email.sender) or case.appointed_at(email.sender) is not None


def take_in(change: Change, email: Email, actor: Actor, reason: str = "") -> bool:
    """Add an email to the claim, for the agents to read. False if it was read before."""
    if appointment := change.case.appointed_at(email.sender):
        return take_reply(change, appointment, email, actor, reason)
    if (number := emails.keep(change, email, "read")) is None:
        return False
    detail = intake.follow_up(change, email.text, email.attachments, email.received_at, email.whole)
    if intake.is_news(detail):
        change.bump_version()
    if earlier := emails.backdate_claim(change, email):
        detail["claim_received_at"] = earlier
    change.record(actor, "add", {"email": number, **detail}, reason, about=number)
    change.count_event(INTAKE)
    return True


def _hold(change: Change, email: Email, reason: str | None) -> Lodged:
    """Nothing more is known, so the version stays, and a stranger cannot void an approval."""
    if number := emails.keep(change, email, "waiting", reason):
        change.record(INTAKE, "hold_email", {"email": number}, about=number)
        held_mail.screen(change, number, email, from_customer=reason in screening.CUSTOMERS)
        tasks.open_tasks(change, [Task.UNKNOWN_SENDER])
        change.count_event(INTAKE)
    note = f"{reasons.in_words(reason)}, so it waits for a person on {change.claim_id}."
    return Lodged(change.claim_id, note=note)


def _keep_unread(change: Change, email: Email, reason: str) -> int | None:
    """It opens no task, starts no clock and reopens nothing."""
    if number := emails.keep(change, email, "set_aside", reason):
        change.record(INTAKE, "keep_email", {"email": number}, about=number)
    return number


def _bounced(change: Change, draft_id: int, email: Email) -> Lodged:
    number = _keep_unread(change, email, BOUNCE)
    status = email.bounce.status if email.bounce else None
    if number and bounces.mark_undelivered(change, draft_id, number, status):
        return Lodged(change.claim_id, note=f"A letter on {change.claim_id} has bounced.")
    return Lodged(change.claim_id)


def _set_aside(
    connection: Connection, email: Email, reason: str, case: CaseFile | None
) -> SetAside:
    mail = Unfiled(
        name=email.name,
        sender=email.sender.email,
        subject=email.subject,
        received_at=email.received_at,
        reason=reason,
        problem=None,
        claim_id=case.id if case else None,
    )
    number = unfiled_mail.keep(connection, email.key, mail, email.content).id
    return SetAside(
        number, f"{reasons.in_words(reason)}. It is set aside as unfiled email {number}."
    )


def _already_unfiled(kept: Kept) -> SetAside:
    return SetAside(kept.id, f"It was taken before, as unfiled email {kept.id}: {kept.state}.")


def _lodge(connection: Connection, email: Email) -> Lodged | SetAside:
    sent = as_lodgement(connection, email)
    no_policy = isinstance(sent.claim, Claim) and not sent.claim.policy_number
    if no_policy and _is_unsolicited(connection, email):
        return _set_aside(connection, email, NO_CLAIM, None)
    lodged = intake.lodge_on(connection, sent)
    emails.keep(Change(connection, lodged.claim_id), email, "read")
    if no_policy:
        return replace(lodged, note="It does not name one policy: it is referred.")
    return lodged


def _is_unsolicited(connection: Connection, email: Email) -> bool:
    """A stranger's, which names no policy and gives no sign of a claim."""
    from readers.mail.relevance import may_be_a_claim

    if email.sender.email and policies.held_by(connection, email.sender.email):
        return False
    return not (
        policies.latest_terms(connection, policy_mentions(email.whole)) or may_be_a_claim(email)
    )


def as_lodgement(connection: Connection, email: Email) -> Lodgement:
    claim_id = f"CL-{email.key[:10].upper()}"
    claim = Claim(
        claim_id=claim_id,
        policy_number=named_policy(connection, (email.text, email.whole), email.sender.email),
        description=email.text or _NO_WORDS,
        received_at=email.received_at,
        claimant=email.sender,
    )
    return Lodgement(
        email.name, email.whole, claim_id, claim, email.attachments, written_at=email.written_at
    )


def claim_for(connection: Connection, email: Email) -> CaseFile | None:
    """By its subject, its thread, its own words and then its history.

    Where one of those gives several claims, the sender's own comes before another's.
    """
    for mentions in (
        claim_mentions(email.subject),
        [claim_id.upper() for claim_id in threaded_claims(connection, email)],
        claim_mentions(email.text),
        claim_mentions(email.whole),
    ):
        ids = moves.survivors(connection, cases.accepted_among(connection, mentions))
        if quoted := [casefile.load(connection, claim_id) for claim_id in ids[:20]]:
            return next((case for case in quoted if _is_known(case, email)), quoted[0])
    return None
