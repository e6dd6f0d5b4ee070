"""Commands for the letters on other subjects than the claim itself."""

from pathlib import Path
from typing import Annotated

import typer

from desk.cli.options import AsAt, Claim, Issue, Json, Person, Reason, choice, day

app = typer.Typer()

File = Annotated[Path | None, typer.Argument(help="A text file that holds the words.")]


@app.command()
def write(
    claim: Claim,
    person: Person,
    file: File = None,
    text: Annotated[str | None, typer.Option(help="The words, in place of a file.")] = None,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Draft a general letter. It must pass the letter check.

    Give only the body: the reference, the greeting and the sign-off are added.
    """
    from desk.cli.acting import act
    from operations.commands.letters import Write

    act(Write.of({"text": _words(file, text), "reason": reason}), claim, person, json)


@app.command()
def answer_complaint(
    claim: Claim,
    outcome: Annotated[str, typer.Argument(help="upheld, partly_upheld or not_upheld.")],
    person: Person,
    file: File = None,
    text: Annotated[str | None, typer.Option(help="The words, in place of a file.")] = None,
    goodwill: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="A goodwill payment to go with it.")
    ] = None,
    issue: Issue = None,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Draft the response to a complaint. It must pass the letter check.

    Give only your reasons, for the customer: the outcome and their AFCA rights are added.
    """
    from desk.cli.acting import act
    from insurance.letters.plan import ComplaintOutcome
    from operations.commands.letters import AnswerComplaint

    fields: dict[str, object] = {
        "outcome": choice(ComplaintOutcome, outcome),
        "reasons": _words(file, text),
    }
    fields |= {"goodwill": goodwill, "issue": issue, "reason": reason}
    act(AnswerComplaint.of(fields), claim, person, json)


@app.command()
def drafts(
    claim: Claim,
    draft: Annotated[
        str | None, typer.Option(metavar="HASH", help="Print only this one's text, to edit.")
    ] = None,
    json: Json = False,
) -> None:
    """Show a claim's open drafts, on every subject."""
    from cases import remedies
    from desk.cli import output
    from desk.cli.session import session
    from graph.release import named_draft
    from state.claims import casefile

    with session() as desk, desk.database.connect() as connection:
        case = casefile.load(connection, claim)
    if not (draft or json or case.open_drafts):
        output.say(f"{case.id} has no open draft.")
    with remedies.about(claim):
        shown = [named_draft(case, draft)] if draft else case.open_drafts
    for each in shown:
        if json:
            output.emit(each.model_dump(include={"subject", "kind", "hash", "text", "recipient"}))
        elif draft:
            output.verbatim(each.text)
        else:
            to = each.recipient.email or each.recipient.address or "nobody yet"
            output.say(f"Letter to {to}: {each.kind.replace('_', ' ')}, {each.hash[:12]}", "bold")
            output.indented(output.text(each.text))


@app.command()
def draft_due(
    on: AsAt = None,
    json: Json = False,
) -> None:
    """Draft the letters that nearing deadlines call for."""
    from cases.letters import side_letters
    from desk.cli import output
    from desk.cli.session import session
    from insurance.letters.plan import Subject
    from state.claims import casefile

    as_at, rows = day(on), []
    with session() as desk:
        for claim in side_letters.draft_due(desk.database, desk.settings, as_at):
            desk.threads.advance(claim)
            with desk.database.connect() as connection:
                drafts = casefile.load(connection, claim).other_drafts
            rows += [
                {"claim_id": claim, "kind": draft.kind, "draft_hash": draft.hash}
                for draft in drafts
                if draft.subject in (Subject.DEADLINE, Subject.COMPLAINT)
                and not draft.kind.by_handler
            ]
    columns = ["claim_id", "kind", "draft_hash"]
    output.listing(rows, columns, as_json=json, empty="No deadline calls for a new letter.")


def _words(file: Path | None, text: str | None) -> str:
    from readers.text import read_text

    if (file is None) == (text is None):
        raise typer.BadParameter("Give the words in a file or with --text, and not both.")
    return read_text(file) if file else text or ""
