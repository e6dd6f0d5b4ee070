"""The `search` and `queue` commands."""

from typing import Annotated

import typer

from desk.cli.options import Json, choice

app = typer.Typer()

Limit = Annotated[int, typer.Option(min=1, max=500, help="The most to list.")]


@app.command()
def search(
    words: Annotated[list[str], typer.Argument(metavar="TEXT...")],
    limit: Limit = 20,
    json: Json = False,
) -> None:
    """Find a policy by number, name, address or phone."""
    from zoneinfo import ZoneInfo

    from desk.cli import output
    from desk.cli.session import session
    from insurance.terms import ZONES
    from state.lists.search import find_policies

    with session() as desk, desk.database.connect() as connection:
        found = find_policies(connection, " ".join(words), limit)
    rows = [
        {
            **{name: row[name] for name in ("policy_number", "phones", "starts", "ends")},
            **row["holder"],
            "product": row["term"]["product"],
        }
        for row in found
    ]
    if not json:
        for row, match in zip(rows, found, strict=True):
            ends = match["ends"].astimezone(ZoneInfo(ZONES[match["term"]["state"]]))
            row["ends"] = f"{ends:%Y-%m-%d %H:%M %Z}"
    columns = ("policy_number", "name", "address", "phones", "product", "ends")
    output.listing(rows, columns, as_json=json, empty="No policy matches.")


@app.command("queue")
def show_queue(
    view: Annotated[
        str | None, typer.Option(help="waiting, unassigned, at_risk, referred or all.")
    ] = None,
    text: Annotated[
        str, typer.Option("--search", metavar="TEXT", help="A claim id, or what finds a policy.")
    ] = "",
    event: Annotated[str, typer.Option(metavar="CODE", help="Only this event's claims.")] = "",
    peril: Annotated[str, typer.Option(help="Only claims for this peril.")] = "",
    handler: Annotated[
        str, typer.Option(metavar="LOGIN", help="Only those assigned to them.")
    ] = "",
    limit: Limit = 50,
    json: Json = False,
) -> None:
    """List the claims that need a person, in order."""
    from cases.deadlines import clocks
    from desk.cli import output
    from desk.cli.session import session
    from insurance.vocabulary import Peril
    from readers.text import storable
    from state.lists import queue
    from state.lists.filters import Filters

    only = Filters(event=event, peril=choice(Peril, peril) if peril else None, handler=handler)
    shown = choice(queue.View, view or ("all" if text or only.conditions() else "waiting"))
    if shown is queue.View.MINE:
        raise typer.BadParameter("nobody is signed in here", param_hint="--view")
    with session() as desk, desk.database.connect() as connection:
        near = clocks.at_risk_until(desk.settings)
        page = queue.search(
            connection, near, shown, only=only, text=storable(text), by_contact=True, limit=limit
        )
    columns = ("claim_id", "status", "customer", "next_due", "reminders", "referrals")
    rows = [{name: row[name] for name in columns} for row in page.rows]
    output.listing(rows, columns, as_json=json, empty="There are no such claims.")
    if page.after:
        output.note(f"These are the first {limit}. Narrow the search, or raise --limit.")
