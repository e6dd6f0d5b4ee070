"""Approving an event's plain first letters together: every one of them, or none."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, ClassVar

from pydantic import Field

from cases.letters.batches import Batch, eligible_letters
from insurance.claim import Line
from insurance.errors import Outdated, Refusal
from insurance.events import event_code
from operations.actor import Actor
from operations.commands.command import Context, Detail, Fields, Hash, Store
from operations.commands.letters import ApproveOnly
from state.claims.change import Change, lock_cases
from state.db.connection import Connection
from state.lists import first_letters
from state.lists.first_letters import BatchLetter
from state.people.users import Right

__all__ = ["Approved", "ReleaseBatch", "approved_batch", "eligible_letters"]

_STAGES = {
    "sent": "sent",
    "approved": "waiting to be released",
    "pending": "waiting to be sent",
    "sending": "being sent",
    "lapsed": "held back, as the claim has changed",
    "refused": "refused on delivery",
    "uncertain": "not known to have arrived",
    "abandoned": "stopped",
}


@dataclass(frozen=True)
class Approved:
    """A batch that has been approved, with its letters as they now stand."""

    letters: list[BatchLetter]
    already: bool = False  # by an earlier command, so this one approved nothing

    @property
    def batch(self) -> str:
        return self.letters[0].batch

    @property
    def approved_by(self) -> str:
        return self.letters[0].approved_by

    @property
    def stages(self) -> Counter[str]:
        return Counter(each.stage for each in self.letters)

    @property
    def unfinished(self) -> list[str]:
        """The claims whose letter is still on its way."""
        on_its_way = ("approved", "pending", "sending")
        return [each.claim_id for each in self.letters if each.stage in on_its_way]

    @property
    def repeated(self) -> Refusal:
        """For whoever asks for it a second time."""
        return Outdated(str(self), "Nothing was approved again.")

    def __str__(self) -> str:
        counts, size = self.stages, len(self.letters)
        stand = ", ".join(f"{counts[s]:,} {words}" for s, words in _STAGES.items() if counts[s])
        did = "had already approved" if self.already else "approved"
        letters = f"{size:,} letter{'s' * (size != 1)}"
        return f"{self.approved_by} {did} batch {self.batch[:12]}, of {letters}: {stand}."


class ReleaseBatch(Fields):
    """Approve exactly the eligible letters that were listed under this hash, and release them."""

    right: ClassVar[Right] = Right.OVERSEE

    event: Line
    batch: Annotated[Hash, Field(description="The hash of the whole list, or its start.")]

    def execute(self, actor: Actor, store: Store, *, resume: bool = True) -> Approved:
        """Every approval commits in one transaction, each with a job that releases its letter.

        So an interruption leaves none approved, or all, and running it again is safe. Without
        `resume` there are no jobs.
        """
        actor.require(self.right)
        with store.database.connect() as connection:
            with connection.transaction():
                if batch := self._locked(connection):
                    self._approve(connection, batch, actor, store, resume=resume)
            if approved := approved_batch(connection, self.event, self.batch):
                return Approved(approved.letters, already=batch is None)
        cause = f"The letters of {event_code(self.event)} have changed since they were listed."
        raise Outdated(f"{cause} None was approved.", "Read the list again.")

    def _locked(self, connection: Connection) -> Batch | None:
        """The list, if it is the one that was read, with its claims locked against any change."""
        listed = eligible_letters(connection, self.event)
        if not (listed.letters and listed.hash.startswith(self.batch)):
            return None
        lock_cases(connection, [each.claim_id for each in listed.letters])
        return listed if eligible_letters(connection, self.event).hash == listed.hash else None

    @staticmethod
    def _approve(
        connection: Connection, batch: Batch, actor: Actor, store: Store, *, resume: bool
    ) -> None:
        named = {"batch": batch.hash, "event": batch.event, "batch_size": len(batch.letters)}
        for letter in batch.letters:
            change = Change(connection, letter.claim_id)
            approval = _ApproveInBatch.of({"draft": letter.draft_hash, "named": named})
            try:
                approval.perform(Context(change, actor, store.settings))
            except Refusal as refusal:
                cause = f"None was approved, because of {letter.claim_id}. {refusal.cause}"
                raise type(refusal)(cause, refusal.fix) from None
            if resume:
                change.enqueue()  # not ahead of others' work, as one person's release is


class _ApproveInBatch(ApproveOnly):
    """One letter's own approval, whose entry names the batch."""

    named: Detail

    def record(self, on: Context, detail: Detail, about: object = "") -> None:
        super().record(on, detail | self.named, about)


def approved_batch(connection: Connection, event: str, batch: str) -> Approved | None:
    """How the batch whose hash starts like this stands, if it was ever approved."""
    letters = first_letters.approved_in(connection, event_code(event), batch)
    return Approved(letters) if letters else None
