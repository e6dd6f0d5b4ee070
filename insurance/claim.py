"""A claim as lodged, and the part of it that is the customer's own account."""

import re
from datetime import date, datetime, tzinfo
from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, Field, StringConstraints

from insurance.values import Money, Value
from insurance.vocabulary import FactValue, Name

MAX_TEXT = 50_000
MAX_ITEMS = 1_000
MAX_FILES = 100
CLAIM_ID = r"[A-Za-z0-9][A-Za-z0-9._/#-]{0,63}"


def _one_address(text: str) -> str:
    if not re.fullmatch(r"[^\s@<>,;]+@[^\s@<>,;.]+(\.[^\s@<>,;.]+)+", text):
        raise ValueError("this is not one email address")
    return text


ClaimId = Annotated[str, StringConstraints(pattern=f"^{CLAIM_ID}$")]
Email = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=254), AfterValidator(_one_address)
]
Postcode = Annotated[str, StringConstraints(pattern=r"^[0-9]{4}$")]
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT)]


class Contact(Value):
    name: Line | None = None
    email: Email | None = None
    address: Line | None = None

    @property
    def details(self) -> str:
        """All that is known, on one line."""
        return ", ".join(filter(None, (self.name, self.email, self.address)))

    @property
    def channels(self) -> set[str]:
        """The email and the postal address, without case, spaces or commas, to compare."""
        return {re.sub(r"[\s,]", "", way.casefold()) for way in (self.email, self.address) if way}


class Item(Value):
    description: Line
    amount: Money | None = None


class Claim(Value):
    """A time with no zone is local to the policy's state, which is not known until lodgement."""

    claim_id: ClaimId | None = None
    policy_number: Line | None  # an email may name none
    description: Text
    loss_date: date | datetime | None = None
    received_at: datetime | None = None
    claimant: Contact = Contact()
    amount: Money | None = None
    items: tuple[Item, ...] = Field((), max_length=MAX_ITEMS)
    answers: dict[Name, FactValue] = {}
    last_contact: date | None = None  # with the customer, for a claim from another system
    # Left out of its digest, so that the same claim with either is still the same claim.
    postcode: Postcode | None = Field(None, exclude=True)  # where the loss was
    phones: tuple[str, ...] = Field((), exclude=True)


class Asked(Value):
    """A question or a request in the letter that a message answers. It holds none of our words."""

    name: Name  # of a fact, a doubt or, for a request, a need
    request: bool = False
    letter: int
    number: int  # as the letter lists it
    declared: str | None = None  # which declaration, if it is a wording's own fact
    span: tuple[int, int] | None = None  # the part of the message that was typed under it
    answered: bool = False  # by an earlier message

    @property
    def ref(self) -> str:
        """How a citation names it."""
        return f"{self.letter}/{self.name}"


class Message(Value):
    """Something the customer wrote. Number 0 is the description; follow-ups count from 1."""

    number: int
    text: Text
    received_at: AwareDatetime
    asked: tuple[Asked, ...] = ()


class Account(Value):
    """What the customer told us, without who they are. Times are in the policy's local zone."""

    messages: tuple[Message, ...] = Field(min_length=1)
    zone: str
    unread: int | None = None  # the number from which messages are new, once there is a follow-up
    loss_date: date | AwareDatetime | None = None
    amount: Money | None = None
    items: tuple[Item, ...] = ()
    by_handler: bool = Field(False, exclude=True)  # the items are a handler's list
    answers: dict[Name, FactValue] = {}


def localise(moment: datetime, zone: tzinfo) -> datetime:
    """The moment on the zone's clock. One with no zone of its own is taken to be there already."""
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
