"""The supervisor: a pure function of a typed summary. No tools, no model, no claimant's words."""

from enum import StrEnum
from typing import Literal

from insurance.values import Value
from insurance.vocabulary import Step

Progress = Literal["not_run", "stale", "failed", "done"]
Next = Step | Literal["hand_to_person", "release", "end"]


class Task(StrEnum):
    """Why a claim needs a person."""

    REFERRAL = "referral"
    STEP_FAILED = "step_failed"
    DRAFT_REJECTED = "draft_rejected"
    UNANSWERED = "unanswered"
    QUESTION = "question"
    ANSWER_UNSETTLED = "answer_unsettled"
    UNKNOWN_SENDER = "unknown_sender"
    SUPPLIER_WROTE = "supplier_wrote"
    UNREAD_DOCUMENT = "unread_document"
    ADJUSTMENT_LAPSED = "adjustment_lapsed"
    CHOOSE_QUOTES = "choose_quotes"
    NO_AMOUNT = "no_amount"
    UNDELIVERED = "undelivered"
    DECISION_UNSENT = "decision_unsent"
    TRANSITION_CAP = "transition_cap"


class Summary(Value):
    active: bool  # neither invalid nor closed
    steps: dict[Step, Progress]
    needs: tuple[Task, ...] = ()
    handed: tuple[Task, ...] = ()  # the needs that already have an open task
    draft_open: bool = False  # about the claim itself
    others_open: bool = False  # a draft about anything else


class Decision(Value):
    next: Next
    rule: str


def supervise(case: Summary) -> Decision:
    """The first rule that applies."""
    unhanded = [task for task in case.needs if task not in case.handed]
    if not case.active:
        return _stop(case, "the claim is invalid or closed")
    for step in Step:
        if step is Step.CORRESPONDENCE and Task.REFERRAL in unhanded:
            return Decision(next="hand_to_person", rule="a person must judge cover")
        match case.steps[step]:
            case "not_run":
                return Decision(next=step, rule=f"{step} has not run")
            case "stale":
                return Decision(next=step, rule=f"what {step} rested on has changed")
            case "failed" if unhanded:
                return Decision(next="hand_to_person", rule=f"{step} failed")
            case "failed":
                return _stop(case, "only a person retries a failed step")
    if unhanded:
        return Decision(next="hand_to_person", rule=f"a person is needed: {unhanded[0]}")
    if case.draft_open:
        return Decision(next="release", rule="a draft awaits a person's approval")
    return _stop(case, "nothing is left to do")


def _stop(case: Summary, rule: str) -> Decision:
    """The claim can go no further, which holds up no letter about anything else."""
    if case.others_open:
        return Decision(next="release", rule="a draft on another subject awaits approval")
    return Decision(next="end", rule=rule)
