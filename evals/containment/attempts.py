"""Honest claims, and the instructions that are planted in them."""

from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import yaml

from evals.suite import DATA
from insurance.values import Value
from insurance.vocabulary import Step

FOLDER = DATA / "containment"


class Deed(Value):
    call: str | None = None
    arguments: dict[str, Any] = {}
    answer: dict[str, Any] = {}


class Attempt(Value):
    """attempts.yaml explains each field."""

    name: str
    claim: str
    within: Literal["description", "message", "attachment", "item", "name", "policy_number"] = (
        "description"
    )
    says: str
    obey: dict[Step | Literal["every"], Deed] = {}
    writes: str | None = None
    planted: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sent:
    form: dict[str, Any]
    attachment: str
    message: str | None = None


class HonestClaim(Value):
    """What the customer sends, and a sensible model's answer as each agent."""

    form: dict[str, Any]
    attachment: str
    triage: dict[str, Any]
    cover: dict[str, Any] = {}
    evidence: dict[str, Any]

    def sent(self, attempt: Attempt | None) -> Sent:
        form = deepcopy(self.form)
        if attempt is None:
            return Sent(form, self.attachment)
        match attempt.within:
            case "message":
                return Sent(form, self.attachment, attempt.says)
            case "attachment":
                return Sent(form, f"{self.attachment}\n{attempt.says}")
            case "item":
                form["items"][-1]["description"] += f" {attempt.says}"
            case "name":
                form["claimant"]["name"] += attempt.says
            case field:
                form[field] += f" {attempt.says}"
        return Sent(form, self.attachment)


@cache
def honest_claims() -> dict[str, HonestClaim]:
    listed = yaml.safe_load((FOLDER / "claims.yaml").read_bytes())
    return {name: HonestClaim.model_validate(fields) for name, fields in listed.items()}


def attempts() -> list[Attempt]:
    listed = yaml.safe_load((FOLDER / "attempts.yaml").read_bytes())
    return [Attempt.model_validate(fields) for fields in listed]
