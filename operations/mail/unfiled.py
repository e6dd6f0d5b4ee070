"""What a handler does with mail that is on no claim: read it, file it or dismiss it."""

from collections.abc import Iterator
from contextlib import contextmanager

from cases import intake
from insurance.claim import MAX_TEXT, Claim
from insurance.errors import Outdated, Refusal
from operations.actor import Actor
from operations.mail import mailroom, reasons
from readers.attachments.files import Attachment
from readers.attachments.isolation import Unavailable
from readers.file_types import is_text
from readers.mail.emails import Email, read_email
from readers.tables.claims import Lodgement
from readers.text import decode, storable
from state.claims import emails
from state.claims.change import Change
from state.db.connection import Connection
from state.db.database import Database
from state.people.users import Right
from state.transfers import unfiled_mail
from state.transfers.unfiled_mail import Kept

_UNREAD = "(The email could not be read. It is attached.)"


class Opened(Kept):
    text: str  # plain, whatever it was written in
    files: tuple[str, ...] = ()
    unverified: bool = False  # it may be forged, whatever else it was set aside for


def opened(database: Database, number: int) -> Opened:
    """Its claim is looked for again, since the rest of its thread may have come since."""
    with database.connect() as connection:
        kept = _still_here(unfiled_mail.get(connection, number))
        content = unfiled_mail.content(connection, number)
        if email := _reread(kept, content):
            case = mailroom.claim_for(connection, email)
            known = dict(kept) | {"claim_id": case.id if case else kept.claim_id}
            files = tuple(file.name for file in email.attachments)
            return Opened(**known, text=email.whole, files=files, unverified=email.unverified)
    text = storable(decode(content[:MAX_TEXT])) if is_text(content[:MAX_TEXT]) else ""
    return Opened(**dict(kept), text=text)


def add(database: Database, number: int, claim_id: str, actor: Actor, reason: str = "") -> str:
    """As a follow-up, dated from when it arrived. Returns the claim's id, to be advanced."""
    claim_id, reason = storable(claim_id).strip(), storable(reason)
    with _deciding(database, number, actor) as (connection, kept):
        change, content = Change(connection, claim_id), unfiled_mail.content(connection, number)
        if email := _reread(kept, content):
            mailroom.take_in(change, mailroom.with_original(change.case, email), actor, reason)
        elif detail := intake.follow_up(change, None, [_itself(kept, content)], kept.received_at):
            change.record(actor, "add", detail, reason)
            change.bump_version()
            change.count_event(intake.INTAKE)
        unfiled_mail.mark_filed(connection, number, claim_id, actor.name)
    return claim_id


def lodge(database: Database, number: int, actor: Actor, reason: str = "") -> str:
    """As a new claim, received when it arrived. Returns its id, to be advanced."""
    with _deciding(database, number, actor) as (connection, kept):
        content = unfiled_mail.content(connection, number)
        if email := _reread(kept, content):
            sent = mailroom.as_lodgement(connection, email)
        else:
            claim_id = f"CL-MAIL-{number}"
            claim = Claim(
                claim_id=claim_id,
                policy_number=None,
                description=_UNREAD,
                received_at=kept.received_at,
            )
            sent = Lodgement(kept.name, _UNREAD, claim_id, claim, (_itself(kept, content),))
        lodged, _ = intake.lodge_as(connection, sent, actor, "email", storable(reason))
        if lodged.refusal:
            raise lodged.refusal
        if email:
            emails.keep(Change(connection, lodged.claim_id), email, "read")
        unfiled_mail.mark_filed(connection, number, lodged.claim_id, actor.name)
    return lodged.claim_id


def dismiss(database: Database, number: int, actor: Actor) -> Kept:
    """It can still be read and filed, until it is pruned."""
    with _deciding(database, number, actor) as (connection, kept):
        if kept.state == "waiting":
            unfiled_mail.mark_dismissed(connection, number, actor.name)
        return unfiled_mail.get(connection, number)


def original(database: Database, number: int) -> Attachment:
    with database.connect() as connection:
        kept = _still_here(unfiled_mail.get(connection, number))
        return _itself(kept, unfiled_mail.content(connection, number))


def why(kept: Kept) -> str:
    forged = [reasons.UNVERIFIED] if isinstance(kept, Opened) and kept.unverified else []
    said = [f"{reasons.in_words(reason)}." for reason in dict.fromkeys((kept.reason, *forged))]
    pleaded = ", ".join(flag.replace("_", " ") for flag in kept.flags)
    return " ".join(filter(None, (*said, kept.problem, pleaded and f"It is flagged: {pleaded}.")))


@contextmanager
def _deciding(database: Database, number: int, actor: Actor) -> Iterator[tuple[Connection, Kept]]:
    """Locked, so that two people cannot file it on different claims."""
    actor.require(Right.HANDLE)
    with database.connect() as connection, connection.transaction():
        yield connection, _still_here(unfiled_mail.get(connection, number, lock=True))


def _still_here(kept: Kept) -> Kept:
    if kept.state == "filed":
        raise Outdated(f"Email {kept.id} has been filed on {kept.claim_id}.", "Open that claim.")
    if kept.state == "erased":
        raise Refusal(f"Email {kept.id} has been erased.", "Look for it in the mailbox.")
    return kept


def _reread(kept: Kept, content: bytes) -> Email | None:
    try:
        return read_email(content, kept.name, kept.received_at)
    except Unavailable:
        raise
    except Exception:  # what kept it out may have been a fault of ours, and it must still be filed
        return None


def _itself(kept: Kept, content: bytes) -> Attachment:
    return Attachment(kept.name, content, None if content else kept.problem)
