"""The command line. Commands import what they need when they run, so that `--help` is quick."""

import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from desk.cli import (
    amounts,
    attachments,
    backup,
    breaker,
    claims,
    clocks,
    complaints,
    copying,
    doctor,
    evals,
    events,
    findings,
    handling,
    learning,
    letters,
    mail,
    many,
    moving,
    operating,
    post,
    records,
    reimburse,
    search,
    serving,
    settling,
    setup,
    suppliers,
    users,
    working_file,
)

app = typer.Typer(
    help="Claimsdesk takes a claim to a cited cover position and a letter that a person releases.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # its tracebacks would print customers' details
    rich_markup_mode=None,
)
for commands in (
    setup,
    copying,
    claims,
    handling,
    findings,
    amounts,
    moving,
    suppliers,
    many,
    events,
    working_file,
    search,
    records,
    backup,
    attachments,
    reimburse,
    operating,
    breaker,
    evals,
    learning,
    doctor,
    clocks,
    complaints,
    letters,
    settling,
    post,
    mail,
    serving,
    users,
):
    app.add_typer(commands.app)


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(version("claimsdesk"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None: ...


def main() -> None:
    # numpy's sums here are small, and its idle threads would spin on cores that other work needs.
    for threads in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(threads, "1")
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _leave)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    perform(sys.argv[1:])


def perform(arguments: Sequence[str]) -> None:
    """Run one command, and raise SystemExit with its exit code."""
    try:
        app(arguments, prog_name="claimsdesk")
    except Exception as error:
        from cases.remedies import for_the_command_line
        from desk.cli.output import complain
        from desk.cli.session import as_refusal

        complain(for_the_command_line(as_refusal(error)))
        sys.exit(1)


def _leave(number: int, _: object) -> None:
    """Every step is a transaction, so stopping dead loses nothing.

    A KeyboardInterrupt would surface inside some library, which may log it or turn it into an
    error that fails the claim's step.
    """
    if os.isatty(2):
        os.write(2, b"\x1b[?25h\n")  # the progress bar hides the cursor
    os._exit(128 + number)
