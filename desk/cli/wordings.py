"""Commands that take a wording from an insurer's PDS to publication."""

from pathlib import Path
from typing import Annotated

import typer

from desk.cli.options import Json, choice

app = typer.Typer(help="Draft, check and publish policy wordings.", no_args_is_help=True)


@app.command()
def extract(
    pds: Annotated[Path, typer.Argument(metavar="PDS.pdf")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write here, not to standard output.")
    ] = None,
    id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="As your policy extract names it.")
    ] = None,
    json: Json = False,
) -> None:
    """Turn a PDS into a draft wording file, with suggested rules."""
    from desk.cli import wording_review

    wording_review.extract(pds, out, id, as_json=json)


@app.command()
def confirm(
    file: Path,
    clauses: Annotated[list[str] | None, typer.Argument(metavar="[CLAUSE]...")] = None,
    everything: Annotated[bool, typer.Option("--all", help="You have read them all.")] = False,
) -> None:
    """Confirm a draft's suggested rules. With no clause named, show each and ask."""
    from desk.cli import wording_review

    if clauses and everything:
        raise typer.BadParameter("Name clauses or give --all, not both.")
    wording_review.confirm(file, clauses or [], everything=everything)


@app.command()
def check(
    file: Path,
    pdf: Annotated[
        Path | None, typer.Option(metavar="PDS.pdf", help="Prove each clause against its page.")
    ] = None,
    amends: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The wording that this supplement amends.")
    ] = None,
    json: Json = False,
) -> None:
    """Validate a wording file, list its unconfirmed rules and run its example claims."""
    from desk.cli import wording_review

    raise typer.Exit(0 if wording_review.check(file, pdf, amends, as_json=json) else 1)


@app.command()
def diff(
    old: Path,
    new: Path,
    peril: Annotated[
        str | None, typer.Option("--peril", metavar="PERIL", help="Only clauses that name it.")
    ] = None,
    json: Json = False,
) -> None:
    """Show what changed between two editions, each a wording file or a PDS."""
    from desk.cli import wording_review
    from insurance.vocabulary import Peril

    wording_review.diff(old, new, choice(Peril, peril) if peril else None, as_json=json)


@app.command("samples")
def sample_wordings(json: Json = False) -> None:
    """Publish the sample wordings."""
    from desk.cli import loading
    from desk.cli.session import session
    from readers.wordings import sample_wordings

    with session() as desk:
        for wording in sample_wordings():
            loading.publish(desk, wording, as_json=json)


@app.command()
def publish(file: Path, json: Json = False) -> None:
    """Validate a wording file, and store it for good."""
    from desk.cli import loading
    from desk.cli.session import session
    from insurance.errors import Refusal
    from readers.wordings import read_wording

    wording = read_wording(file)
    with session() as desk:
        try:
            loading.publish(desk, wording, as_json=json)
        except Refusal as refusal:
            raise refusal.at(file.name) from None
