"""The arguments that many commands share."""

from datetime import date, datetime
from enum import StrEnum
from typing import Annotated, TypeVar

import typer

E = TypeVar("E", bound=StrEnum)

AsAt = Annotated[str | None, typer.Option(metavar="DATE", help="As at this date.")]
Claim = Annotated[str, typer.Argument(metavar="CLAIM", help="The claim's id.")]
Code = Annotated[str, typer.Argument(metavar="CODE", help="The event's code.")]
Issue = Annotated[
    str | None, typer.Option(help="What the complaint is about, such as delay, decline or amount.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
Person = Annotated[str, typer.Option("--as", metavar="NAME", help="Who is doing this.")]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Why, for the record.")]


def choice(choices: type[E], value: str) -> E:
    from readers.tables.value_parsers import member

    try:
        return member(choices, value)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def day(given: str | None, option: str = "--on") -> date | None:
    from readers.tables.value_parsers import moment

    try:
        found = None if given is None else moment(given)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=option) from None
    return found.date() if isinstance(found, datetime) else found
