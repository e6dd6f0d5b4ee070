"""An email as a person would see it, whether it was saved as EML or as Outlook's MSG."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.message import Message, MIMEPart
from email.utils import parseaddr
from io import BytesIO
from typing import cast

from readers.attachments.files import Attachment
from readers.attachments.outlook import as_eml, is_msg
from readers.text import decode, storable

_POLICY = policy.default.clone(refold_source="none")  # an attached email is kept as it was sent
_HEADERS = re.compile(rb"(?:From .*\n)?(?:[!-9;-~]+:.*(?:\n|\Z)(?:[ \t].*\n)*)+")
_HEADER = re.compile(rb"^([a-z-]+):", re.MULTILINE)
_MACHINE_HEADERS = {b"mime-version", b"message-id", b"received", b"content-type", b"return-path"}
_LOGO_PIXELS, _LOGO_BYTES = 200, 50_000  # the smallest photo that a phone will send is 320 by 240


@dataclass(frozen=True)
class Mail:
    """What the email does not say is None, or for the subject and body, empty."""

    sender_name: str | None
    sender_address: str | None  # in lower case
    subject: str
    sent_at: datetime | None  # always with a zone
    message_id: str | None  # without its angle brackets
    body: str = field(repr=False)
    attachments: tuple[Attachment, ...]


def read_mail(content: bytes) -> Mail | None:
    """None if it is not an email.

    An attached email is one attachment, as EML. Logos and tracking pixels are left out.
    """
    if is_msg(content):
        content = as_eml(content)
    elif not _is_eml(content := content.removeprefix(b"\xef\xbb\xbf").lstrip()):
        return None
    message = message_from_bytes(content, policy=_POLICY)
    name, address = parseaddr(_header(message, "From"))
    sent_at = getattr(message["Date"], "datetime", None)
    parts = list(_parts(message))
    files = [part for part in parts if not _is_body(part) and not _is_decoration(part)]
    return Mail(
        sender_name=name or None,
        sender_address=address.lower() if "@" in address else None,
        subject=_header(message, "Subject"),
        sent_at=sent_at and sent_at.replace(tzinfo=sent_at.tzinfo or UTC),
        message_id=_header(message, "Message-ID").strip("<>") or None,
        body=_body(message),
        attachments=tuple(_attachment(part, number) for number, part in enumerate(files, 1)),
    )


def _is_eml(content: bytes) -> bool:
    headers = _HEADERS.match(content[:200_000])
    names = set(_HEADER.findall(headers[0].lower())) if headers else set()
    return bool(names & _MACHINE_HEADERS) or {b"from", b"subject"} <= names


def _header(part: MIMEPart, name: str) -> str:
    return " ".join(storable(str(part.get(name, ""))).split())


def _parts(part: MIMEPart) -> Iterator[MIMEPart]:
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        for child in part.iter_parts():
            yield from _parts(child)
    else:
        yield part


def _is_body(part: MIMEPart) -> bool:
    is_text = part.get_content_type() in ("text/plain", "text/html")
    return is_text and not part.is_attachment() and not part.get_filename()


def _body(part: MIMEPart) -> str:
    if part.get_content_maintype() == "multipart":
        texts = filter(None, map(_body, part.iter_parts()))
        # Alternatives come plainest first. Otherwise, text may go on after each photo.
        is_choice = part.get_content_subtype() == "alternative"
        return next(texts, "") if is_choice else "\n\n".join(texts)
    if not _is_body(part):
        return ""
    try:
        text = _payload(part).decode(part.get_content_charset() or "utf-8")
    except (LookupError, ValueError):  # mail programs mislabel their text
        text = decode(_payload(part)) or _payload(part).decode(errors="replace")
    text = storable(text).replace("\r\n", "\n")
    if part.get_content_subtype() == "html":
        from inscriptis import get_text

        text = "\n".join(line.strip() for line in get_text(text).splitlines())
    return text.strip()


def _payload(part: MIMEPart) -> bytes:
    if part.is_multipart():
        return b"".join(map(bytes, cast(list[Message], part.get_payload())))
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _is_decoration(part: MIMEPart) -> bool:
    """A digital signature, or a small picture that is laid out in the text."""
    from PIL import Image

    if part.get_content_subtype().endswith(("pkcs7-signature", "pgp-signature")):
        return True
    if part.get_content_maintype() != "image" or len(picture := _payload(part)) > _LOGO_BYTES:
        return False
    try:
        with Image.open(BytesIO(picture), formats=("PNG", "JPEG", "GIF")) as image:
            side = min(image.size)
    except (OSError, ValueError, Image.DecompressionBombError):
        return False
    return side <= (2 if part.is_attachment() else _LOGO_PIXELS)


def _attachment(part: MIMEPart, number: int) -> Attachment:
    name = re.split(r"[/\\]", storable(part.get_filename() or ""))[-1]
    unnamed = f"email {number}.eml" if part.is_multipart() else f"attachment {number}"
    return Attachment(" ".join(name.split())[:255] or unnamed, _payload(part))
