"""The insurer's suppliers, their appointments to a claim, and what letters say of them."""

from datetime import date
from enum import StrEnum
from typing import Annotated

from pydantic import AwareDatetime, Field, StringConstraints

from insurance.claim import Contact, Email, Line
from insurance.values import Value

SupplierId = Annotated[
    str, StringConstraints(strip_whitespace=True, to_upper=True, pattern=r"^\s*[\w./-]{1,40}\s*$")
]


class Trade(StrEnum):
    ASSESSOR = "assessor"
    REPAIRER = "repairer"
    MAKE_SAFE = "make_safe"

    @property
    def label(self) -> str:
        return "make-safe trade" if self is Trade.MAKE_SAFE else self.value


class Supplier(Value):
    id: SupplierId
    name: Line
    trades: tuple[Trade, ...] = Field(min_length=1)
    email: Email
    phone: Line | None = None
    active: bool = True  # may be appointed

    @property
    def contact(self) -> Contact:
        return Contact(name=self.name, email=self.email)


class Appointment(Value):
    id: int
    supplier: Supplier  # as the list now has them
    trade: Trade
    job: str
    site: str | None  # None for the address on the policy
    appointed_at: AwareDatetime
    cancelled: bool
    reported: bool  # an assessor's report has come
    unread: bool  # they have written since a person last looked


class Instruction(Value):
    """All that a letter to a supplier may say. One that cancels has no job, site or contact."""

    appointment: int
    to: Contact
    trade: Trade
    appointed_on: date
    job: str = ""
    site: str = ""
    reach: Contact | None = None  # where the customer's own letters go
    phone: str | None = None  # the customer's, if nothing tells against passing it on
    replaces: bool = False  # they may have had an earlier one


class Announcement(Value):
    """What the customer is told of one appointment."""

    appointment: int
    name: str
    trade: Trade
    email: str
    phone: str | None = None
    cancelled: bool = False
