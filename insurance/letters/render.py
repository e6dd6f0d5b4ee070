"""Turns a plan into the text of a letter."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, partial
from importlib.resources import files
from typing import NoReturn

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined

from insurance.checklist import checklist
from insurance.clocks.rules import Limit, rules
from insurance.errors import Refusal
from insurance.letters.plan import Particulars, Plan
from insurance.letters.prose import unfit_to_repeat
from insurance.letters.reasons import deductions, reasons
from insurance.letters.signature import SIGNATURE, one_line, sign
from insurance.position import Referral
from insurance.vocabulary import EvidenceState, core_facts

__all__ = ["SIGNATURE", "Draft", "Passage", "draft", "render", "sign"]


@dataclass(frozen=True)
class Passage:
    """Words that code wrote from findings, and so vouches for while they stay as they are."""

    text: str
    required_as: str | None  # what a handler would call it; None if it may be left out


@dataclass(frozen=True)
class Draft:
    text: str
    passages: list[Passage]


def render(plan: Plan, particulars: Particulars) -> str:
    """Plain text: the subject, then a paragraph to a line, then the signature slot.

    The same plan and particulars always give the same text. A decision that cannot give its
    reasons, or quote its clauses, is refused.
    """
    return draft(plan, particulars).text


def draft(plan: Plan, particulars: Particulars) -> Draft:
    """The letter, with the passages that its template marked."""
    passages: list[Passage] = []

    def mark(required_as: str | None = None, *, caller: Callable[[], str]) -> str:
        written = caller()
        passages.append(Passage(_flow(written), required_as))
        return f"\n\n{written}\n\n"

    brief, phrases = plan.brief, _phrases()
    facts = {**core_facts(), **brief.facts}
    name, number = particulars.recipient.name or "", particulars.policy_number
    if brief.cover and Referral.NO_POLICY in brief.cover.referrals:  # a stranger typed these
        name, number = ("" if unfit_to_repeat(typed) else typed for typed in (name, number))
    template = _templates().get_template(f"{plan.kind}.txt")
    written = template.render(
        required=mark,
        optional=mark,
        refuse=_refuse,
        plan=plan,
        brief=brief,
        cover=brief.cover,
        reasons=partial(reasons, brief=brief, particulars=particulars, kinds=phrases["kinds"]),
        deductions=partial(deductions, brief=brief),
        quoted=[],
        unreadable=[n for n, state in brief.evidence.items() if state is EvidenceState.UNREADABLE],
        checklist=checklist(),
        phrases=phrases,
        limits={clock.value: _period(rule.limit) for clock, rule in rules().clocks.items()},
        questions={**phrases["doubts"], **{name: fact.question for name, fact in facts.items()}},
        claim_id=one_line(particulars.claim_id),
        policy_number=one_line(number),
        insurer=one_line(particulars.insurer),
        name=one_line(name),
        signature=SIGNATURE,
    )
    return Draft(_flow(written) + "\n", passages)


def _flow(written: str) -> str:
    """Run each paragraph's lines together, except that a line which begins `| ` starts afresh."""
    paragraphs = []
    for paragraph in re.split(r"\n\s*\n", written.strip()):
        lines = re.split(r"^ *\| ", paragraph, flags=re.MULTILINE)
        paragraphs.append("\n".join(" ".join(line.split()) for line in lines if line.strip()))
    return "\n\n".join(paragraphs)


def _refuse(cause: str, fix: str) -> NoReturn:
    raise Refusal(cause, fix)


def _dollars(amount: Decimal) -> str:
    return f"${amount:,.2f}".removesuffix(".00")


def _period(limit: Limit) -> str:
    units = {"business day": limit.business_days, "calendar day": limit.days, "month": limit.months}
    return next(f"{n} {unit}{'s' * (n > 1)}" for unit, n in units.items() if n)


def _series(things: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), things[-1])))


@cache
def _phrases() -> Mapping[str, Mapping[str, str]]:
    listed: dict[str, dict[str, str]] = yaml.safe_load(
        files("insurance.letters").joinpath("phrases.yaml").read_bytes()
    )
    return listed


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("insurance.letters"),
        extensions=["jinja2.ext.do"],
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {
        "dollars": _dollars,
        "series": _series,
        "day": lambda day: f"{day.day} {day:%B %Y}",
        "run_on": lambda text: " ".join(text.split()),
        "as_typed": lambda text: re.sub(r"(?m)^(?=.*\S)", "| ", text),
        "sentence": lambda text: text[:1].upper() + text[1:],
    }
    return templates
