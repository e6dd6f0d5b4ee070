"""The `run`, `add`, `resume`, `show`, `emails` and `list` commands."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from desk.cli.options import Claim, Json, choice

if TYPE_CHECKING:
    from readers.mail.emails import Email

app = typer.Typer()


@app.command()
def run(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")],
    wait: Annotated[bool, typer.Option(help="Assess them now, or leave them to a worker.")] = True,
    json: Json = False,
) -> None:
    """Lodge and assess claims, from tables or emails.

    Running the same file again resumes what is unfinished, and duplicates nothing.
    """
    from desk.cli import output, views
    from desk.cli.batch import Batch
    from desk.cli.session import session
    from operations.crew import Crew, advance

    with session() as desk, Crew(desk, advance) as crew:
        batch = Batch(desk, crew if wait else None, files)
        if json:
            for result in batch.run(bar=not output.out.is_terminal):  # it would overwrite them
                output.emit(result)
        elif batch.claim_ids:
            views.results(list(batch.run()))
    raise typer.Exit(int(batch.refused))


@app.command()
def add(
    claim: Claim,
    files: Annotated[list[Path] | None, typer.Argument(metavar="[FILE...]")] = None,
    message: Annotated[str | None, typer.Option(help="What the customer wrote.")] = None,
    json: Json = False,
) -> None:
    """Add a customer's follow-up, and reassess."""
    from cases import intake
    from desk.cli import output, views
    from desk.cli.session import session
    from insurance.errors import Refusal
    from operations.mail import mailroom
    from readers.attachments.files import load_all

    for path in files or []:
        if not path.is_file():
            raise Refusal("There is no such file.", "Check the path; nothing was added.", str(path))
    emails = {path: email for path in files or [] if (email := _email(path))}
    attachments = load_all([path for path in files or [] if path not in emails])
    for attachment in (*attachments, *(a for e in emails.values() for a in e.attachments)):
        if attachment.problem:
            output.note(f"{attachment.name}: {attachment.problem}")
    with session() as desk:
        added = [mailroom.add(desk.database, claim, email) for email in emails.values()]
        if message or attachments or not emails:
            added.append(intake.add(desk.database, claim, message, attachments))
        if not any(added):
            output.note("The claim already had all of that.")
        desk.threads.advance(claim)
        views.outcome(desk.database, claim, as_json=json)


@app.command()
def resume(claim: Claim, json: Json = False) -> None:
    """Run a claim on to its next stop."""
    from desk.cli import output, views
    from desk.cli.session import session
    from state.transfers import outbox

    with session() as desk:
        desk.threads.advance(claim)
        with desk.database.connect() as connection:
            if outbox.unsent(connection, claim):
                output.note("A released letter has not gone: run `claimsdesk deliver` or a worker.")
        views.outcome(desk.database, claim, as_json=json)


@app.command()
def show(
    claim: Claim,
    json: Json = False,
    letter: Annotated[bool, typer.Option("--letter", help="Print only the letter.")] = False,
) -> None:
    """Show a claim's findings, position and draft."""
    from desk.cli import output, views
    from desk.cli.session import session
    from operations.result import read_result
    from state.claims import casefile

    with session() as desk:
        if json:
            output.emit(read_result(desk.database, claim, with_text=True))
        elif letter:
            with desk.database.connect() as connection:
                output.verbatim(casefile.load(connection, claim).letter().text)
        else:
            views.claim(desk.database, claim)


@app.command("emails")
def list_emails(
    claim: Claim,
    raw: Annotated[
        int | None, typer.Option(metavar="ID", help="Write this one out as sent.")
    ] = None,
    json: Json = False,
) -> None:
    """List a claim's emails, read or held."""
    from desk.cli import output
    from desk.cli.session import session
    from state.claims import casefile, emails

    with session() as desk, desk.database.connect() as connection:
        casefile.load(connection, claim)  # refuses an unknown claim
        if raw is not None:
            if output.out.is_terminal:
                raise typer.BadParameter("redirect it to a file, as in --raw 1 > email.eml")
            typer.echo(emails.original(connection, claim, raw)["content"], nl=False)
        else:
            rows, columns = (
                emails.listed(connection, claim),
                ("id", "sender", "sent_at", "state", "text"),
            )
            output.listing(rows, columns, as_json=json, empty=f"{claim} has no emails.")


@app.command("list")
def list_claims(
    status: Annotated[str | None, typer.Option(help="Only those with this status.")] = None,
    json: Json = False,
) -> None:
    """List the claims, oldest first."""
    from desk.cli import output, views
    from desk.cli.session import session
    from operations.result import read_result
    from state.claims import cases
    from state.claims.casefile import Status

    wanted = choice(Status, status) if status else None
    with session() as desk:
        with desk.database.connect() as connection:
            claim_ids = cases.listed(connection, wanted)
        results = [read_result(desk.database, claim_id) for claim_id in claim_ids]
    if results and not json:
        views.results(results)
    else:
        output.listing(results, (), as_json=json, empty="There are no claims.")


def _email(path: Path) -> "Email | None":
    """One that cannot be read is attached like any other file, which records why."""
    from insurance.errors import Refusal
    from readers.mail.emails import load_email

    try:
        return load_email(path)
    except Refusal:
        return None
