"""A claim's appointments, as the desk, the API and the command line show them."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from insurance.suppliers import Appointment, Supplier, Trade
from state.claims import appointments
from state.claims.casefile import CaseFile
from state.db.connection import Connection

Standing = Literal[
    "drafted", "instructed", "not_instructed", "held", "outdated", "reported", "cancelled"
]


class SupplierReply(BaseModel):
    email: int
    received_at: datetime
    text: str


class ShownAppointment(BaseModel):
    id: int
    supplier: Supplier
    trade: Trade
    standing: Standing = Field(
        description="If `held` or `outdated`, the contact that they were given must not be used."
    )
    appointed_at: datetime
    job: str
    site: str | None = Field(description="Null for the address on the policy.")
    unread: bool
    replies: list[SupplierReply]


def shown_appointments(connection: Connection, case: CaseFile) -> list[ShownAppointment]:
    """Only for a handler, since a job, a site or a reply may bear on someone's safety."""
    replies = appointments.replies(connection, case.id) if case.appointments else []
    return [
        ShownAppointment.model_validate(
            dict(each)
            | {"standing": _standing(case, each)}
            | {"replies": [row for row in replies if row["appointment_id"] == each.id]}
        )
        for each in case.appointments
    ]


def _standing(case: CaseFile, appointment: Appointment) -> Standing:
    if appointment.cancelled:
        return "cancelled"
    given = case.instructions(appointment)
    if given and case.on_hold:
        return "held"
    if any(draft.appointment == appointment.id for draft in case.other_drafts):
        return "drafted"
    if appointment.reported:
        return "reported"
    if not given:
        return "not_instructed"
    return "instructed" if given[-1].reach and case.may_be_reached_as_in(given[-1]) else "outdated"
