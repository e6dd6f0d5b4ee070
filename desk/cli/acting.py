"""Running a handler's action from the command line, and showing where the claim then stands."""

from collections.abc import Iterator
from contextlib import contextmanager

from cases import remedies
from cases.deadlines import clocks
from desk.cli import output, views
from desk.cli.post import deliver_released
from desk.cli.session import session
from operations.actor import Actor
from operations.app import App
from operations.commands.command import Command, execute
from state.claims import customers, moves


@contextmanager
def executed(command: Command, claim: str, person: str) -> Iterator[App]:
    with session() as desk, remedies.about(claim):
        execute(command, Actor.named(desk.database, person), claim, desk)
        yield desk


def act(command: Command, claim: str, person: str, as_json: bool, *, send: bool = False) -> None:
    """With `send`, the claim's released letters go before the outcome is shown."""
    with executed(command, claim, person) as desk:
        with desk.database.connect() as connection:
            others = customers.readdressed_from(connection, claim)
            others += moves.awaiting_assessment(connection, claim)
        for each in (claim, *others):
            desk.threads.advance(each)
        if send:
            deliver_released(desk, claim)
        views.outcome(desk.database, claim, as_json=as_json)


def log(command: Command, claim: str, person: str, as_json: bool) -> None:
    """What is logged changes only the deadlines, so those are shown too."""
    with executed(command, claim, person) as desk:
        with desk.database.connect() as connection:
            found = clocks.deadlines(connection, desk.settings, claim)
        desk.threads.advance(claim)
        views.outcome(desk.database, claim, as_json=as_json)
    if not as_json:
        owed = [f"{each.label.lower()} by {each.due}" for each in found if each.open]
        output.say(f"Recorded. Now owed: {'; '.join(owed) or 'nothing'}.")
