"""One case, as it stood at one version. Only the product reads this; agents have their tools."""

from bisect import bisect_right
from datetime import date, datetime
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Literal
from uuid import UUID
from zoneinfo import ZoneInfo

from insurance.claim import Contact, Item, localise
from insurance.errors import NotFound, Refusal
from insurance.events import Event
from insurance.findings import CoverFinding, Finding, LossTimeFinding
from insurance.knowledge import Knowledge, by_person
from insurance.letters.plan import LetterKind, Subject
from insurance.pin import Edition, Pinning, pin
from insurance.position import Cover, QuotedItem
from insurance.quotes import Costing, costing
from insurance.suppliers import Appointment
from insurance.terms import DEFAULT_ZONE, ZONES, PolicyTerm, Term
from insurance.values import Money, Value
from insurance.vocabulary import FactValue, Flag, Product, Step
from state.db.connection import Connection

_ASSESSED = Path(__file__).with_name("assessed.sql").read_text("utf-8")
_QUERY = Path(__file__).with_suffix(".sql").read_text("utf-8").replace("{assessed}", _ASSESSED)


class Status(StrEnum):
    INVALID_INPUT = "invalid_input"
    QUEUED = "queued"
    ASSESSING = "assessing"
    PARTIALLY_ASSESSED = "partially_assessed"
    WITH_PERSON = "with_person"
    AWAITING_RELEASE = "awaiting_release"
    AWAITING_CUSTOMER = "awaiting_customer"
    RELEASED = "released"
    CLOSED = "closed"


class Form(Value):
    """The claim's fields, as lodged."""

    loss_date: date | datetime | None = None
    amount: Money | None = None
    items: tuple[Item, ...] = ()
    answers: dict[str, FactValue] = {}
    last_contact: date | None = None

    def listing(self, items: tuple[Item, ...]) -> "Form":
        return self.model_copy(update={"items": items, "amount": None})


class Itemisation(Value):
    """A handler's list of what is claimed, which replaces the form's items and amount."""

    added_in: int
    items: tuple[Item, ...]


class Document(Value):
    id: int
    name: str
    added_in: int
    from_supplier: bool = False


class StoredEnvelope(Value):
    id: int
    step: Step
    input_digests: dict[str, str]
    unestablished: tuple[str, ...]
    failure: str | None
    added_in: int


class Draft(Value):
    id: int
    subject: Subject
    kind: LetterKind
    text: str
    recipient: Contact
    confirmed: bool
    hash: str
    state: Literal["open", "rejected", "released"]
    added_in: int
    approved_by: str | None  # at the case's present version
    released_at: datetime | None
    delivery: str | None  # once it is released
    appointment: int | None = None  # if it is to a supplier
    reach: Contact | None = None  # the customer's contact, if it gives a supplier that
    gives_phone: bool = False

    @property
    def abandoned(self) -> bool:
        """After its release, so the customer never had it."""
        return self.delivery == "abandoned"


class StoredTerm(PolicyTerm):
    id: int


