"""A handler's commands."""

from pathlib import Path
from typing import Annotated

import typer

from desk.cli.options import Claim, Json, Person, Reason, choice
from insurance.endings import Closure

app = typer.Typer()

Draft = Annotated[
    str | None, typer.Option(metavar="HASH", help="Which draft, if not the claim's own.")
]
EmailId = Annotated[int, typer.Argument(metavar="ID", help="From `claimsdesk emails CLAIM`.")]


@app.command()
def approve(
    claim: Claim,
    draft: Annotated[str, typer.Option(metavar="HASH", help="The hash, or its first 8 or more.")],
    person: Person,
    resume: Annotated[bool, typer.Option(help="Resume the thread, which releases it.")] = True,
    json: Json = False,
) -> None:
    """Approve a draft's exact text, and send it."""
    from desk.cli import views
    from desk.cli.acting import act, executed
    from operations.commands.letters import ApproveOnly, Release

    if resume:
        act(Release.of({"draft": draft}), claim, person, json, send=True)
    else:
        with executed(ApproveOnly.of({"draft": draft}), claim, person) as desk:
            views.outcome(desk.database, claim, as_json=json)


@app.command()
def edit(
    claim: Claim,
    file: Annotated[Path, typer.Argument(help="The new text. Start from `show --letter`.")],
    person: Person,
    reason: Reason = "",
    draft: Draft = None,
    json: Json = False,
) -> None:
    """Replace the draft's text. It must pass the letter check."""
    from desk.cli.acting import act
    from operations.commands.letters import Edit
    from readers.text import read_text

    act(Edit.of({"draft": draft, "text": read_text(file), "reason": reason}), claim, person, json)


@app.command()
def reject(
    claim: Claim, person: Person, reason: Reason = "", draft: Draft = None, json: Json = False
) -> None:
    """Reject the draft, and leave the claim to a person."""
    from desk.cli.acting import act
    from operations.commands.letters import Reject

    act(Reject.of({"draft": draft, "reason": reason}), claim, person, json)


@app.command()
def safe_contact(
    claim: Claim,
    person: Person,
    reason: Reason = "",
    email: str | None = None,
    address: str | None = None,
    name: Annotated[str | None, typer.Option(help="Who letters are addressed to.")] = None,
    keep_address: Annotated[
        bool, typer.Option("--keep-address", help="The customer says that the old one is safe.")
    ] = False,
    json: Json = False,
) -> None:
    """Confirm where letters go, and lift a hold.

    A hold is lifted only with a reason, and with a new email or address or --keep-address.
    """
    from desk.cli.acting import act
    from operations.commands.contact import SafeContact

    fields = {"name": name, "email": email, "address": address, "reason": reason}
    act(SafeContact.of(fields | {"keep_address": keep_address}), claim, person, json)


@app.command()
def confirm_sender(
    claim: Claim,
    who: Annotated[str, typer.Argument(help="policyholder, insured or uninsured.")],
    person: Person,
    reason: Reason = "",
    policy: Annotated[
        str | None, typer.Option(metavar="NUMBER", help="The policy that they claim on.")
    ] = None,
    json: Json = False,
) -> None:
    """Say who wrote a claim, and link the right policy.

    Letters then go to the policyholder, for the policyholder or someone who acts for them. They go
    to the sender, for another insured person. A claim from an uninsured sender is referred.
    """
    from desk.cli.acting import act
    from operations.commands.contact import ConfirmSender, Sender

    fields = {"sender": choice(Sender, who), "policy_number": policy, "reason": reason}
    act(ConfirmSender.of(fields), claim, person, json)


@app.command()
def retry(claim: Claim, person: Person, reason: Reason = "", json: Json = False) -> None:
    """Run again what failed or was rejected, or else all."""
    from desk.cli.acting import act
    from operations.commands.claim import Retry

    act(Retry.of({"reason": reason}), claim, person, json)


@app.command()
def close(
    claim: Claim,
    person: Person,
    reason: Reason = "",
    outcome: Annotated[
        Closure | None, typer.Option(case_sensitive=False, help="Else the one that fits.")
    ] = None,
    json: Json = False,
) -> None:
    """Close a claim, withdrawing whatever is unreleased."""
    from desk.cli.acting import act
    from operations.commands.claim import Close

    act(Close.of({"outcome": outcome, "reason": reason}), claim, person, json)


@app.command()
def reopen(claim: Claim, person: Person, reason: Reason = "", json: Json = False) -> None:
    """Reopen a closed claim."""
    from desk.cli.acting import act
    from operations.commands.claim import Reopen

    act(Reopen.of({"reason": reason}), claim, person, json)


@app.command()
def accept(
    claim: Claim, email: EmailId, person: Person, reason: Reason = "", json: Json = False
) -> None:
    """Take a held email as a follow-up."""
    from desk.cli.acting import act
    from operations.commands.mail import AcceptEmail

    act(AcceptEmail.of({"email": email, "reason": reason}), claim, person, json)


@app.command()
def set_aside(
    claim: Claim, email: EmailId, person: Person, reason: Reason = "", json: Json = False
) -> None:
    """Keep a held email out of the claim."""
    from desk.cli.acting import act
    from operations.commands.mail import SetEmailAside

    act(SetEmailAside.of({"email": email, "reason": reason}), claim, person, json)


@app.command()
def do(
    action: Annotated[str, typer.Argument(help="An action, as the API names it.")],
    claim: Claim,
    person: Person,
    fields: Annotated[list[str] | None, typer.Argument(metavar="[FIELD=VALUE]...")] = None,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Take any action that the API has, by its name.

    Repeat a field that is a list. For example: do assign CL-1 login=kim --as NAME.
    """
    from desk.cli.acting import act
    from operations.commands import catalogue

    kind, typed = catalogue.named(action), {"reason": [reason] if reason else []}
    for field, equals, value in (each.partition("=") for each in fields or []):
        if not equals or field not in kind.model_fields:
            names = ", ".join(kind.model_fields)
            raise typer.BadParameter(f"Give each as FIELD=VALUE. {action} takes {names}.")
        typed.setdefault(field, []).append(value)
    command = kind.of(catalogue.typed_fields(kind, lambda field: typed.get(field, [])))
    act(command, claim, person, json, send=command.delivers)
