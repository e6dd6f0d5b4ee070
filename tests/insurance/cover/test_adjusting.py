"""A handler's adjustments always add up, and a closure never contradicts the record."""

import random
from decimal import Decimal

import pytest

from insurance.claim import Item
from insurance.closure import closure
from insurance.cover.adjustable import why_fixed
from insurance.cover.adjusting import adjusted, as_assessed, basis
from insurance.endings import Closure
from insurance.errors import Refusal
from insurance.findings import AdjustmentFinding, Citation
from insurance.position import Adjusted, ClauseRef, Cover, Deduction, Estimate, Ground

CLAUSE = ClauseRef(wording="W", clause="L1")


def assessed(claimed, *deductions, **more):
    left = max(claimed - sum(each.amount for each in deductions), 0)
    estimate = Estimate(claimed=claimed, deductions=deductions, amount=left)
    return Cover(position="covered", estimate=estimate, **more)


def test_the_arithmetic_always_adds_up():
    draw = random.Random(16)

    def dollars(most=5000):
        return Decimal(draw.randint(1, int(most * 100))) / 100

    for _ in range(500):
        excess, line = dollars(1000), dollars()
        less = (
            Deduction(reason="limit", amount=dollars(900)),
            Deduction(reason="excess", amount=excess),
        )
        cover = assessed(line + dollars(), *less)
        figures = {
            "line": dollars(line),
            "waiver": dollars(excess),
            "excess": dollars(500),
            "amount": dollars(),
        }
        chosen = {what: figures[what] for what in draw.sample(list(Adjusted), draw.randint(1, 4))}
        if draw.random() < 0.2:
            cover, chosen = Cover(position="covered"), {Adjusted.AMOUNT: dollars()}
        cited = (Citation(source="person", ref="a_test"),)
        made = [
            AdjustmentFinding(
                id=id,
                what=what,
                amount=amount,
                claimed=line,
                basis=basis(what, cover),
                citations=cited,
            )
            for id, (what, amount) in enumerate(chosen.items())
        ]
        after = adjusted(cover, made)
        estimate = after.estimate
        steps = [
            *(-d.amount for d in estimate.deductions),
            *(a.change for a in estimate.adjustments),
        ]
        assert estimate.amount == max(estimate.claimed + sum(steps), 0)
        owed = excess - chosen.get("waiver", 0) + chosen.get("excess", 0)
        by_hand = estimate.claimed - line + chosen.get("line", line) - less[0].amount - owed
        assert estimate.amount == chosen.get("amount", max(by_hand, 0))
        assert estimate.by_handler_alone or estimate.excess == owed
        assert as_assessed(after) == cover
        assert (
            adjusted(after, made[::-1])
            == after
            == Cover.model_validate_json(after.model_dump_json())
        )
        assert adjusted(Cover(position="not_covered"), made).estimate is None


@pytest.mark.parametrize(("cut", "free"), [(500, True), (1300, False)])
def test_a_line_that_may_share_a_limit_is_not_adjusted(cut, free):
    items = [Item(description="ring", amount=1500), Item(description="other", amount=800)]
    limit = Ground(clause=CLAUSE, effect="limit", items=(0,), amount=1000)
    cover = assessed(2300, Deduction(reason="limit", amount=cut, clause=CLAUSE), grounds=(limit,))
    assert [why_fixed(cover, items, index) is None for index in (0, 1)] == [False, free]


EXCESS = Deduction(reason="excess", amount=750)
PAID, NIL, DECLINED = assessed(900, EXCESS), assessed(700, EXCESS), Cover(position="not_covered")


@pytest.mark.parametrize(
    ("told", "now", "fits", "refused"),
    [
        (PAID, PAID, "settled", {"declined", "under_excess"}),
        (NIL, NIL, "under_excess", {"declined"}),
        (DECLINED, None, "declined", {"settled", "under_excess"}),
        (None, DECLINED, "withdrawn", {"declined", "under_excess"}),
        (NIL, PAID, None, {None, "declined", "under_excess"}),
    ],
)
def test_a_closure_fits_what_the_customer_was_told(told, now, fits, refused):
    for asked in (None, *Closure):
        if asked in refused:
            with pytest.raises(Refusal):
                closure(asked, told, now)
        else:
            assert closure(asked, told, now) == (asked or fits)
