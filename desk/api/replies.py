"""What the API answers. A field that is not named here is never sent."""

from datetime import date, datetime
from typing import Annotated, Any, Generic, TypeVar
from uuid import UUID

from pydantic import BaseModel, Field

from cases.paying import MadeOffer
from cases.withdrawn_decision import WithdrawnDecision
from insurance.claim import Contact
from insurance.clocks.deadlines import Standing
from insurance.clocks.rules import Clock
from insurance.letters.plan import LetterKind, Subject
from insurance.payments import PaymentKind
from insurance.position import Adjusted, Referral
from insurance.quoting import QuotedPassage
from insurance.vocabulary import EvidenceState, Flag, Peril, Position, Product
from operations.audit.disputes import Dispute
from operations.working_file import WorkingFile
from state.claims.casefile import Status
from state.transfers.outbox import Delivery

T = TypeVar("T")

HandlersOnly = Annotated[T | None, Field(description="Null unless the caller handles claims.")]


class Refused(BaseModel):
    cause: str
    fix: str


class Page(BaseModel, Generic[T]):
    items: list[T]
    after: str | None = Field(description="Send it as `after` for the next page. Null on the last.")


class CitedClause(BaseModel):
    wording: str
    clause: str
    heading: str | None
    page: int | None = Field(description="Of the PDF.")
    printed_page: str | None = Field(description="The number that the booklet prints there.")


class CoverPosition(BaseModel):
    position: Position
    clauses: list[str]
    estimate: str | None = Field(description="Dollars, with two decimal places.")
    assessed: str | None = Field(description="The estimate without a handler's adjustments.")
    unknown_excesses: list[str] = Field(
        description="Excesses that apply and that the term gives no amount for, so no estimate."
    )
    referrals: list[Referral]
    questions: list[str]
    not_evaluated: list[str]
    cited: list[CitedClause]
    nearest: list[QuotedPassage] = Field(
        description="The passages with no rule that are most like the claim. Show the approver."
    )


class OpenDraft(BaseModel):
    subject: Subject
    kind: LetterKind
    hash: str
    text: str
    recipient: HandlersOnly[Contact]


class WithdrawnEdit(BaseModel):
    id: int = Field(description="Send it to `restore-edit` as `edit`.")
    kind: LetterKind
    by: str
    at: datetime
    added: list[str]
    removed: list[str]


class Deadline(BaseModel):
    claim_id: str
    clock: Clock
    label: str
    started: date
    due: date
    met_on: date | None
    state: Standing


class Adjustment(BaseModel):
    id: int
    what: Adjusted
    says: str
    change: str | None = Field(description="To what is payable. Null once it has lapsed.")


class Proposal(BaseModel):
    id: int
    action: str
    value: str
    state: str


class Payment(BaseModel):
    proposal: int
    kind: PaymentKind
    amount: str = Field(description="Dollars, with two decimal places.")
    payee: str | None = Field(description="A repairer or supplier. Null is the customer.")
    state: str
    draft_hash: str = Field(description="Of the letter that offered or promised it.")


class Quote(BaseModel):
    document: int
    total: str | None
    gst: str | None
    adds_up: bool
    replaced_by: int | None
    counted: bool


class CustomerQuestion(BaseModel):
    message: int
    text: str


class ClaimResult(BaseModel):
    claim_id: str
    version: int = Field(description="Send it with an action, to act only on what you read.")
    status: Status
    policy_number: str | None
    received_at: datetime
    assigned_to: str | None
    route: list[str]
    peril: Peril | None
    event: str | None = Field(description="The code of the event that the claim is in.")
    flags: list[Flag]
    on_hold: HandlersOnly[bool]
    wording: list[str]
    cover: CoverPosition | None
    evidence: dict[str, EvidenceState]
    waived: list[str]
    discrepancies: list[str]
    quotes: list[Quote]
    disputes: list[Dispute] = Field(description="Their `evidence` is only for those who handle.")
    customer_questions: HandlersOnly[list[CustomerQuestion]]
    possible_duplicates: list[str]
    suggested_policies: list[str] = Field(description="The sender's, if the claim has none.")
    held_flags: list[Flag] = Field(description="Raised by emails that wait for a person.")
    moved_to: list[str] = Field(description="Claims that took messages from it, the latest last.")
    merged_into: str | None
    draft: OpenDraft | None = Field(description="The open draft about the claim itself.")
    other_drafts: list[OpenDraft]
    withdrawn_edits: HandlersOnly[list[WithdrawnEdit]] = None
    withdrawn_decision: HandlersOnly[WithdrawnDecision] = None
    working_file: HandlersOnly[WorkingFile] = None
    deadlines: list[Deadline]
    adjustments: list[Adjustment]
    proposals: list[Proposal]
    offers: list[MadeOffer]
    payments: list[Payment]
    waiting_emails: list[int]
    awaiting: list[str]
    error: str | None
    thread_id: UUID


class Received(ClaimResult):
    notes: list[str] = Field(description="Parts of the request that were not used, and why.")


class Listed(BaseModel):
    claim_id: str
    status: Status
    policy_number: str | None
    customer: str | None
    received_at: datetime
    assigned_to: str | None
    next_due: date | None
    event: str | None
    peril: Peril | None
    flags: list[Flag]
    why: list[str] = Field(description="Why it waits, the most pressing first.")


class FoundPolicy(BaseModel):
    """A policy, as its latest term has it."""

    policy_number: str
    holder: Contact
    phones: list[str]
    product: Product
    starts: datetime
    ends: datetime


class Letter(BaseModel):
    claim_id: str
    draft_hash: str
    kind: LetterKind
    text: str
    recipient: HandlersOnly[Contact]
    approved_by: str
    released_at: datetime
    delivery: Delivery
    sent_at: datetime | None
    problem: HandlersOnly[str]


class Found(BaseModel):
    key: str
    says: str
    evidence: list[str] = Field(description="Each citation, with the words that it points at.")


class Entry(BaseModel):
    entry: int
    at: datetime
    case_version: int
    action: str
    component: str
    permission: str
    code_version: str
    what: str
    findings: list[Found]
    rationale: HandlersOnly[str]
    detail: HandlersOnly[dict[str, Any]]
    nearest: list[QuotedPassage] = Field(description="What an approver was shown with the letter.")
