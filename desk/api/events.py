"""Declared events, and what their claims add up to."""

from datetime import date

from fastapi import APIRouter
from pydantic import Field

from desk.api.wire import Route
from desk.server.access import ApiReader
from insurance.events import Event
from state.claims import events
from state.lists import event_figures, tallies
from state.lists.event_figures import EventFigures

router = APIRouter(route_class=Route, tags=["Events"])


class ListedEvent(Event):
    claims: int
    exposure: str = Field(description="The sum of the estimates, in dollars.")
    no_estimate: int = Field(description="How many of its claims have none.")


class EventResult(ListedEvent):
    make_safe: list[str] = Field(description="Open claims with that flag, the oldest first.")
    outcomes: dict[str, int] = Field(description='By position on cover, or "" for none.')
    by_postcode: dict[str, int] = Field(description='"" is for none.')
    lodged: dict[date, int] = Field(description="The claims received each day.")
    due: dict[date, int] = Field(description="The open deadlines that fall on each day.")


@router.get("/events", operation_id="list_events")
def list_events(caller: ApiReader) -> list[ListedEvent]:
    """The latest first."""
    with tallies.current(caller.app.database) as connection:
        found = events.listed(connection)
        return [_listed(each, event_figures.figures(connection, each.code)) for each in found]


@router.get("/events/{code}", operation_id="read_event")
def read_event(caller: ApiReader, code: str) -> EventResult:
    """The event and its figures. `GET /api/claims?event=CODE` lists its claims."""
    with tallies.current(caller.app.database) as connection:
        event = events.load(connection, code)
        figures = event_figures.figures(connection, event.code)
        unsafe = event_figures.make_safe(connection, event.code)
    return EventResult(
        **dict(_listed(event, figures)),
        make_safe=unsafe,
        outcomes=figures.outcomes,
        by_postcode=figures.postcodes,
        lodged=figures.lodged,
        due=figures.due,
    )


def _listed(event: Event, figures: EventFigures) -> ListedEvent:
    return ListedEvent(
        **dict(event),
        claims=figures.claims,
        exposure=f"{figures.exposure:.2f}",
        no_estimate=figures.no_estimate,
    )
