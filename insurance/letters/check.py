"""The check that a letter must pass, as drafted and after each edit, before it can be released.

It drafts the letter afresh and strikes out of the text each passage that code wrote. A required
passage that is not there is a fault. What is left is somebody's own prose, which may say nothing
that the findings do not support. That prose is read here by pattern, and by a classifier in
`readers.commitments`. Neither replaces the person who approves the letter. A model's prose is held
to more: it may use only a closed list of words of sympathy.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path

from insurance.checklist import checklist
from insurance.letters.accepted import acceptance_behind, beyond_the_acceptance
from insurance.letters.complaints import beyond_the_decision, claims_of_absence
from insurance.letters.plan import LetterKind, Particulars, Plan
from insurance.letters.prose import (
    Topic,
    amounts,
    as_read,
    as_seen,
    beyond_sympathy,
    find,
    mentions,
)
from insurance.letters.render import Draft, Passage, draft
from insurance.letters.signature import SIGNATURE, SLOT
from insurance.vocabulary import EvidenceState

MAX_ADDED = 20_000  # characters of prose

# Editors curl quotation marks, and wrap lines after hyphens.
_RETYPED = str.maketrans({"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "-": "- "})
_STRUCK = "\n...\n"
_PARAGRAPH = re.compile(r"\n\s*\n|\n(?= *(?:[-*\u2022]|\d+[.)]) )")  # or an item of a list


def check(
    text: str,
    plan: Plan,
    particulars: Particulars,
    own: Path | None = None,
    drafted: Draft | None = None,
) -> list[str]:
    """Why this text may not be released, in words for a handler. Empty when it may.

    `drafted` is this plan's draft, from a caller that has just made it.
    """
    prose, missing = _strike_out((drafted or draft(plan, particulars, own)).passages, text)
    faults = [
        f"{passage.required_as} is missing or has been changed. It must read: {passage.text}"
        for passage in missing
    ]
    if (slots := len(SLOT.findall(text))) != 1:
        faults.append(f"The letter must have {SIGNATURE} once, and has it {slots} times.")
    if len(prose) > MAX_ADDED:
        return [*faults, f"The letter has over {MAX_ADDED:,} characters of added text. Shorten it."]

    faults += _never_said(as_read(prose))
    accepted = acceptance_behind(plan)
    prose = as_read(" ".join(beyond_the_acceptance(each, accepted) for each in prose.split("\n")))
    if plan.kind is LetterKind.COMPLAINT_RESPONSE:
        faults += _decides_afresh(prose, plan)
        faults += _not_searched(claims_of_absence(prose), plan)
    else:
        faults += _decides(prose, plan)
        faults += _not_searched(prose, plan)
    faults += _unsupported(prose, plan)
    if plan.kind.by_handler and not _says_something(text, plan, particulars, own):
        faults.append("The letter has lost what the handler wrote. Put that back, or reword it.")
    if said := _quoted(beyond_sympathy(plan.prose, plan.brief.peril)):
        faults.append(
            'A model may write only plain sympathy, in sentences that open like "We are sorry" '
            f'or "We hope". Take out {said}.'
        )
    return list(dict.fromkeys(faults))


def unvouched(text: str, plan: Plan, particulars: Particulars, own: Path | None) -> list[str]:
    """The text's paragraphs, less the passages that code wrote from findings."""
    prose, _ = _strike_out(draft(plan, particulars, own).passages, text)
    return [as_seen(paragraph) for paragraph in prose.split("\n")]


def _spaced(text: str) -> str:
    """One line break between paragraphs, and one space between words."""
    paragraphs = (" ".join(each.translate(_RETYPED).split()) for each in _PARAGRAPH.split(text))
    return " " + "\n".join(filter(None, paragraphs)) + " "


def _strike_out(passages: list[Passage], text: str) -> tuple[str, list[Passage]]:
    """The text without the passages, and the required ones that it lacks."""
    rest, absent = _spaced(text), set()
    # Longest first, so that words inside an item's name cannot stand in for a passage.
    for passage in sorted(passages, key=lambda passage: -len(passage.text)):
        wanted = _spaced(passage.text).replace("\n", " ")
        if (at := rest.replace("\n", " ").find(wanted)) >= 0:
            rest = rest[:at] + _STRUCK + rest[at + len(wanted) :]
        elif passage.required_as:
            absent.add(passage)
    return re.sub(r"(?<=\w)- ", "-", rest), [p for p in passages if p in absent]


