"""The customer's own account of a claim, as it stood at a version."""

from datetime import datetime
from zoneinfo import ZoneInfo

from insurance.claim import Account, Message, localise
from state.casefile import Form
from state.connection import Connection


def load(connection: Connection, claim_id: str, version: int, zone: str) -> Account:
    rows = connection.rows(
        "select form, number, text, received_at from accounts join messages using (case_id)"
        " where case_id = %s and added_in <= %s order by number",
        [claim_id, version],
    )
    form, local = Form.model_validate(rows[0]["form"]), ZoneInfo(zone)
    lost = form.loss_date
    return Account(
        messages=tuple(
            Message(
                number=r["number"], text=r["text"], received_at=localise(r["received_at"], local)
            )
            for r in rows
        ),
        zone=zone,
        loss_date=localise(lost, local) if isinstance(lost, datetime) else lost,
        amount=form.amount,
        items=form.items,
        answers=form.answers,
    )
