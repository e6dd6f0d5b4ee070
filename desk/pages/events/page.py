"""The list of events, with those that recent claims suggest, and each event's own page."""

from urllib.parse import urlencode

from fastapi import APIRouter, Response

from cases.deadlines import clocks
from desk.pages.events.event_charts import event_charts
from desk.pages.rendering import page
from desk.server.access import Reader
from insurance.clusters import Cluster, clusters
from insurance.events import missed
from insurance.terms import DEFAULT_ZONE
from state.claims import events
from state.lists import event_figures, tallies

router = APIRouter()

SHOWN_CLUSTERS, SHOWN_UNSAFE = 5, 10


@router.get("/desk/events")
def listed(caller: Reader) -> Response:
    with tallies.current(caller.app.database) as connection:
        declared = [
            (event, event_figures.figures(connection, event.code))
            for event in events.listed(connection)
        ]
        losses = event_figures.outside_events(connection)
    suggested = [(each, _declaring(each)) for each in clusters(losses)[:SHOWN_CLUSTERS]]
    return page("events.html", caller, declared=declared, suggested=suggested)


@router.get("/desk/events/{code}")
def show(caller: Reader, code: str) -> Response:
    with tallies.current(caller.app.database) as connection:
        event = events.load(connection, code)
        figures = event_figures.figures(connection, event.code)
        unsafe = event_figures.oldest_to_make_safe(connection, event.code, SHOWN_UNSAFE)
        near_misses = events.near_misses(connection, event)
    days = clocks.today(), clocks.at_risk_until(caller.app.settings)
    shown = figures.claims and event_charts(
        event.code, figures, *days, by_postcode=caller.sees_safety
    )
    return page(
        "event.html",
        caller,
        event=event,
        figures=figures,
        unsafe=unsafe,
        missed=missed(near_misses),
        charts=shown,
        zone=DEFAULT_ZONE,
    )


def _declaring(cluster: Cluster) -> str:
    """The address of the form, filled in."""
    fields = {name: getattr(cluster, name) for name in ("code", "first_day", "last_day", "perils")}
    fields["postcodes"] = " ".join(cluster.postcodes)
    return f"/desk/declare-event?{urlencode(fields, doseq=True)}"
