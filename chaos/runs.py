"""The four runs, each in a world of its own."""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psycopg

from chaos import checks, faults, letters, twins
from chaos.checks import Fault
from chaos.people import People
from chaos.processes import PATIENCE
from chaos.rig import Rig, rig
from chaos.senior import Senior
from chaos.stories import Story
from chaos.storm import Forecast, Storm

RESUME_TARGET = 30  # seconds
TURN = 0.2  # seconds
REPORT_EVERY = 30  # seconds
CONCURRENCY = 4

abandon = threading.Event()

# The storm fails if any is nought.
_FIGURES = """
    with entries as (
        select action, actor, detail from record
        where action in ('add', 'approve', 'deliver', 'fail', 'fail_delivery', 'resolve_delivery'))
    select (select count(*) from cases) as claims,
           (select count(distinct case_id) from emails) as "claims by email",
           (select count(*) from messages where number > 0) as "follow-ups",
           count(*) filter (where action = 'add' and detail ? 'email') as "follow-ups by email",
           (select count(*) from outbox) as letters,
           count(*) filter (where detail ->> 'by' = 'smtp') as "recorded as sent by SMTP",
           count(*) filter (where detail ->> 'by' = 'folder') as "recorded as put in the folder",
           (select count(*) from outbox join drafts on id = draft_id
            where subject = 'deadline') as "letters drafted by a clock",
           count(*) filter (where action = 'approve' and detail ? 'batch') as "approved in a batch",
           (select count(*) from cases where event is not null and id not in (
                select case_id from record where action = 'approve' and detail ? 'batch')
           ) as "left out of a batch",
           (select count(*) from proposals
            where action = 'pay' and state <> 'withdrawn') as payments,
           count(*) filter (where detail ->> 'delivery' = 'pending') as "deliveries put off",
           count(*) filter (where detail ->> 'outcome' = 'sent') as "uncertain, and had gone",
           count(*) filter (where detail ->> 'outcome' = 'send_again') as "uncertain, and had not",
           count(*) filter (where action = 'fail') as "failed steps"
    from entries
"""
_LETTERS_MOVED = """
    select (select count(*) from approvals) as approved,
           (select count(*) from outbox where delivery = 'sent') as sent
"""


@dataclass
class RunResult:
    faults: list[Fault]
    endings: twins.Endings
    figures: dict[str, int]
    notes: list[str]


def calm(home: Path, stories: list[Story]) -> RunResult:
    with rig(home, stories, CONCURRENCY) as world:
        people = People(world, Senior(world, stories))
        return _play(world, stories, people, faults.none(people, stories))


def boundaries(home: Path, stories: list[Story]) -> RunResult:
    """One claim to a worker, so that each dies only at its own point."""
    with rig(home, stories, 1) as world:
        people = People(world, Senior(world, stories), mortal=True)
        outcome = _play(world, stories, people, faults.each_boundary(world, people, stories))
        killed = len(people.finished) - len(world.launcher.traps.unsprung())
    outcome.notes.append(f"killed at {killed} of {len(stories)} points")
    return outcome


def storm(home: Path, forecast: Forecast) -> RunResult:
    stories = forecast.stories
    with rig(home, stories, CONCURRENCY) as world:
        people = People(world, Senior(world, stories, interrupted=True))
        weather = Storm(world, people, forecast)
        outcome = _play(world, stories, people, weather.blow())
    struck = dict(weather.struck) | {f"kill {at}": n for at, n in people.senior.killed.items()}
    happened = outcome.figures | struck
    outcome.faults += [Fault("never happened", what) for what, n in happened.items() if not n]
    outcome.notes.append(_listed(struck))
    for worker in ("dead", "frozen"):
        if waits := weather.waits(worker):
            verdict = "met" if max(waits) <= RESUME_TARGET else "MISSED"
            outcome.notes.append(
                f"a {worker} worker's claims resumed within {max(waits):.1f} s"
                f" (the longest of {len(waits)}; target {RESUME_TARGET} s, {verdict})"
            )
    return outcome


def sabotaged(home: Path, stories: list[Story]) -> RunResult:
    with rig(home, stories, 1, sabotaged=True) as world:
        people = People(world, Senior(world, stories), mortal=True)
        return _play(world, stories, people, faults.against_sabotage(world, people, stories))


def _play(world: Rig, stories: list[Story], people: People, mishaps: faults.Waits) -> RunResult:
    progress, brewing = _Progress(world, people, len(stories)), True
    while (brewing or not people.idle) and progress.continues():
        if abandon.wait(TURN):
            raise InterruptedError
        world.fleet.replace_the_dead()
        world.collect_letters()
        people.take_turns()
        brewing = next(mishaps, "over") is None
    took = time.monotonic() - progress.began
    with world.database.connect() as connection:
        connection.execute("analyze")  # the check's plans must suit the tables as they now are
    figures = world.rows(_FIGURES)[0]
    found = [
        *checks.faults_in(world, stories),
        *letters.faults_in(world, stories, people.read | people.senior.read),
        *people.refused,
        *people.senior.faults,
        *(Fault("story never finished", s.policy) for s in stories if s not in people.finished),
    ]
    notes = [f"{took:.0f} s; {_listed(figures)}"]
    return RunResult(found, twins.endings(world, stories), figures, notes)


def _listed(counts: dict[str, int]) -> str:
    return "; ".join(f"{name}: {n:,}" for name, n in counts.items() if n)


class _Progress:
    """A run may be as slow as it likes, so long as a story or a letter moves now and then."""

    def __init__(self, world: Rig, people: People, claims: int) -> None:
        self._world, self._people, self._claims = world, people, claims
        self.began = self._moved_at = self._reported_at = time.monotonic()
        self._seen: object = None

    def continues(self) -> bool:
        if (now := time.monotonic()) >= self._reported_at + REPORT_EVERY:
            with suppress(psycopg.OperationalError):
                self._report(now)
        return now < self._moved_at + PATIENCE

    def _report(self, now: float) -> None:
        (moved,), people = self._world.rows(_LETTERS_MOVED), self._people
        if self._seen != (seen := (people.moves, moved)):
            self._seen, self._moved_at = seen, now
        self._reported_at = now
        print(
            f"{now - self.began:5.0f} s  {self._world.settings.home.name}:"
            f" {len(people.finished):,} of {self._claims:,} claims finished,"
            f" {len(people.under_way):,} under way, {moved['sent']:,} letters sent",
            flush=True,
        )
