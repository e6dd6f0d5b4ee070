"""A complaint as the register has it, and telling whether two names are one person's."""

from datetime import date
from enum import StrEnum

from insurance.letters.plan import ComplaintOutcome
from insurance.values import Money, Value


class Issue(StrEnum):
    """What a complaint is mainly about. These are not ASIC's codes."""

    DELAY = "delay"
    DECLINE = "decline"
    AMOUNT = "amount"
    EXCESS = "excess"
    REPAIRS = "repairs"
    SERVICE = "service"
    HARDSHIP = "hardship"
    PRIVACY = "privacy"
    OTHER = "other"


class Complaint(Value):
    """A row of the register. It says nothing of who complained, and has none of their words."""

    claim_id: str
    number: int  # among its claim's, from 1
    received: date
    acknowledged: date | None
    due: date
    responded: date | None
    issue: Issue | None
    outcome: ComplaintOutcome | None
    payment: Money | None
    answered_by: str | None
