"""An email that a customer sent: who wrote it, when, what they said and what they attached."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from pydantic import ValidationError

from insurance.claim import MAX_TEXT, Contact
from insurance.errors import Refusal
from insurance.values import digest
from readers.attachments.files import Attachment, unpack
from readers.attachments.isolation import Unavailable
from readers.attachments.mail import Mail, read_mail
from readers.mail.authentication import failed_before_relay, fails_authentication, passes_dmarc
from readers.mail.bounces import Bounce, read_bounce
from readers.mail.email_words import Passage, is_forward, passages
from readers.mail.groups import as_written
from readers.mail.headers import Headers, believable, message_ids, receipt, references
from readers.mail.machines import Machine, machine
from readers.tables.rows import MAX_FILE_BYTES
from readers.text import file_content, storable

_OPENING = 500_000  # bytes
_COVER_NOTE = 200  # characters; with no more than this to say, the attached email is the message


@dataclass(frozen=True)
class Email:
    name: str
    key: str  # the same for every copy, whichever servers it passed through
    sender: Contact
    received_at: datetime
    written_at: datetime | None  # of the words, where that can be told; it may have no zone
    text: str = field(repr=False)  # the subject and words, without history or signature
    whole: str = field(repr=False)  # with them
    attachments: tuple[Attachment, ...]
    content: bytes = field(repr=False)
    notes: tuple[str, ...] = ()
    subject: str = field(default="", repr=False)
    message_id: str | None = None
    references: tuple[str, ...] = ()  # the messages before it, the nearest first
    unverified: bool = False  # the receiving server doubted its sender
    vouched: bool = False  # that server found that it passed DMARC
    checked: bool = False  # it has that server's results, whatever they are
    unconfirmed: bool = False  # senders are checked there, but this one was not
    machine: Machine | None = None
    bounce: Bounce | None = field(default=None, repr=False)


def load_email(path: Path) -> Email | None:
    """None if the file is something else. Raises Refusal if it cannot be read."""
    name = storable(path.name or str(path))
    try:
        return read_email(file_content(path, MAX_FILE_BYTES), name)
    except Refusal as refusal:
        raise refusal.at(name) from None


def read_email(
    content: bytes, name: str, arrived_at: datetime | None = None, saved_at: datetime | None = None
) -> Email | None:
    """`arrived_at` is the mailbox's time for it, and `saved_at` its file's, in an inbox folder."""
    if (mail := _mail(content, name)) is None:
        return None
    said, whole = _words(mail), f"{mail.subject}\n\n{mail.body}"
    if is_forward(mail.subject) or sum(len(passage.text) for passage in said) <= _COVER_NOTE:
        for inner in filter(None, map(_attached_email, mail.attachments)):
            said += [Passage(p.text, p.written_at or inner.sent_at) for p in _words(inner)]
            whole += f"\n\n{inner.subject}\n\n{inner.body}"
    text = "\n\n".join(dict.fromkeys(passage.text for passage in said))
    attachments, notes = list(mail.attachments), []
    if len(text) > MAX_TEXT or len(mail.body) > 2 * MAX_TEXT:
        attachments.insert(0, Attachment("the whole email.txt", whole.encode()))
        notes.append(f"A message is at most {MAX_TEXT:,} characters. The whole text is attached.")
    files = sorted(hashlib.sha256(file.content).hexdigest() for file in mail.attachments)
    sent = mail.sent_at and mail.sent_at.timestamp()
    headers = Headers(mail.headers)
    received_at = receipt(headers, mail.sent_at, arrived_at, saved_at)
    relayed, checked = as_written(mail, headers), "Authentication-Results" in headers
    kind = machine(relayed or mail, headers, relay=mail.sender_address if relayed else None)
    forwarded_at = max(said, key=lambda passage: len(passage.text)).written_at if said else None
    return Email(
        name=name,
        key=digest(mail.sender_address, sent, whole.split(), files),
        sender=_sender(relayed or mail),
        received_at=received_at,
        written_at=forwarded_at or believable(mail.sent_at, received_at),
        text=text[:MAX_TEXT].strip(),
        whole=whole[: 2 * MAX_TEXT],
        attachments=unpack(attachments),
        content=content,
        notes=tuple(notes),
        subject=mail.subject[:1000],
        message_id=next(iter(message_ids(headers.top("Message-ID"))), None),
        references=references(headers),
        unverified=fails_authentication(headers, mail.sender_address)
        or bool(relayed and failed_before_relay(headers)),
        vouched=not relayed and passes_dmarc(headers, mail.sender_address),
        checked=checked,
        unconfirmed=checked and relayed is not None,  # the results are about the group's address
        machine=kind,
        bounce=read_bounce(mail, headers) if kind is Machine.DELIVERY_REPORT else None,
    )


def _mail(content: bytes, name: str) -> Mail | None:
    """An email past a limit is still a claim: its words come first, and only its files are lost."""
    try:
        return read_mail(content)
    except Unavailable:
        raise
    except Refusal as refusal:
        if (opening := read_mail(content[:_OPENING])) is None:
            raise
        return replace(opening, attachments=(Attachment(name, b"", refusal.cause),))


def _words(mail: Mail) -> list[Passage]:
    return passages(mail.subject[:1000], mail.body[: 2 * MAX_TEXT])


def _attached_email(attachment: Attachment) -> Mail | None:
    with suppress(Refusal):  # it stays a document, and opening that gives the reason
        return read_mail(attachment.content)
    return None


def _sender(mail: Mail) -> Contact:
    name = (mail.sender_name or "").strip()[:500] or None
    try:
        return Contact(name=name, email=mail.sender_address)
    except ValidationError:
        return Contact(name=name)
