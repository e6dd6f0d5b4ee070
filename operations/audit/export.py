"""One claim's file as a ZIP, for a complaint: a summary, the letters, messages and documents."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import IO, Literal
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile
from zoneinfo import ZoneInfo

from graph.release import doubt_about_sender
from insurance.claim import Contact
from insurance.errors import Refusal
from operations.actor import Actor
from operations.audit.redaction import Redactor
from operations.audit.sources import Sources
from operations.audit.timeline import timeline
from operations.commands.command import MAX_REASON, Store
from operations.delivery import letter_pdf
from readers.file_types import is_mail
from readers.text import storable
from state.claims import documents, emails
from state.claims.change import case_transaction
from state.people.users import Right
from state.settings import Settings
from state.transfers import outbox

Copy = Literal["customer", "internal"]

# Any other ending could run when it is double-clicked.
_INERT = re.compile(r"pdf|jpe?g|png|gif|webp|hei[cf]|avif|tiff?|bmp|docx|txt|eml|msg|mp4|mov")
_MAIL = "it is an email, with its sender's address and history"


@dataclass(frozen=True)
class Enclosure:
    path: str
    title: str
    at: datetime | None = None
    text: str | None = None  # for the summary to show


def export(
    store: Store,
    actor: Actor,
    claim_id: str,
    copy: Copy,
    reason: str,
    into: IO[bytes],
    render: Callable[..., bytes],
) -> None:
    """Write the ZIP, and record who took it. A file that could not be made is not recorded.

    `render` makes the summary page from what it is given by name.
    """
    actor.require(Right.HANDLE)
    if len(reason) > MAX_REASON:
        raise Refusal(f"A reason is at most {MAX_REASON:,} characters.", "Shorten it.")
    with store.database.snapshot() as connection:
        redactor = Redactor(connection, actor, claim_id, for_customer=copy == "customer")
        if redactor.for_customer and (doubt := doubt_about_sender(redactor.case)):
            raise doubt
        if redactor.for_customer and redactor.case.on_hold:
            raise Refusal("All contact is on hold.", "Confirm a safe channel on the claim first.")
        with ZipFile(into, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            summary = render(
                case=redactor.case,
                for_customer=redactor.for_customer,
                insurer=store.settings.insurer,
                made=datetime.now(UTC),
                events=timeline(redactor),
                letters=list(_letters(archive, redactor, store.settings)),
                messages=list(_messages(archive, redactor)),
                documents=list(_documents(archive, redactor)),
                emails=[] if redactor.for_customer else list(_emails(archive, redactor)),
            )
            archive.writestr("summary.html", summary)
    into.seek(0)
    fingerprint = hashlib.sha256()
    while block := into.read(2**20):
        fingerprint.update(block)
    into.seek(0)
    with case_transaction(store.database, claim_id) as change:
        detail = {"copy": copy, "sha256": fingerprint.hexdigest()}
        change.record(actor, "export_file", detail, storable(reason), about=uuid4())


def left_out(redactor: Redactor) -> dict[str, str]:
    """Why each message or document stays behind, by its source's id."""
    if not redactor.for_customer:
        return dict(redactor.withheld)
    opening = documents.first_bytes(redactor.connection, redactor.case.id, 200_000)
    mail = {f"document:{id}": _MAIL for id, content in opening.items() if is_mail(content)}
    return mail | redactor.withheld


def safe_name(name: str) -> str:
    """One that no system reads as a path, hides, or runs."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    stem, dot, ending = plain.rpartition(".")
    if not (dot and _INERT.fullmatch(ending.lower())):
        stem, ending = plain, "bin"
    return f"{slug(stem)}.{ending.lower()}"


def slug(words: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "-", words)[:80].strip("-") or "file"


def _letters(archive: ZipFile, redactor: Redactor, settings: Settings) -> Iterator[Enclosure]:
    case = redactor.case
    for number, row in enumerate(outbox.of_claim(redactor.connection, case.id), 1):
        letter = outbox.Letter.model_validate(row)
        theirs = letter.delivery is outbox.Delivery.SENT and not letter.kind.to_supplier
        if redactor.for_customer and not theirs:
            continue
        text, to = redactor.text(letter.text), letter.recipient
        to = Contact(name=to.name) if redactor.for_customer else to
        dated = letter.released_at.astimezone(ZoneInfo(case.zone)).date()
        path = f"letters/{number:02}-{dated}-{slug(letter.kind)}"
        archive.writestr(f"{path}.txt", text)
        archive.writestr(f"{path}.pdf", letter_pdf(settings, text, to, dated))
        title = f"{letter.kind.replace('_', ' ').capitalize()}, released by {letter.approved_by}"
        if not redactor.for_customer:
            title += f" to {to.email or to.address} (delivery: {letter.delivery})"
        yield Enclosure(f"{path}.pdf", title, letter.released_at, text)


def _messages(archive: ZipFile, redactor: Redactor) -> Iterator[Enclosure]:
    for message in Sources(redactor.connection, redactor.case).messages:
        if f"message:{message.number}" not in redactor.withheld:
            title = f"Message {message.number}" if message.number else "The description"
            path = f"messages/{message.number:02}-{message.received_at.date()}.txt"
            archive.writestr(path, text := redactor.text(message.text))
            yield Enclosure(path, title, message.received_at, text)


def _documents(archive: ZipFile, redactor: Redactor) -> Iterator[Enclosure]:
    behind = left_out(redactor)
    for document in redactor.case.documents:
        if f"document:{document.id}" in behind:
            continue
        if content := documents.whole_file(redactor.connection, document.id):
            path = f"documents/{document.id}-{safe_name(document.name)}"
            archive.writestr(path, content)
            yield Enclosure(path, f"Document {document.id}: {document.name}")
        else:
            yield Enclosure("", f"Document {document.id}: {document.name} (its content never came)")


def _emails(archive: ZipFile, redactor: Redactor) -> Iterator[Enclosure]:
    connection, claim_id = redactor.connection, redactor.case.id
    for email in emails.listed(connection, claim_id):
        original = emails.original(connection, claim_id, email["id"])
        path = f"emails/{email['id']}-{safe_name(original['name'])}"
        archive.writestr(path, original["content"])
        title = f"From {email['sender'] or 'no address'} ({email['state'].replace('_', ' ')})"
        yield Enclosure(path, title, email["sent_at"])
