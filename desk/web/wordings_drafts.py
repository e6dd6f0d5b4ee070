"""A draft wording as a whole: its progress, its name, and its publication."""

from contextlib import suppress

from fastapi import APIRouter, BackgroundTasks, Response
from pydantic import ValidationError
from starlette.datastructures import FormData

from desk.office import Office
from desk.web.access import Caller, Posted, Senior
from desk.web.pages import page, see, status_of
from desk.web.wordings_form import typed
from graph import loading
from insurance.errors import Outdated, Refusal
from insurance.values import digest
from insurance.vocabulary import Product
from readers.wording_drafts import as_yaml
from state import wording_drafts

router = APIRouter(prefix="/desk/wordings/drafts/{draft_id:int}")

_DESCRIBING = ("id", "title", "edition", "product", "amends", "losses_from")


@router.get("")
def draft(caller: Senior, draft_id: int) -> Response:
    return _page(caller, draft_id)


@router.get("/file")
def wording_file(caller: Senior, draft_id: int) -> Response:
    with caller.office.database.connect() as connection:
        wording = wording_drafts.wording(connection, wording_drafts.find(connection, draft_id))
    saved_as = {"content-disposition": f'attachment; filename="{wording.id}.yaml"'}
    return Response(as_yaml(wording), headers=saved_as, media_type="application/yaml")


@router.post("/describe")
def describe(caller: Senior, form: Posted, draft_id: int) -> Response:
    changed = {name: typed(form, name) or None for name in _DESCRIBING}
    try:
        with caller.office.database.connect() as connection, connection.transaction():
            found = wording_drafts.lock(connection, draft_id)
            if form.get("seen") != digest(found.header):
                cause = "Somebody changed these details while you had them open."
                raise Outdated(cause, "Theirs head this page. Save again to replace them.")
            clauses = wording_drafts.wording(connection, found).clauses
            wording_drafts.describe(connection, draft_id, found.holding(*clauses, **changed))
    except ValidationError as error:
        fix = "An id is letters, digits, dots and dashes, and only the last two may be empty."
        return _page(caller, draft_id, Refusal.of(error, fix), form)
    except Refusal as refusal:
        return _page(caller, draft_id, refusal, form)
    return see(f"/desk/wordings/drafts/{draft_id}")


@router.post("/publish")
def publish(caller: Senior, form: Posted, draft_id: int, later: BackgroundTasks) -> Response:
    """Publishes exactly what their page stood for. After a crash, doing it again completes it."""
    database = caller.office.database
    try:
        with database.connect() as connection, connection.transaction():
            found = wording_drafts.lock(connection, draft_id)
            wording = wording_drafts.wording(connection, found)
            if form.get("seen") != wording.hash:
                raise Outdated("The draft has changed since you opened it.", "Check it again.")
            if found.waiting and "unconfirmed" not in form:
                cause = f"Clauses with unconfirmed rules: {found.waiting:,}."
                raise Refusal(cause, "Review them, or tick the box to publish them as they are.")
            if any(row["draft"] for row in wording_drafts.published(connection, wording.id)):
                raise Refusal(f"{wording.id} is already published.", "Give this one a new id.")
            _, claims = loading.publish(database, wording)
            wording_drafts.mark_published(connection, draft_id, wording.id, caller.actor)
    except Refusal as refusal:
        return _page(caller, draft_id, refusal)
    later.add_task(_reassess, caller.office, claims)
    return see(f"/desk/wordings/published/{wording.id}?reassessing={len(claims)}")


@router.post("/discard")
def discard(caller: Senior, form: Posted, draft_id: int) -> Response:
    with caller.office.database.connect() as connection, connection.transaction():
        wording_drafts.lock(connection, draft_id)
        wording_drafts.discard(connection, draft_id)
    return see("/desk/wordings")


def _reassess(office: Office, claims: list[str]) -> None:
    for claim_id in claims:
        with suppress(Refusal):  # it stays queued, and must not hold up the rest
            office.advance(claim_id)


def _page(
    caller: Caller, draft_id: int, refusal: Refusal | None = None, form: FormData | None = None
) -> Response:
    with caller.office.database.connect() as connection:
        found = wording_drafts.find(connection, draft_id)
        if found.published_as and not refusal:
            return see(f"/desk/wordings/published/{found.published_as}")
        wording = wording_drafts.wording(connection, found)
        pages = wording_drafts.pages(connection, draft_id)
    return page(
        "wordings_draft.html",
        caller,
        status_of(refusal) if refusal else 200,
        draft=found,
        wording=wording,
        pages={row["page"]: row for row in pages},
        waiting=[row for row in pages if row["waiting"]],
        unproven=[row["page"] for row in pages if row["unproven"]],
        fields={n: typed(form, n) if form else found.header[n] or "" for n in _DESCRIBING},
        seen=digest(found.header),
        products=list(Product),
        refusal=refusal,
    )
