"""Declaring an event and amending it, which moves every claim that it bears on."""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from cases.events import rematch
from cases.letters.drafting import require_sound_paragraph
from insurance.actions import Action, permit
from insurance.checklist import checklist
from insurance.errors import Refusal
from insurance.events import Event, event_code, missed
from insurance.values import Value
from insurance.vocabulary import Peril
from operations.actor import Actor
from operations.commands.command import MAX_REASON, Fields, Store
from readers.tables.fields import snake_name
from readers.tables.postcodes import postcodes
from readers.tables.value_parsers import member, moment, words
from readers.text import quoted
from state.claims import events
from state.db.connection import Connection
from state.people.users import Right

MAX_PARAGRAPH = 1_000
NO_CAUSE = {Peril.UNKNOWN, Peril.NO_EVENT}


def _code(typed: str) -> str:
    if not re.fullmatch(r"[A-Z0-9][A-Z0-9_.-]{0,39}", code := event_code(typed)):
        raise ValueError("a code has up to 40 letters, digits and . _ -, such as HAIL-2026-11")
    return code


def _day(value: object) -> date:
    found = moment(value)
    return found.date() if isinstance(found, datetime) else found


def _each(read: Callable[[str], Iterable[str]]) -> Callable[[object], list[str]]:
    """Reads one value or a list of them, where any may hold several."""

    def listed(value: object) -> list[str]:
        given = value if isinstance(value, list | tuple) else [value]
        parts = (part.strip() for each in given for part in re.split(r"[,;|]", words(each)))
        return sorted({found for part in parts if part for found in read(part)})

    return listed


def _perils(typed: str) -> list[Peril]:
    names = [typed] if snake_name(typed) in list(Peril) else typed.split()
    found = [member(Peril, name) for name in names]
    if NO_CAUSE & {*found}:
        raise ValueError(f"{quoted(typed)} is no cause of a loss")
    return found


def _checklist(value: object) -> object:
    needs = _each(lambda typed: [snake_name(typed)])(value)
    if needs in (["usual"], ["none"]):
        return "usual" if needs == ["usual"] else ()
    if unknown := [need for need in needs if need not in checklist()]:
        raise ValueError(f"{quoted(unknown[0])} is not usual, none or of {', '.join(checklist())}")
    return needs


Day = Annotated[date, BeforeValidator(_day)]
Perils = Annotated[tuple[Peril, ...], BeforeValidator(_each(_perils))]
Postcodes = Annotated[
    tuple[str, ...], BeforeValidator(_each(postcodes)), Field(description="Or 2150-2155.")
]
Checklist = Annotated[
    tuple[str, ...] | Literal["usual"],
    BeforeValidator(_checklist),
    Field(description="Of the evidence that a claim's peril needs, all that is to be asked for."),
]
Paragraph = Annotated[
    str,
    Field(max_length=MAX_PARAGRAPH, description="For its claims' letters. Empty is none."),
    AfterValidator(lambda text: " ".join(text.split())),
]


class Declared(Value):
    """An event as it now stands, and what that did to claims."""

    event: Event
    joined: int
    left: int
    redrafting: int = Field(description="Claims that are queued to have their first draft redone.")
    near_misses: dict[str, int] = Field(
        description="Claims in its postcodes and in no event: by peril, those of its days, and as"
        " `undated`, those of its perils with no day of loss."
    )

    @property
    def lines(self) -> list[str]:
        """The same in words."""
        said = {
            f"Claims that joined: {self.joined:,}.": True,
            f"Claims that left: {self.left:,}.": self.left,
            missed(self.near_misses): self.near_misses,
            f"First drafts to be redone: {self.redrafting:,}.": self.redrafting,
        }
        return [line for line, holds in said.items() if holds]


class EventCommand(Fields):
    """One action on an event."""

    action: ClassVar[Action]  # its entry in the event's record
    right: ClassVar[Right] = Right.OVERSEE

    code: Annotated[str, AfterValidator(_code)]
    reason: str = Field("", max_length=MAX_REASON, description="For the event's record.")

    def outcome(self, connection: Connection, actor: Actor) -> Event:
        """The event as this would leave it."""
        raise NotImplementedError


class DeclareEvent(EventCommand):
    """Declare an event. Matching claims join it, whether they were lodged before or after."""

    action = Action("declare_event")

    first_day: Day
    last_day: Day
    perils: Perils
    postcodes: Postcodes
    checklist: Checklist = "usual"
    paragraph: Paragraph = ""

    def outcome(self, connection: Connection, actor: Actor) -> Event:
        standing = events.find(connection, self.code)
        event = Event(
            **self.model_dump(exclude={"reason", "checklist"}),
            checklist=None if self.checklist == "usual" else self.checklist,
            declared_by=standing.declared_by if standing else actor.name,
        )
        if standing not in (None, event):
            cause = f"Event {self.code} is already declared, with other details."
            raise Refusal(cause, "Amend it, or use another code.")
        return event


class AmendEvent(EventCommand):
    """Amend an event. Perils and postcodes are added, and whatever is not given stays as it is."""

    action = Action("amend_event")

    first_day: Day | None = None
    last_day: Day | None = None
    perils: Perils = ()
    postcodes: Postcodes = ()
    drop_perils: Perils = ()
    drop_postcodes: Postcodes = ()
    checklist: Checklist | None = None
    paragraph: Paragraph | None = None

    def outcome(self, connection: Connection, actor: Actor) -> Event:
        event = events.load(connection, self.code)
        changes = self.model_dump(include={*Event.model_fields}, exclude_none=True) | {
            "perils": sorted({*event.perils, *self.perils} - {*self.drop_perils}),
            "postcodes": sorted({*event.postcodes, *self.postcodes} - {*self.drop_postcodes}),
        }
        if self.checklist == "usual":
            changes["checklist"] = None
        return Event.model_validate(dict(event) | changes)


def declare(command: EventCommand, actor: Actor, store: Store) -> Declared:
    """Commit the event with its entry, its claims' entries, and a job for each draft to redo.

    The same again changes nothing.
    """
    actor.require(command.right)
    permit(command.action, actor.name)
    with store.database.connect() as connection:
        with connection.transaction():
            events.lock(connection)
            was, event = events.find(connection, command.code), command.outcome(connection, actor)
            _require_whole(event)
            if event.paragraph and not (was and was.paragraph == event.paragraph):
                require_sound_paragraph(event.paragraph, store.settings)
            if event != was:
                events.keep(connection, event, actor, command.action, command.reason)
            first = rematch(connection, events.lock_claims_near(connection, event))
        with connection.transaction():  # a claim that was lodged meanwhile could not see the event
            late = rematch(connection, events.lock_claims_near(connection, event))
        return Declared(
            event=event,
            joined=first.joined + late.joined,
            left=first.left + late.left,
            redrafting=len({*first.queued, *late.queued}),
            near_misses=events.near_misses(connection, event),
        )


def _require_whole(event: Event) -> None:
    if event.last_day < event.first_day:
        cause = f"The event would end on {event.last_day}, before it starts on {event.first_day}."
        raise Refusal(cause, "Check the dates. The day comes before the month.")
    if not (event.perils and event.postcodes):
        raise Refusal("An event needs a peril and a postcode.", "Give at least one of each.")
