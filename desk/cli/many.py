"""Commands that take one action on many claims."""

from typing import Annotated

import typer

from desk.cli.options import Json, Person, Reason
from desk.cli.suppliers import Job, TradeName

app, many = typer.Typer(), typer.Typer(no_args_is_help=True)
app.add_typer(many, name="many", help="Assign, appoint or extend on many claims at once.")

Claims = Annotated[list[str] | None, typer.Argument(metavar="[CLAIM]...", help="The claims' ids.")]
Event = Annotated[str | None, typer.Option(metavar="CODE", help="Every open claim of this event.")]


@many.command()
def assign(
    person: Person,
    to: Annotated[str, typer.Option(metavar="LOGIN", help='A handler, or "" for nobody.')],
    claims: Claims = None,
    event: Event = None,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Give the claims to a handler."""
    _act("assign", {"login": to or None, "reason": reason}, claims, event, person, json)


@many.command()
def appoint(
    person: Person,
    supplier: Annotated[str, typer.Option(metavar="ID", help="From `claimsdesk suppliers`.")],
    job: Job,
    claims: Claims = None,
    event: Event = None,
    trade: TradeName = None,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Appoint a supplier to each, and draft the letters."""
    fields = {"supplier": supplier, "trade": trade, "job": job, "reason": reason}
    _act("appoint", fields, claims, event, person, json)


@many.command()
def extend(
    person: Person,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Which exception applies.")],
    claims: Claims = None,
    event: Event = None,
    json: Json = False,
) -> None:
    """Record a Code 78 exception on each."""
    _act("extend", {"reason": reason}, claims, event, person, json)


def _act(
    action: str,
    fields: dict[str, str | None],
    claims: list[str] | None,
    event: str | None,
    person: str,
    as_json: bool,
) -> None:
    """Exits with 1 if any claim refused."""
    from desk.cli import output
    from desk.cli.advancing import advance_waiting
    from desk.cli.session import session
    from operations.actor import Actor
    from operations.commands.many import MANY, Selection, execute_many

    command = MANY[action].of(fields)
    with session() as desk:
        actor = Actor.named(desk.database, person)
        chosen = Selection.of({"claims": claims or [], "event": event}).claim_ids(desk)
        report = execute_many(command, actor, output.progress(chosen, "Claims"), desk)
        advance_waiting(desk, report.done)
    refused = [{"claim_id": k, "cause": r.cause, "fix": r.fix} for k, r in report.refused.items()]
    output.report(
        {"done": report.done, "unchanged": report.unchanged, "refused": refused},
        f"{len(report.done):,} done, {len(report.unchanged):,} unchanged,"
        f" {len(refused):,} refused.",
        as_json=as_json,
    )
    for why, claim_ids in report.by_refusal().items():
        output.complain(f"{', '.join(claim_ids)}: {why}")
    raise typer.Exit(int(bool(refused)))
