"""Commands that load wordings, policies and the samples."""

from pathlib import Path

import typer

from desk.cli.options import Json

app = typer.Typer()
wordings_app = typer.Typer(help="Publish policy wordings.", no_args_is_help=True)
policies_app = typer.Typer(help="Import terms from the policy system.", no_args_is_help=True)
app.add_typer(wordings_app, name="wordings")
app.add_typer(policies_app, name="policies")


@app.command()
def demo() -> None:
    """Run the sample claims, in a home of their own."""
    from desk.cli.demo import demonstrate

    demonstrate()


@app.command()
def samples(json: Json = False) -> None:
    """Load the sample wordings and the sample policies."""
    from desk.cli import loading
    from desk.cli.session import session

    with session() as desk:
        loading.samples(desk, as_json=json)


@wordings_app.command("samples")
def sample_wordings(json: Json = False) -> None:
    """Publish the sample wordings."""
    from desk.cli import loading
    from desk.cli.session import session
    from readers.wordings import sample_wordings

    with session() as desk:
        for wording in sample_wordings():
            loading.publish(desk, wording, as_json=json)


@wordings_app.command()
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


@policies_app.command("import")
def import_policies(file: Path, json: Json = False) -> None:
    """Load an extract, one row a term, and reassess the open claims that it affects."""
    from desk.cli import loading
    from desk.cli.session import session

    with session() as desk:
        sound = loading.import_policies(desk, file, as_json=json)
    raise typer.Exit(0 if sound else 1)
