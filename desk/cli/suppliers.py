"""Commands for the list of suppliers, and for appointing them."""

from pathlib import Path
from typing import Annotated

import typer

from desk.cli.options import Claim, Json, Person, Reason

app, list_app = typer.Typer(), typer.Typer()
app.add_typer(list_app, name="suppliers")

Job = Annotated[str, typer.Option(metavar="TEXT", help="What they are to do.")]
TradeName = Annotated[
    str | None, typer.Option(help="assessor, repairer or make_safe, if they have several.")
]
Number = Annotated[int, typer.Argument(metavar="ID", help="From `claimsdesk appointments CLAIM`.")]


@list_app.callback(invoke_without_command=True)
def suppliers(context: typer.Context, json: Json = False) -> None:
    """List the suppliers, or import them."""
    if context.invoked_subcommand:
        return
    from desk.cli import output
    from desk.cli.session import session
    from state.products.suppliers import listed

    with session() as desk, desk.database.connect() as connection:
        rows = [each.model_dump(mode="json") for each in listed(connection)]
    if not json:
        rows = [
            row | {"trades": ", ".join(row["trades"]), "active": "yes" if row["active"] else "no"}
            for row in rows
        ]
    empty = "There are no suppliers. Load them with `claimsdesk suppliers import FILE`."
    columns = ("id", "name", "trades", "email", "phone", "active")
    output.listing(rows, columns, as_json=json, empty=empty)


@list_app.command("import")
def import_suppliers(file: Path, json: Json = False) -> None:
    """Add suppliers from a table, one to a row, and update those whose ids are known."""
    from desk.cli import loading
    from desk.cli.session import session

    with session() as desk:
        sound = loading.import_suppliers(desk, file, as_json=json)
    raise typer.Exit(0 if sound else 1)


@app.command()
def appoint(
    claim: Claim,
    supplier: Annotated[str, typer.Argument(help="An id from `claimsdesk suppliers`.")],
    job: Job,
    person: Person,
    trade: TradeName = None,
    site: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Else the address on a home policy.")
    ] = None,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Appoint a supplier, and draft the letters."""
    from desk.cli.acting import act
    from operations.commands.suppliers import Appoint

    fields = {"supplier": supplier, "trade": trade, "job": job, "site": site, "reason": reason}
    act(Appoint.of(fields), claim, person, json)


@app.command()
def cancel_appointment(
    claim: Claim, appointment: Number, person: Person, reason: Reason = "", json: Json = False
) -> None:
    """Cancel an appointment, and draft the letters."""
    from desk.cli.acting import act
    from operations.commands.suppliers import CancelAppointment

    act(CancelAppointment.of({"appointment": appointment, "reason": reason}), claim, person, json)


@app.command()
def read_supplier(
    claim: Claim,
    appointment: Number,
    person: Person,
    report: Annotated[bool, typer.Option("--report", help="Their report has come.")] = False,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Mark a supplier's mail or report as read."""
    from desk.cli.acting import log
    from operations.commands.suppliers import ReadSupplier

    fields = {"appointment": appointment, "report": report, "reason": reason}
    log(ReadSupplier.of(fields), claim, person, json)


@app.command()
def appointments(claim: Claim, json: Json = False) -> None:
    """Show a claim's suppliers, and their replies."""
    from desk.cli import output
    from desk.cli.session import session
    from operations.appointments import shown_appointments
    from state.claims import casefile

    with session() as desk, desk.database.connect() as connection:
        case = casefile.load(connection, claim)
        found = shown_appointments(connection, case)
    if not (found or json):
        output.say(f"No supplier is appointed to {claim}.")
    for each in found:
        if json:
            output.emit(each.model_dump(mode="json"))
            continue
        standing = each.standing.replace("_", " ") + ", with a reply to read" * each.unread
        output.say(f"{each.id}. {each.supplier.name}, {each.trade.label}: {standing}", "bold")
        output.indented(output.text(each.job))
        for reply in each.replies:
            output.say(f"They wrote on {case.local(reply.received_at).date()}:")
            output.indented(output.text(reply.text))
