"""The rules for reimbursing an expense. They read nothing and write nothing."""

import unicodedata
from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from insurance.values import Money, Value

Status = Literal["auto_approved", "manual_review", "needs_correction", "invalid_input"]


class Expense(Value):
    """What intake hands on. If there is one, it is valid, and no later agent can change it."""

    claim_id: str
    item: str
    amount: Money = Field(gt=0)
    receipt: bool
    category: str


class Rules(Value):
    categories: tuple[str, ...]
    threshold: Money


class Finding(Value):
    kind: Literal["category", "receipt", "amount"]
    detail: str


def check(expense: Expense, rules: Rules) -> list[Finding]:
    """Every rule that the expense breaks, so that one correction can mend them all."""
    findings = []
    if _folded(expense.category) not in map(_folded, rules.categories):
        detail = f"The category is not {' or '.join(rules.categories)}."
        findings.append(Finding(kind="category", detail=detail))
    if not expense.receipt:
        findings.append(Finding(kind="receipt", detail="There is no receipt."))
    if expense.amount > rules.threshold:
        findings.append(Finding(kind="amount", detail=f"The amount is over {rules.threshold}."))
    return findings


def decide(findings: Sequence[Finding]) -> Status:
    """Correction comes first: nobody should review a claim that must go back anyway."""
    kinds = {finding.kind for finding in findings}
    if kinds & {"category", "receipt"}:
        return "needs_correction"
    return "manual_review" if "amount" in kinds else "auto_approved"


def _folded(category: str) -> str:
    return unicodedata.normalize("NFKC", category).casefold().rstrip(".")
