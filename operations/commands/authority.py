"""Which letters only a senior may release."""

from decimal import Decimal

from cases.letters.drafting import words_for_a_senior
from cases.stakes import stakes
from insurance.authority import Stake, dollars
from insurance.errors import Forbidden
from insurance.letters.plan import LetterKind, Plan, Subject
from operations.commands.command import Context
from state.claims import letters
from state.claims.casefile import CaseFile, Draft
from state.db.connection import Connection
from state.people.users import Right
from state.settings import Settings


def needs_senior(kind: LetterKind, stake: Stake, authority: Decimal) -> str | None:
    """Why a handler may not release the claim's open letter of this kind, if they may not."""
    if kind is LetterKind.DECLINE:
        return "Only a senior releases a decline."
    return _beyond(authority, stake, "releases a decision") if kind.decides else None


def _beyond(authority: Decimal, stake: Stake, deed: str) -> str | None:
    if stake.amount > authority:
        return f"Only a senior {deed} for more than {dollars(authority)}. {stake}."
    return None


def payment_needs_senior(plan: Plan, stake: Stake, authority: Decimal) -> str | None:
    """A payment counts with those before it, and an offer before any deduction of its own.

    An offer that changes the decision's amount is measured as a decision is.
    """
    if plan.payment is None:
        return None
    most = plan.offer.estimate.amount if plan.offer else plan.payment.total
    if most > authority:
        return (
            f"Only a senior releases payments of more than {dollars(authority)}. "
            f"This letter brings them to {dollars(most)}."
        )
    revises = plan.offer and plan.offer.revises
    return needs_senior(LetterKind.ACCEPTANCE, stake, authority) if revises else None


def repair_needs_senior(draft: Draft, stake: Stake, authority: Decimal) -> str | None:
    """Instructing a repairer commits to the cost, though the letter gives no amount."""
    repairs = draft.subject is Subject.REPAIRER and draft.kind is LetterKind.INSTRUCTION
    return _beyond(authority, stake, "instructs a repairer") if repairs else None


def why_a_senior(connection: Connection, settings: Settings, case: CaseFile, draft: Draft) -> str:
    """Every reason that a handler may not release this draft: what it decides, and its words."""
    plan, stake = letters.plan_of(connection, draft), stakes(connection, [case.id])[case.id]
    reasons = (
        needs_senior(draft.kind, stake, settings.authority),
        payment_needs_senior(plan, stake, settings.authority),
        repair_needs_senior(draft, stake, settings.authority),
        words_for_a_senior(draft.text, plan, case, settings),
    )
    return " ".join(filter(None, reasons))


def require_authority(on: Context, draft: Draft) -> None:
    if on.actor.may(Right.OVERSEE):
        return
    if why := why_a_senior(on.change.connection, on.settings, on.case, draft):
        raise Forbidden(why, "Assign the claim to one.")
