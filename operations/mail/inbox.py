"""Taking new mail to the mailroom, each message once."""

import hashlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event

import psycopg

from insurance.errors import Refusal
from operations.mail import mailroom
from operations.mail.mailboxes import Fetched, Folder, Mailbox, imap
from operations.mail.mailroom import SetAside
from operations.mail.reasons import UNREADABLE
from readers.attachments.isolation import Unavailable
from readers.mail.emails import Email
from readers.mail.headers import Headers, addresses, receipt
from readers.text import storable
from state.db.connection import Connection
from state.db.database import Database
from state.settings import Settings
from state.transfers import taken_mail, unfiled_mail
from state.transfers.unfiled_mail import Unfiled

_CHECKING_HOSTS = ("outlook.office365.com", "imap.gmail.com")


@dataclass
class Collected:
    claims: list[str] = field(default_factory=list)  # to be advanced
    set_aside: list[int] = field(default_factory=list)  # among the unfiled mail
    notes: list[str] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)
    outages: list[Refusal] = field(default_factory=list)  # those refusals that are no message's
    busy: bool = False  # another process was taking the mail


def is_set_up(settings: Settings) -> bool:
    return bool(settings.inbox.host or settings.inbox.folder)


def collect(
    database: Database,
    settings: Settings,
    folder: Path | None = None,
    *,
    again: bool = False,
    until: Event | None = None,
) -> Collected:
    """From `folder`, or else from wherever the settings name.

    A message that cannot be read is refused once and kept among the unfiled mail. Later runs note
    it while it is still there and nobody has dealt with it. `again` tries those anew.
    Once `until` is set, the rest is left for next time.
    """
    collected = Collected()
    for opening in _mailboxes(settings, folder):
        try:
            with opening as mailbox:
                _empty(database, mailbox, collected, again, until)
        except Refusal as refusal:  # what was taken before the server went away is still assessed
            collected.refusals.append(refusal)
            collected.outages.append(refusal)
    collected.claims = list(dict.fromkeys(collected.claims))
    return collected


def _mailboxes(
    settings: Settings, folder: Path | None
) -> Iterator[AbstractContextManager[Mailbox]]:
    if folder:
        yield nullcontext(Folder(folder))
        return
    if not is_set_up(settings):
        fix = "Name a folder, or set CLAIMSDESK_INBOX__HOST or CLAIMSDESK_INBOX__FOLDER."
        raise Refusal("There is no inbox.", fix)
    if settings.inbox.folder:
        yield nullcontext(Folder(settings.home / settings.inbox.folder.expanduser()))
    if settings.inbox.host:
        yield imap(settings.inbox)


def _empty(
    database: Database, mailbox: Mailbox, collected: Collected, again: bool, until: Event | None
) -> None:
    source = mailbox.name
    with database.try_lock("inbox") as connection:
        if connection is None:
            collected.notes.append("Another process is taking the mail.")
            collected.busy = True
            return
        collected.claims += taken_mail.unassessed(connection, source)
        present = mailbox.listed()
        taken_mail.forget_gone(connection, source, present)
        unreadable = {row["key"]: row for row in taken_mail.unreadable(connection, source)}
        if not again:
            collected.notes += [f"Still not read: {row['problem']}" for row in unreadable.values()]
        taken = taken_mail.keys(connection, source) - (set(unreadable) if again else set())
        for key in mailbox.oldest_first([key for key in present if key not in taken]):
            if until and until.is_set():
                return
            fetched = Fetched(mailbox.label(key), b"")
            try:
                fetched = mailbox.fetch(key)
                email = _read(connection, mailbox, fetched)
                claim_id, number = _receive(database, email, collected)
            except (Unavailable, psycopg.OperationalError):
                raise
            except Exception as error:  # even a fault of ours must not hold up the mail behind it
                refusal = _placed(error, fetched.name)
                if _keep_unreadable(connection, source, key, fetched, refusal):
                    collected.refusals.append(refusal)
                continue
            # A crash just before this costs a second reading, which the mailroom ignores.
            with connection.transaction():
                if key in unreadable and (copy := unreadable[key]["unfiled_id"]):
                    unfiled_mail.erase(connection, [copy])
                taken_mail.keep(connection, source, key, claim_id, number, checked=email.checked)


def _read(connection: Connection, mailbox: Mailbox, fetched: Fetched) -> Email:
    """Where a server checks senders, mail with no result of that has come some other way."""
    if (email := fetched.read()) is None:
        raise Refusal("This is not an email.", "If it is about a claim, lodge or add it yourself.")
    if email.checked or not mailbox.host:
        return email
    expected = mailbox.host.lower() in _CHECKING_HOSTS
    return replace(
        email, unconfirmed=expected or taken_mail.mostly_checked(connection, mailbox.name)
    )


def _receive(
    database: Database, email: Email, collected: Collected
) -> tuple[str | None, int | None]:
    """The claim that it went to, or else its number among the unfiled mail."""
    received = mailroom.receive(database, email)
    files = (f"{file.name}: {file.problem}" for file in email.attachments if file.problem)
    notes = filter(None, (*email.notes, received.note, *files))
    collected.notes += [f"{email.name}: {note}" for note in notes]
    if isinstance(received, SetAside):
        collected.set_aside.append(received.number)
        return None, received.number
    if received.refusal:
        collected.refusals.append(received.refusal)
    collected.claims.append(received.claim_id)
    return received.claim_id, None


def _keep_unreadable(
    connection: Connection, source: str, key: str, fetched: Fetched, refusal: Refusal
) -> bool:
    """Among the unfiled mail. False if a person has dealt with a copy of it already."""
    headers = Headers.opening(fetched.content)
    mail = Unfiled(
        name=fetched.name,
        sender=next(reversed(addresses(headers.top("From"))), None),
        subject="",
        received_at=receipt(headers, fetched.saved_at, fetched.arrived_at),
        reason=UNREADABLE,
        problem=storable(refusal.cause),
        claim_id=None,
    )
    same = hashlib.sha256(fetched.content or f"{source} {key}".encode()).hexdigest()
    with connection.transaction():
        kept = unfiled_mail.keep(connection, same, mail, fetched.content)
        problem = storable(str(refusal)) if kept.state == "waiting" else None
        taken_mail.keep(connection, source, key, None, kept.id, problem)
    return problem is not None


def _placed(error: Exception, label: str) -> Refusal:
    if isinstance(error, Refusal):
        return error if error.where.startswith(label) else error.at(label)
    fix = "Save it as a file: `claimsdesk run FILE` shows the fault."
    return Refusal(f"Reading it failed with {type(error).__name__}.", fix, label)
