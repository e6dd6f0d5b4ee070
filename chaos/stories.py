"""A plot acted out by one customer, who has a name, an address and a policy of their own."""

import csv
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from email.message import EmailMessage
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase
from zoneinfo import ZoneInfo

from cases.intake import claim_id_of
from chaos.plots import Plot
from insurance.terms import DEFAULT_ZONE
from readers.mail.emails import read_email
from readers.tables.claims import Lodgement, lodgement

OUR_ADDRESS = "claims@insurer.example"
TODAY = date.today()

_AS_LETTERS = str.maketrans("0123456789", ascii_lowercase[:10])


@dataclass(frozen=True)
class Event:
    number: int

    @property
    def code(self) -> str:
        return f"HAIL{self.number:03}"

    @property
    def postcode(self) -> str:
        return str(2001 + self.number)


@dataclass(frozen=True)
class Story:
    """What is its own has the same length in every story, so that citations fall alike."""

    number: int
    plot: Plot
    event: Event | None = None

    @property
    def policy(self) -> str:
        """Its own, so that a claim lodged twice is still known for what it is."""
        return f"HOM{self.number:07}"

    @property
    def surname(self) -> str:
        return "Sample" + f"{self.number:07}".translate(_AS_LETTERS)

    @property
    def address(self) -> str:
        return f"{self.surname.lower()}@example.com"

    @property
    def received(self) -> datetime:
        day = TODAY - timedelta(days=self.plot.age)
        return datetime.combine(day, time(9, 30), ZoneInfo(DEFAULT_ZONE))

    @property
    def lodgement(self) -> Lodgement:
        """It gives no id, so that only its content tells a resend from a new claim."""
        fields = {
            "policy_number": self.policy,
            "loss_date": str(self.received.date() - timedelta(days=self.plot.loss.days_ago)),
            "received_at": self.received.isoformat(),
            "description": self.plot.loss.description,
            "amount": 4200,
        }
        return lodgement(fields, "chaos")

    def email(self, *, follow_up: bool = False) -> bytes:
        """Only its thread ties a follow-up to the claim, whose id the customer may not have yet."""
        loss, first = self.plot.loss, f"<{self.policy}@example.com>"
        message = EmailMessage()
        message["From"], message["To"] = f"Alex {self.surname} <{self.address}>", OUR_ADDRESS
        message["Subject"] = "Re: A claim" if follow_up else "A claim"
        message["Date"] = self.received + timedelta(hours=follow_up)
        message["In-Reply-To" if follow_up else "Message-ID"] = first
        words = loss.follow_up if follow_up else f"{loss.description} It happened yesterday."
        message.set_content(f"{words}\n\n-- \nAlex {self.surname}\nPolicy number {self.policy}\n")
        return message.as_bytes()

    @cached_property
    def claim_id(self) -> str:
        if self.plot.emailed and (email := read_email(self.email(), "claim.eml")):
            return f"CL-{email.key[:10].upper()}"
        return claim_id_of(self.lodgement)


def cast(plots: list[Plot], events: int = 1, first: int = 0) -> list[Story]:
    """The events follow one another, each with an equal stretch of the list."""
    return [
        Story(first + n, plot, Event(n * events // len(plots)) if plot.in_event else None)
        for n, plot in enumerate(plots)
    ]


def write_policies(path: Path, stories: list[Story]) -> None:
    rows = [
        {
            "policy_number": story.policy,
            "insured_name": f"Alex {story.surname}",
            "email": "" if story.plot.postal else story.address,
            "address": f"1 {story.surname} St Dubbo",
            "postcode": story.event.postcode if story.event else "2830",
            "state": "NSW",
            "product": "home",
            "wording": "HOME-2026",
            "inception": story.received.date() - timedelta(days=1000),
            "term_start": story.received.date() - timedelta(days=100),
            "term_end": story.received.date() + timedelta(days=265),
            "sum_insured_building": 650_000,
            "sum_insured_contents": 90_000,
            "excess": 750,
        }
        for story in stories
    ]
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
