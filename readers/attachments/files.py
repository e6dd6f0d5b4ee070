"""Attachments from disk. A file that cannot be had costs that file, never the claim."""

import stat
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from insurance.claim import MAX_FILES
from readers.text import storable

MAX_FILE_MB = 50
MAX_CLAIM_MB = 500
MB = 2**20
TOO_LARGE = f"The file is over the limit of {MAX_FILE_MB} MB."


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
    """One claim's files. Past the claim's limits, one last attachment stands for the rest."""
    loaded: list[Attachment] = []
    room = MAX_CLAIM_MB * MB
    for path in paths[:MAX_FILES]:
        attachment = load(path)
        if (room := room - len(attachment.content)) < 0:
            break
        loaded.append(attachment)
    if rest := len(paths) - len(loaded):
        problem = f"A claim may bring {MAX_FILES} files, and {MAX_CLAIM_MB} MB in all."
        loaded.append(Attachment(f"{rest} more not read", b"", problem))
    return tuple(loaded)
