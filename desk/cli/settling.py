"""Commands that settle a claim and pay on it."""

from typing import Annotated

import typer

from desk.cli.options import Claim, Json, Person, Reason, choice

app = typer.Typer()


@app.command()
def settle(
    claim: Claim,
    method: Annotated[str, typer.Argument(help="cash, repair, replace or total_loss.")],
    person: Person,
    repairer: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who repairs, or supplies the replacement.")
    ] = None,
    scope: Annotated[
        str | None, typer.Option(metavar="TEXT", help="What is repaired or replaced.")
    ] = None,
    excess_to: Annotated[
        str | None, typer.Option(metavar="WHO", help="Who collects it: repairer or insurer.")
    ] = None,
    unpaid_premium: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="It comes off a total loss.")
    ] = None,
    salvage: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="What the customer keeps of a total loss.")
    ] = None,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Draft an offer to settle an accepted claim."""
    from desk.cli.acting import act
    from insurance.payments import Method
    from operations.commands.settling import Settle

    fields = {"method": choice(Method, method), "repairer": repairer, "scope": scope}
    fields |= {"excess_to": excess_to, "unpaid_premium": unpaid_premium, "salvage": salvage}
    act(Settle.of(fields | {"reason": reason}), claim, person, json)


@app.command()
def accept_offer(
    claim: Claim,
    person: Person,
    draft: Annotated[
        str | None, typer.Option(metavar="HASH", help="Refuse unless this is the offer.")
    ] = None,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Record an offer's acceptance, and propose payment."""
    from desk.cli.acting import act
    from operations.commands.settling import AcceptOffer

    act(AcceptOffer.of({"draft": draft, "reason": reason}), claim, person, json)


@app.command()
def undo_acceptance(claim: Claim, person: Person, reason: Reason = "", json: Json = False) -> None:
    """Undo an acceptance whose payment is not released."""
    from desk.cli.acting import act
    from operations.commands.settling import UndoAcceptance

    act(UndoAcceptance.of({"reason": reason}), claim, person, json)


@app.command()
def advance(
    claim: Claim,
    amount: Annotated[str, typer.Argument(help="In dollars.")],
    person: Person,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Draft the letter for an emergency advance. Releasing it proposes the payment."""
    from desk.cli.acting import act
    from operations.commands.settling import Advance

    act(Advance.of({"amount": amount, "reason": reason}), claim, person, json)


@app.command()
def confirm_payment(claim: Claim, person: Person, reason: Reason = "", json: Json = False) -> None:
    """Draft a letter that confirms the released payments."""
    from desk.cli.acting import act
    from operations.commands.settling import ConfirmPayment

    act(ConfirmPayment.of({"reason": reason}), claim, person, json)
