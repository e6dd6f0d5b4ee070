"""Commands on one claim's place in an event. None moves its version, so approvals stand."""

from typing import Annotated
from uuid import uuid4

from pydantic import BeforeValidator

from insurance.actions import Action
from insurance.claim import Line
from insurance.errors import Refusal
from operations.commands.command import Command, Context, Detail
from readers.tables.postcodes import postcode
from state.claims import events


class _Placing(Command):
    def place(self, on: Context) -> Detail | None:
        """Make the change and return the details to record, or None if there was none to make."""
        raise NotImplementedError

    def perform(self, on: Context) -> bool:
        on.case.require_accepted()
        if detail := self.place(on):
            self.record(on, detail, uuid4())
            on.change.count_event(on.actor, aside=True)
        return detail is not None


class AddToEvent(_Placing):
    """Put the claim in an event, and keep it there whether or not it matches."""

    action = Action("add_to_event", "Put the claim in event {event}", "put the claim in an event")

    event: Line

    def place(self, on: Context) -> Detail:
        code = events.load(on.change.connection, self.event).code
        events.choose(on.change, code)
        return {"event": code}


class RemoveFromEvent(_Placing):
    """Take the claim out of its event, and keep it out of any."""

    action = Action(
        "remove_from_event", "Took the claim out of event {event}", "took the claim out of an event"
    )

    def place(self, on: Context) -> Detail:
        if (code := on.case.event_code) is None:
            raise Refusal(f"{on.case.id} is in no event.", "There is nothing to take it out of.")
        events.choose(on.change, None)
        return {"event": code}


class CorrectPostcode(_Placing):
    """Correct the postcode of where the loss was."""

    action = Action("correct_postcode", "Corrected the postcode", "corrected the postcode")

    postcode: Annotated[str, BeforeValidator(postcode)]

    def place(self, on: Context) -> Detail | None:
        changed = events.set_postcode(on.change, self.postcode, replace=True)
        return {"postcode": self.postcode} if changed else None
