"""Commands that move a claim's deadlines.

Logging changes nothing that is known about the claim, so an approval or an open page stays good.
A closed claim is not refused, since its complaint may still be open.
"""

from datetime import date, datetime
from enum import StrEnum
from typing import Annotated
from uuid import uuid4
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field

from cases.deadlines import clocks
from cases.deadlines.deadline_events import ClockEffect, history
from insurance.actions import Action
from insurance.claim import Line
from insurance.clocks.events import History, Plea
from insurance.clocks.rules import Clock
from insurance.errors import Refusal
from insurance.findings import Citation, FlagFinding
from insurance.vocabulary import Flag
from operations.commands.command import Command, Context, Detail
from operations.commands.complaints import ChosenIssue, ClassifyComplaint
from operations.commands.independence import require_independence
from readers.tables.value_parsers import member
from state.claims import deadlines, envelopes, questions

CONTACT = Action(
    "log_contact", "Logged a contact with the customer", "logged a contact", for_customer=True
)

Day = Annotated[date | None, Field(description="Today, if not given.")]


class Channel(StrEnum):
    CALL = "call"
    LETTER = "letter"
    EMAIL = "email"


class LogContact(Command):
    """Log a call, or a letter or email sent elsewhere, with the clocks that it meets."""

    action = CONTACT
    clock_effect = ClockEffect.CONTACT

    channel: Annotated[Channel, BeforeValidator(lambda given: member(Channel, str(given)))]
    on: Day = None
    meets: list[Line] = Field([], max_length=50, description=f"Of {', '.join(clocks.MEETABLE)}.")

    def perform(self, on: Context) -> bool:
        try:
            met = sorted({member(Clock, name) for name in self.meets})
        except ValueError as error:
            raise Refusal(f"{error}.", "Choose from those.") from None
        if Clock.COMPLAINT_RESPONSE in met:
            require_independence(on.change.connection, on.case.id, on.actor)
        day = _day(on, self.on)
        detail = {"channel": self.channel, "on": day, "meets": met}
        questions.answer_up_to(on.change, day)
        on.change.count_event(on.actor)
        return _log(self, on, detail)


class LogEnquiry(Command):
    """Log that the customer asked about progress, which starts a clock."""

    action = CONTACT
    clock_effect = ClockEffect.CONTACT

    on: Day = None

    def perform(self, on: Context) -> bool:
        return _log(self, on, {"received": Plea.ENQUIRY, "on": _day(on, self.on)})


class LogComplaint(Command):
    """Log a complaint made by phone or elsewhere. Its clocks run from that day."""

    action = CONTACT
    clock_effect = ClockEffect.CONTACT

    on: Day = None
    issue: ChosenIssue = None

    def perform(self, on: Context) -> bool:
        """Raises the flag, as a correction would, but dates the complaint from its receipt."""
        change, day = on.change, _day(on, self.on)
        if Flag.COMPLAINT not in on.case.known.flags:
            cited = (Citation(source="person", ref="log_contact"),)
            envelopes.add_findings(change, [FlagFinding(flag=Flag.COMPLAINT, citations=cited)])
            change.bump_version()
            change.count_event(on.actor, aside=True)
        _log(self, on, {"received": Plea.COMPLAINT, "on": day})
        if self.issue:
            ClassifyComplaint(issue=self.issue).perform(on)
        return True


class Extend(Command):
    """Record that the Code allows longer for the decision. The reason names the exception."""

    action = Action(
        "extend",
        "Extended the time to decide",
        "extended the time for a decision",
        for_customer=True,
    )
    clock_effect = ClockEffect.EXTENDS

    def perform(self, on: Context) -> bool:
        """A Code 78 exception lengthens the overall limit and no other."""
        claim_id = on.change.claim_id
        if not self.reason.strip():
            raise Refusal("An extension needs a reason.", "Say which exception applies.")
        if _past(on).extended:
            raise Refusal(f"{claim_id} is already extended.", "It cannot be extended again.")
        found = clocks.deadlines(on.change.connection, on.settings, claim_id)
        owed = {each.clock: each for each in found if each.open}
        if Clock.OVERALL not in owed:
            raise Refusal(f"{claim_id} is decided or closed.", "There is nothing to extend.")
        return _log(self, on, {"was_due": owed[Clock.OVERALL].due})


class ExtendOnce(Extend):
    """Record a Code 78 exception wherever there is none. The reason names it."""

    listed = False

    def perform(self, on: Context) -> bool:
        return not _past(on).extended and super().perform(on)


def _past(on: Context) -> History:
    on.case.require_accepted()
    (past,) = deadlines.pasts(on.change.connection, [on.change.claim_id])
    return history(past)


def _day(on: Context, given: date | None) -> date:
    """The day to log, which lies between the claim's receipt and today."""
    received = _past(on).received
    local_today = max(datetime.now(ZoneInfo(on.case.zone)).date(), received)
    if given and given > max(clocks.today(), local_today):
        raise Refusal(f"{given} has not come yet.", "Log a contact once it has happened.")
    if given and given < received:
        fix = "Check the year, and that the day comes before the month."
        raise Refusal(f"{given} is before the claim was received, on {received}.", fix)
    return min(given or local_today, local_today)


def _log(command: Command, on: Context, detail: Detail) -> bool:
    command.record(on, detail, uuid4())
    clocks.refresh(on.change, on.settings, on.change.reread())
    return True
