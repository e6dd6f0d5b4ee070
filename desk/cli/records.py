"""Commands that read the record."""

from typing import Annotated

import typer

from desk.cli.options import Claim, Json

app = typer.Typer()


@app.command()
def outbox(json: Json = False) -> None:
    """List the released letters, and what became of each."""
    from desk.cli import output
    from desk.cli.session import session
    from state.outbox import listed

    with session() as desk, desk.database.connect() as connection:
        rows = listed(connection)
    if not json:
        rows = [row | {"draft_hash": row["draft_hash"][:12]} for row in rows]
    columns = ("claim_id", "kind", "draft_hash", "approved_by", "delivery", "problem")
    output.listing(rows, columns, as_json=json, empty="No letter has been released.")


@app.command()
def explain(claim: Claim, json: Json = False) -> None:
    """Show a claim's decision record.

    What was decided, by what, on what evidence, and under which permission.
    """
    from desk.cli import output, views
    from desk.cli.session import session
    from graph import explanation

    with session() as desk, desk.database.connect() as connection:
        decisions = list(explanation.explain(connection, claim))
    if json:
        for decision in decisions:
            output.emit(decision)
    else:
        views.record(decisions)


@app.command()
def history(claim: Claim, json: Json = False) -> None:
    """List the checkpoints of a claim's thread."""
    from checkpoints.history import history
    from desk.cli import output
    from desk.cli.session import session

    with session() as desk:
        stops = history(desk.database, claim)
    rows = [{**dict(stop), "status": stop.notice.get("status")} for stop in stops]
    columns = ("step", "checkpoint_id", "next", "status")
    output.listing(rows, columns, as_json=json, empty="Its thread has not run.")


@app.command()
def replay(
    claim: Claim,
    start: Annotated[
        str | None, typer.Option("--from", metavar="CHECKPOINT", help="An id from `history`.")
    ] = None,
    json: Json = False,
) -> None:
    """Derive each decision again, with no effect. Exits 1 if any differs."""
    from checkpoints.history import time_of
    from desk.cli import output
    from desk.cli.session import session
    from graph.replay import replay

    with session() as desk:
        since = time_of(desk.database, claim, start) if start else None
        rows = [dict(replayed) for replayed in replay(desk.database, claim, since, output.note)]
    differing = [row for row in rows if not row["same"]]
    output.listing(
        rows if json else differing,
        ("entry", "component", "recorded", "now"),
        as_json=json,
        empty=f"All {len(rows)} replayed decisions come out the same.",
    )
    raise typer.Exit(int(bool(differing)))
