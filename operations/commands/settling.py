"""Commands that offer a settlement, record its acceptance, pay an advance and confirm payment."""

from decimal import Decimal
from typing import Self

from pydantic import Field, model_validator

from cases import paying
from cases.letters import payment_plans
from cases.paying import OfferState
from cases.status import has_stopped
from graph.release import doubt_about_sender
from insurance.actions import ACTIONS, Action
from insurance.claim import Line
from insurance.errors import Outdated, Refusal
from insurance.letters.plan import Subject
from insurance.letters.prose import unfit_as_name, unfit_as_scope
from insurance.letters.signature import one_line
from insurance.payments import Collector, Method, PaymentKind
from operations.commands.command import CaseCommand, Command, Context, Detail, Hash
from operations.commands.letters import Sum, add_draft
from state.claims import payments, proposals
from state.claims.casefile import CaseFile

_UNACCEPTABLE = {
    OfferState.DRAFT: ("The offer has not been released.", "Release it first."),
    OfferState.UNSENT: ("The offer has not been sent.", "See to its delivery first."),
    OfferState.ACCEPTED: (
        "The offer has already been accepted.",
        "If more is owed, set the amount and settle again.",
    ),
    OfferState.OUTDATED: (
        "The decision, its amount or the claim's payments have changed since the offer.",
        "Settle again, and have the customer agree to the new offer.",
    ),
}


class Settle(CaseCommand):
    """Draft an offer to settle an accepted claim, in place of any that has not been released."""

    action = ACTIONS["draft"]

    method: Method
    repairer: Line | None = Field(None, description="Who repairs, or supplies the replacement.")
    scope: Line | None = Field(None, description="What is repaired or replaced.")
    excess_to: Collector | None = Field(None, description="Who collects it. Null is the repairer.")
    unpaid_premium: Sum | None = Field(None, description="It comes off a total loss.")
    salvage: Sum | None = Field(None, description="What the customer keeps of a total loss.")

    @model_validator(mode="after")
    def _fits_the_method(self) -> Self:
        if self.method.in_cash and (self.repairer or self.scope or self.excess_to):
            raise ValueError("Only a repair or a replacement has a repairer, scope or collector")
        if self.method is not Method.TOTAL_LOSS and (self.unpaid_premium or self.salvage):
            raise ValueError("Only a total loss has unpaid premium or salvage taken off")
        if self.repairer and unfit_as_name(self.repairer):
            raise ValueError("Give the repairer's name and nothing else")
        if self.scope and unfit_as_scope(self.scope):
            raise ValueError("The scope may only list the work, with no amount or promise")
        return self

    def subject(self, case: CaseFile) -> Subject:
        return Subject.SETTLEMENT

    def apply(self, on: Context) -> Detail:
        plan = payment_plans.settlement(
            on.change.connection,
            on.case,
            self.method,
            self.repairer and one_line(self.repairer),
            scope=one_line(self.scope or ""),
            excess_to=None if self.method.in_cash else self.excess_to or Collector.REPAIRER,
            unpaid_premium=self.unpaid_premium or Decimal(0),
            salvage=self.salvage or Decimal(0),
        )
        return {"method": self.method, **add_draft(on, Subject.SETTLEMENT, plan)}


class AcceptOffer(Command):
    """Record the customer's agreement to the last offer that was sent, and propose its payment."""

    action = Action(
        "accept_offer",
        "Recorded that the customer accepted the offer of ${amount}",
        "recorded that the offer was accepted",
        summary="recorded that the customer accepted the offer of ${amount}",
        reversible=False,
        for_customer=True,
    )

    draft: Hash | None = Field(None, description="Refuse unless this is the offer's hash.")

    def perform(self, on: Context) -> bool:
        """It adds nothing to what is known of the loss, so the claim's version does not move."""
        change, case = on.change, on.case
        case.require_accepted()
        if case.closed_as:
            raise Refusal(f"{case.id} is closed.", "Reopen it first.")
        if not (made := paying.offers(change.connection, case)):
            raise Refusal(f"{case.id} has no offer.", "Settle it, and release the letter.")
        offer = next((o for o in reversed(made) if o.state is not OfferState.DRAFT), made[-1])
        if not offer.draft_hash.startswith(self.draft or ""):
            raise Outdated("That is not the last offer that was released.", "Check the offers.")
        if offer.state is not OfferState.SENT:
            raise Refusal(*_UNACCEPTABLE[offer.state])
        if not has_stopped(case):
            raise Refusal(f"{case.id} is being assessed again.", "Try again once it has been.")
        if doubt := doubt_about_sender(case):
            raise doubt
        draft = next(each for each in case.sent_letters if each.hash == offer.draft_hash)
        again = f"{draft.id}:{case.events}"  # one that was undone may be recorded anew
        self.record(on, {"draft": draft.hash, "amount": offer.amount}, again)
        paying.propose(change, on.actor, draft)
        change.count_event(on.actor)
        return True


class UndoAcceptance(Command):
    """Take back the last acceptance of an offer, and its payment, which must not be released."""

    action = Action(
        "undo_acceptance",
        "Undid the acceptance of the offer of ${amount}, and withdrew its payment",
        "undid the acceptance of the offer",
        summary="undid the acceptance of the offer of ${amount}, and withdrew proposal {proposal}",
        reversible=False,
        for_customer=True,
    )

    draft: Hash | None = Field(None, description="Refuse unless this is the offer's hash.")

    def perform(self, on: Context) -> bool:
        """Only the last, since a later offer counts the payments before it."""
        change, case = on.change, on.case
        case.require_accepted()
        if case.closed_as:
            raise Refusal(f"{case.id} is closed.", "Reopen it first.")
        if not (accepted := payments.of_claim(change.connection, case.id, PaymentKind.SETTLEMENT)):
            raise Refusal(f"{case.id} has no accepted offer.", "There is nothing to undo.")
        last = accepted[-1]
        if not last.draft_hash.startswith(self.draft or ""):
            raise Outdated("That is not the last offer that was accepted.", "Check the offers.")
        if last.state == "released":
            raise Refusal("Its payment has been released.", "Stop it in the policy system.")
        if not self.reason.strip():
            raise Refusal("An acceptance is undone only with a reason.", "Say what went wrong.")
        proposals.withdraw_open(change, "pay", str(last.draft_id))
        detail = {"draft": last.draft_hash, "amount": last.amount, "proposal": last.proposal}
        self.record(on, detail, last.proposal)
        change.count_event(on.actor, aside=True)
        return True


class Advance(CaseCommand):
    """Draft the letter for an emergency advance. Releasing it proposes the payment."""

    action = ACTIONS["draft"]

    amount: Sum

    def subject(self, case: CaseFile) -> Subject:
        return Subject.ADVANCE

    def apply(self, on: Context) -> Detail:
        plan = payment_plans.advance(on.change.connection, on.case, self.amount)
        return add_draft(on, Subject.ADVANCE, plan)


class ConfirmPayment(CaseCommand):
    """Draft a letter that confirms the payments released to the policy system."""

    action = ACTIONS["draft"]

    def subject(self, case: CaseFile) -> Subject:
        return Subject.PAYMENT

    def apply(self, on: Context) -> Detail:
        plan = payment_plans.confirmation(on.change.connection, on.case)
        return add_draft(on, Subject.PAYMENT, plan)
