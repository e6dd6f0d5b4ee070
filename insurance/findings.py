"""What an agent or a person can establish about a claim. No finding holds free text."""

from datetime import date, datetime, time
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, Field, StringConstraints

from insurance.position import Adjusted, Cover, QuotedItem
from insurance.values import Money, Value
from insurance.vocabulary import (
    Answered,
    DocumentClass,
    EvidenceState,
    FactValue,
    Flag,
    ItemKind,
    Name,
    Peril,
)

# The flags that a letter may respond to. The others must never reach the correspondence agent.
LETTER_FLAGS = {Flag.COMPLAINT, Flag.URGENT_NEED, Flag.UNSAFE_HOME, Flag.MAKE_SAFE, Flag.INJURY}


class Citation(Value):
    """A reference to a source, never a copy of it.

    | source    | ref                                          | narrowed by   |
    | message   | its number; 0 is the description             | span          |
    | form      | loss_date, amount, items.N or answers.NAME   |               |
    | document  | its id                                       | page and span |
    | documents | "all": the whole list was searched           |               |
    | term      | its id, or "none": no term was in force      |               |
    | clause    | WORDING/CLAUSE                               | page          |
    | finding   | its key                                      |               |
    | checklist | the need                                     |               |
    | question  | LETTER/NAME: what that letter asked          |               |
    | event     | its code                                     |               |
    | person    | the action that the decision record names    |               |
    """

    source: Literal[
        "message", "form", "document", "documents", "term", "clause", "finding", "checklist",
        "question", "event", "person",
    ]  # fmt: skip
    ref: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.:/-]{1,140}$")]
    page: int | None = Field(None, ge=1)
    span: tuple[int, int] | None = None  # as a slice of the message's or the page's text

    @property
    def source_id(self) -> str:
        return f"{self.source}:{self.ref}"


class _Finding(Value):
    kind: str
    citations: tuple[Citation, ...] = Field(min_length=1)

    @property
    def key(self) -> str:
        """Findings with the same key answer the same question."""
        return self.kind

    @property
    def fit_for_letter(self) -> bool:
        return True


class _Reading(_Finding):
    """Read from words, so it may be a close call. Only a firm one supports an adverse position."""

    firm: bool = True


class PerilFinding(_Reading):
    kind: Literal["peril"] = "peril"
    peril: Peril
    alternatives: tuple[Peril, ...] = ()  # other readings that the words leave open


class LossTimeFinding(_Finding):
    """The loss happened, or was discovered, within this window. Both ends are included."""

    kind: Literal["loss_time"] = "loss_time"
    earliest: AwareDatetime
    latest: AwareDatetime

    @classmethod
    def stated(cls, lost: date, received: datetime, citations: tuple[Citation, ...]) -> Self:
        """A date with no time is the whole local day, or as much as had passed at lodgement."""
        if isinstance(lost, datetime):
            return cls(earliest=lost, latest=lost, citations=citations)
        start, end = (datetime.combine(lost, t, received.tzinfo) for t in (time.min, time.max))
        latest = received if start < received < end else end
        return cls(earliest=start, latest=latest, citations=citations)


class FactFinding(_Reading):
    kind: Literal["fact"] = "fact"
    name: Name
    value: FactValue
    item: int | None = Field(None, ge=0)  # the listed item that it holds of, if not the whole loss
    # Where it was read as a wording's own fact: which declaration, as wordings may share a name.
    declared: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")] | None = None
    messages_seen: int | None = None  # how many there were, when a person found it

    @property
    def key(self) -> str:
        return f"fact:{self.name}" if self.item is None else f"fact:{self.name}:{self.item}"


Disputable = Annotated[PerilFinding | LossTimeFinding | FactFinding, Field(discriminator="kind")]


class DisputeFinding(_Finding):
    """A later source contradicts what stood. Code finds it, and it cites the later source first."""

    kind: Literal["dispute"] = "dispute"
    earlier: Disputable
    later: Disputable

    @property
    def about(self) -> str:
        return self.later.key

    @property
    def name(self) -> str:
        """What a correction calls the thing in dispute."""
        return "loss_date" if self.about == "loss_time" else self.about.removeprefix("fact:")

    @property
    def key(self) -> str:
        return f"dispute:{self.about}"

    @property
    def fit_for_letter(self) -> bool:
        return False


class ItemFinding(_Reading):
    """The kind of a listed item or, with no index, of something the description says was lost."""

    kind: Literal["item"] = "item"
    index: int | None = Field(None, ge=0)
    item_kind: ItemKind
    claimed: bool = True  # only a person strikes out something described

    @property
    def key(self) -> str:
        return f"item:{self.item_kind if self.index is None else self.index}"


class FlagFinding(_Finding):
    kind: Literal["flag"] = "flag"
    flag: Flag
    raised: bool = True  # only a person lowers one

    @property
    def key(self) -> str:
        return f"flag:{self.flag}"

    @property
    def fit_for_letter(self) -> bool:
        return self.flag in LETTER_FLAGS


Reference = Literal["police_number", "tradespersons_note", "written_price", "described_damage"]


class ReferenceFinding(_Finding):
    """A message gives something that serves as evidence. The citation points at it."""

    kind: Literal["reference"] = "reference"
    reference: Reference = "police_number"

    @property
    def key(self) -> str:
        return f"reference:{self.reference}"


