"""A senior who releases each event's letters in a batch, with the real commands."""

import json
import signal
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import suppress

import psycopg

from chaos.checks import Fault
from chaos.rig import SENIOR, Rig
from chaos.stories import Event, Story
from state.db.connection import Row

_TEXTS = "select hash, text from drafts where case_id = any(%s) and hash = any(%s)"
_APPROVED = """
    select count(*) from approvals join drafts on id = draft_id
    where case_id = any(%s) and hash = any(%s)
"""
# Where the command is killed, and the share of its letters that must then have been approved.
KILLS = {"amid batch_approve": 0, "amid batch_release": 1}


class Senior:
    def __init__(self, rig: Rig, stories: list[Story], *, interrupted: bool = False) -> None:
        """If `interrupted`, each event's command is killed at the middle letter, in each way."""
        self._rig, self._interrupted = rig, interrupted
        self._sizes = Counter(story.event for story in stories)
        self._waiting: dict[Event, list[Story]] = {}
        self._releasing: dict[Event, Iterator[None]] = {}
        self.read: dict[str, str] = {}  # each text that they approved, by its hash
        self.killed = Counter(dict.fromkeys(KILLS, 0))
        self._kills: dict[Event, list[str]] = {}  # those still to come
        self.faults: list[Fault] = []

    @property
    def idle(self) -> bool:
        return not self._waiting

    @property
    def about_to_be_killed(self) -> bool:
        return any(self._kills.get(event) for event in self._releasing)

    def hand_over(self, story: Story, event: Event) -> None:
        """The batch begins when all of the event's claims have come to a stop."""
        self._waiting.setdefault(event, []).append(story)
        if len(self._waiting[event]) == self._sizes[event]:
            self._releasing[event] = self._release(event)

    def take_turn(self) -> list[Story]:
        """Returns the stories whose batch is over."""
        over = [event for event, work in self._releasing.items() if next(work, "over")]
        for event in over:
            del self._releasing[event]
        return [story for event in over for story in self._waiting.pop(event)]

    def _release(self, event: Event) -> Iterator[None]:
        """List, read and release, until the list is empty. A killed command is run again."""
        kills = self._kills[event] = list(KILLS) if self._interrupted else []
        while True:
            code, said = yield from self._command("events", "letters", event.code, "--json")
            if code:
                continue
            if not (listed := [json.loads(line) for line in said.splitlines()]):
                return
            drafts = [[each[field] for each in listed] for field in ("claim_id", "draft_hash")]
            rows = yield from self._rows(_TEXTS, drafts)
            self.read |= {row["hash"]: row["text"] for row in rows}
            while (yield from self._is_killed(event, listed, kills[:1])):
                (approved,) = yield from self._rows(_APPROVED, drafts)
                if approved["count"] not in (0, len(listed)):
                    self.faults.append(Fault("batch approved in part", event.code))
                if kills:
                    point = kills.pop(0)
                    self.killed[point] += approved["count"] == KILLS[point] * len(listed)

    def _is_killed(
        self, event: Event, listed: list[dict[str, str]], points: list[str]
    ) -> Generator[None, None, bool]:
        """Run the release, with a trap at each of these points."""
        traps, middle = self._rig.launcher.traps, listed[len(listed) // 2]
        for point in points:
            traps.set(point, middle["claim_id"])
        batch = ("--batch", middle["batch"], "--as", SENIOR)
        code, _ = yield from self._command("events", "release", event.code, *batch)
        for point in points:
            traps.clear(point, middle["claim_id"])
        return code == -signal.SIGKILL

    def _command(self, *arguments: str) -> Generator[None, None, tuple[int, str]]:
        command = self._rig.launcher.command(*arguments)
        while (code := command.exit_code) is None:
            yield
        return code, command.output.read_text()

    def _rows(self, query: str, parameters: list[list[str]]) -> Generator[None, None, list[Row]]:
        while True:
            with suppress(psycopg.OperationalError):
                return self._rig.rows(query, parameters)
            yield
