"""A policy's terms, as the policy system exports them."""

from datetime import datetime
from typing import Literal, Self

from pydantic import AwareDatetime, model_validator

from insurance.claim import Contact, Line, Postcode
from insurance.values import Money, Value
from insurance.vocabulary import Name, Product

State = Literal["ACT", "NSW", "NT", "QLD", "SA", "TAS", "VIC", "WA"]

ZONES: dict[State, str] = {
    "ACT": "Australia/Sydney",
    "NSW": "Australia/Sydney",
    "NT": "Australia/Darwin",
    "QLD": "Australia/Brisbane",
    "SA": "Australia/Adelaide",
    "TAS": "Australia/Hobart",
    "VIC": "Australia/Melbourne",
    "WA": "Australia/Perth",
}
DEFAULT_ZONE = ZONES["NSW"]  # for a claim whose policy cannot be found


class Term(Value):
    """One period of cover, without who holds it. It includes its start and excludes its end."""

    state: State
    product: Product
    wording: Line
    inception: AwareDatetime
    term_start: AwareDatetime
    term_end: AwareDatetime
    cancelled_at: AwareDatetime | None = None
    cover_level: Name | None = None
    sum_insured_building: Money | None = None
    sum_insured_contents: Money | None = None
    vehicle_value: Money | None = None
    excess: Money
    excesses: dict[Name, Money] = {}  # added where a rule names one, such as age
    options: tuple[Name, ...] = ()
    specified_items: dict[str, Money] = {}

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.term_end <= self.term_start:
            raise ValueError("term_end is not after term_start")
        if self.inception > self.term_start:
            raise ValueError("inception is after term_start")
        return self

    @property
    def ends(self) -> datetime:
        return min(self.term_end, self.cancelled_at or self.term_end)

    def in_force(self, moment: datetime) -> bool:
        return self.term_start <= moment < self.ends


class PolicyTerm(Value):
    """One row of a policy extract."""

    policy_number: Line
    holder: Contact
    term: Term
    phones: tuple[str, ...] = ()  # apart from the holder, so that a new one is no new term
    postcode: Postcode | None = None  # of the risk, and apart from the term for the same reason


def policy_key(number: str) -> str:
    """What identifies a policy, however its number was typed: 'hom 100001' is HOM-100001."""
    return "".join(filter(str.isalnum, number)).upper()
