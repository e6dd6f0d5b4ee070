"""What an offer, an advance and a confirmation of payment have to say. No agent has a part."""

from decimal import Decimal
from typing import Any

from cases.letters import side_plans
from cases.paying import why_outdated
from cases.status import has_stopped
from insurance.authority import dollars, sum_insured
from insurance.errors import Refusal
from insurance.findings import DetailFinding, DocumentFinding
from insurance.letters.choose import same_decision
from insurance.letters.plan import LetterKind, Plan
from insurance.letters.prose import unfit_as_name
from insurance.payments import (
    Accepted,
    Method,
    Offer,
    Payment,
    PaymentKind,
    excesses,
    sums_insured,
    written_off,
)
from insurance.position import Cover, Estimate
from insurance.suppliers import Trade
from insurance.vocabulary import DocumentClass
from state.claims import documents, letters, payments
from state.claims.casefile import CaseFile
from state.db.connection import Connection

_TAKEN_OFF = ("unpaid_premium", "salvage")


def settlement(
    connection: Connection, case: CaseFile, method: Method, payee: str | None, **terms: Any
) -> Plan:
    """An offer of what is payable now, less all that has been paid. `terms` are an Offer's."""
    told = side_plans.standing_acceptance(connection, case)
    if not has_stopped(case):
        raise Refusal(f"{case.id} is being assessed again.", "Try again once it has been.")
    if not (told and case.cover and told[0].released_at):
        fix = "Release a letter that accepts the claim as it now stands, and then settle it."
        raise Refusal(f"{case.id} has no released acceptance to settle on.", fix)
    if case.quotes_query:
        raise Refusal("The amount is in doubt.", case.quotes_query)
    cover, brief, term = case.cover, told[1].brief, case.term
    made = [draft for draft in case.sent_letters if draft.kind is LetterKind.SETTLEMENT]
    agreed = payments.of_claim(connection, case.id, PaymentKind.SETTLEMENT)
    if before := agreed and letters.plan_by_id(connection, agreed[-1].draft_id).offer:
        # What came off an accepted offer is not owed again, unless a new figure replaces it.
        terms |= {name: terms.get(name) or getattr(before, name) for name in _TAKEN_OFF}
    offer = Offer(
        method=method,
        decided_on=case.local(told[0].released_at).date(),
        estimate=_payable(case, cover, method),
        revises=not same_decision(cover, brief.cover),
        replaces=bool(made) and made[-1].id not in {each.draft_id for each in agreed},
        sums_insured=sums_insured(term) if term else {},
        advances=payments.total(connection, case.id, PaymentKind.ADVANCE),
        settled=payments.total(connection, case.id, PaymentKind.SETTLEMENT),
        **terms,
    )
    earlier = offer.advances + offer.settled
    if offer.due <= 0:
        cause = f"There is nothing to offer: {dollars(offer.due + earlier)} is payable"
        cause += f", and {dollars(earlier)} is already paid or proposed." if earlier else "."
        raise Refusal(cause, "If more is owed, set the amount first. Otherwise close the claim.")
    if not (method.in_cash or (payee := payee or default_repairer(connection, case))):
        who = "repairer" if method is Method.REPAIR else "supplier"
        raise Refusal(f"This offer needs a {who}, and the claim has none.", "Name or appoint one.")
    return Plan(
        kind=LetterKind.SETTLEMENT,
        brief=brief.model_copy(update={"cover": cover, "flags": (), "answers": {}}),
        offer=offer,
        payment=Payment(
            kind=PaymentKind.SETTLEMENT, amount=offer.due, earlier=earlier, payee=payee
        ),
        accepted=Accepted(
            whole=told[0].kind is LetterKind.ACCEPTANCE,
            excesses=() if offer.settled else excesses(cover, term) or (),
            offer=method,
            excess_to=offer.excess_to,
        ),
    )


def default_repairer(connection: Connection, case: CaseFile) -> str | None:
    """The last that was appointed, or else the business that quoted, if only one did."""
    for appointment in reversed(case.appointments):
        if appointment.trade is Trade.REPAIRER and not appointment.cancelled:
            return appointment.supplier.name
    classed = case.known.all(DocumentFinding)
    quoted = {
        each.document for each in classed if each.document_class is DocumentClass.REPAIR_QUOTE
    }
    if counted := {quote.document for quote in case.costing.quotes}:
        quoted &= counted
    names = set()
    for found in case.known.all(DetailFinding):
        if found.detail == "supplier" and found.document in quoted:
            cited, scan = found.citations[0], documents.scan(connection, found.document)
            if scan and cited.span:
                names.add(" ".join(scan.pages[(cited.page or 1) - 1][slice(*cited.span)].split()))
    return names.pop() if len(names) == 1 and not any(map(unfit_as_name, names)) else None


def advance(connection: Connection, case: CaseFile, amount: Decimal) -> Plan:
    """It needs a policy and no decision, and may not outrun what the claim can pay."""
    if case.term is None:
        raise Refusal(f"{case.id} has no policy to pay an advance under.", "Link its policy first.")
    if payments.of_claim(connection, case.id, PaymentKind.SETTLEMENT):
        fix = "If more is owed, set the amount and settle again."
        raise Refusal(f"{case.id} has been settled, so an advance has nothing to come off.", fix)
    earlier = payments.total(connection, case.id, PaymentKind.ADVANCE)
    payment = Payment(kind=PaymentKind.ADVANCE, amount=amount, earlier=earlier)
    plan = _about_payment(connection, case, LetterKind.ADVANCE, payment=payment)
    why = why_outdated(connection, case, plan)
    if 0 < sum_insured(case.term) < payment.total:
        why = "it is more than the sum insured"
    if why:
        cause = f"{dollars(payment.total)} in all cannot be advanced: {why}."
        raise Refusal(cause, "Advance less, or first correct the decision or its amount.")
    return plan


def confirmation(connection: Connection, case: CaseFile) -> Plan:
    if not (confirms := unconfirmed(connection, case)):
        fix = "Release a payment's proposal to the policy system first."
        raise Refusal(f"{case.id} has no released payment that is still to be confirmed.", fix)
    return _about_payment(connection, case, LetterKind.PAYMENT_CONFIRMATION, confirms=confirms)


def unconfirmed(connection: Connection, case: CaseFile) -> dict[int, Payment]:
    """By proposal, each released payment that no letter has confirmed."""
    sent = (d for d in case.sent_letters if d.kind is LetterKind.PAYMENT_CONFIRMATION)
    told = {id for draft in sent for id in letters.plan_of(connection, draft).confirms}
    return {
        each.proposal: payment
        for each in payments.of_claim(connection, case.id)
        if each.state == "released"
        and each.proposal not in told
        and (payment := letters.plan_by_id(connection, each.draft_id).payment)
    }


def _about_payment(connection: Connection, case: CaseFile, kind: LetterKind, **said: Any) -> Plan:
    return side_plans.general(connection, case, "").model_copy(update={"kind": kind, **said})


def _payable(case: CaseFile, cover: Cover, method: Method) -> Estimate:
    value = case.term.vehicle_value if case.term and method is Method.TOTAL_LOSS else None
    if estimate := (value and written_off(cover, value, case.term)) or cover.estimate:
        return estimate
    lacking = "an excess is not known" if cover.unknown_excesses else "the loss has no price"
    fix = "Set the amount, or add a quote or a priced list of items."
    raise Refusal(f"{case.id} has no amount to offer, because {lacking}.", fix)
