"""Commands that appoint a supplier, cancel an appointment, and deal with what a supplier sends."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from cases.deadlines.deadline_events import ClockEffect
from cases.letters import drafting
from cases.suppliers import plans
from insurance.actions import Action
from insurance.claim import Line
from insurance.errors import Refusal
from insurance.letters.jobs import job_faults
from insurance.letters.plan import Subject
from insurance.suppliers import Appointment, Supplier, SupplierId, Trade
from operations.commands.command import CaseCommand, Context, Detail, Id
from operations.commands.delivery import StopLetter
from readers.tables.value_parsers import member
from state.claims import appointments, letters
from state.claims.casefile import CaseFile
from state.products import suppliers
from state.transfers.outbox import Delivery

MAX_JOB = 2_000


class Appoint(CaseCommand):
    """Appoint a supplier, and draft their instruction and a notice to the customer.

    Appointing them again changes the job or the site, and drafts a new instruction.
    """

    action = Action("appoint", "Instructed {supplier} as {trade}", "appointed a supplier")
    clock_effect = ClockEffect.APPOINTS

    supplier: SupplierId
    trade: Annotated[Trade, BeforeValidator(lambda given: member(Trade, str(given)))] | None = (
        Field(None, description="Needed if the supplier has several.")
    )
    job: str = Field(min_length=1, max_length=MAX_JOB)
    site: Line | None = Field(None, description="The address on a home policy, if not given.")

    def subject(self, case: CaseFile) -> Subject:
        return Subject.APPOINTMENT

    def apply(self, on: Context) -> Detail:
        supplier, case = suppliers.named(on.change.connection, self.supplier), on.case
        trade = self._trade(supplier)
        if supplier.email.casefold() in case.customers_channels:
            raise Refusal(f"{supplier.name} has the customer's own address.", "Appoint another.")
        if not (job := self._job):
            raise Refusal("The job is empty.", "Say what you want the supplier to do.")
        if faults := [*job_faults(job), *job_faults(self.site or "")]:
            listed = "".join(f"\n- {fault}" for fault in faults)
            raise Refusal(f"The job did not pass its check:{listed}\n", "Mend these and try again.")
        number = appointments.appoint(on.change, supplier, trade, job, self.site)
        again = any(each.id == number for each in case.appointments)
        return _write(on, number) | {"again": again}

    @property
    def _job(self) -> str:
        return "\n".join(filter(str.strip, self.job.strip().splitlines()))

    def _trade(self, supplier: Supplier) -> Trade:
        if not supplier.active:
            raise Refusal(f"{supplier.name} is no longer in use.", "Appoint another.")
        fitting = [each for each in supplier.trades if self.trade in (each, None)]
        if len(fitting) != 1:
            cause = f"{supplier.name} is listed as {' and '.join(supplier.trades)}."
            raise Refusal(cause, "Give a trade from those.")
        return fitting[0]


class AppointOnce(Appoint):
    """Appoint a supplier wherever they have not been. An appointment that stands is left alone."""

    listed = False

    def perform(self, on: Context) -> bool:
        for each in on.case.appointments:
            theirs = each.supplier.id == self.supplier and self.trade in (each.trade, None)
            if theirs and not each.cancelled:
                if each.job == self._job and self.site in (each.site, None):
                    return False
                cause = f"{on.case.id} already has {each.supplier.name}, for another job or site."
                raise Refusal(cause, "To replace that, appoint them on that claim alone.")
        return super().perform(on)


class CancelAppointment(CaseCommand):
    """Cancel an appointment, and draft a letter to whoever had been told of it."""

    action = Action(
        "cancel_appointment", "Cancelled {supplier} as {trade}", "cancelled an appointment"
    )
    clock_effect = ClockEffect.DISCHARGES
    delivers = True

    appointment: Id

    def subject(self, case: CaseFile) -> Subject:
        return Subject.APPOINTMENT

    def apply(self, on: Context) -> Detail:
        if (appointment := on.case.appointment(self.appointment)).cancelled:
            cause = f"Appointment {appointment.id} is already cancelled."
            raise Refusal(cause, "There is nothing to cancel.")
        appointments.cancel(on.change, appointment.id)
        return _write(on, appointment.id)


class ReadSupplier(CaseCommand):
    """Say that you have read what a supplier sent, and whether an assessor's report has come."""

    action = Action("read_supplier", "Read what {supplier} sent", "read what a supplier sent")
    clock_effect = ClockEffect.DISCHARGES

    appointment: Id
    report: bool = Field(False, description="The assessor's report has come, by any means.")

    def subject(self, case: CaseFile) -> Subject:
        return Subject.APPOINTMENT

    def allowed_when_closed(self, case: CaseFile) -> bool:
        return True

    def apply(self, on: Context) -> Detail:
        appointment = on.case.appointment(self.appointment)
        if self.report and (appointment.trade is not Trade.ASSESSOR or appointment.reported):
            cause = f"No report is owed by {appointment.supplier.name}."
            raise Refusal(cause, "Mark what they sent as read, without a report.")
        if not (self.report or appointment.unread):
            cause = f"Nothing from {appointment.supplier.name} is unread."
            raise Refusal(cause, "If their report has come another way, say so.")
        appointments.mark_read(on.change, appointment.id, reported=self.report)
        return _about(appointment) | {"report": self.report}


def _about(appointment: Appointment) -> Detail:
    """Without the job or the site, which only a handler may read."""
    name = appointment.supplier.name
    return {"appointment": appointment.id, "supplier": name, "trade": appointment.trade}


def _write(on: Context, number: int) -> Detail:
    """Replace the letters to and about this supplier that have yet to go."""
    change = on.change
    for draft in on.case.drafts:
        if draft.appointment == number and draft.delivery == Delivery.PENDING:
            StopLetter(draft=draft.hash, version=None, reason="").perform(on)
        elif draft.state == "open" and (
            draft.appointment == number or draft.subject is Subject.APPOINTMENT
        ):
            letters.withdraw(change, draft)
    case = change.reread()
    appointment = case.appointment(number)
    subject, due = Subject(appointment.trade), []
    if not appointment.cancelled or case.instructions(appointment):
        if waiting := case.open_on(subject):
            cause = f"A letter to {waiting.recipient.name} is waiting, {waiting.hash[:12]}."
            raise Refusal(cause, "Release or reject that one first.")
        due.append((subject, plans.to_supplier(change.connection, case, appointment)))
    if notice := plans.notice(change.connection, case):
        due.append((Subject.APPOINTMENT, notice))
    drafted = [
        letters.add_draft(change, case, plan, drafting.sound_text(plan, case, on.settings), about)
        for about, plan in due
    ]
    return _about(appointment) | {"drafts": drafted}
