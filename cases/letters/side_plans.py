"""What each letter on another subject than the claim has to say. No agent has a part in these."""

from decimal import Decimal
from zoneinfo import ZoneInfo

from insurance.checklist import evidence_states, unasked, waived
from insurance.clocks.rules import Clock
from insurance.letters.choose import same_grounds, update
from insurance.letters.plan import (
    Brief,
    ComplaintOutcome,
    LetterKind,
    Occasion,
    Plan,
    Released,
    Subject,
)
from insurance.payments import Accepted, Payment, PaymentKind, excesses
from insurance.position import Cover, Referral
from insurance.vocabulary import Flag, Position
from state.claims import letters, payments
from state.claims.casefile import CaseFile, Draft
from state.db.connection import Connection


def general(connection: Connection, case: CaseFile, words: str) -> Plan:
    standing = accepted(connection, case)
    return Plan(kind=LetterKind.GENERAL, brief=_brief(case), words=words, accepted=standing)


def response(
    connection: Connection,
    case: CaseFile,
    outcome: ComplaintOutcome,
    reasons: str,
    goodwill: Decimal | None,
) -> Plan:
    kind = PaymentKind.GOODWILL
    earlier = payments.total(connection, case.id, kind)
    return Plan(
        kind=LetterKind.COMPLAINT_RESPONSE,
        brief=_brief(case),
        outcome=outcome,
        words=reasons,
        restates=_released_decision(connection, case),
        accepted=accepted(connection, case),
        payment=Payment(kind=kind, amount=goodwill, earlier=earlier) if goodwill else None,
    )


def for_deadline(
    connection: Connection, case: CaseFile, kind: LetterKind, occasion: Occasion
) -> Plan:
    if kind is LetterKind.COMPLAINT_ACKNOWLEDGEMENT:
        first = occasion.clock == Clock.COMPLAINT_ACKNOWLEDGEMENT
        return Plan(kind=kind, brief=Brief(cover=_unmatched(case)), occasion=occasion, first=first)
    if kind is LetterKind.COMPLAINT_DELAY_NOTICE:
        undecided = not (case.closed_as or any(draft.kind.decides for draft in case.sent_letters))
        brief = Brief(cover=_unmatched(case))
        return Plan(kind=kind, brief=brief, occasion=occasion, undecided=undecided)
    sent = tuple(
        letters.plan_of(connection, draft)
        for draft in case.sent_letters
        if draft.subject is Subject.CLAIM
    )
    known = {
        "cover": _unmatched(case) or case.cover,
        "facts": {name: fact for plan in sent for name, fact in plan.brief.facts.items()},
        "may_be": sent[-1].brief.may_be if sent else (),
        "sent": sent,
    }
    plan = update(kind, _brief(case).model_copy(update=known))
    return plan.model_copy(update={"occasion": occasion})


def on_present_record(connection: Connection, plan: Plan, case: CaseFile) -> Plan:
    """With the policy and the acceptance as they now stand. An offer is withdrawn instead."""
    if plan.offer:
        return plan
    return on_present_policy(plan, case).model_copy(update={"accepted": accepted(connection, case)})


def on_present_policy(plan: Plan, case: CaseFile) -> Plan:
    """A handler's letter may have been written before the claim's policy was found."""
    brief = plan.brief.model_copy(update={"cover": _unmatched(case)})
    return plan.model_copy(update={"brief": brief})


def after_side_letters(connection: Connection, plan: Plan, case: CaseFile) -> Plan:
    """The claim's own letter, given what its agent does not read: the letters on other subjects."""
    said: dict[str, object] = {}
    unacknowledged = Flag.COMPLAINT in plan.brief.flags and Flag.COMPLAINT not in plan.acknowledged
    if unacknowledged and any(draft.subject is Subject.COMPLAINT for draft in case.sent_letters):
        said["acknowledged"] = (*plan.acknowledged, Flag.COMPLAINT)
    if plan.kind in (LetterKind.ACCEPTANCE, LetterKind.PART_ACCEPTANCE):
        said["advanced"] = payments.total(connection, case.id, PaymentKind.ADVANCE)
    return plan.model_copy(update=said)


def standing_acceptance(connection: Connection, case: CaseFile) -> tuple[Draft, Plan] | None:
    """The last decision released, if it accepts the claim and at most its amount has changed."""
    draft = next((each for each in reversed(case.sent_letters) if each.kind.decides), None)
    if draft is None or draft.kind is LetterKind.DECLINE or case.cover is None:
        return None
    plan = letters.plan_of(connection, draft)
    return (draft, plan) if same_grounds(case.cover, plan.brief.cover) else None


def accepted(connection: Connection, case: CaseFile) -> Accepted | None:
    """An excess counts only while it is the one that the customer was told of."""
    if not ((told := standing_acceptance(connection, case)) and case.cover):
        return None
    draft, plan = told
    offers = [d for d in case.sent_letters if d.kind is LetterKind.SETTLEMENT and d.id > draft.id]
    if offers:
        plan = letters.plan_of(connection, offers[-1])
    payable = excesses(case.cover, case.term)
    unchanged = plan.brief.cover and payable == excesses(plan.brief.cover, case.term)
    return Accepted(
        whole=draft.kind is LetterKind.ACCEPTANCE,
        excesses=payable if payable and unchanged else (),
        offer=plan.offer.method if plan.offer else None,
        excess_to=plan.offer.excess_to if plan.offer else None,
    )


def _brief(case: CaseFile) -> Brief:
    """With no flags: it is the claim's own letter that responds to those."""
    excused = waived(case.known)
    states = {n: state for n, state in evidence_states(case.known).items() if n not in excused}
    return Brief(cover=_unmatched(case), evidence=states, unasked=unasked(case.known))


def _unmatched(case: CaseFile) -> Cover | None:
    """That there is no policy, which a letter must know even when the cover step has failed."""
    return None if case.terms else Cover(position=Position.REFER, referrals=(Referral.NO_POLICY,))


def _released_decision(connection: Connection, case: CaseFile) -> Released | None:
    for draft in reversed(case.sent_letters):
        if draft.kind.decides and draft.released_at:
            cover = letters.plan_of(connection, draft).brief.cover
            on = draft.released_at.astimezone(ZoneInfo(case.zone)).date()
            return Released(kind=draft.kind, on=on, cover=cover) if cover else None
    return None
