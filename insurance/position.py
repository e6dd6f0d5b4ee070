"""A cover position, with everything it rests on."""

from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import StringConstraints

from insurance.values import Money, Value
from insurance.vocabulary import FactValue, ItemKind, Name, Position

Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$")]

EXCESSES = ("excess", "extra_excess")


class ClauseRef(Value):
    wording: Id  # the wording or supplement whose text applies
    clause: Id

    def __str__(self) -> str:
        return f"{self.wording}/{self.clause}"


class Excerpt(Value):
    """A passage, as a slice of its clause's text on one line."""

    clause: ClauseRef
    span: tuple[int, int]


class NotHeld(Value):
    """How the term falls short of what a clause would cover."""

    options: tuple[str, ...] = ()  # that it does not have
    level: str | None = None  # the level of cover that it does have


class Ground(Value):
    """One clause's bearing on the claim."""

    clause: ClauseRef
    effect: Literal["covered", "not_covered", "refer", "ask", "allowed", "limit", "excess"]
    facts: dict[Name, FactValue] = {}  # the facts about the loss that it relied on
    # What it bears on: listed items by index, or kinds of thing described. Empty is the whole loss.
    items: tuple[int | ItemKind, ...] = ()
    amount: Money | None = None  # a limit, or an extra excess
    span: tuple[int, int] | None = None  # the passage that applies. None is the whole clause.
    excess: Name | None = None  # a named excess. With no amount, the term does not give it.
    not_held: NotHeld | None = None


class Referral(StrEnum):
    """Why a person must judge, where no single clause says so."""

    NO_POLICY = "no_policy"
    NO_TERM = "no_term"
    NO_CLAUSE = "no_clause"
    DISPUTED_FACT = "disputed_fact"
    CLOSE_CALL = "close_call"
    UNKNOWN_OPTION = "unknown_option"
    UNEVALUATED_CLAUSE = "unevaluated_clause"
    UNCONFIRMED_RULE = "unconfirmed_rule"
    NO_FIGURE = "no_figure"  # a limit needs a sum or a number of days that nobody has given
    QUOTED_LINE = "quoted_line"  # the position turns on a line of a quote, which may be misread
    NEEDS_CARE = "needs_care"  # says no more, because the correspondence agent can read it


class Doubt(StrEnum):
    """What the customer could settle, besides a fact."""

    LOSS_DATE = "loss_date"
    LOSS_TIME = "loss_time"
    CAUSE = "cause"
    WATER_SOURCE = "water_source"
    ITEMS = "items"


class Deduction(Value):
    reason: Literal["not_covered", "limit", "sum_insured", "excess", "extra_excess"]
    amount: Money
    clause: ClauseRef | None = None


class SpecifiedValue(Value):
    """A listed item that the term specifies, whose value there is its limit."""

    item: int
    value: Money


class Adjusted(StrEnum):
    """What a handler can change, in the order of the arithmetic."""

    LINE = "line"
    WAIVER = "waiver"
    EXCESS = "excess"
    AMOUNT = "amount"


class Adjustment(Value):
    """A handler's step in the arithmetic. Code merges its reason into a letter, by its id."""

    id: int
    what: Adjusted
    change: Decimal  # to what is payable, so below zero for a reduction
    item: int | None = None


class Estimate(Value):
    """The amount claimed, less each deduction, with each adjustment, stopping at zero."""

    claimed: Money
    deductions: tuple[Deduction, ...] = ()
    amount: Money
    specified: tuple[SpecifiedValue, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    assessed: Money | None = None  # the amount without the adjustments, if there was one

    @property
    def balance(self) -> Decimal:
        """What the arithmetic comes to, even below zero."""
        return self.claimed - sum(d.amount for d in self.deductions) + self._changes(*Adjusted)

    @property
    def excess(self) -> Decimal:
        """All that is taken off as excess, after any that is waived or added."""
        assessed = sum(d.amount for d in self.deductions if d.reason in EXCESSES)
        return assessed - self._changes(Adjusted.WAIVER, Adjusted.EXCESS)

    @property
    def by_handler_alone(self) -> bool:
        """Nothing was assessed, so any excess that came off is not among these figures."""
        return bool(self.adjustments) and self.assessed is None

    @property
    def reduced(self) -> bool:
        """A handler took something off, or may have."""
        return self.by_handler_alone or any(each.change < 0 for each in self.adjustments)

    @property
    def figures(self) -> set[Decimal]:
        """Each that the arithmetic has, with the amount before the excess."""
        steps = [*(d.amount for d in self.deductions), *(abs(a.change) for a in self.adjustments)]
        return {self.claimed, self.amount, self.excess, self.balance + self.excess, *steps}

    def _changes(self, *kinds: Adjusted) -> Decimal:
        return sum((each.change for each in self.adjustments if each.what in kinds), Decimal(0))


class QuotedItem(Value):
    """A line of a quote, by where its words are."""

    document: int
    page: int
    span: tuple[int, int]
    amount: Money

    @property
    def place(self) -> str:
        return f"{self.document}:{self.page}:{self.span[0]}:{self.span[1]}"


class Cover(Value):
    position: Position
    wordings: dict[Id, str] = {}  # the pinned versions, with their hashes
    grounds: tuple[Ground, ...] = ()
    estimate: Estimate | None = None
    referrals: tuple[Referral, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    questions: tuple[Name, ...] = ()  # facts to ask the customer
    optional: tuple[Name, ...] = ()  # those that no decision waits for, once they have been asked
    # Of the passages that no rule states, those most like this claim, for the approver to read.
    nearest: tuple[Excerpt, ...] = ()
    not_evaluated: tuple[ClauseRef, ...] = ()  # their clauses, and any whose facts nobody read
    quoted: tuple[QuotedItem, ...] = ()  # the lines assessed, numbered on from the listed items

    @property
    def unknown_excesses(self) -> list[str]:
        """Those that apply, and whose amounts the term does not give. There is then no estimate."""
        return [g.excess for g in self.grounds if g.excess and g.amount is None]

    @property
    def waits_for(self) -> list[str]:
        """The doubts and questions that must be settled before the claim is accepted."""
        if self.position in (Position.NOT_COVERED, Position.REFER):
            return []
        names = (*(doubt.value for doubt in self.doubts), *self.questions)
        return [name for name in names if name not in self.optional]

    @property
    def accepts(self) -> bool:
        """In whole or in part."""
        return self.position in (Position.COVERED, Position.PARTLY_COVERED)

    @property
    def clauses(self) -> list[str]:
        return list(dict.fromkeys(ground.clause.clause for ground in self.grounds))
