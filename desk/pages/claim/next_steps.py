"""What a claim needs next, the most urgent first. The queue uses the same words and order."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from agents.supervisor import Task
from insurance.authority import dollars
from insurance.clocks.rules import Clock, rules
from insurance.letters.plan import LetterKind
from insurance.payments import PaymentKind
from state.claims.casefile import Status
from state.claims.payments import ProposedPayment


@dataclass(frozen=True)
class NextStep:
    title: str
    why: str = ""
    link: str = ""  # the words of the link to where it is done
    target: str = ""  # the id of that form or card
    tone: Literal["act", "urgent", "wait"] = "act"


@dataclass(frozen=True)
class WaitingDraft:
    kind: LetterKind
    id: int = 0
    confirmed: bool = True  # its address
    needs_senior: bool = False
    obstacle: str = ""


@dataclass(frozen=True)
class Situation:
    """A claim as one viewer may know it. Whatever is withheld from them is left at its default."""

    status: Status
    ended: str = ""  # how, if it was closed, merged or erased
    hold: Literal["", "this claim", "another claim"] = ""  # where the cause of it is
    sender_in_doubt: bool = False
    has_policy: bool = True
    disputed: bool = False
    tasks: Collection[str] = ()
    drafts: Sequence[WaitingDraft] = ()
    unsent: bool = False  # a released letter has not gone yet
    owed: Collection[Clock] = ()
    at_risk: Sequence[Clock] = ()  # those of them that are overdue or due soon
    may_advance: bool = True
    may_answer_complaint: bool = True
    reminders: Sequence[str] = ()  # that are due
    to_settle: bool = False
    priced: bool = True
    offer_sent: bool = False
    payments: Sequence[ProposedPayment] = ()  # that await release
    to_confirm: bool = False
    proposals: bool = False  # any other awaits release


SETTLE, SET_AMOUNT, CLOSE = "Settle the claim", "Set the amount, then settle", "Close the claim"
CONFIRM_PAYMENT = "Confirm the payment to the customer"
AWAIT_ANSWER = "Wait for the customer's answer to the offer"

_REASSESS = "Go to Reassess", "form-retry"
# Unread mail and unfinished work come first, since they can change all that follows.
TASKS = {
    Task.UNKNOWN_SENDER: NextStep(
        "Read the held email",
        "Nothing in it has been assessed. Accept it, move it, start a claim or set it aside.",
        "Go to the email",
        "held-emails",
    ),
    Task.UNDELIVERED: NextStep(
        "Find out whether a letter arrived",
        "It was refused, or may not have gone.",
        "Go to the delivery",
        "undelivered",
    ),
    Task.TRANSITION_CAP: NextStep(
        "Restart the assessment", "It was stopped after too many steps.", *_REASSESS
    ),
    Task.STEP_FAILED: NextStep(
        "A step failed: retry it or take over",
        "The assessment did not finish. Reassess the claim, or decide it yourself.",
        *_REASSESS,
    ),
    Task.SUPPLIER_WROTE: NextStep(
        "Read what a supplier wrote", "Then mark it as read.", "Go to the supplier", "suppliers"
    ),
    Task.CHOOSE_QUOTES: NextStep(
        "Choose the quotes that count", "The amount is in doubt.", "Go to the quotes", "quotes"
    ),
    Task.UNREAD_DOCUMENT: NextStep(
        "Read a document that was not read in full",
        "Read it yourself, correct any finding that it changes, then waive its reading.",
        "Go to the evidence",
        "evidence",
    ),
    Task.REFERRAL: NextStep(
        "Judge cover", "Cover needs a person's decision.", "Go to the decision", "cover"
    ),
    Task.ANSWER_UNSETTLED: NextStep(
        "Read a reply that does not settle what we asked",
        "We will not ask again. Answer the question, waive the evidence or decide cover.",
        "Go to the reply",
        "answers",
    ),
    Task.NO_AMOUNT: NextStep(
        "Find out the amount",
        "The event asks the customer for none. Appoint an assessor, list the items or waive it.",
        "Go to the evidence",
        "evidence",
    ),
    Task.ADJUSTMENT_LAPSED: NextStep(
        "Redo or dismiss an adjustment",
        "It no longer applies, because what it adjusted has changed.",
        "Go to the amount",
        "cover",
    ),
    Task.DRAFT_REJECTED: NextStep(
        "Replace the rejected draft",
        "Edit it, correct a finding, or reassess the claim.",
        "Go to the letter",
        "letters",
    ),
    Task.DECISION_UNSENT: NextStep(
        "Draft the decision again", "It never went. Reassessing redrafts it.", *_REASSESS
    ),
    Task.QUESTION: NextStep(
        "Answer the customer's question",
        "Write to them, log a call, or dismiss it.",
        "Write the answer",
        "form-write",
    ),
    Task.UNANSWERED: NextStep(
        "Read the customer's message",
        "The customer wrote after the decision. Read it, then answer or close the claim.",
        "Go to the message",
        "messages",
    ),
}
_BEFORE_COVER = list(TASKS)[: list(TASKS).index(Task.CHOOSE_QUOTES)]
# Their clocks are short, and no finding on cover changes them.
_PRESSING = (LetterKind.ADVANCE, LetterKind.COMPLAINT_ACKNOWLEDGEMENT)
_ELSEWHERE = (
    ", on another claim with this customer's details."
    " That may be somebody else's, so do not mention it"
)
_CONTACT = "Confirm where letters go", "form-safe-contact"
_SENDER = "Go to the sender", "form-confirm-sender"
_LOG = "Log a contact", "form-log-contact"
_ASSIGN = "Assign it", "form-assign"
_SETTLING = "Go to the payment", "settling"


def next_steps(claim: Situation) -> list[NextStep]:
    """Never empty: with nothing to do, it says what the claim waits for or how it ended."""
    if claim.status is Status.INVALID_INPUT and not claim.ended:
        return [NextStep("Lodge it again, corrected", "The claim was not accepted.")]
    if claim.status is Status.QUEUED:
        return [*_hold(claim), _wait("Wait for the assessment", "It is waiting to be assessed.")]
    if claim.status is Status.ASSESSING:
        return [*_hold(claim), _wait("Wait for the assessment", "Reload in a moment.")]
    steps = [*_hold(claim), *_urgent(claim), *_assessing(claim), *_owed(claim), *_paying(claim)]
    return steps or [_last(claim)]


def release_step(draft: WaitingDraft, *, held: bool, sender_in_doubt: bool) -> NextStep:
    letter, there = letter_name(draft.kind), ("Go to the letter", f"letter-{draft.id}")
    if sender_in_doubt:
        return NextStep(f"Confirm who wrote, then release the {letter}", "", *_SENDER)
    if not draft.confirmed:
        why = "Nobody has confirmed where it goes."
        return NextStep(f"Confirm the address, then release the {letter}", why, *_CONTACT)
    if held:
        return NextStep(f"The {letter} is held", "", *there)
    if draft.obstacle:
        return NextStep(f"The {letter} cannot be released yet", draft.obstacle, *there)
    if draft.needs_senior:
        return NextStep(f"A senior must release the {letter}", "The letter says why.", *_ASSIGN)
    why = "Check it against the claim first. It is sent as soon as you release it."
    return NextStep(f"Release the {letter}", why, *there)


def letter_name(kind: str) -> str:
    return "letter" if kind == LetterKind.GENERAL else kind.replace("_", " ")


def _hold(claim: Situation) -> Iterator[NextStep]:
    if claim.hold and (claim.drafts or not claim.ended):
        where = _ELSEWHERE if claim.hold == "another claim" else ""
        why = f"All contact is on hold. Family violence may be involved{where}."
        yield NextStep("Confirm a safe way to reach the customer", why, *_CONTACT, "urgent")


def _urgent(claim: Situation) -> Iterator[NextStep]:
    if claim.sender_in_doubt and not claim.ended:
        why = "The sender's details are not the policyholder's, so no letter can be released."
        yield NextStep("Confirm who wrote", why, *_SENDER)
    drafted = any(draft.kind is LetterKind.ADVANCE for draft in claim.drafts)
    if Clock.URGENT_NEED in claim.owed and not drafted:
        where = ("Draft an advance", "form-advance") if claim.may_advance else _LOG
        duty = rules().clocks[Clock.URGENT_NEED].duty
        yield NextStep(duty, "The customer is in urgent need.", *where, "urgent")
    yield from (_pay(each) for each in claim.payments if each.kind is PaymentKind.ADVANCE)
    yield from (TASKS[task] for task in _BEFORE_COVER if task in claim.tasks)
    yield from (_release(claim, draft) for draft in claim.drafts if draft.kind in _PRESSING)


def _assessing(claim: Situation) -> Iterator[NextStep]:
    if not claim.has_policy and Task.REFERRAL in claim.tasks:
        why = "Cover cannot be judged without one."
        yield NextStep("Find the customer's policy", why, "Search for it", "form-find-policy")
    if claim.disputed and not claim.ended:
        why = "The sources disagree. Read both, and choose one."
        yield NextStep("Choose between two accounts", why, "Go to the dispute", "disputes")
    written = any(draft.kind is LetterKind.GENERAL for draft in claim.drafts)
    answered = (Task.QUESTION, Task.UNANSWERED) if written else ()  # once that is released
    for task, step in TASKS.items():
        if task in claim.tasks and task not in (*_BEFORE_COVER, *answered):
            yield step
    yield from (_release(claim, draft) for draft in claim.drafts if draft.kind not in _PRESSING)


def _owed(claim: Situation) -> Iterator[NextStep]:
    """A waiting draft may meet a clock, so a clock is a step only once there is none."""
    for text in claim.reminders:
        yield NextStep("Act on a reminder", text, "Go to the reminder", "working-file")
    drafted = any(draft.kind is LetterKind.COMPLAINT_RESPONSE for draft in claim.drafts)
    if Clock.COMPLAINT_RESPONSE in claim.owed and not drafted:
        duty = f"{rules().clocks[Clock.COMPLAINT_RESPONSE].duty}."
        if claim.may_answer_complaint:
            yield NextStep("Answer the complaint", duty, "Write it", "form-answer-complaint")
        else:
            why = "You made or released a decision on this claim, so you may not."
            yield NextStep("Have a colleague answer the complaint", why, *_ASSIGN)
    if not (claim.drafts or claim.unsent):
        for clock in claim.at_risk:
            if clock not in (Clock.URGENT_NEED, Clock.COMPLAINT_RESPONSE):
                why = "Its deadline is near, or has passed."
                yield NextStep(rules().clocks[clock].duty, why, "Go to the clocks", "clocks")


def _paying(claim: Situation) -> Iterator[NextStep]:
    yield from (_pay(each) for each in claim.payments if each.kind is not PaymentKind.ADVANCE)
    if claim.to_confirm:
        why = "It has been released, and they have not been told."
        yield NextStep(CONFIRM_PAYMENT, why, *_SETTLING)
    if claim.unsent:
        why = "A released letter has not gone yet."
        yield NextStep("Wait for a letter to go", why, "Go to the letter", "letters", "wait")
    if claim.ended:
        return
    if claim.offer_sent:
        why = "When they accept it, record that. It proposes the payment."
        where = "Record their agreement", "form-accept-offer"
        yield NextStep(AWAIT_ANSWER, why, *where, "wait")
    elif claim.to_settle and claim.priced:
        why = "It has been accepted. Offer cash, a repair, a replacement or a total loss."
        yield NextStep(SETTLE, why, "Choose how", "settling")
    elif claim.to_settle:
        why = "It has been accepted with no figure. Only a vehicle's total loss needs none."
        yield NextStep(SET_AMOUNT, why, "Go to the amount", "form-set-amount")


def _last(claim: Situation) -> NextStep:
    if claim.ended and claim.proposals:
        where = "Go to the proposals", "proposals"
        return NextStep("Tell the policy system", f"{claim.ended} A proposal is open.", *where)
    if claim.ended:
        return _wait("Nothing is left to do", claim.ended)
    if claim.status is Status.RELEASED:
        why = "The customer has the decision, and nothing is left to pay."
        return NextStep(CLOSE, why, "Choose the outcome", "form-close")
    waiting = _wait("Wait for the customer", "If they ring or write elsewhere, add what they say.")
    return replace(waiting, link="Add their reply", target="form-follow-up")


def _release(claim: Situation, draft: WaitingDraft) -> NextStep:
    return release_step(draft, held=bool(claim.hold), sender_in_doubt=claim.sender_in_doubt)


def _pay(payment: ProposedPayment) -> NextStep:
    title = f"Release the {payment.kind} payment of {dollars(payment.amount)}"
    return NextStep(title, "The policy system pays it once it is released.", *_SETTLING)


def _wait(title: str, why: str) -> NextStep:
    return NextStep(title, why, tone="wait")
