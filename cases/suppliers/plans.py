"""What a supplier is told, and what the customer is told of suppliers."""

from cases.letters import side_plans
from cases.phones import phones
from insurance.errors import Refusal
from insurance.letters.plan import Brief, LetterKind, Plan
from insurance.suppliers import Announcement, Appointment, Instruction
from insurance.vocabulary import Product
from state.claims import letters
from state.claims.casefile import CaseFile
from state.db.connection import Connection


def to_supplier(connection: Connection, case: CaseFile, appointment: Appointment) -> Plan:
    """Their instruction, or its cancellation. Its brief is empty, so no finding can reach them."""
    kind = LetterKind.CANCELLATION
    said = Instruction(
        appointment=appointment.id,
        to=appointment.supplier.contact,
        trade=appointment.trade,
        appointed_on=case.local(appointment.appointed_at).date(),
    )
    if not appointment.cancelled:
        kind = LetterKind.INSTRUCTION
        particulars = {
            "job": appointment.job,
            "site": appointment.site or _insured_address(case),
            "reach": case.recipient[0],
            "phone": _phone(connection, case),
            "replaces": bool(case.instructions(appointment)),
        }
        said = said.model_copy(update=particulars)
    return Plan(kind=kind, brief=Brief(), instruction=said)


def notice(connection: Connection, case: CaseFile) -> Plan | None:
    """Each appointment or cancellation that is news to the customer, if any is."""
    believed = {
        each.appointment: not each.cancelled
        for draft in case.sent_letters
        if draft.kind is LetterKind.APPOINTMENT_NOTICE
        for each in letters.plan_of(connection, draft).announces
    }
    news = tuple(
        Announcement(
            appointment=each.id,
            trade=each.trade,
            cancelled=each.cancelled,
            **each.supplier.model_dump(include={"name", "email", "phone"}),
        )
        for each in case.appointments
        if believed.get(each.id, False) == each.cancelled
    )
    plan = Plan(kind=LetterKind.APPOINTMENT_NOTICE, brief=Brief(), announces=news)
    return side_plans.on_present_policy(plan, case) if news else None


def _phone(connection: Connection, case: CaseFile) -> str | None:
    """The latest with no caution. There is none when letters go to someone who acts for them."""
    if case.contact and case.contact.name not in (None, case.customer.name, case.claimant.name):
        return None
    return next((each.number for each in phones(connection, case) if not each.caution), None)


def _insured_address(case: CaseFile) -> str:
    if case.product is Product.HOME and case.holder and case.holder.address:
        return case.holder.address
    raise Refusal("The policy does not say where the work is.", "Give the site.")
