"""Commands for what reached the wrong claim, or was given the wrong time of receipt."""

from datetime import UTC, date, datetime
from typing import Annotated
from uuid import uuid4

from pydantic import BeforeValidator, Field

from cases import merging_claims, moving, sent_items
from cases.deadlines import clocks
from cases.intake import INTAKE
from cases.sent_items import SentItem
from insurance.actions import Action
from insurance.claim import Line
from insurance.endings import Closure
from insurance.errors import Refusal
from operations.commands import corrections
from operations.commands.claim import Close
from operations.commands.command import Command, Context, Id
from readers.tables.value_parsers import moment
from state.claims import cases, letters, receipts
from state.claims.change import Change

Number = Annotated[
    int | None, Field(ge=0, le=10_000, description="Its number. Follow-ups count from 1.")
]
EmailId = Annotated[Id | None, Field(description="Its id, in place of a message's number.")]


class MoveMessage(Command):
    """Move a message or an email, with its files, to another claim."""

    action = Action("move_message", "Moved a message to {moved_to}", "moved a message away")

    to: Line
    message: Number = None
    email: EmailId = None
    other_customer: bool = Field(False, description="It does belong on another customer's claim.")

    def perform(self, on: Context) -> bool:
        item, target = _movable(on, self.message, self.email), _other_claim(on, self.to)
        moving.move(on.change, item, target, on.actor, confirmed=self.other_customer)
        return _record_move(self, on, item, target.claim_id)


class StartClaim(Command):
    """Start a new claim from a message or an email, with its files."""

    action = Action(
        "start_claim", "Started {moved_to} from a message", "started a claim from a message"
    )

    message: Number = None
    email: EmailId = None
    policy_number: Line | None = Field(None, description="Else the one it names, or this claim's.")

    def perform(self, on: Context) -> bool:
        item = _movable(on, self.message, self.email)
        number = self.policy_number and corrections.policy(on.change, self.policy_number)
        return _record_move(self, on, item, moving.start_claim(on.change, item, number, on.actor))


class Merge(Command):
    """Merge this claim into another of the same policyholder's, and close it."""

    action = Action(
        "merge", "Merged the claim into {moved_to}", "merged the claim", reversible=False
    )

    into: Line

    def perform(self, on: Context) -> bool:
        on.case.require_accepted()
        target = _other_claim(on, self.into)
        merging_claims.merge(on.change, target, on.actor)
        Close(outcome=Closure.DUPLICATE).apply(on)
        for draft in on.change.reread().other_drafts:  # the other claim now owes these
            letters.withdraw(on.change, draft)
        self.record(on, {"moved_to": target.claim_id})
        on.change.bump_version()
        on.change.count_event(on.actor)
        return True


class CorrectReceipt(Command):
    """Correct when the claim was received or, if one is named, a message or an email."""

    action = Action(
        "correct_receipt", "Corrected when {what} was received", "corrected a time of receipt"
    )

    received_at: Annotated[date | datetime, BeforeValidator(moment)] = Field(
        description="With no zone it is local to the policy. A day alone keeps the time of day."
    )
    message: Number = None
    email: EmailId = None

    def perform(self, on: Context) -> bool:
        change, case = on.change, on.case
        case.require_accepted()
        if not self.reason.strip():
            raise Refusal("A receipt is corrected only with a reason.", "Say how you know.")
        item = sent_items.find(
            change, self.message if self.email else self.message or 0, self.email
        )
        was = case.received_at if item.is_description else item.received_at
        if (at := self._moment(on, was)) == was:
            return False
        _require_in_order(on, item, at)
        if item.is_description:
            receipts.of_claim(change, at)
        if item.message is not None:
            forwarded = item.received_at < was  # its words are older than its receipt
            receipts.of_message(
                change, item.message, min(at, item.received_at) if forwarded else at
            )
        if item.email:
            receipts.of_email(change, item.email, at)
        what = "the claim" if item.is_description else "a message"
        detail = {"message": item.message, "email": item.email, "was": was, "now": at}
        self.record(on, detail | {"what": what}, uuid4())
        if item.added_in:
            change.bump_version()
        change.count_event(on.actor, aside=True)
        clocks.refresh(change, on.settings, change.reread())
        return True

    def _moment(self, on: Context, was: datetime) -> datetime:
        given, now = self.received_at, on.case.local(datetime.now(UTC))
        if not isinstance(given, datetime):
            same_time = datetime.combine(given, on.case.local(was).time())
            given = min(on.case.local(same_time), now) if given == now.date() else same_time
        if (at := on.case.local(given)) > now:
            raise Refusal(f"{at:%d %b %Y, %H:%M} has not come yet.", "Check the date.")
        return at


def _require_in_order(on: Context, item: SentItem, at: datetime) -> None:
    """A loss comes before its claim, and a claim before its follow-ups."""
    case, fix = on.case, "Check the date, or correct the other one first."
    if not item.is_description:
        if at < case.received_at:
            raise Refusal("That is before the claim was received.", fix)
        return
    lost = case.lodged.loss_date
    if lost and (case.local(lost).date() if isinstance(lost, datetime) else lost) > at.date():
        raise Refusal("That is before the date given for the loss.", "Check the date.")
    if any(each.received_at < at for each in sent_items.read_items(on.change)[1:]):
        raise Refusal("That is after one of the claim's follow-ups was received.", fix)


def _movable(on: Context, message: int | None, email: int | None) -> SentItem:
    on.case.require_accepted()
    item = sent_items.find(on.change, message, email)
    if item.is_description:
        cause = f"That is the description of {on.case.id}, which cannot be left without one."
        raise Refusal(cause, "Merge the claim instead.")
    return item


def _other_claim(on: Context, given: str) -> Change:
    """Its id may be typed in any case."""
    connection = on.change.connection
    found = cases.accepted_among(connection, [given.upper()])
    other = Change(connection, found[0] if len(found) == 1 else given)
    if other.claim_id == on.case.id:
        raise Refusal(f"{other.claim_id} is this claim.", "Give the other claim's id.")
    other.case.require_accepted()
    return other


def _record_move(command: Command, on: Context, item: SentItem, to: str) -> bool:
    """An email that was never read changed nothing here, so its going voids no approval."""
    detail = {"message": item.message, "email": item.email, "documents": item.documents}
    command.record(on, detail | {"moved_to": to}, uuid4())
    if item.added_in:
        on.change.bump_version()
    on.change.count_event(on.actor if item.added_in else INTAKE)
    return True
