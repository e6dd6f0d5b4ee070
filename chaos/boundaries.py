"""The named commit boundaries, and traps that kill whichever process reaches one.

The product's functions are wrapped from outside, so the product has no kill switch. A trap is a
file, which the process that springs it removes, so each kills once.
"""

import os
import re
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from procrastinate.manager import JobManager
from psycopg.pq import TransactionStatus

from chaos import plots
from chaos.plots import Plot
from checkpoints.saver import Saver
from graph import run
from graph.threads import Threads
from insurance.vocabulary import Step
from operations.commands.batches import ReleaseBatch
from operations.commands.letters import Release
from operations.delivery import folder, smtp
from operations.delivery.message import Envelope, Parcel
from state.audit.record import Actor
from state.claims import emails
from state.claims.change import Change
from state.db.connection import Connection
from state.transfers import outbox, taken_mail

# A step commits with the routing decision after it. A route is named only where it commits alone.
_IN_EVERY_STORY = (
    *("lodge", "route", *Step, "hand_to_person", "checkpoints", "approve", "release", "last_route"),
    *("last_checkpoints", "mark_sending", "smtp", "mark_sent", "finish_job"),
)
# Each with a plot that crosses it.
BOUNDARIES: dict[str, Plot] = dict.fromkeys(_IN_EVERY_STORY, plots.REFERRED) | {
    "drop_in_folder": plots.POSTAL,
    "clock_draft": plots.LATE,
    "batch_approve": plots.BATCHED,
    "lodge_email": plots.EMAILED,
    "add_email": plots.EMAILED_TWICE,
    "mark_taken": plots.EMAILED,
}
POINTS = {f"{side} {at}": plot for at, plot in BOUNDARIES.items() for side in ("before", "after")}

_BY_ACTION = {"release_letter": "release", "deliver": "mark_sent"}
_ANY_CLAIM = "any"
_CLAIM_ID = re.compile(r"CL-[0-9A-F]{10}")


@dataclass(frozen=True)
class Traps:
    folder: Path

    def set(self, point: str, claim_id: str = _ANY_CLAIM) -> None:
        (self.folder / f"{point} of {claim_id}").touch()

    def is_set(self, point: str, claim_id: str = _ANY_CLAIM) -> bool:
        return (self.folder / f"{point} of {claim_id}").exists()

    def clear(self, point: str, claim_id: str) -> None:
        (self.folder / f"{point} of {claim_id}").unlink(missing_ok=True)

    def unsprung(self) -> list[str]:
        return sorted(trap.name for trap in self.folder.iterdir())

    def spring(self, point: str, claim_id: str) -> None:
        for victim in (claim_id, _ANY_CLAIM):
            with suppress(FileNotFoundError):
                (self.folder / f"{point} of {victim}").unlink()
                os.kill(os.getpid(), signal.SIGKILL)


def wrap(owner: object, name: str) -> Callable[[Callable[..., Any]], None]:
    """Put the decorated function in place of this one, which it is given as its first argument."""
    real = getattr(owner, name)
    return lambda wrapper: setattr(owner, name, lambda *a, **k: wrapper(real, *a, **k))


def watch_for(traps: Traps) -> None:
    """Have this process die at any trap that it reaches."""

    def reach(side: str, boundary: str, claim_id: str) -> None:
        traps.spring(f"{side} {boundary}", claim_id)

    _around_commits(reach)
    _around_calls(reach)
    _amid_a_batch(reach)


