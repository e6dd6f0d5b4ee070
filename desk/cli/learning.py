"""The `learning` command."""

import typer

app = typer.Typer()
