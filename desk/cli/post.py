"""Commands for what goes out and what comes in."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from desk.cli.operating import proposals_app
from desk.cli.options import Claim, Json, Person, Reason, choice

if TYPE_CHECKING:
    from operations.app import App
    from state.transfers.outbox import Letter

app = typer.Typer()

_SHOWN = ("claim_id", "kind", "draft_hash", "delivery", "problem")


@app.command()
def deliver(
    claim: Annotated[str | None, typer.Argument(metavar="[CLAIM]", help="Only its.")] = None,
    now: Annotated[bool, typer.Option("--now", help="Do not wait out a backoff.")] = False,
    json: Json = False,
) -> None:
    """Send the released letters. Exits 1 if any did not go."""
    from desk.cli.session import session
    from state.claims import casefile

    with session() as desk:
        if claim:
            with desk.database.connect() as connection:
                casefile.load(connection, claim)  # refuses an unknown claim
        letters = _deliver(desk, claim, now=now)
    _list(letters, as_json=json)
    raise typer.Exit(int(any(letter.delivery != "sent" for letter in letters)))


@app.command()
def resolve_delivery(
    claim: Claim,
    outcome: Annotated[str, typer.Argument(help="sent, send-again or abandon.")],
    draft: Annotated[str, typer.Option(metavar="HASH", help="From `claimsdesk outbox`.")],
    person: Person,
    sender_ended: Annotated[
        bool, typer.Option("--sender-ended", help="The process that was sending it has ended.")
    ] = False,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Say what becomes of a refused or uncertain letter."""
    from desk.cli.acting import act
    from operations.commands.delivery import Resolution, ResolveDelivery

    fields = {"draft": draft, "outcome": choice(Resolution, outcome), "reason": reason}
    act(
        ResolveDelivery.of({**fields, "sender_ended": sender_ended}), claim, person, json, send=True
    )


@app.command()
def stop_letter(
    claim: Claim,
    draft: Annotated[str, typer.Option(metavar="HASH", help="From `claimsdesk outbox`.")],
    person: Person,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Stop a released letter that is still pending."""
    from desk.cli.acting import act
    from operations.commands.delivery import StopLetter

    act(StopLetter.of({"draft": draft, "reason": reason}), claim, person, json, send=True)


@app.command()
def inbox(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[FOLDER]", help="Of .eml and .msg files.")
    ] = None,
    again: Annotated[bool, typer.Option("--again", help="Retry what could not be read.")] = False,
    json: Json = False,
) -> None:
    """Take new mail from a folder or the IMAP mailbox."""
    from desk.cli import output, views
    from desk.cli.advancing import advance_all
    from desk.cli.session import session
    from operations.mail.inbox import collect
    from operations.result import read_result

    with session() as desk:
        collected = collect(desk.database, desk.settings, folder, again=again)
        for note in collected.notes:
            output.note(note)
        for refusal in collected.refusals:
            output.complain(refusal)
        advance_all(desk, collected.claims, "Assessing")
        results = [read_result(desk.database, claim_id) for claim_id in collected.claims]
    if json:
        for result in results:
            output.emit(result)
    elif results:
        views.results(results)
    elif not (collected.refusals or collected.set_aside):
        output.say("There is no new mail.")
    if collected.set_aside:
        output.note("`claimsdesk mail` lists what was set aside.")
    raise typer.Exit(int(bool(collected.refusals)))


@proposals_app.command()
def export(json: Json = False) -> None:
    """Write the released proposals to a CSV file, each once."""
    from desk.cli import output
    from desk.cli.session import session
    from operations.delivery import export_proposals

    with session() as desk:
        files = export_proposals(desk.database, desk.settings)
    for path in files:
        output.report({"file": path}, f"Wrote {path}", as_json=json)
    if not (files or json):
        output.say("No released proposal is waiting to be exported.")


def deliver_released(desk: "App", claim: str) -> None:
    """Deliver one claim's letters at once. What happened goes to standard error."""
    from desk.cli import output

    for letter in _deliver(desk, claim):
        if letter.delivery != "sent":
            why = letter.problem or "It has not been tried yet."
            output.note(f"Letter {letter.draft_hash[:12]} is {letter.delivery}. {why}")
        elif desk.settings.mail.host and letter.recipient.email:
            output.note(f"Emailed the letter to {letter.recipient.email}.")
        else:
            output.note(f"The letter is in {desk.settings.home / desk.settings.mail.folder}")


def _deliver(desk: "App", claim: str | None, *, now: bool = False) -> list["Letter"]:
    from desk.cli.advancing import advance_all
    from operations import delivery

    delivered = delivery.deliver_pending(desk.database, desk.settings, claim, now=now)
    advance_all(desk, delivered.claims, "Updating claims")
    return delivered.letters


def _list(letters: list["Letter"], *, as_json: bool) -> None:
    from desk.cli import output

    rows = [letter.model_dump(include=set(_SHOWN)) for letter in letters]
    output.listing(rows, _SHOWN, as_json=as_json, empty="No letter is waiting to go.")
