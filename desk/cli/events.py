"""Commands that declare, amend and show events."""

from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from desk.cli import event_letters
from desk.cli.options import Code, Json, Person, Reason

if TYPE_CHECKING:
    from insurance.events import Event
    from operations.commands.declaring import EventCommand

app, events_app = typer.Typer(), typer.Typer(no_args_is_help=True)
app.add_typer(events_app, name="events", help="Declare catastrophes, and handle their claims.")
events_app.add_typer(event_letters.app)

_LISTS = ("--peril", "--postcode", "--checklist", "--drop-peril", "--drop-postcode")
_FROM = typer.Option("--from", metavar="DATE", help="Its first day.")
_TO = typer.Option("--to", metavar="DATE", help="Its last day.")
_PERILS = typer.Option(metavar="PERIL...", help="Such as hail storm.")
_POSTCODES = typer.Option(metavar="POSTCODE...", help="Such as 2000 2150-2155.")

Checklist = Annotated[
    list[str] | None,
    typer.Option(metavar="NEED...", help="All to ask for, such as photos. Or none, or usual."),
]
Paragraph = Annotated[str | None, typer.Option(metavar="TEXT", help="For its claims' letters.")]


class _TakingLists(TyperCommand):
    """Reads `--peril hail storm` as `--peril hail --peril storm`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        option = ""
        for word in args:
            if word.startswith("--"):
                option = word.partition("=")[0]
            elif option in _LISTS and spread[-1] != option:
                spread.append(option)
            spread.append(word)
        return super().parse_args(ctx, spread)


@events_app.command(cls=_TakingLists)
def add(
    code: Code,
    first_day: Annotated[str, _FROM],
    last_day: Annotated[str, _TO],
    peril: Annotated[list[str], _PERILS],
    postcode: Annotated[list[str], _POSTCODES],
    person: Person,
    checklist: Checklist = None,
    paragraph: Paragraph = None,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Declare an event, which matching claims join."""
    from operations.commands.declaring import DeclareEvent

    fields = {"code": code, "first_day": first_day, "last_day": last_day, "reason": reason}
    lists = {"perils": peril, "postcodes": postcode, "checklist": checklist}
    _declare(DeclareEvent, {**fields, **lists, "paragraph": paragraph}, person, json)


@events_app.command(cls=_TakingLists)
def amend(
    code: Code,
    person: Person,
    first_day: Annotated[str | None, _FROM] = None,
    last_day: Annotated[str | None, _TO] = None,
    peril: Annotated[list[str] | None, _PERILS] = None,
    postcode: Annotated[list[str] | None, _POSTCODES] = None,
    drop_peril: Annotated[list[str] | None, _PERILS] = None,
    drop_postcode: Annotated[list[str] | None, _POSTCODES] = None,
    checklist: Checklist = None,
    paragraph: Paragraph = None,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Change an event.

    Perils and postcodes are added to those it has. An empty paragraph removes it.
    """
    from operations.commands.declaring import AmendEvent

    fields = {"code": code, "first_day": first_day, "last_day": last_day, "reason": reason}
    lists = {"perils": peril, "postcodes": postcode, "checklist": checklist}
    lists |= {"drop_perils": drop_peril, "drop_postcodes": drop_postcode}
    _declare(AmendEvent, {**fields, **lists, "paragraph": paragraph}, person, json)


@events_app.command("list")
def list_events(json: Json = False) -> None:
    """List the events, the latest first."""
    from desk.cli import output
    from desk.cli.session import session
    from state.claims import events

    with session() as desk, desk.database.connect() as connection:
        found = events.listed(connection)
    rows = [e.model_dump(mode="json") | ({} if json else {"postcodes": e.places}) for e in found]
    columns = ("code", "first_day", "last_day", "perils", "postcodes")
    empty = "There are no events. Declare one with `claimsdesk events add`."
    output.listing(rows, columns, as_json=json, empty=empty)


@events_app.command()
def show(code: Code, json: Json = False) -> None:
    """Show an event's claims and exposure."""
    from desk.cli import output
    from desk.cli.session import session
    from insurance.events import missed
    from state.claims import events
    from state.lists import event_figures, tallies

    with session() as desk, tallies.current(desk.database) as connection:
        event = events.load(connection, code)
        figures = event_figures.figures(connection, event.code)
        unsafe = event_figures.make_safe(connection, event.code)
        near_misses = {} if json else events.near_misses(connection, event)
    if json:
        totals = {"claims": figures.claims, "exposure": f"{figures.exposure:.2f}"}
        output.emit(
            {**dict(event), **totals, "no_estimate": figures.no_estimate, "make_safe": unsafe}
        )
        return
    output.say(_heading(event), "bold")
    output.say(f"Claims: {figures.claims:,}, of which {figures.no_estimate:,} have no estimate.")
    output.say(f"Exposure: ${figures.exposure:,.2f}.")
    output.say(f"To make safe: {', '.join(unsafe) or 'none'}.")
    if near_misses:
        output.say(missed(near_misses))
    if event.checklist is not None:
        output.say(f"Asks for: {', '.join(event.checklist) or 'no evidence'}.")
    if event.paragraph:
        output.say(f"Paragraph: {event.paragraph}")


def _declare(kind: "type[EventCommand]", typed: dict[str, Any], person: str, as_json: bool) -> None:
    from desk.cli import output
    from desk.cli.session import session
    from operations.actor import Actor
    from operations.commands.declaring import declare

    command = kind.of({name: value for name, value in typed.items() if value is not None})
    with session() as desk:
        done = declare(command, Actor.named(desk.database, person), desk)
    if as_json:
        output.emit(done)
        return
    output.say(_heading(done.event), "bold")
    for line in done.lines:
        output.say(line)
    if done.redrafting:
        output.say(f"A worker redoes them, and so does `claimsdesk events letters {command.code}`.")


def _heading(event: "Event") -> str:
    perils = ", ".join(event.perils).replace("_", " ")
    return f"{event.code}: {perils} from {event.first_day} to {event.last_day}, in {event.places}."
