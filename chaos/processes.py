"""The processes that get killed: `claimsdesk worker`, a caller that acts, and a command."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any
from uuid import uuid4

from chaos import journal, sabotage
from chaos.boundaries import Traps, watch_for
from chaos.haste import hasten
from chaos.journal import Journal
from chaos.model import spare_hail
from desk.cli import perform
from operations.app import App
from state.db.database import Database
from state.settings import Settings

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["chaos.warm"])
_TURN = threading.RLock()  # starting a process polls all the others, which is not thread-safe
PATIENCE = 180  # seconds in which nothing moves, after which it is taken to be stuck


class Failed(Exception):
    """A caller's process ended in an error, or never ended."""


@dataclass(frozen=True)
class Command:
    """A `claimsdesk` command that is under way."""

    process: BaseProcess
    output: Path

    @property
    def exit_code(self) -> int | None:
        return _exit_code(self.process)

    def wait(self) -> int | None:
        wait([self.process.sentinel], PATIENCE)
        return self.exit_code


@dataclass(frozen=True)
class Launcher:
    environment: dict[str, str]
    traps: Traps
    home: Path
    sabotaged: bool

    def start(self, work: Callable[..., object], *arguments: Any) -> BaseProcess:
        with _TURN:
            process = _FORKS.Process(target=self._enter, args=[work, *arguments], daemon=True)
            process.start()
            return process

    def command(self, *arguments: str) -> Command:
        output = self.home / "said" / uuid4().hex
        output.touch()
        return Command(self.start(_saying_to, output, arguments), output)

    def call(self, act: Callable[..., object], *arguments: Any) -> bool:
        """Do this with the app, in a process of its own. False if that was killed."""
        process = self.start(_with_app, act, *arguments)
        wait([process.sentinel], PATIENCE)
        if (code := _exit_code(process)) not in (0, -signal.SIGKILL):
            raise Failed(f"It ended with {code}. See workers.log.")
        return code == 0

    def _enter(self, work: Callable[..., object], *arguments: Any) -> None:
        os.environ.update(self.environment)
        os.dup2(os.open(self.home / "workers.log", os.O_WRONLY | os.O_APPEND | os.O_CREAT), 2)
        watch_for(self.traps)
        journal.keep(self.home / "journal")
        hasten()
        spare_hail()
        if self.sabotaged:
            sabotage.remove_guards()
        work(*arguments)


class Fleet:
    """Workers, each replaced when it dies, as a container service would."""

    def __init__(self, launcher: Launcher, journal: Journal, size: int) -> None:
        self._launcher, self._journal = launcher, journal
        self._workers = [self._new() for _ in range(size)]
        self.crashes: list[str] = []

    @property
    def pids(self) -> list[int]:
        with _TURN:
            return [w.pid for w in self._workers if w.pid and w.exitcode is None]

    def replace_the_dead(self) -> None:
        for place, worker in enumerate(self._workers):
            if (code := _exit_code(worker)) is None:
                continue
            # One that starts while the database is away says so and exits, as it should.
            if code != -signal.SIGKILL and self._journal.has_worked(worker.pid):
                self.crashes.append(f"worker {worker.pid} exited with {code}")
            self._workers[place] = self._new()

    def send(self, pid: int, number: signal.Signals) -> None:
        if pid in self.pids:
            os.kill(pid, number)

    def close(self) -> None:
        with _TURN:
            for worker in self._workers:
                worker.kill()
                worker.join(PATIENCE)

    def _new(self) -> BaseProcess:
        return self._launcher.start(perform, ["worker"])


def _exit_code(process: BaseProcess) -> int | None:
    with _TURN:
        return process.exitcode


def _saying_to(output: Path, arguments: tuple[str, ...]) -> None:
    os.dup2(os.open(output, os.O_WRONLY), 1)
    perform(arguments)


def _with_app(act: Callable[..., object], *arguments: Any) -> None:
    with Database(settings := Settings()) as database:
        act(App(settings, database), *arguments)
