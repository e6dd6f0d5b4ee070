"""Doing one job for each of many claims, on all the cores that this process may use.

This process works too, so a short list starts nothing, and a child that fails costs only time.
The standard pools would re-run the caller's main module, fail every job when one child dies, and
leave their children behind a killed parent.
"""

import os
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, Pipe, wait
from typing import Any, Generic, Self, TypeVar

from operations.app import App
from state.db.database import Database

Item = TypeVar("Item")
Result = TypeVar("Result")

WORTH_A_PROCESS = 100  # items; a child takes about as long to start as half of them take to do
MOST_PROCESSES = 4  # with this one; each holds the models, and about six connections
_AHEAD = 4  # items that a child holds, so that it is not idle while this process does one


def advance(app: App, claim_id: str) -> str:
    """The usual job: run the claim to its next stop."""
    app.threads.advance(claim_id)
    return claim_id


def spread(app: App, job: Callable[[App, Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """The result of `job(app, item)` for each item, in their order. `Crew` has the rules."""
    with Crew(app, job) as crew:
        for item in items:
            crew.add(item)
        yield from crew.results()


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Crew(Generic[Item, Result]):
    """This process and its children. They may begin on an item as soon as it is added.

    `job` is a module's function, or a `partial` of one, and items and results are small and can be
    pickled. It must be safe to repeat: what a child dies on, or raises for, is done again here,
    where the caller sees any error. With a chat model, threads take the children's place.
    """

    def __init__(self, app: App, job: Callable[[App, Item], Result]) -> None:
        self._app, self._job = app, job
        self._items: list[Item] = []
        self._waiting: deque[int] = deque()
        self._handed_back: set[int] = set()
        self._done: dict[int, Result] = {}
        self._children: dict[Connection, _Child] = {}
        self._threads = ThreadPoolExecutor(app.settings.concurrency)
        alone = app.uses_chat or app.has_stand_ins
        self._spare_cores = 0 if alone else min(cores(), MOST_PROCESSES) - 1

    def add(self, item: Item) -> None:
        self._waiting.append(len(self._items))
        self._items.append(item)
        if self._spare_cores and len(self._items) % WORTH_A_PROCESS == 0:
            self._spare_cores -= 1
            with suppress(OSError):  # the machine has no room for another
                child = _Child(self._app, self._job)
                self._children[child.pipe] = child
        self._tend(timeout=0)

    def results(self) -> Iterator[Result]:
        """In the order of their items, each once all before it are done."""
        if self._app.uses_chat and len(self._items) >= WORTH_A_PROCESS:
            yield from self._threads.map(partial(self._job, self._app), self._items)
            return
        for place in range(len(self._items)):
            self._tend(timeout=0)
            while place not in self._done:
                if place in self._handed_back:
                    self._do(place)
                elif self._waiting:
                    self._do(self._waiting.popleft())
                    self._tend(timeout=0)
                else:
                    self._tend(timeout=None)
            yield self._done.pop(place)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for child in self._children.values():
            child.stop()
        self._threads.shutdown(cancel_futures=True)

    def _do(self, place: int) -> None:
        self._done[place] = self._job(self._app, self._items[place])

    def _tend(self, timeout: float | None) -> None:
        """Take the children's answers, and give them more."""
        if not self._children:
            return
        wait(list(self._children), timeout)
        for pipe, child in list(self._children.items()):
            try:
                while pipe.poll():
                    self._hear(child, pipe.recv())
                while child.ready and self._waiting and len(child.holds) < _AHEAD:
                    child.holds.append(place := self._waiting.popleft())
                    pipe.send(self._items[place])
            except (EOFError, OSError):
                self._children.pop(pipe).stop()
                self._handed_back.update(child.holds)

    def _hear(self, child: "_Child", answer: tuple[Result, ...]) -> None:
        if not child.ready:
            child.ready = True
        elif answer:
            self._done[child.holds.popleft()] = answer[0]
        else:
            self._handed_back.add(child.holds.popleft())


class _Child:
    """A new interpreter, since a fork is unsafe beside threads and open connections."""

    def __init__(self, app: App, job: Callable[[App, Any], object]) -> None:
        self.ready = False
        self.holds: deque[int] = deque()
        self.pipe, theirs = Pipe()
        with theirs:
            program = f"from {__name__} import serve; serve({theirs.fileno()})"
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", program],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
                pass_fds=[theirs.fileno()],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is for the parent
            )
        with suppress(OSError):  # it has died already, which the next look will find
            self.pipe.send(
                (app.settings.model_copy(update={"database_url": app.database.conninfo}), job)
            )

    def stop(self) -> None:
        """Every step is a transaction, so stopping dead loses nothing."""
        with self._process, self.pipe:
            self._process.kill()


def serve(descriptor: int) -> None:
    """A child's whole life. It answers with nothing once it is ready, and when a job raises."""
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    with suppress(Exception), Connection(descriptor) as pipe:  # the parent does what is left
        settings, job = pipe.recv()
        app = App(settings, Database(settings))
        app.threads  # noqa: B018 - the graph is built before any item waits for it
        pipe.send(())
        while True:
            item = pipe.recv()
            answer: tuple[object, ...] = ()
            with suppress(Exception):
                answer = (job(app, item),)
            pipe.send(answer)
    os._exit(1)


def _end_with_the_parent() -> None:
    """Nothing is written to standard input. It closes when the parent ends, however it ends."""
    os.read(0, 1)
    os._exit(1)
