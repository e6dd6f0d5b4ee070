"""Bytes as text, and text as a database can hold it."""

import json
import re
import reprlib

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def decode(content: bytes) -> str | None:
    """The text of a UTF-8, UTF-16, UTF-32 or Windows-1252 file; None if it is none of them."""
    from charset_normalizer import from_bytes

    match = from_bytes(content, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    return None if match is None else str(match)


def storable(text: str) -> str:
    """Without NULs and lone surrogates, which PostgreSQL refuses."""
    return _UNSTORABLE.sub("", text)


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
