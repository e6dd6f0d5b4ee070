"""The page that takes one action on the claims ticked in the queue, or on all of an event's."""

from fastapi import APIRouter, Response
from starlette.datastructures import FormData

from desk.pages.rendering import page, status_of
from desk.server.access import Caller, Handler, Posted, posted_values
from insurance.errors import Refusal
from insurance.events import event_code
from insurance.suppliers import Trade
from operations.commands import many
from operations.commands.catalogue import typed_fields
from operations.commands.many import Report, Selection
from state.claims import events
from state.lists import event_figures, queue, tallies
from state.products import suppliers

router = APIRouter()


@router.get("/desk/many")
def show(caller: Handler, event: str = "", make_safe: bool = False) -> Response:
    """All of an event's open claims, or only those to make safe."""
    if make_safe:
        with tallies.current(caller.app.database) as connection:
            unsafe = event_figures.make_safe(connection, events.load(connection, event).code)
        return _page(caller, Selection.of({}), unsafe, FormData())
    selection = Selection.of({"event": event_code(event) or None})
    return _page(caller, selection, selection.claim_ids(caller.app), FormData())


@router.post("/desk/many")
def act(caller: Handler, form: Posted) -> Response:
    """With no `action`, it offers them. A `claim` may hold several ids, with spaces between."""
    claims = " ".join(posted_values(form, "claim")).split()
    if not (claims or form.get("event")):
        raise Refusal("No claim is selected.", "Go back and tick some first.")
    selection = Selection.of({"claims": claims, "event": form.get("event") or None})
    chosen = selection.claim_ids(caller.app)
    if not (action := str(form.get("action", ""))):
        return _page(caller, selection, chosen, form)
    try:
        kind = many.named(action)
        command = kind.of(typed_fields(kind, lambda field: posted_values(form, field)))
        report = caller.act_on_many(command, chosen)
    except Refusal as refusal:
        return _page(caller, selection, chosen, form, refusal=refusal)
    # Only the refused are offered again, so that a second try repeats nothing.
    return _page(caller, Selection.of({}), list(report.refused), form, report)


def _page(
    caller: Caller,
    selection: Selection,
    chosen: list[str],
    form: FormData,
    report: Report | None = None,
    refusal: Refusal | None = None,
) -> Response:
    with caller.app.database.connect() as connection:
        handlers = queue.handlers(connection)
        panel = [each for each in suppliers.listed(connection) if each.active]
    typed = {name: "".join(posted_values(form, name)) for name in form}
    earlier = typed.get("done", "")
    return page(
        "many.html",
        caller,
        status_of(refusal) if refusal else 200,
        event=selection.event,
        chosen=chosen,
        handlers=handlers,
        suppliers=panel,
        trades=list(Trade),
        typed=typed,
        done=int(earlier) if earlier.isdecimal() and len(earlier) < 10 else 0,
        report=report,
        refusal=refusal,
    )
