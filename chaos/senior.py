"""A senior who releases each event's letters in a batch, with the real commands."""

import json
import signal
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import suppress

import psycopg

from chaos.rig import Rig
from chaos.stories import Event, Story
from state.db.connection import Row

NAME = "A. Senior"

_TEXTS = "select hash, text from drafts where case_id = any(%s) and hash = any(%s)"
_APPROVED = """
    select count(*) from approvals join drafts on id = draft_id
    where case_id = any(%s) and hash = any(%s)
"""
_HALF_WAY = "after batch_approve"


class Senior:
    def __init__(self, rig: Rig, stories: list[Story], *, interrupted: bool = False) -> None:
        """If `interrupted`, each event's command is killed once, in the middle of its list."""
        self._rig, self._interrupted = rig, interrupted
        self._sizes = Counter(story.event for story in stories)
        self._waiting: dict[Event, list[Story]] = {}
        self._releasing: dict[Event, Iterator[None]] = {}
        self.read: dict[str, str] = {}  # each text that they approved, by its hash
        self.killed_half_way = 0

    @property
    def idle(self) -> bool:
        return not self._waiting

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
        """List, read and release, and after any failure do so again, until the list is empty."""
        traps, to_be_killed = self._rig.launcher.traps, self._interrupted
        while True:
            code, said = yield from self._command("events", "letters", event.code, "--json")
            if code:
                continue
            if not (listed := _objects(said)):
                return
            drafts = [[each[field] for each in listed] for field in ("claim_id", "draft_hash")]
            rows = yield from self._rows(_TEXTS, drafts)
            self.read |= {row["hash"]: row["text"] for row in rows}
            middle = listed[(len(listed) - 1) // 2]["claim_id"]
            if to_be_killed:
                traps.set(_HALF_WAY, middle)
            batch = ("--batch", listed[0]["batch"], "--as", NAME)
            code, _ = yield from self._command("events", "release", event.code, *batch)
            if to_be_killed:
                traps.clear(_HALF_WAY, middle)
            if to_be_killed and code == -signal.SIGKILL:
                (approved,) = yield from self._rows(_APPROVED, drafts)
                self.killed_half_way += 0 < approved["count"] < len(listed)
                to_be_killed = False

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


def _objects(said: str) -> list[dict[str, str]]:
    return [json.loads(line) for line in said.splitlines()]
