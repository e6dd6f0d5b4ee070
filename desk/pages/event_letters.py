"""The page on which a senior reads each of an event's first letters once, and releases them."""

from urllib.parse import quote, urlencode

from fastapi import APIRouter, Response

from cases.letters.batches import eligible_letters
from desk.pages.rendering import page, see, status_of
from desk.server.access import Caller, Handler, Posted, Senior
from insurance.errors import Refusal
from insurance.letters.slots import Slot
from operations.commands.batches import ReleaseBatch, approved_batch
from state.people.users import Right

router = APIRouter()

_PATH = "/desk/events/{code}/letters"


@router.get(_PATH)
def show(caller: Handler, code: str, batch: str = "") -> Response:
    """`batch` is one that has just been released, to say how it stands."""
    return _page(caller, code, batch)


@router.post(_PATH)
def release(caller: Senior, form: Posted, code: str) -> Response:
    try:
        command = ReleaseBatch.of({"event": code, "batch": str(form.get("batch", ""))})
        caller.release(command)
    except Refusal as refusal:
        return _page(caller, code, refusal=refusal)
    return see(f"{_PATH.format(code=quote(code, safe=''))}?{urlencode({'batch': command.batch})}")


def _page(caller: Caller, code: str, asked: str = "", refusal: Refusal | None = None) -> Response:
    with caller.app.database.snapshot() as connection:
        batch = eligible_letters(connection, code)
        approved = approved_batch(connection, code, asked) if asked else None
    return page(
        "event_letters.html",
        caller,
        status_of(refusal) if refusal else 200,
        batch=batch,
        texts=batch.by_wording(),
        slots=list(Slot),
        asked=asked,
        approved=approved,
        releases=caller.actor.may(Right.OVERSEE),
        refusal=refusal,
    )
