"""What the queue's address asks for."""

from datetime import date
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Depends
from pydantic import BaseModel, Field, ValidationError

from insurance.errors import Refusal
from insurance.events import event_code
from insurance.vocabulary import Peril
from state.claims.casefile import Status
from state.lists.filters import EVERYTHING, Filters
from state.lists.queue import View

Short = Annotated[str, Field(max_length=200)]


class Filter(BaseModel):
    """It goes with every form and link, so that a page comes back as it was."""

    view: View | None = None
    status: Status | None = None
    event: Short = ""
    peril: Peril | None = None
    handler: Short = ""
    postcode: Short = ""
    due_on: date | None = None
    q: Short = ""
    after: str = ""

    @property
    def only(self) -> Filters:
        return Filters(**self.model_dump(exclude={"view", "q", "after"}))

    @property
    def narrowed(self) -> bool:
        return bool(self.q) or self.only != EVERYTHING

    @property
    def shown(self) -> View:
        """Whoever searches wants the claim, whether or not it is waiting."""
        return self.view or (View.ALL if self.narrowed else View.WAITING)

    def path(self, base: str = "/desk/", **changes: str) -> str:
        chosen = self.model_dump(mode="json") | changes
        return f"{base}?{urlencode({k: v for k, v in chosen.items() if v})}".rstrip("?")


def _asked(
    *,
    view: str = "",
    status: str = "",
    event: str = "",
    peril: str = "",
    handler: str = "",
    postcode: str = "",
    due_on: str = "",
    q: str = "",
    after: str = "",
) -> Filter:
    """Each is taken as text, since a form sends an empty value for "any"."""
    given = {"view": view, "status": status, "event": event_code(event), "peril": peril, "q": q}
    given |= {"handler": handler.lower(), "postcode": postcode, "due_on": due_on, "after": after}
    try:
        return Filter.model_validate({k: v.strip() for k, v in given.items() if v.strip()})
    except ValidationError as error:
        raise Refusal.of(error, "Go back to the queue and choose again.") from None


Asked = Annotated[Filter, Depends(_asked)]
