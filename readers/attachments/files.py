"""Attachments from disk or email. A file that cannot be had costs that file, never the claim."""

import stat
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from insurance.claim import MAX_FILES
from insurance.errors import Refusal
from readers.attachments.limits import MAX_CLAIM_MB, MAX_FILE_MB, MAX_NESTING, MB, TOO_LARGE
from readers.text import storable


@dataclass(frozen=True)
class Attachment:
    """With a problem, there is no content."""

    name: str
    content: bytes = field(repr=False)
    problem: str | None = None


def load(path: Path | str) -> Attachment:
    """The file under its own name, without its folder. Never raises."""
    path = Path(path)
    name = storable(path.name)[:255] or "attachment"
    try:
        about = path.stat()
        if not stat.S_ISREG(about.st_mode):  # reading a pipe or a device might never end
            return Attachment(name, b"", "This is a folder or a device, not a file.")
        if about.st_size > MAX_FILE_MB * MB:
            return Attachment(name, b"", TOO_LARGE)
        return Attachment(name, path.read_bytes())
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return Attachment(name, b"", "The file was not found.")
    except OSError as error:
        return Attachment(name, b"", f"The file could not be opened: {error.strerror}.")


def load_all(paths: Sequence[Path]) -> tuple[Attachment, ...]:
    """One claim's files, unpacked."""
    return unpack(paths)


def unpack(sent: Sequence[Path | Attachment]) -> tuple[Attachment, ...]:
    """The attachments, then the files in any emails among them, named like `mail.eml/quote.pdf`.

    Past the claim's limits, one last attachment stands for the rest. No file makes it raise.
    """
    # Breadth first, so that the limits fall on the most deeply buried files.
    waiting = deque((file, 0) for file in sent)
    given = {file for file in sent if isinstance(file, Attachment)}
    kept: list[Attachment] = []
    room = MAX_CLAIM_MB * MB
    while waiting and len(kept) < MAX_FILES:
        file, depth = waiting[0]
        attachment = file if isinstance(file, Attachment) else load(file)
        if len(attachment.content) > MAX_FILE_MB * MB:
            attachment = Attachment(attachment.name, b"", TOO_LARGE)
        if (room := room - len(attachment.content)) < 0:
            break
        waiting.popleft()
        kept.append(attachment)
        waiting += ((f, depth + 1) for f in _inside(attachment, depth) if f not in given)
    if waiting:
        problem = f"A claim may bring {MAX_FILES} files, and {MAX_CLAIM_MB} MB in all."
        kept.append(Attachment(f"{len(waiting)} more not read", b"", problem))
    return tuple(kept)


def _inside(attachment: Attachment, depth: int) -> list[Attachment]:
    from readers.attachments.isolation import Unavailable
    from readers.attachments.mail import read_mail

    try:
        mail = read_mail(attachment.content)
    except Unavailable:
        raise
    except Refusal:  # opening the email will give the reason
        return []
    files = mail.attachments if mail else ()
    if files and depth >= MAX_NESTING:
        problem = f"Emails within emails are opened {MAX_NESTING} deep."
        files = (Attachment(f"{len(files)} more not read", b"", problem),)
    return [replace(file, name=f"{attachment.name}/{file.name}"[-255:]) for file in files]
