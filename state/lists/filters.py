"""What a list of claims can be narrowed by."""

from dataclasses import asdict, dataclass
from datetime import date

from psycopg.sql import SQL

from insurance.errors import Refusal
from insurance.events import event_code
from insurance.vocabulary import Peril
from readers.text import storable
from state.claims import events
from state.claims.casefile import Status
from state.db.connection import Connection

_CONDITIONS = {
    "status": SQL("status = %(status)s"),
    "event": SQL("event = %(event)s"),
    "peril": SQL("peril = %(peril)s"),
    "handler": SQL("assigned_to = %(handler)s"),
    "postcode": SQL("postcode = %(postcode)s"),
    "due_on": SQL("id in (select case_id from deadlines where due = %(due_on)s)"),
}


@dataclass(frozen=True)
class Filters:
    """A claim must pass all that are given."""

    status: Status | None = None
    event: str = ""
    peril: Peril | None = None
    handler: str = ""  # a login
    postcode: str = ""
    due_on: date | None = None  # the day of any of its open deadlines

    def conditions(self) -> list[SQL]:
        """On `cases`, with the parameters from `values`."""
        return [_CONDITIONS[name] for name, value in asdict(self).items() if value]

    def values(self, connection: Connection) -> dict[str, object]:
        """Refuses what names nothing, since an empty list would look like an answer."""
        event, handler = event_code(storable(self.event)), storable(self.handler).strip().lower()
        if self.event and not events.find(connection, event):
            raise Refusal(f"There is no event {event}.", "Check the code against the events.")
        if self.handler and not connection.value("select 1 from users where login = %s", [handler]):
            raise Refusal(f"There is no user {handler}.", "Give the handler's login.")
        code = self.postcode
        if code and not (len(code) == 4 and code.isascii() and code.isdigit()):
            raise Refusal("That is not a postcode.", "Give its four digits.")
        return asdict(self) | {"event": event, "handler": handler}


EVERYTHING = Filters()
