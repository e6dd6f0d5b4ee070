"""Where a letter's plan meets the customer's name, which the agent that planned it never saw."""

from pathlib import Path

from insurance.checklist import checklist, evidence_states, waived
from insurance.claim import Contact
from insurance.errors import Refusal
from insurance.letters import render
from insurance.letters.check import check
from insurance.letters.plan import Brief, LetterKind, Particulars, Plan
from insurance.vocabulary import EvidenceState
from readers.commitments.letters import commitments
from readers.commitments.reading import Verdict
from state.claims.casefile import CaseFile, Draft
from state.settings import Settings


def as_drafted(plan: Plan, case: CaseFile) -> Plan:
    """An agent's plan with its numbers, and any event's paragraph that has yet to be sent."""
    paragraph = case.event.paragraph if case.event else ""
    if any(paragraph in letter.text for letter in case.sent_letters):
        paragraph = ""
    return plan.with_numbers().model_copy(update={"paragraph": paragraph})


def compose(plan: Plan, case: CaseFile, settings: Settings) -> str:
    if plan.brief.cover != case.cover:
        raise Refusal("The letter does not rest on the claim's cover position.", "Retry the claim.")
    states = evidence_states(case.known)
    if plan.brief.evidence != {n: s for n, s in states.items() if n not in waived(case.known)}:
        raise Refusal("The letter does not rest on the claim's evidence.", "Retry the claim.")
    return sound_text(plan, case, settings)


def sound_text(plan: Plan, case: CaseFile, settings: Settings) -> str:
    drafted = render.draft(plan, _particulars(case, settings), own_templates(settings))
    _refuse(_faults(drafted.text, plan, case, settings, drafted))
    return drafted.text


def brought_up_to_date(
    draft: Draft, was: Plan, plan: Plan, case: CaseFile, settings: Settings
) -> str:
    """The draft's text on this plan, to the present recipient. It keeps its edits where it can."""
    now, own = _particulars(case, settings), own_templates(settings)
    if not draft.kind.by_handler and render.render(was, now, own) != render.render(plan, now, own):
        return sound_text(plan, case, settings)
    then = now.model_copy(update={"recipient": draft.recipient})
    text = draft.text
    before, after = render.draft(was, then, own).passages, render.draft(plan, now, own).passages
    for old, new in zip(before, after, strict=False):
        text = text.replace(old.text, new.text, 1)
    return sound_text(plan, case, settings) if _faults(text, plan, case, settings) else text


def require_sound(text: str, plan: Plan, case: CaseFile, settings: Settings) -> None:
    _refuse(_faults(text, plan, case, settings))


def _refuse(faults: list[str]) -> None:
    if faults:
        listed = "".join(f"\n- {fault}" for fault in faults)
        raise Refusal(f"The letter did not pass its check:{listed}\n", "Mend these and try again.")


def words_for_a_senior(text: str, plan: Plan, case: CaseFile, settings: Settings) -> str | None:
    """Why the words added to this letter need a senior to release it, if they do."""
    try:
        found = commitments(text, plan, _particulars(case, settings), own_templates(settings))
    except Refusal as refusal:  # a broken template, or no embedding model
        return f"Only a senior releases a letter whose words could not be read. {refusal.cause}"
    if not found:
        return None
    said = " ".join(f'"{sentence}"' for sentence in found)
    return f"Only a senior releases words that may promise, admit or decide something: {said}"


def _faults(
    text: str, plan: Plan, case: CaseFile, settings: Settings, drafted: render.Draft | None = None
) -> list[str]:
    """The patterns go first, since they name the very words and limit the text's length."""
    particulars, own = _particulars(case, settings), own_templates(settings)
    drafted = drafted or render.draft(plan, particulars, own)
    return check(text, plan, particulars, own, drafted) or [
        f'Added words may not promise, admit or decide anything. Reword or take out "{sentence}"'
        for sentence, verdict in commitments(text, plan, particulars, own, drafted).items()
        if verdict is Verdict.REFUSED
    ]


def require_sound_paragraph(paragraph: str, settings: Settings) -> None:
    """An event's paragraph goes to thousands, so it may not so much as seem to promise anything."""
    searched = dict.fromkeys(checklist(), EvidenceState.ABSENT)
    plan = Plan(kind=LetterKind.ACKNOWLEDGEMENT, brief=Brief(evidence=searched))
    anyone = Particulars(claim_id="1", policy_number="1", insurer="", recipient=Contact())
    own = own_templates(settings)
    text = render.render(plan.model_copy(update={"paragraph": paragraph}), anyone, own)
    faults = check(text, plan, anyone, own) or [
        f'It may not promise, admit or decide anything. Reword or take out "{sentence}"'
        for sentence in commitments(text, plan, anyone, own)
    ]
    if faults:
        listed = "".join(f"\n- {fault}" for fault in faults)
        raise Refusal(f"The paragraph did not pass the letter check:{listed}\n", "Reword it.")
    if paragraph not in text:
        fix = "Start it with a word, and give any letter.txt of your own `plan.paragraph`."
        raise Refusal("The letter template would leave the paragraph out.", fix)


def own_templates(settings: Settings) -> Path:
    return settings.home / "templates"


def _particulars(case: CaseFile, settings: Settings) -> Particulars:
    return Particulars(
        claim_id=case.id,
        policy_number=case.terms[0].policy_number if case.terms else case.policy_number or "",
        insurer=settings.insurer,
        recipient=case.recipient[0],
        product=case.product,
        suppliers_sent=any(document.from_supplier for document in case.documents),
        adjustment_reasons=case.adjustment_reasons,
        items=tuple(item.description for item in case.form.items),
        quoted=tuple(item.description for item in case.items[len(case.form.items) :]),
    )
