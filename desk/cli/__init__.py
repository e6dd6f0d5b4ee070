"""The command line. Commands import what they need when they run, so that `--help` is quick."""

import sys

import typer

from desk.cli import claims, handling, operating, records, setup

app = typer.Typer(
    help="Claimsdesk takes a claim to a cited cover position and a letter that a person releases.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # its tracebacks would print customers' details
    rich_markup_mode=None,
)
for commands in (setup, claims, handling, records, operating):
    app.add_typer(commands.app)


def main() -> None:
    try:
        app()
    except Exception as error:
        from desk.cli.output import complain
        from desk.cli.session import as_refusal

        complain(as_refusal(error))
        sys.exit(1)
