"""An insurer's templates and letterhead, tried before a customer's letter is."""

import os
from datetime import date
from decimal import Decimal
from importlib.resources import files
from pathlib import Path

from cases.letters.drafting import own_templates
from insurance.claim import Contact
from insurance.errors import Refusal
from insurance.findings import LETTER_FLAGS
from insurance.letters.check import check
from insurance.letters.plan import (
    Brief,
    ComplaintOutcome,
    LetterKind,
    Occasion,
    Particulars,
    Plan,
    Quotation,
)
from insurance.letters.render import render
from insurance.payments import Accepted, Collector, Method, Offer, Payment, PaymentKind
from insurance.position import ClauseRef, Cover, Deduction, Estimate, Ground
from insurance.suppliers import Announcement, Instruction, Trade
from insurance.vocabulary import EvidenceState, Peril, Position
from operations.delivery import letter_pdf
from state.settings import Settings

_DAY = date(2026, 3, 4)
_CUSTOMER = Contact(name="A. Sample", address="1 Sample Street, Dubbo NSW 2830")
_STORM = Ground(clause=ClauseRef(wording="SAMPLE", clause="E1"), effect="covered")
_FENCE = Ground(clause=ClauseRef(wording="SAMPLE", clause="X1"), effect="not_covered", items=(0,))
_ESTIMATE = Estimate(
    claimed=Decimal(4000),
    deductions=(Deduction(reason="excess", amount=Decimal(500)),),
    amount=Decimal(3500),
)
_ASSESSOR = Announcement(appointment=1, name="A. Firm", trade=Trade.ASSESSOR, email="a@example.com")
_INSTRUCTION = Instruction(
    appointment=1,
    to=Contact(name=_ASSESSOR.name),
    trade=_ASSESSOR.trade,
    appointed_on=_DAY,
    job="Inspect the roof.",
    site="1 Sample Street",
    reach=_CUSTOMER,
)
_COVER = {
    LetterKind.ACCEPTANCE: Cover(position=Position.COVERED, grounds=(_STORM,), estimate=_ESTIMATE),
    LetterKind.PART_ACCEPTANCE: Cover(
        position=Position.PARTLY_COVERED, grounds=(_STORM, _FENCE), estimate=_ESTIMATE
    ),
    LetterKind.SETTLEMENT: Cover(position=Position.COVERED, grounds=(_STORM,), estimate=_ESTIMATE),
    LetterKind.DECLINE: Cover(position=Position.NOT_COVERED, grounds=(_FENCE,)),
}
_PAYMENT = Payment(kind=PaymentKind.SETTLEMENT, amount=_ESTIMATE.amount, earlier=Decimal(0))


def templates(settings: Settings) -> str:
    folder = own_templates(settings)
    own = [path for path in sorted(folder.glob("[!.]*")) if path.is_file()]
    if not own:
        return "The built-in ones are used."
    particulars = Particulars(
        claim_id="CL-1",
        policy_number="HOM-1",
        insurer=settings.insurer,
        recipient=_CUSTOMER,
        items=("Back fence",),
    )
    for plan in (*map(_specimen, LetterKind), *map(_offering, Method)):
        if faults := check(render(plan, particulars, folder), plan, particulars, folder):
            cause = f"The {plan.kind.replace('_', ' ')} fails the letter check: {' '.join(faults)}"
            raise Refusal(cause, "Mend the template or remove it.", str(folder))
    if unused := _unused(own):
        fix = "Give each the name of the built-in template that it replaces, or remove it."
        raise Refusal(f"Nothing reads {', '.join(unused)}.", fix, str(folder))
    return f"With {len(own)} of your own, a letter of each kind passes the letter check."


def letterhead(settings: Settings) -> str:
    letter_pdf(settings, "A sample letter.", _CUSTOMER, _DAY)
    return f"{settings.mail.letterhead or 'The built-in one'} makes a PDF."


def _specimen(kind: LetterKind) -> Plan:
    cover, asking = _COVER.get(kind), kind is LetterKind.INFORMATION_REQUEST
    offering = kind is LetterKind.SETTLEMENT
    quotations = (
        Quotation(ref=g.clause, heading="Storm", text="Words.", page=1, title="PDS", edition="2026")
        for g in (cover.grounds if cover else ())
    )
    brief = Brief(
        peril=Peril.STORM,
        lost_on=_DAY,
        cover=cover,
        quotations=tuple(quotations),
        evidence={"photos": EvidenceState.ABSENT if asking else EvidenceState.PRESENT},
        flags=() if kind.by_handler else tuple(sorted(LETTER_FLAGS)),
    )
    return Plan(
        kind=kind,
        brief=brief,
        needs=("photos",) if asking else (),
        instruction=_INSTRUCTION if kind.to_supplier else None,
        announces=(_ASSESSOR,),
        occasion=Occasion(clock="overall", started=_DAY, due=_DAY),
        words="Here is what we found." if kind.by_handler else "",
        outcome=ComplaintOutcome.UPHELD if kind is LetterKind.COMPLAINT_RESPONSE else None,
        accepted=Accepted(whole=True, excesses=(Decimal(500),)) if offering else None,
        offer=Offer(method=Method.CASH, decided_on=_DAY, estimate=_ESTIMATE) if offering else None,
        payment=_PAYMENT,
        confirms={1: _PAYMENT},
    )


def _offering(method: Method) -> Plan:
    offer = Offer(method=method, decided_on=_DAY, estimate=_ESTIMATE, excess_to=Collector.REPAIRER)
    payment = _PAYMENT.model_copy(update={"payee": "Sample Builders"})
    return _specimen(LetterKind.SETTLEMENT).model_copy(update={"offer": offer, "payment": payment})


def _unused(own: list[Path]) -> list[str]:
    """A misnamed template is passed over in silence. One that another names is a part of that."""
    built_in = {each.name for each in files("insurance.letters").joinpath("templates").iterdir()}
    sources = b"".join(path.read_bytes() for path in own)
    return [p.name for p in own if p.name not in built_in and os.fsencode(p.name) not in sources]
