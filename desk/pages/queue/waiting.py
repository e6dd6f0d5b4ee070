"""A row of the queue, in plain words: what the claim is, and why it waits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from agents.supervisor import Task
from cases.stakes import stakes
from desk.pages.claim.next_steps import (
    AWAIT_ANSWER,
    CLOSE,
    CONFIRM_PAYMENT,
    SET_AMOUNT,
    SETTLE,
    TASKS,
    WaitingDraft,
    letter_name,
    release_step,
)
from desk.server.access import Caller
from insurance.authority import Stake
from insurance.clocks.rules import Clock, rules
from insurance.findings import CoverFinding, PerilFinding
from insurance.knowledge import Knowledge
from insurance.letters.choose import same_decision
from insurance.letters.plan import LetterKind, Plan
from insurance.position import Cover, Referral
from insurance.vocabulary import Flag, Peril
from operations.audit.safety import visible_findings
from operations.commands.authority import needs_senior, payment_needs_senior
from state.claims.casefile import Status
from state.claims.envelopes import FINDINGS
from state.db.connection import Row
from state.transfers.outbox import Delivery

REFERRALS = {
    Referral.NO_POLICY: "no policy was found",
    Referral.NO_TERM: "no term was in force",
    Referral.NO_CLAUSE: "no clause fits the loss",
    Referral.DISPUTED_FACT: "the sources disagree",
    Referral.CLOSE_CALL: "the reading is a close call",
    Referral.UNKNOWN_OPTION: "the policy has an unknown option",
    Referral.UNEVALUATED_CLAUSE: "a clause must be read by a person",
    Referral.UNCONFIRMED_RULE: "a clause's rule is not confirmed",
    Referral.NO_FIGURE: "a limit needs a figure that is missing",
    Referral.QUOTED_LINE: "it turns on a line of a quote",
    Referral.NEEDS_CARE: "it needs particular care",
}
STATUSES = {
    Status.INVALID_INPUT: "Could not be lodged",
    Status.QUEUED: "Waiting to be assessed",
    Status.ASSESSING: "Being assessed",
    Status.PARTIALLY_ASSESSED: TASKS[Task.STEP_FAILED].title,
    Status.WITH_PERSON: "Needs a person",
    Status.AWAITING_RELEASE: "A letter to release",
    Status.AWAITING_CUSTOMER: "Waiting for the customer",
    Status.RELEASED: "The decision was sent",
    Status.CLOSED: "Closed",
}
_UNSENT = {
    Delivery.PENDING: "is released, but has not gone yet",
    Delivery.SENDING: "is being sent",
    Delivery.REFUSED: "did not go",
    Delivery.UNCERTAIN: "may not have gone",
    Delivery.ABANDONED: "was never sent",
}


@dataclass(frozen=True)
class QueueRow:
    row: Row
    why: list[str]  # the most pressing first
    flags: list[Flag]
    peril: Peril | None
    alternatives: tuple[Peril, ...]  # what else the cause may have been
    estimate: Decimal | None
    days_left: int | None
    owed: list[str]  # by the next deadline


def lines(caller: Caller, rows: Sequence[Row], today: date) -> list[QueueRow]:
    deciding = [
        r["claim_id"]
        for r in rows
        if any(d["paying"] or LetterKind(d["kind"]).decides for d in r["drafts"])
    ]
    with caller.app.database.connect() as connection:
        at_stake = stakes(connection, deciding)
    return [_line(caller, row, at_stake.get(row["claim_id"]), today) for row in rows]


def _line(caller: Caller, row: Row, stake: Stake | None, today: date) -> QueueRow:
    known = Knowledge(visible_findings(caller.actor, FINDINGS.validate_python(row["findings"])))
    peril, found = known.one(PerilFinding), known.one(CoverFinding)
    cover = found.cover if found else None
    reasons = list(_reasons(caller, row, stake, cover)) or _standing(row, cover)
    urgent = int(row["on_hold"] and caller.sees_safety) + int(row["advance_owed"])
    return QueueRow(
        row,
        why=[
            *reasons[:urgent],
            *_reminders(caller, row),
            *reasons[urgent:],
            *(f"Referred for {p}" for p in row["referrals"]),
        ],
        flags=known.flags,
        peril=peril.peril if peril and peril.peril is not Peril.UNKNOWN else None,
        alternatives=peril.alternatives if peril else (),
        estimate=cover.estimate.amount if cover and cover.estimate else None,
        days_left=(row["next_due"] - today).days if row["next_due"] else None,
        owed=[rule.label for clock, rule in rules().clocks.items() if clock in row["clocks"]],
    )


def _reminders(caller: Caller, row: Row) -> list[str]:
    due = row["reminders"]
    return [f"Reminder: {text}" if caller.sees_safety else "A reminder is due" for text in due]


def _reasons(caller: Caller, row: Row, stake: Stake | None, cover: Cover | None) -> Iterator[str]:
    if row["status"] in (Status.QUEUED, Status.ASSESSING):
        return
    held = row["on_hold"] and caller.sees_safety
    if held and not row["closed_as"]:
        yield "Contact is on hold: confirm a safe channel"
    if row["advance_owed"]:
        yield rules().clocks[Clock.URGENT_NEED].duty
    for task, step in TASKS.items():
        if task in row["tasks"]:
            causes = _referred_for(cover) if task is Task.REFERRAL and cover else ""
            yield f"{step.title}: {causes}" if causes else step.title
    for draft in row["drafts"]:
        kind = LetterKind(draft["kind"])
        limit = caller.app.settings.authority
        decision = bool(stake and needs_senior(kind, stake, limit))
        plan = draft["paying"] and Plan.model_validate(draft["paying"])
        payment = bool(stake and plan and payment_needs_senior(plan, stake, limit))
        waiting = WaitingDraft(kind, confirmed=draft["confirmed"], needs_senior=decision or payment)
        yield release_step(waiting, held=held, sender_in_doubt=row["sender_in_doubt"]).title
        # The source may be a message or a file that is withheld from this reader.
        if decision and kind is not LetterKind.DECLINE and caller.sees_safety:
            yield str(stake)
    if row["payment_waiting"]:
        yield "Release the payment"
    for unsent in row["unsent"]:
        if not (row["closed_as"] and unsent["delivery"] == Delivery.ABANDONED):
            yield f"The {letter_name(unsent['kind'])} {_UNSENT[unsent['delivery']]}"


def _referred_for(cover: Cover) -> str:
    causes = [REFERRALS[referral] for referral in cover.referrals]
    if clauses := [ground.clause.clause for ground in cover.grounds if ground.effect == "refer"]:
        causes.append(f"see clause {', '.join(dict.fromkeys(clauses))}")
    return "; ".join(causes)


def _standing(row: Row, cover: Cover | None) -> list[str]:
    outcome = (row["closed_as"] or "").replace("_", " ")
    status = ": ".join(filter(None, (STATUSES[row["status"]], row["problem"], outcome)))
    return [_finishing(row, cover), status] if row["status"] == Status.RELEASED else [status]


def _finishing(row: Row, cover: Cover | None) -> str:
    """What is left once the decision has gone, in the words of the claim's page."""
    if row["to_confirm"]:
        return CONFIRM_PAYMENT
    if cover is None or not cover.accepts:
        return CLOSE
    offer = row["offer"]
    if offer and same_decision(cover, offer["cover"] and Cover.model_validate(offer["cover"])):
        if offer["accepted"]:
            return CLOSE
        if Decimal(offer["earlier"]) == row["paid"]:
            return AWAIT_ANSWER
    if cover.estimate is None:
        return SET_AMOUNT
    return SETTLE if cover.estimate.amount > row["paid"] else CLOSE
