"""The `evals` command."""

import typer

app = typer.Typer()
