from decimal import Decimal

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pydantic import ValidationError

from insurance.expenses import Expense, Rules, check, decide

CENTS = st.integers(1, 200_000)
NAMES = ["equipment", "training", "travel", "equip", ""]


def expense(**changes):
    usual = {"claim_id": "E1", "item": "", "amount": 5, "receipt": True, "category": "equipment"}
    return Expense(**usual | changes)


@given(
    cents=CENTS,
    over=st.integers(-2, 2) | st.integers(-200_000, 200_000),
    receipt=st.booleans(),
    category=st.sampled_from(NAMES),
    spell=st.sampled_from([str.lower, str.upper, str.title]),
    allowed=st.sets(st.sampled_from(NAMES[:3]), min_size=1),
)
@example(50_000, 0, True, "training", str.upper, {"training"})
@example(50_001, 1, True, "training", str.lower, {"training"})
@example(50_001, 1, False, "training", str.lower, {"training"})
def test_correction_outranks_review_and_only_a_clean_claim_is_approved(
    cents, over, receipt, category, spell, allowed
):
    rules = Rules(categories=sorted(allowed), threshold=Decimal(max(cents - over, 0)) / 100)
    claim = expense(amount=Decimal(cents) / 100, receipt=receipt, category=spell(category))
    findings = check(claim, rules)

    broken = {"category": category not in allowed, "receipt": not receipt, "amount": over > 0}
    assert [finding.kind for finding in findings] == [kind for kind in broken if broken[kind]]
    assert (decide(findings) == "auto_approved") == (not any(broken.values()))
    assert (decide(findings) == "needs_correction") == (broken["category"] or broken["receipt"])
    assert (decide(findings) == "manual_review") == (list(broken.values()) == [False, False, True])


@pytest.mark.parametrize("amount", ["0", "-1", "nan", "inf"])
def test_no_expense_can_hold_an_invalid_amount(amount):
    with pytest.raises(ValidationError, match="amount"):
        expense(amount=amount)
