"""Runs many claims on to their next stops, and shows the progress."""

from collections.abc import Sequence

from desk.cli import output
from operations.app import App
from operations.crew import advance, spread
from state import jobs


def advance_all(desk: App, claim_ids: Sequence[str], description: str) -> None:
    shown = output.progress(claim_ids, description, bar=len(claim_ids) > 1)
    for _ in zip(shown, spread(desk, advance, claim_ids), strict=True):
        pass


def advance_waiting(desk: App, claim_ids: list[str]) -> None:
    """Do here what a worker would, for those of these claims that are waiting for one."""
    with desk.database.connect() as connection:
        queued = jobs.queued_among(connection, claim_ids)
    advance_all(desk, queued, "Bringing up to date")