def _around_commits(reach: Callable[[str, str, str], None]) -> None:
    """A transaction is named by what it writes."""
    written = WeakKeyDictionary[Connection, list[tuple[str, str]]]()

    @wrap(Change, "record")
    def record(real: Any, change: Change, *entry: Any, **k: Any) -> None:
        real(change, *entry, **k)
        so_far = written[change.connection]
        if entry[1] != "route" or not so_far:
            so_far.append((_named(*entry[:3]), change.claim_id))

    @wrap(emails, "keep")
    def keep_email(real: Any, change: Change, *a: Any, **k: Any) -> Any:
        so_far = written[change.connection]
        lodges = ("lodge", change.claim_id) in so_far
        so_far.append(("lodge_email" if lodges else "add_email", change.claim_id))
        return real(change, *a, **k)

    @wrap(taken_mail, "keep")
    def mark_taken(real: Any, connection: Connection, *taken: Any, **k: Any) -> None:
        real(connection, *taken, **k)
        written[connection].append(("mark_taken", taken[2]))

    @wrap(outbox, "move")
    def move(real: Any, change: Change, letter: Any, to: str, *a: Any, **k: Any) -> None:
        real(change, letter, to, *a, **k)
        if to == outbox.Delivery.SENDING:
            written[change.connection].append(("mark_sending", change.claim_id))

    @wrap(Connection, "transaction")
    @contextmanager
    def transaction(real: Any, connection: Connection, *a: Any, **k: Any) -> Iterator[Any]:
        outermost = connection.info.transaction_status == TransactionStatus.IDLE
        if outermost:
            written[connection] = []
        committed = []
        with real(connection, *a, **k) as begun:
            yield begun
            committed = written[connection] if outermost else []
            for boundary, claim_id in committed:
                reach("before", boundary, claim_id)
        for boundary, claim_id in committed:
            reach("after", boundary, claim_id)


def _named(actor: Actor, action: object, detail: dict[str, Any]) -> str:
    if action == "assess":
        return actor.name
    if action == "route" and detail["next"] == "end":
        return "last_route"
    if str(action) == "approve" and "batch" in detail:
        return "batch_approve"
    if action == "draft" and "clock" in detail:
        return "clock_draft"
    return _BY_ACTION.get(str(action), str(action))


def _around_calls(reach: Callable[[str, str, str], None]) -> None:
    """Each of these is over when it returns."""

    @contextmanager
    def crossing(boundary: str, claim_id: str) -> Iterator[None]:
        reach("before", boundary, claim_id)
        yield
        reach("after", boundary, claim_id)

    @wrap(Saver, "together")
    @contextmanager
    def together(real: Any, saver: Saver) -> Iterator[None]:
        running = run.current()
        assert running
        case = running.case
        releasing = any(draft.approved_by for draft in case.open_drafts)
        boundary = "last_checkpoints" if releasing else "checkpoints"
        with real(saver):
            yield
            reach("before", boundary, case.id)
        reach("after", boundary, case.id)

    @wrap(folder, "drop")
    def drop(real: Any, outbox_folder: Path, parcel: Parcel) -> None:
        with crossing("drop_in_folder", parcel.name.split("_")[1]):
            real(outbox_folder, parcel)

    @wrap(smtp, "send")
    def send(real: Any, mail: Any, email: Envelope, *a: Any, **k: Any) -> None:
        with crossing("smtp", _CLAIM_ID.findall(email.message.decode())[0]):
            real(mail, email, *a, **k)

    @wrap(JobManager, "finish_job")
    async def finish_job(real: Any, manager: JobManager, job: Any, **k: Any) -> None:
        with crossing("finish_job", job.task_kwargs.get("claim_id", "")):
            await real(manager, job, **k)


def _amid_a_batch(reach: Callable[[str, str, str], None]) -> None:
    """Only the command's own process reaches these, though workers release its letters too."""

    @wrap(ReleaseBatch, "execute")
    def execute(real: Any, *a: Any, **k: Any) -> Any:
        @wrap(Release, "perform")
        def perform(real: Any, release: Release, on: Any) -> Any:
            reach("amid", "batch_approve", on.change.claim_id)
            return real(release, on)

        @wrap(Threads, "advance")
        def advance(real: Any, threads: Threads, claim_id: str, **k: Any) -> Any:
            reach("amid", "batch_release", claim_id)
            return real(threads, claim_id, **k)

        return real(*a, **k)