def _quoted(words: Iterable[str]) -> str:
    return ", ".join(f'"{word}"' for word in dict.fromkeys(words))


def _said(prose: str, *topics: Topic) -> str:
    return _quoted(found[0] for topic in topics for found in find(topic, prose))


def _never_said(prose: str) -> Iterator[str]:
    if said := _said(prose, "suspicion"):
        yield f"A letter may not speak of fraud or suspicion. Take out {said}."
    if said := _said(prose, "family_violence"):
        yield (
            "A letter may not refer to family violence, because someone else may read it. "
            f"Take out {said}."
        )


def _says_something(text: str, plan: Plan, particulars: Particulars, own: Path | None) -> bool:
    frame = draft(plan.model_copy(update={"words": ""}), particulars, own).text
    return bool(Counter(re.findall(r"\w+", text)) - Counter(re.findall(r"\w+", frame)))


def _decides_afresh(prose: str, plan: Plan) -> Iterator[str]:
    if said := _quoted(beyond_the_decision(prose, plan.restates.kind if plan.restates else None)):
        rule = (
            "The answer to a complaint may restate the decision that was released, and no more."
            if plan.restates
            else "No decision has been released, so this letter may not give one."
        )
        yield f"{rule} Reword {said}. A new decision goes in a letter about the claim itself."


def _decides(prose: str, plan: Plan) -> Iterator[str]:
    if plan.accepted:
        if said := _said(prose, "decision", "cover"):
            yield (
                "Added words may say that the claim or its repairs are approved, and give the "
                f"excess and whom to pay, only as the record has them. Reword or take out {said}."
            )
    elif not (plan.kind.decides and plan.brief.cover):
        if said := _said(prose, "decision", "cover"):
            yield f"This letter gives no decision, so it may not speak of cover. Take out {said}."
    elif said := _said(prose, "decision"):
        yield (
            f"Only the drafted sentences may say what is covered or paid. Take out {said}. "
            "If the decision is wrong, correct the findings or decide the claim."
        )


def _unsupported(prose: str, plan: Plan) -> Iterator[str]:
    kind, cover = plan.kind, plan.brief.cover if plan.kind.decides else None
    if plan.restates:
        kind, cover = plan.restates.kind, plan.restates.cover
    supported: set[Decimal | None] = set()
    if cover:
        supported = {ground.amount for ground in cover.grounds}
        if (estimate := cover.estimate) and kind is not LetterKind.DECLINE:
            supported |= {estimate.claimed, estimate.amount}
            supported |= {abs(adjustment.change) for adjustment in estimate.adjustments}
            supported |= {deduction.amount for deduction in estimate.deductions}
    if plan.payment:
        supported.add(plan.payment.amount)
    if said := _quoted(text for text, value in amounts(prose) if value not in supported - {None}):
        yield f"No finding supports the amount {said} in this letter. Take it out."

    cited = {clause.casefold() for clause in cover.clauses} if cover else set()
    if said := _quoted(
        found[0]
        for found in find("clause", prose)
        if not found.lastindex or found[1].casefold() not in cited
    ):
        yield f"No finding supports the reference to the policy in {said}. Take it out."

    # The plan of a complaint's answer does not carry the pages of the decision that it restates.
    pages = {quotation.cited_page for quotation in plan.brief.quotations} if cover else set()
    stray = (found[0] for found in find("page", prose) if found[1] not in pages)
    if not plan.restates and (said := _quoted(stray)):
        yield f"No finding supports the reference to the policy in {said}. Take it out."


def _not_searched(prose: str, plan: Plan) -> Iterator[str]:
    for name, need in checklist().items():
        state = plan.brief.evidence.get(name, EvidenceState.NOT_SEARCHED)
        if state is EvidenceState.NOT_SEARCHED and (said := mentions(need.mentions, prose)):
            yield (
                f"The claim's documents were not searched for {need.name}, "
                f"so the letter may not mention {_quoted(said)}."
            )
