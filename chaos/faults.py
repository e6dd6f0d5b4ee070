"""What goes wrong in each kind of run.

A run's faults are a generator. It is resumed between the people's turns, and yields to wait.
"""

from collections.abc import Iterator

from chaos import sabotage
from chaos.boundaries import POINTS
from chaos.people import People
from chaos.rig import WORKERS, Rig
from chaos.stories import Story

Waits = Iterator[None]


def none(people: People, stories: list[Story]) -> Waits:
    people.waiting += stories
    yield


def each_boundary(rig: Rig, people: People, stories: list[Story]) -> Waits:
    """Each claim has one trap. They are set in turn, with one waiting for each worker."""
    traps = rig.launcher.traps
    for point, story in zip(POINTS, stories, strict=True):
        traps.set(point, story.claim_id)
        people.begin([story])
        while len(traps.unsprung()) >= WORKERS and not people.idle:
            yield


def against_sabotage(rig: Rig, people: People, stories: list[Story]) -> Waits:
    for point in sabotage.TRAPS:
        rig.launcher.traps.set(point)
    yield from none(people, stories)
