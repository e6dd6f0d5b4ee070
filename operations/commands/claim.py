"""Commands on the claim as a whole: its handler, its proposals, and closing it."""

from uuid import uuid4

from pydantic import Field

from cases.deadlines.deadline_events import ClockEffect
from cases.proposing import propose_closure, told_decision
from cases.reopening import reopen
from graph.release import doubt_about_sender
from insurance.actions import Action
from insurance.claim import Line
from insurance.closure import closure
from insurance.endings import Closure
from insurance.errors import Outdated, Refusal
from insurance.letters.plan import Subject
from insurance.vocabulary import Step
from operations.commands.command import CaseCommand, Command, Context, Detail, Id
from state.claims import cases, envelopes, letters, proposals
from state.claims.casefile import CaseFile
from state.lists import queue


class Retry(CaseCommand):
    """Run again what failed or was rejected, or else every step."""

    action = Action("retry", "Asked for another try: {steps}", "had the claim reassessed")

    def apply(self, on: Context) -> Detail:
        case = on.case
        steps = [envelope.step for envelope in case.envelopes if envelope.failure]
        if case.last_draft and case.last_draft.state == "rejected":
            steps.append(Step.CORRESPONDENCE)
        if not steps:
            sent = case.last_draft in case.sent_letters
            steps = [step for step in Step if not (sent and step is Step.CORRESPONDENCE)]
        for step in steps:
            envelopes.withdraw(on.change, step)
        return {"steps": steps}


class Close(CaseCommand):
    """Close the claim."""

    action = Action("close", "Closed the claim", "closed the claim", for_customer=True)
    clock_effect = ClockEffect.CLOSES

    outcome: Closure | None = Field(None, description="With none, the one that fits.")

    def apply(self, on: Context) -> Detail:
        change = on.change
        outcome = closure(self.outcome, told_decision(change.connection, on.case), on.case.cover)
        if (draft := on.case.last_draft) and draft.state != "released":
            envelopes.withdraw(change, Step.CORRESPONDENCE)
            letters.withdraw_draft(change)
        for other in on.case.other_drafts:
            if other.subject is not Subject.COMPLAINT:
                letters.withdraw(change, other)
        proposals.shelve(change)
        propose_closure(change, outcome)
        cases.set_closed(change, outcome)
        return {"outcome": outcome}


class Reopen(CaseCommand):
    """Reopen a closed claim."""

    action = Action("reopen", "Reopened the claim", "reopened the claim", for_customer=True)
    clock_effect = ClockEffect.REOPENS

    def allowed_when_closed(self, case: CaseFile) -> bool:
        return True

    def apply(self, on: Context) -> Detail:
        if not on.case.closed_as:
            raise Refusal(f"{on.case.id} is not closed.", "There is nothing to reopen.")
        return reopen(on.change)


class ReleaseProposal(Command):
    """Release a proposed change to the policy system."""

    action = Action(
        "release_proposal",
        "Released a proposal to the policy system",
        "released a proposal",
        reversible=False,
        outward=True,
    )

    proposal: Id

    def perform(self, on: Context) -> bool:
        change = on.change
        if proposals.claim_of(change.connection, self.proposal) != change.claim_id:
            cause = f"Proposal {self.proposal} is not {change.claim_id}'s."
            raise Refusal(cause, "Release it from its own claim.")
        if doubt := doubt_about_sender(on.case):
            raise doubt
        self.record(on, proposals.release(change, self.proposal, on.actor.name), self.proposal)
        return True


class Assign(Command):
    """Give the claim to a handler, or to nobody."""

    action = Action("assign", "Changed who has the claim", "changed who has the claim")

    login: Line | None = None

    def perform(self, on: Context) -> bool:
        if changed := queue.assign(on.change, self.login):
            self.record(on, {"login": self.login and self.login.lower()}, uuid4())
        return changed


class AssignOwn(Assign):
    """Take a claim or hand it back, unless another has it: of two who take one, one is told."""

    listed = False

    own_login: Line

    def perform(self, on: Context) -> bool:
        claim_id = on.change.claim_id
        holder = queue.assignee(on.change.connection, claim_id)
        if holder and holder.login != self.own_login:
            raise Outdated(f"{holder.name} has {claim_id}.", "To move it, tick it and assign it.")
        return super().perform(on)
