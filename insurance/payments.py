"""What a letter offers or promises to pay. The policy system holds bank details, and pays."""

from datetime import date
from decimal import Decimal
from enum import StrEnum

from insurance.position import EXCESSES, Adjusted, Cover, Deduction, Estimate
from insurance.terms import Term
from insurance.values import Money, Value


class Method(StrEnum):
    CASH = "cash"
    REPAIR = "repair"
    REPLACE = "replace"
    TOTAL_LOSS = "total_loss"

    @property
    def in_cash(self) -> bool:
        return self in (Method.CASH, Method.TOTAL_LOSS)


class Collector(StrEnum):
    """Whom the customer pays their excess to, when we arrange the work."""

    REPAIRER = "repairer"
    INSURER = "insurer"


class PaymentKind(StrEnum):
    SETTLEMENT = "settlement"
    ADVANCE = "advance"
    GOODWILL = "goodwill"

    @property
    def counted_with(self) -> tuple["PaymentKind", ...]:
        """An advance is a part of the settlement. Goodwill is on top of it."""
        if self is PaymentKind.GOODWILL:
            return (self,)
        return PaymentKind.SETTLEMENT, PaymentKind.ADVANCE


class Payment(Value):
    kind: PaymentKind
    amount: Money
    earlier: Money  # the claim's payments that it is counted with, when its letter was drafted
    payee: str | None = None  # a repairer or supplier. None is the customer.

    @property
    def total(self) -> Decimal:
        return self.earlier + self.amount


class Offer(Value):
    """The terms of a settlement, besides its payment."""

    method: Method
    decided_on: date
    estimate: Estimate
    revises: bool = False  # the amount is not the one that the customer was last told
    replaces: bool = False  # an earlier offer, which was not accepted
    sums_insured: dict[str, Money] = {}  # by what each insures
    advances: Money = Decimal(0)
    settled: Money = Decimal(0)  # under offers that were accepted before
    unpaid_premium: Money = Decimal(0)
    salvage: Money = Decimal(0)  # the value of what the customer keeps
    scope: str = ""
    excess_to: Collector | None = None

    @property
    def due(self) -> Decimal:
        taken = self.advances + self.settled + self.unpaid_premium + self.salvage
        return self.estimate.amount - taken


class Accepted(Value):
    """An acceptance that stands, which a handler's own words may repeat."""

    whole: bool
    excesses: tuple[Money, ...] = ()  # empty if there is none to pay, or one is not known
    offer: Method | None = None  # the last that was released
    excess_to: Collector | None = None


def sums_insured(term: Term) -> dict[str, Decimal]:
    sums = {
        "building": term.sum_insured_building,
        "contents": term.sum_insured_contents,
        "vehicle": term.vehicle_value,
    }
    return {name: amount for name, amount in sums.items() if amount}


def _taken_off(estimate: Estimate) -> tuple[Decimal, ...]:
    """One sum, once a handler has waived or added any."""
    assessed = [each.amount for each in estimate.deductions if each.reason in EXCESSES]
    return tuple(filter(None, assessed if sum(assessed) == estimate.excess else [estimate.excess]))


def excesses(cover: Cover, term: Term | None) -> tuple[Decimal, ...] | None:
    """Each excess that the customer pays. None if any is not known."""
    if cover.estimate and not cover.estimate.by_handler_alone:
        return _taken_off(cover.estimate)
    if term is None or cover.unknown_excesses:
        return None
    grounds = [ground for ground in cover.grounds if ground.effect == "excess"]
    if any(not (ground.amount or ground.excess) for ground in grounds):  # a clause waives it
        return ()
    return tuple(filter(None, (term.excess, *(ground.amount for ground in grounds))))


def written_off(cover: Cover, value: Decimal, term: Term | None) -> Estimate | None:
    """A vehicle's total loss, from the value on its certificate: a quote only prices its repair.

    None where the customer or a handler gave the figure, or anything but an excess comes off.
    """
    estimate, payable = cover.estimate, excesses(cover, term)
    if payable is None or any(g.effect in ("limit", "not_covered") for g in cover.grounds):
        return None
    if estimate is None:
        taken = tuple(Deduction(reason="excess", amount=each) for each in payable)
        estimate = Estimate(claimed=value, deductions=taken, amount=Decimal(0))
    elif not cover.quoted or any(each.what is Adjusted.AMOUNT for each in estimate.adjustments):
        return None
    figures = {
        "claimed": value,
        "deductions": tuple(each for each in estimate.deductions if each.reason in EXCESSES),
        "adjustments": tuple(a for a in estimate.adjustments if a.what is not Adjusted.LINE),
        "amount": max(value - sum(payable), Decimal(0)),
    }
    return estimate.model_copy(update=figures)
