"""What a claim is waiting for, in words for whoever is watching. It holds nothing personal."""

from typing import Any

from agents.supervisor import Task
from cases.remedies import for_the_command_line
from graph.release import obstacle_to_release
from insurance.findings import DisputeFinding
from insurance.letters.plan import LetterKind, Subject
from state.claims.casefile import CaseFile, Status

_TASKS = {
    Task.REFERRAL: "A person must judge cover: `claimsdesk decide {id} POSITION --as NAME`.",
    Task.STEP_FAILED: "A step failed: `claimsdesk retry {id} --as NAME`, or `decide` it.",
    Task.DRAFT_REJECTED: "The draft was rejected: `edit`, `correct` or `retry` the claim.",
    Task.QUESTION: "The customer has asked a question: see `claimsdesk show {id}`, then `write`"
    " back, `log-contact`, or `do dismiss-questions`.",
    Task.UNANSWERED: "The customer wrote after the decision, which stands: read it, then"
    " `write` back, or `correct`, `decide` or `close` the claim.",
    Task.ANSWER_UNSETTLED: "The customer's reply does not settle what we asked: see `claimsdesk"
    " show {id}`, then `correct` the fact, `waive` the evidence or `decide` the claim.",
    Task.UNKNOWN_SENDER: "An email is held unread: see `claimsdesk emails {id}`,"
    " then `accept` it, `set-aside`, `move` it or `start-claim` from it.",
    Task.UNREAD_DOCUMENT: "A document was not read in full: see `claimsdesk show {id}`, read it"
    " yourself, then `waive` its reading, or `correct` or `decide` the claim.",
    Task.ADJUSTMENT_LAPSED: "An adjustment no longer applies: make it again, or dismiss it with"
    " `claimsdesk do undo-adjustment {id} adjustment=N`.",
    Task.CHOOSE_QUOTES: "The amount is in doubt: see the quotes in `claimsdesk show {id}`, then"
    " `choose-quotes`, `itemise` or `decide` the claim.",
    Task.NO_AMOUNT: "The claim has no amount, and its event asks for none: `claimsdesk appoint {id}"
    " SUPPLIER`, `itemise` it, or `waive` the evidence.",
    Task.SUPPLIER_WROTE: "A supplier has written: see `claimsdesk appointments {id}`.",
    Task.UNDELIVERED: "A letter was refused, or may not have gone: see `claimsdesk outbox`.",
    Task.DECISION_UNSENT: "The decision never went: `claimsdesk retry {id} --as NAME` redrafts it.",
    Task.TRANSITION_CAP: "The claim hit the transition cap: see `claimsdesk incidents`.",
}
_DISPUTE = (
    "Two statements on {name} disagree: see `claimsdesk show {id}`,"
    " then `claimsdesk choose {id} {name} earlier|later --as NAME`."
)
_STATUSES = {
    Status.INVALID_INPUT: "The claim was refused: `claimsdesk show {id}` says why.",
    Status.AWAITING_CUSTOMER: "The customer's reply: `claimsdesk add {id} FILE --message TEXT`.",
}


def awaited(case: CaseFile) -> list[str]:
    """Each thing that is awaited, with how to give it."""
    if case.status in (Status.QUEUED, Status.ASSESSING):
        return ["The circuit breaker is open: see `claimsdesk breaker`."] if case.halted else []
    lines = [_TASKS[Task(task)].format(id=case.id) for task in sorted(case.tasks)]
    offered = any(each.kind is LetterKind.SETTLEMENT for each in case.sent_letters[-1:])
    if offered and Task.UNANSWERED in case.tasks:
        lines.append(f"If they agree to the offer: `claimsdesk accept-offer {case.id} --as NAME`.")
    if disputes := case.known.all(DisputeFinding):
        referral = _TASKS[Task.REFERRAL].format(id=case.id)
        lines = [_DISPUTE.format(id=case.id, name=d.name) for d in disputes] + [
            line for line in lines if line != referral
        ]
    if case.status in _STATUSES:
        lines.append(_STATUSES[case.status].format(id=case.id))
    for draft in case.open_drafts:
        name = "draft" if draft.subject is Subject.CLAIM else _name(draft.kind)
        if obstacle := obstacle_to_release(case, draft):
            lines.append(str(for_the_command_line(obstacle, case.id)))
        elif draft.approved_by:
            lines.append(
                f"The {name} is approved. Resume the thread, or `claimsdesk resume {case.id}`."
            )
        else:
            command = f"claimsdesk approve {case.id} --draft {draft.hash[:12]} --as NAME"
            lines.append(f"A person's approval of the {name}: `{command}`.")
    if case.other_drafts:
        lines.append(f"Read each draft with `claimsdesk drafts {case.id}`.")
    return list(dict.fromkeys(lines))


def _name(kind: LetterKind) -> str:
    return "general letter" if kind is LetterKind.GENERAL else kind.replace("_", " ")


def notice(case: CaseFile) -> dict[str, Any]:
    cover, draft = case.cover, case.open_draft
    return {
        "claim_id": case.id,
        "status": case.status.value,
        "position": cover.position.value if cover else None,
        "clauses": cover.clauses if cover else [],
        "draft_hash": draft.hash if draft else None,
        "awaiting": " ".join(awaited(case)) or None,
    }