class AnswerFinding(_Finding):
    """The customer replied to something that a letter asked. What it establishes is found apart."""

    kind: Literal["answer"] = "answer"
    to: Name
    outcome: Answered

    @property
    def key(self) -> str:
        return f"answer:{self.to}"


class AmountFinding(_Finding):
    """What is claimed, for the evidence agent, which cannot read the form."""

    kind: Literal["amount"] = "amount"
    total: Decimal
    items: tuple[Money, ...] = ()
    unpriced: int = 0  # listed items that have no amount


class CoverFinding(_Finding):
    kind: Literal["cover"] = "cover"
    cover: Cover


class DocumentFinding(_Finding):
    """What one document is. An unreadable one has no class."""

    kind: Literal["document"] = "document"
    document: int
    document_class: DocumentClass | None

    @property
    def key(self) -> str:
        return f"document:{self.document}"


class DetailFinding(_Finding):
    """Something that a document states. A supplier or ABN has no value: the cited words are it."""

    kind: Literal["detail"] = "detail"
    document: int
    detail: Literal["date", "total", "supplier", "abn"]
    value: Annotated[Money | date | None, Field(union_mode="left_to_right")] = None

    @property
    def key(self) -> str:
        return f"detail:{self.document}:{self.detail}"

    @property
    def fit_for_letter(self) -> bool:
        return False


class Thing(Value):
    """A fact that holds of one line of a quote."""

    name: Name
    firm: bool
    declared: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")] | None = None


class LineNature(Value):
    item_kind: ItemKind | None  # None for a cost of the whole job, such as labour
    firm: bool
    things: tuple[Thing, ...] = ()


class QuoteLine(LineNature):
    amount: Money  # with its share of GST and of any discount


class QuoteFinding(_Finding):
    """What a quote or an invoice charges. It cites its total, and then each line's words."""

    kind: Literal["quote"] = "quote"
    document: int
    total: Money | None = None
    gst: Money | None = None
    lines: tuple[QuoteLine, ...] = ()
    adds_up: bool = False  # if not, its one line is its total
    replaced_by: int | None = None  # its revision, its invoice or another copy
    rivals: tuple[int, ...] = ()  # the documents that may be for the same job

    @property
    def key(self) -> str:
        return f"quote:{self.document}"

    @property
    def fit_for_letter(self) -> bool:
        return False

    @property
    def items(self) -> list[QuotedItem]:
        return [
            QuotedItem(document=self.document, page=cited.page, span=cited.span, amount=line.amount)
            for line, cited in zip(self.lines, self.citations[1:], strict=True)
            if cited.page and cited.span
        ]


class ChoiceFinding(_Finding):
    """The quotes and invoices that a person chose to count."""

    kind: Literal["choice"] = "choice"
    documents: tuple[int, ...]
    among: tuple[int, ...]  # all that the claim then had

    @property
    def fit_for_letter(self) -> bool:
        return False


class DiscrepancyFinding(_Finding):
    """Something for a handler to look at. Most have an innocent cause, so no letter hears of it."""

    kind: Literal["discrepancy"] = "discrepancy"
    discrepancy: Literal[
        "dated_before_loss", "taken_before_loss", "total_differs", "same_file", "not_for_repair",
        "too_small", "items_differ", "unreadable", "part_unread", "holds_files", "too_long",
        "video",
    ]  # fmt: skip
    documents: tuple[int, ...]
    amounts: tuple[Decimal, ...] = ()  # the figures that disagree
    set_aside: bool = False  # the document does not count as the quote

    @property
    def key(self) -> str:
        return ":".join(("discrepancy", self.discrepancy, *map(str, self.documents[:1])))

    @property
    def fit_for_letter(self) -> bool:
        return False


class EvidenceFinding(_Finding):
    kind: Literal["evidence"] = "evidence"
    need: Name
    state: EvidenceState

    @property
    def key(self) -> str:
        return f"evidence:{self.need}"


class WaiverFinding(_Finding):
    """A person decided that the claim can do without this evidence."""

    kind: Literal["waiver"] = "waiver"
    need: Name

    @property
    def key(self) -> str:
        return f"waiver:{self.need}"


class EventFinding(_Finding):
    """The claim is in an event that has a checklist or a paragraph of its own. Code finds it."""

    kind: Literal["event"] = "event"
    checklist: tuple[Name, ...] | None = None  # all that the customer may be asked for
    paragraph: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")] | None = None  # digest


class AdjustmentFinding(_Finding):
    """A person changed what is payable. Their reason is in the record, which no agent can read."""

    kind: Literal["adjustment"] = "adjustment"
    id: int  # the version that added it
    what: Adjusted
    amount: Money
    item: int | None = Field(None, ge=0)
    claimed: Money | None = None  # for that item, or else for the whole claim
    # A digest of what it adjusted. None once the items have been listed afresh.
    basis: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")] | None

    @property
    def key(self) -> str:
        which = self.id if self.what is Adjusted.EXCESS else self.item
        return f"adjustment:{self.what}" + ("" if which is None else f":{which}")


Finding = Annotated[
    PerilFinding
    | LossTimeFinding
    | FactFinding
    | DisputeFinding
    | ItemFinding
    | FlagFinding
    | ReferenceFinding
    | AnswerFinding
    | AmountFinding
    | CoverFinding
    | DocumentFinding
    | DetailFinding
    | QuoteFinding
    | ChoiceFinding
    | DiscrepancyFinding
    | EvidenceFinding
    | WaiverFinding
    | EventFinding
    | AdjustmentFinding,
    Field(discriminator="kind"),
]
