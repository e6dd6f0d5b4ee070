"""Turns a plan into the text of a letter."""

import re
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import NoReturn

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader, StrictUndefined

from insurance.checklist import checklist
from insurance.clocks.rules import Limit, rules
from insurance.errors import Refusal
from insurance.letters.phrases import phrases as listed_phrases
from insurance.letters.plan import Particulars, Plan
from insurance.letters.prose import unfit_to_repeat
from insurance.letters.questions import question_texts
from insurance.letters.reasons import accepted_things, deductions, reasons, thing
from insurance.letters.signature import SIGNATURE, one_line, sign
from insurance.position import Referral
from insurance.vocabulary import EvidenceState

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


def render(plan: Plan, particulars: Particulars, own: Path | None = None) -> str:
    """Plain text: the subject, then a paragraph to a line, then the signature slot.

    The same plan and particulars always give the same text. A decision that cannot give its
    reasons, or quote its clauses, is refused.
    """
    return draft(plan, particulars, own).text


def draft(plan: Plan, particulars: Particulars, own: Path | None = None) -> Draft:
    """The letter, with the passages that its template marked.

    A template in the folder `own` replaces the built-in one of its name. It may reword a required
    passage, and may not drop one, since the letter check holds an edit only to what is marked.
    """
    built_in = _fill(_templates(None), plan, particulars)
    if not (own and own.is_dir()):
        return built_in
    fix = "Mend the template or remove it, restart the desk, and try again."
    try:
        letter = _fill(_templates(own), plan, particulars)
    except Refusal:
        raise
    except Exception as error:  # a template is a program, and can raise anything
        cause = f"A letter template is broken: {str(error).rstrip('.')}."
        raise Refusal(cause, fix, _place(error, own)) from None
    if dropped := ", ".join(f'"{name}"' for name in _required(built_in) - _required(letter)):
        kind = plan.kind.replace("_", " ")
        raise Refusal(f"The {kind} lacks a required passage: {dropped}.", fix, str(own))
    return letter


def _required(letter: Draft) -> Counter[str]:
    return Counter(p.required_as for p in letter.passages if p.required_as and p.text)


def _place(error: Exception, own: Path) -> str:
    """Jinja puts each template's file and line into the traceback."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if Path(frame.filename).is_relative_to(own):
            return f"{frame.filename}, line {frame.lineno}"
    return str(own)


def _fill(templates: Environment, plan: Plan, particulars: Particulars) -> Draft:
    passages: list[Passage] = []

    def mark(required_as: str | None = None, *, caller: Callable[[], str]) -> str:
        written = caller()
        passages.append(Passage(_flow(written), required_as))
        return f"\n\n{written}\n\n"

    brief, phrases, numbers = plan.brief, listed_phrases(), count(1)
    name, number = particulars.recipient.name or "", particulars.policy_number
    if brief.cover and Referral.NO_POLICY in brief.cover.referrals:  # a stranger typed these
        name, number = ("" if unfit_to_repeat(typed) else typed for typed in (name, number))
    template = templates.get_template(f"{plan.kind}.txt")
    written = template.render(
        required=mark,
        optional=mark,
        refuse=_refuse,
        plan=plan,
        brief=brief,
        cover=brief.cover,
        reasons=partial(reasons, brief=brief, particulars=particulars, kinds=phrases["kinds"]),
        deductions=partial(deductions, brief=brief),
        thing=partial(thing, particulars=particulars, kinds=phrases["kinds"]),
        adjustment_reasons=particulars.adjustment_reasons,
        accepted_things=partial(accepted_things, brief, particulars),
        quoted=[],
        unreadable=[n for n, state in brief.evidence.items() if state is EvidenceState.UNREADABLE],
        checklist=checklist(),
        phrases=phrases,
        limits={clock.value: _period(rule.limit) for clock, rule in rules().clocks.items()},
        questions=question_texts(plan),
        worded=partial(_worded, plan),
        bullet=lambda: f"{next(numbers)}." if plan.numbered else "-",
        claim_id=one_line(particulars.claim_id),
        policy_number=one_line(number),
        insurer=one_line(particulars.insurer),
        name=one_line(name),
        product=particulars.product,
        suppliers_sent=particulars.suppliers_sent,
        signature=SIGNATURE,
    )
    return Draft(_flow(written) + "\n", passages)


def _worded(plan: Plan, names: Sequence[str]) -> list[str]:
    """Two facts may share a question, which is then put once."""
    texts = [*map(question_texts(plan).__getitem__, names)]
    return [*dict.fromkeys(texts)] if plan.numbered else texts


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
def _templates(own: Path | None) -> Environment:
    first = [FileSystemLoader(own, encoding="utf-8-sig")] if own else []
    templates = Environment(
        loader=ChoiceLoader([*first, PackageLoader("insurance.letters")]),
        extensions=["jinja2.ext.do"],
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {
        "dollars": _dollars,
        "percent": lambda share: f"{share.normalize():f}%",
        "series": _series,
        "one_line": one_line,
        "day": lambda day: f"{day.day} {day:%B %Y}",
        "run_on": lambda text: " ".join(text.split()),
        "as_typed": lambda text: re.sub(r"(?m)^(?=.*\S)", "| ", text),
        "sentence": lambda text: text[:1].upper() + text[1:],
    }
    return templates
