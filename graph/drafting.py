"""Where a letter's plan meets the customer's name, which the agent that planned it never saw."""

from insurance.checklist import evidence_states, waived
from insurance.errors import Refusal
from insurance.letters.check import check
from insurance.letters.plan import Particulars, Plan
from insurance.letters.render import render
from state.casefile import CaseFile
from state.settings import Settings


def compose(plan: Plan, case: CaseFile, settings: Settings) -> str:
    if plan.brief.cover != case.cover:
        raise Refusal("The letter does not rest on the claim's cover position.", "Retry the claim.")
    states = evidence_states(case.known)
    if plan.brief.evidence != {n: s for n, s in states.items() if n not in waived(case.known)}:
        raise Refusal("The letter does not rest on the claim's evidence.", "Retry the claim.")
    text = render(plan, _particulars(case, settings))
    require_sound(text, plan, case, settings)
    return text


def require_sound(text: str, plan: Plan, case: CaseFile, settings: Settings) -> None:
    if faults := check(text, plan, _particulars(case, settings)):
        listed = "".join(f"\n- {fault}" for fault in faults)
        raise Refusal(f"The letter did not pass its check:{listed}\n", "Mend these and edit again.")


def _particulars(case: CaseFile, settings: Settings) -> Particulars:
    return Particulars(
        claim_id=case.id,
        policy_number=case.terms[0].policy_number if case.terms else case.policy_number or "",
        insurer=settings.insurer,
        recipient=case.recipient[0],
        items=tuple(item.description for item in case.form.items),
    )
