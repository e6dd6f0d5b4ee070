"""Telling the policy system of decisions and closures, by proposals that a person releases."""

from insurance.endings import Closure
from insurance.envelope import Proposal
from insurance.letters.choose import DECISIONS
from insurance.position import Cover
from state.claims import letters, proposals
from state.claims.casefile import CaseFile
from state.claims.change import Change
from state.db.connection import Connection


def told_decision(connection: Connection, case: CaseFile) -> Cover | None:
    """The last that was released to the customer, leaving out any whose letter was abandoned."""
    told = [draft for draft in case.sent_letters if draft.kind in DECISIONS.values()]
    return letters.plan_of(connection, told[-1]).brief.cover if told else None


def propose_decision(change: Change) -> None:
    if told := told_decision(change.connection, change.reread()):
        proposals.supersede(change, Proposal(action="set_decision", value=told.position))
    else:
        proposals.withdraw_open(change, "set_decision")


def propose_closure(change: Change, outcome: Closure) -> None:
    proposals.supersede(change, Proposal(action="set_closure", value=outcome))


def propose_reopening(change: Change) -> None:
    """A closure that was never released is only withdrawn."""
    proposals.withdraw_open(change, "set_closure")
    if proposals.last_released(change, "set_closure"):
        proposals.propose(change, Proposal(action="set_closure", value="reopened"))
