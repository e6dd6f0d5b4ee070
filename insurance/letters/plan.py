"""What a letter has to say, as typed values. Code turns a plan into text."""

from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import Self

from insurance.claim import Contact
from insurance.letters.limits import Formula
from insurance.payments import Accepted, Offer, Payment
from insurance.position import ClauseRef, Cover
from insurance.suppliers import Announcement, Instruction
from insurance.values import Money, Value
from insurance.vocabulary import Answered, EvidenceState, Fact, Flag, Name, Peril, Product


class Subject(StrEnum):
    """A claim has at most one open draft on each."""

    CLAIM = "claim"
    APPOINTMENT = "appointment"
    # Letters to suppliers, by their trade.
    ASSESSOR = "assessor"
    REPAIRER = "repairer"
    MAKE_SAFE = "make_safe"
    # The rest, like the first two, are to the customer.
    COMPLAINT = "complaint"
    DEADLINE = "deadline"
    GENERAL = "general"
    SETTLEMENT = "settlement"
    ADVANCE = "advance"
    PAYMENT = "payment"


class ComplaintOutcome(StrEnum):
    UPHELD = "upheld"
    PARTLY_UPHELD = "partly_upheld"
    NOT_UPHELD = "not_upheld"


class LetterKind(StrEnum):
    ACKNOWLEDGEMENT = "acknowledgement"
    INFORMATION_REQUEST = "information_request"
    ACCEPTANCE = "acceptance"
    PART_ACCEPTANCE = "part_acceptance"
    DECLINE = "decline"
    PROGRESS_UPDATE = "progress_update"
    DELAY_NOTICE = "delay_notice"
    APPOINTMENT_NOTICE = "appointment_notice"
    INSTRUCTION = "instruction"
    CANCELLATION = "cancellation"
    COMPLAINT_ACKNOWLEDGEMENT = "complaint_acknowledgement"
    COMPLAINT_DELAY_NOTICE = "complaint_delay_notice"
    COMPLAINT_RESPONSE = "complaint_response"
    SETTLEMENT = "settlement"
    ADVANCE = "advance"
    PAYMENT_CONFIRMATION = "payment_confirmation"
    GENERAL = "general"

    @property
    def to_supplier(self) -> bool:
        return self in (LetterKind.INSTRUCTION, LetterKind.CANCELLATION)

    @property
    def by_handler(self) -> bool:
        """A handler wrote its substance, so code cannot draft it afresh."""
        return self in (LetterKind.COMPLAINT_RESPONSE, LetterKind.GENERAL)

    @property
    def decides(self) -> bool:
        """Only a letter that gives a decision may speak of cover."""
        return self in (LetterKind.ACCEPTANCE, LetterKind.PART_ACCEPTANCE, LetterKind.DECLINE)


class Quotation(Value):
    """A cited clause, word for word, with the edition it comes from."""

    ref: ClauseRef
    heading: str
    text: str
    page: int | None  # of the PDF
    title: str
    edition: str
    printed_page: str | None = None
    formulas: tuple[Formula, ...] = ()

    @property
    def cited_page(self) -> str:
        """Where the customer will find it. Empty if the wording gives no page."""
        return self.printed_page or str(self.page or "")


class Brief(Value):
    """All that the correspondence agent knows."""

    peril: Peril = Peril.UNKNOWN  # unknown unless the reading is firm
    may_be: tuple[Peril, ...] = ()  # events that may lie behind what reads as none
    lost_on: date | None = None  # only when the loss is placed within one day
    cover: Cover | None = None  # none when the cover step failed
    quotations: tuple[Quotation, ...] = ()  # one for each of the cover's grounds
    facts: dict[Name, Fact] = {}  # the wording for each fact that the cover names
    evidence: dict[Name, EvidenceState] = {}  # without what a person waived
    unasked: tuple[Name, ...] = ()  # evidence that the claim's event does not ask for
    flags: tuple[Flag, ...] = ()  # only those fit for a letter
    answers: dict[Name, Answered] = {}  # what came of the things that we asked
    sent: tuple["Plan", ...] = ()  # the letters already released, oldest first, without their own


class Occasion(Value):
    """The deadline that a letter was drafted to meet."""

    clock: str
    started: date
    due: date


class Released(Value):
    """A decision that the customer has been given, which a later letter may restate."""

    kind: LetterKind
    on: date
    cover: Cover


class Plan(Value):
    kind: LetterKind
    brief: Brief
    # What this letter asks for the first time, or asks for a better copy of.
    needs: tuple[Name, ...] = ()
    questions: tuple[Name, ...] = ()  # names of facts and of doubts
    # What the earlier letters mean for this one, so that it need not carry them.
    first: bool = True
    revisits: bool = False  # a decision has already been sent
    arrived: tuple[Name, ...] = ()  # evidence that has come in since the last letter
    awaited: tuple[Name, ...] = ()  # evidence asked for before, and still outstanding
    unanswered: tuple[Name, ...] = ()  # questions asked before, and still open
    acknowledged: tuple[Flag, ...] = ()  # flags that an earlier letter responded to
    advanced: Money = Decimal(0)  # what earlier letters advanced on a claim that this one accepts
    numbered: bool = False  # its questions and requests; drafts that were made without stay so
    prose: str = ""  # a model's words, in place of the line of sympathy; checked as any prose is
    paragraph: str = ""  # the event's, which was checked when a senior set it
    # Only for a letter on another subject than the claim itself.
    occasion: Occasion | None = None
    instruction: Instruction | None = None  # which makes it a letter to a supplier
    announces: tuple[Announcement, ...] = ()
    words: str = ""  # a handler's: the body of a general letter, or the reasons for an outcome
    outcome: ComplaintOutcome | None = None
    restates: Released | None = None
    undecided: bool = False  # the claim that a complaint is about has had no decision
    accepted: Accepted | None = None
    offer: Offer | None = None
    payment: Payment | None = None  # what the letter offers or promises
    confirms: dict[int, Payment] = {}  # by proposal

    @property
    def pays_less(self) -> bool:
        """It gives a decision not to pay in full, and so must tell the customer their rights."""
        if self.kind is LetterKind.ACCEPTANCE and (cover := self.brief.cover):
            return bool(cover.estimate and cover.estimate.reduced)
        return self.kind in (LetterKind.PART_ACCEPTANCE, LetterKind.DECLINE)

    def with_numbers(self) -> Self:
        """As a new draft is made. An agent's own plan has none, so that its record replays."""
        return self.model_copy(update={"numbered": True})


class Particulars(Value):
    """What code merges into a letter, and no agent that drafts it may read."""

    claim_id: str
    policy_number: str
    insurer: str
    recipient: Contact
    product: Product | None = None  # none when no policy was found
    suppliers_sent: bool = False  # some of the documents are not the customer's to be thanked for
    items: tuple[str, ...] = ()  # the customer's own names for the listed items
    quoted: tuple[str, ...] = ()  # the words of the quoted lines, which are numbered after those
    adjustment_reasons: dict[int, str] = {}  # a handler's, by the adjustment's id
