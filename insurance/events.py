"""A catastrophe that the insurer has declared: its days, perils and places."""

from datetime import date

from insurance.values import Value
from insurance.vocabulary import Name, Peril


class Event(Value):
    """Both days are included."""

    code: str
    first_day: date
    last_day: date
    perils: tuple[Peril, ...]
    postcodes: tuple[str, ...]
    checklist: tuple[Name, ...] | None = None  # all that its claims are asked for, if not the usual
    paragraph: str = ""  # for their letters
    declared_by: str


def event_code(typed: str) -> str:
    """A code as it is stored, however it was typed."""
    return typed.strip().upper()
