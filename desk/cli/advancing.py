"""Runs many claims on to their next stops, and shows the progress."""

from collections.abc import Sequence

from desk.cli import output
from operations.app import App
from operations.crew import advance, spread


def advance_all(desk: App, claim_ids: Sequence[str], description: str) -> None:
    shown = output.progress(claim_ids, description, bar=len(claim_ids) > 1)
    for _ in zip(shown, spread(desk, advance, claim_ids), strict=True):
        pass
