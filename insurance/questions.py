"""The questions that a handler would ask at the outset, from questions.yaml."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from importlib.resources import files

import yaml

from insurance.claim import Account
from insurance.findings import Finding, PerilFinding
from insurance.values import Value
from insurance.vocabulary import FactValue, ItemKind, Name, Peril


class Question(Value):
    perils: tuple[Peril, ...]
    items: tuple[ItemKind, ...] = ()
    answers: tuple[Decimal, ...] = ()
    unless: tuple[Name, ...] = ()
    unless_said: tuple[str, ...] = ()
    optional: bool = False

    @property
    def possible_answers(self) -> tuple[FactValue, ...]:
        return self.answers or (True, False)


class WaterSource(Value):
    when_said: tuple[str, ...] = ()
    unless_said: tuple[str, ...] = ()


class HiddenCause(Value):
    read_as: tuple[Peril, ...] = (Peril.NO_EVENT,)
    may_be: tuple[Peril, ...]
    when_said: tuple[str, ...]
    unless_said: tuple[str, ...]


class Questions(Value):
    facts: dict[Name, Question] = {}
    water_source: WaterSource = WaterSource()
    hidden_causes: tuple[HiddenCause, ...] = ()


@cache
def questions() -> Questions:
    listed = yaml.safe_load(files("insurance").joinpath("questions.yaml").read_bytes())
    return Questions.model_validate(listed)


def has_said(patterns: Sequence[str], account: Account) -> bool:
    said = re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE | re.MULTILINE)
    return bool(patterns) and any(said.search(message.text) for message in account.messages)


def with_source_open(findings: Sequence[Finding], account: Account) -> list[Finding]:
    """A storm may be a flood, where water rose and the customer has not said from where."""

    def opened(found: Finding) -> Finding:
        if not isinstance(found, PerilFinding) or found.peril is not Peril.STORM:
            return found
        water = questions().water_source
        if not has_said(water.when_said, account) or has_said(water.unless_said, account):
            return found
        others = tuple(dict.fromkeys((*found.alternatives, Peril.FLOOD)))
        return found.model_copy(update={"alternatives": others})

    return [opened(found) for found in findings]


def with_cause_open(findings: Sequence[Finding], account: Account) -> list[Finding]:
    """A loss may have had an insured event behind it, until the customer rules that out."""

    def opened(found: Finding) -> Finding:
        if not isinstance(found, PerilFinding):
            return found
        possible = (
            peril
            for hidden in questions().hidden_causes
            if found.peril in hidden.read_as
            if has_said(hidden.when_said, account) and not has_said(hidden.unless_said, account)
            for peril in hidden.may_be
        )
        others = tuple(dict.fromkeys((*found.alternatives, *possible)))
        return found.model_copy(update={"alternatives": others})

    return [opened(found) for found in findings]
