"""The form on which a senior declares an event, or amends one."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from starlette.datastructures import FormData

from desk.pages.rendering import page, status_of
from desk.server.access import Caller, Posted, Senior
from insurance.checklist import checklist
from insurance.errors import Outdated, Refusal
from insurance.events import Event
from insurance.terms import DEFAULT_ZONE
from insurance.values import digest
from insurance.vocabulary import Peril
from operations.commands.declaring import (
    MAX_PARAGRAPH,
    NO_CAUSE,
    AmendEvent,
    Declared,
    DeclareEvent,
    declare,
)
from state.claims import events

router = APIRouter()

_TYPED = ("code", "first_day", "last_day", "postcodes", "paragraph", "reason")


@router.get("/desk/declare-event")
def blank(
    caller: Senior,
    code: str = "",
    first_day: str = "",
    last_day: str = "",
    perils: Annotated[list[str], Query()] = [],  # noqa: B006
    postcodes: str = "",
) -> Response:
    """The query fills in the form, as a suggested event's link does."""
    given = {"code": code, "first_day": first_day, "last_day": last_day, "postcodes": postcodes}
    ticked = {"perils": perils, "checklist": list(checklist())}
    return _form(caller, {**dict.fromkeys(_TYPED, ""), **given, **ticked})


@router.post("/desk/declare-event")
def add(caller: Senior, form: Posted) -> Response:
    try:
        done = declare(_whole(form), caller.actor, caller.app)
    except Refusal as refusal:
        return _form(caller, _fields(form), refusal=refusal)
    return _standing(caller, done.event, done)


@router.get("/desk/amend-event/{code}")
def show(caller: Senior, code: str) -> Response:
    return _standing(caller, _load(caller, code))


@router.post("/desk/amend-event/{code}")
def amend(caller: Senior, form: Posted, code: str) -> Response:
    event = _load(caller, code)
    try:
        if form.get("seen") != digest(event):
            fix = "Open it in another tab to compare. Saving again replaces it with this."
            raise Outdated(f"{event.code} has changed since you opened it.", fix)
        wanted = _whole(form, code=event.code)
        dropped = {
            "drop_perils": [*{*event.perils} - {*wanted.perils}],
            "drop_postcodes": [*{*event.postcodes} - {*wanted.postcodes}],
        }
        done = declare(AmendEvent.of(dict(wanted) | dropped), caller.actor, caller.app)
    except Refusal as refusal:
        return _form(caller, _fields(form), event, refusal)
    return _standing(caller, done.event, done)


def _load(caller: Caller, code: str) -> Event:
    with caller.app.database.connect() as connection:
        return events.load(connection, code)


def _fields(given: FormData) -> dict[str, object]:
    ticked = {name: [*map(str, given.getlist(name))] for name in ("perils", "checklist")}
    return {**{name: str(given.get(name, "")) for name in _TYPED}, **ticked}


def _whole(form: FormData, **fixed: str) -> DeclareEvent:
    """The form gives all of an event. With every need ticked, its checklist is the usual one."""
    usual = {"checklist": "usual"} if {*form.getlist("checklist")} == {*checklist()} else {}
    return DeclareEvent.of({**_fields(form), **usual, **fixed})


def _standing(caller: Caller, event: Event, done: Declared | None = None) -> Response:
    asked = list(checklist()) if event.checklist is None else event.checklist
    typed = dict(event) | {"postcodes": event.places, "checklist": asked, "reason": ""}
    return _form(caller, typed, event, done=done)


def _form(
    caller: Caller,
    typed: dict[str, object],
    event: Event | None = None,
    refusal: Refusal | None = None,
    done: Declared | None = None,
) -> Response:
    with caller.app.database.connect() as connection:
        entries = events.record(connection, event.code) if event else []
    return page(
        "declare_event.html",
        caller,
        status_of(refusal) if refusal else 200,
        typed=typed,
        event=event,
        seen=digest(event),
        refusal=refusal,
        done=done,
        entries=entries,
        perils=[peril for peril in Peril if peril not in NO_CAUSE],
        needs=checklist(),
        longest=MAX_PARAGRAPH,
        zone=DEFAULT_ZONE,
    )