class CaseFile(Value):
    """Whatever was withdrawn or superseded is left out."""

    id: str
    thread_id: UUID
    version: int
    status: Status
    problem: str | None
    policy_number: str | None
    received_at: datetime
    claimant: Contact
    contact: Contact | None  # confirmed on this claim, or on another of the customer's
    sender: Literal["policyholder", "insured"] | None  # as a person confirmed it
    sender_in_doubt: bool  # the claimant's details are not the policyholder's, and nobody has asked
    closed_as: str | None
    merged_into: str | None
    erased: bool
    postcode: str | None = None  # its own, or else its policy's
    event: Event | None = None
    event_due: str | None = None  # the code of the event that it belongs in
    events: int
    dispatches: int
    record_length: int
    handled_in: int
    lodged: Form
    itemised: tuple[Itemisation, ...]  # the latest last
    messages: tuple[int, ...]  # the version that added each, even if it has been moved
    amended_in: int  # the last version that moved a message or corrected its receipt, or 0
    thanks: tuple[int, ...]  # the messages that only thank us for a decision
    with_questions: tuple[int, ...]  # those that no contact has answered, and nobody has dismissed
    documents: tuple[Document, ...]
    envelopes: tuple[StoredEnvelope, ...]
    read_in: dict[Step, int]  # the version that each step last finished in, even if withdrawn since
    findings: tuple[Finding, ...]
    quoted_words: dict[str, str] = {}  # of every line ever read from a quote, by its place
    adjustment_reasons: dict[int, str] = {}  # of every adjustment ever made, by its id
    drafts: tuple[Draft, ...]
    terms: tuple[StoredTerm, ...]  # the latest first
    editions: tuple[Edition, ...]
    appointments: tuple[Appointment, ...] = ()  # cancelled ones too
    tasks: tuple[str, ...]
    waiting_emails: tuple[int, ...]  # held for a person
    held_flags: tuple[Flag, ...]  # that those raise
    undelivered: bool
    on_hold: bool
    protected: bool  # family violence stands disclosed on some claim of the customer's
    halted: bool  # the circuit breaker is open

    @cached_property
    def known(self) -> Knowledge:
        return Knowledge(self.findings)

    @cached_property
    def pinning(self) -> Pinning:
        terms = {stored.id: stored.term for stored in self.terms}
        return pin(self.known.one(LossTimeFinding), terms, self.editions)

    @property
    def form(self) -> Form:
        return self.form_at(self.version)

    def messages_at(self, version: int) -> int:
        """How many there were, which is the number of the first to come later."""
        return bisect_right(self.messages, version)

    def form_at(self, version: int) -> Form:
        """A finding names an item by its place in the list as it then stood."""
        lists = [each.items for each in self.itemised if each.added_in <= version]
        return self.lodged.listing(lists[-1]) if lists else self.lodged

    @property
    def costing(self) -> Costing:
        form = self.form
        return costing(self.known, form.amount, form.items, by_handler=bool(self.itemised))

    @property
    def quotes_query(self) -> str:
        """What a handler must settle about the quotes before the claim's amount can be trusted."""
        cover, costed = self.cover, self.costing
        if cover is None or not cover.accepts:
            return ""
        if costed.ask:
            return f"Choose the quotes that count. {costed.ask}"
        if self.decided and cover.wordings and costed.items != cover.quoted:
            return "The quotes have changed since cover was decided. Decide again to take them in."
        return ""

    @property
    def items(self) -> tuple[Item, ...]:
        """What a position's item numbers refer to: the listed items, then any quoted lines."""
        quoted = (self.cover.quoted if self.cover else ()) or self.costing.items
        lines = (Item(description=self.words_of(each), amount=each.amount) for each in quoted)
        return (*self.form.items, *lines)

    def words_of(self, line: QuotedItem) -> str:
        words = " ".join(self.quoted_words.get(line.place, "").split())
        return words[:200] or f"A line of document {line.document}"

    @property
    def zone(self) -> str:
        return ZONES[self.terms[0].term.state] if self.terms else DEFAULT_ZONE

    @property
    def term(self) -> Term | None:
        """The latest that the loss is pinned to, or else the policy's latest."""
        pinned = [stored for stored in self.terms if stored.id in self.pinning.terms]
        return (pinned or self.terms)[0].term if self.terms else None

    @property
    def product(self) -> Product | None:
        return self.terms[0].term.product if self.terms else None

    @property
    def cover(self) -> Cover | None:
        finding = self.known.one(CoverFinding)
        return finding.cover if finding else None

    @property
    def decided(self) -> bool:
        """A person has taken the position on cover."""
        return any(map(by_person, self.known.all(CoverFinding)))

    @property
    def event_code(self) -> str | None:
        return self.event.code if self.event else None

    @property
    def holder(self) -> Contact | None:
        return self.terms[0].holder if self.terms else None

    @property
    def customer(self) -> Contact:
        """Whose claim it is: the policyholder's, unless somebody else may have sent it."""
        theirs = not self.sender_in_doubt and self.sender != "insured"
        return self.holder if self.holder and theirs else self.claimant

    @property
    def recipient(self) -> tuple[Contact, bool]:
        """Where letters go, and whether they may go there without a person's confirmation."""
        if self.sender_in_doubt:
            return self.claimant, False
        if self.contact:
            return self.contact, True
        if self.sender == "insured":
            return self.claimant, bool(self.claimant.channels)
        return self.customer, bool(self.terms)

    @property
    def last_draft(self) -> Draft | None:
        """The latest letter about the claim itself, whatever became of it."""
        return self.latest(Subject.CLAIM)

    @property
    def open_draft(self) -> Draft | None:
        return draft if (draft := self.last_draft) and draft.state == "open" else None

    @property
    def open_drafts(self) -> tuple[Draft, ...]:
        """On every subject, with the claim's own first."""
        return (*filter(None, [self.open_draft]), *self.other_drafts)

    @property
    def other_drafts(self) -> tuple[Draft, ...]:
        """The open drafts that are not about the claim itself."""
        return tuple(d for d in self.drafts if d.state == "open" and d.subject is not Subject.CLAIM)

    @property
    def file_names(self) -> dict[int, str]:
        return {document.id: document.name for document in self.documents}

    @property
    def sent_letters(self) -> tuple[Draft, ...]:
        """The letters that the customer has had, or is about to, oldest first."""
        released = (d for d in self.drafts if d.state == "released" and not d.abandoned)
        return tuple(d for d in released if d.appointment is None)

    @property
    def customers_channels(self) -> set[str]:
        """Every address that is the customer's, or has been."""
        contacts = (self.claimant, self.contact, *(term.holder for term in self.terms))
        return {channel for contact in contacts if contact for channel in contact.channels}

    def appointment(self, number: int) -> Appointment:
        for each in self.appointments:
            if each.id == number:
                return each
        raise NotFound(f"{self.id} has no appointment {number}.", "Check it against the claim.")

    def appointed_at(self, contact: Contact) -> Appointment | None:
        """The supplier who has this email address: by a standing appointment, if they have one."""
        email = (contact.email or "").lower()
        theirs = (each for each in self.appointments if each.supplier.email.lower() == email)
        return max(theirs, key=lambda each: (not each.cancelled, each.id), default=None)

    def instructions(self, appointment: Appointment) -> list[Draft]:
        """The letters that this supplier may have had, or is about to."""
        theirs = (d for d in self.drafts if d.appointment == appointment.id)
        return [d for d in theirs if d.delivery not in (None, "refused", "abandoned")]

    def is_addressed(self, draft: Draft) -> bool:
        """It is to whom it would be to today, and gives a supplier no contact but today's."""
        if draft.appointment is None:
            return draft.recipient == self.recipient[0]
        supplier = self.appointment(draft.appointment).supplier
        return draft.recipient == supplier.contact and self.may_be_reached_as_in(draft)

    def may_be_reached_as_in(self, draft: Draft) -> bool:
        """Once family violence is disclosed, no phone number is known to be safe."""
        unsafe = draft.gives_phone and self.protected
        return draft.reach in (None, self.recipient[0]) and not unsafe

    def local(self, moment: datetime) -> datetime:
        return localise(moment, ZoneInfo(self.zone))

    def is_customers(self, sender: Contact) -> bool:
        """Whether mail from this address may add to the claim."""
        contacts = [self.claimant, self.customer]
        if self.contact:
            # Once a safe channel is confirmed, the old addresses may be in somebody else's hands.
            contacts = [self.contact, *(() if self.protected else contacts)]
        return sender.email in {contact.email.lower() for contact in contacts if contact.email}

    @property
    def heard_in(self) -> int:
        """The version at which the customer last sent more than thanks."""
        said = (version for n, version in enumerate(self.messages) if n not in self.thanks)
        sent = (each.added_in for each in self.documents if not each.from_supplier)
        return max((*said, *sent), default=0)

    @property
    def answered_in(self) -> int:
        """The version at which a handler wrote the last of their own letters to be sent."""
        return max((d.added_in for d in self.sent_letters if d.kind.by_handler), default=0)

    @property
    def asking(self) -> list[int]:
        """The messages whose questions are still open."""
        answered_in = self.answered_in
        return [number for number in self.with_questions if self.messages[number] > answered_in]

    def require_accepted(self) -> None:
        if self.erased:
            raise Refusal(f"{self.id} has been erased.", "Lodge anything new as a new claim.")
        if self.merged_into:
            raise Refusal(f"{self.id} was merged into {self.merged_into}.", "Use that claim.")
        if self.problem is not None:
            raise Refusal(f"{self.id} was not accepted.", self.problem)

    def latest(self, subject: Subject) -> Draft | None:
        return next((d for d in reversed(self.drafts) if d.subject == subject), None)

    def open_on(self, subject: Subject) -> Draft | None:
        return next((d for d in self.open_drafts if d.subject == subject), None)

    def letter(self) -> Draft:
        if self.last_draft is None:
            raise Refusal(f"{self.id} has no letter.", "See why with `claimsdesk show`.")
        return self.last_draft

    def envelope(self, step: Step) -> StoredEnvelope | None:
        return next((envelope for envelope in self.envelopes if envelope.step == step), None)


def load(connection: Connection, claim_id: str) -> CaseFile:
    for row in connection.rows(_QUERY, [claim_id]):
        return CaseFile.model_validate(row)
    raise no_such_claim(claim_id)


def reassessed(connection: Connection, case: CaseFile) -> CaseFile:
    """The case after a step that wrote findings or a draft, at a fraction of `load`'s cost."""
    (row,) = connection.rows(f"select {_ASSESSED} from cases c where id = %s", [case.id])
    if row["record_length"] != case.record_length + 1:  # more has happened than the step
        return load(connection, case.id)
    kept = {name: getattr(case, name) for name in CaseFile.model_fields}
    return CaseFile.model_validate(kept | row)


def no_such_claim(claim_id: str) -> Refusal:
    return NotFound(f"There is no claim {claim_id}.", "Check the id against the list of claims.")
