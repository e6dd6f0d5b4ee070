"""Bytes as text, and text as a database can hold it."""

import json
import re
import reprlib
from pathlib import Path

from insurance.errors import Refusal

_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]  # in order of preference
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def decode(content: bytes) -> str | None:
    """The text of a file in UTF-8, Windows-1252, or UTF-16 or -32 with its byte-order mark.

    None if it is none of them, or is not text.
    """
    from charset_normalizer import from_bytes

    # Every encoding that fits is kept, as the library's own ranking misjudges short files.
    fits = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1e9, preemptive_behaviour=False)
    if not fits:
        return None
    text = str(min(fits, key=lambda fit: _ENCODINGS.index(fit.encoding)))
    return None if len(_CONTROLS.findall(text[:8192])) > 4 + len(text[:8192]) // 25 else text


def file_content(path: Path, limit: int) -> bytes:
    """Raises a Refusal that the caller places."""
    try:
        if path.exists() and not path.is_file():
            raise Refusal("This is a folder or a device, not a file.", "Name the file itself.")
        if path.stat().st_size > limit:
            raise Refusal(f"The file is over {limit // 10**6} MB.", "Split it.")
        return path.read_bytes()
    except OSError as error:
        raise Refusal(
            f"The file cannot be opened: {error.strerror}.", f"Check the path {str(path)!r}."
        ) from None


def read_text(path: Path, limit: int = 1_000_000) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise Refusal(f"{error.strerror}.", "Check the path.", str(path)) from None
    if len(content) > limit or (text := decode(content)) is None:
        raise Refusal(
            f"This is not text of up to {limit:,} bytes.", "Save it as plain text.", path.name
        )
    return text


def storable(text: str) -> str:
    """Without NULs and lone surrogates, which PostgreSQL refuses."""
    return text if text.isprintable() else _UNSTORABLE.sub("", text)


def transcript(value: object) -> str:
    """Any value as storable text: JSON, wherever JSON can express it."""
    try:
        written = json.dumps(value, ensure_ascii=False, default=str)
    except (TypeError, ValueError, RecursionError):
        written = reprlib.repr(value)
    return written.encode(errors="backslashreplace").decode()


def quoted(value: object) -> str:
    """A value for a message: short, on one line, with control characters spelled out."""
    if not isinstance(value, str):
        return "a list" if isinstance(value, list | tuple) else transcript(value).strip('"')[:60]
    return repr(value if len(value) <= 60 else value[:57] + "...")
