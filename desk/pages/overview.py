"""How the desk is doing, and the incidents that need someone."""

from datetime import UTC, datetime, timedelta

from fastapi import APIRouter, Response

from cases.deadlines import clocks
from desk.pages import charts
from desk.pages.rendering import claim_path, page, see, status_of
from desk.server.access import Caller, Handler, Posted, Reader, Senior
from insurance.errors import Refusal
from insurance.terms import DEFAULT_ZONE
from operations.commands import recovery
from operations.commands.claim import Retry
from operations.commands.command import MAX_REASON
from readers.text import storable
from state import incidents
from state.lists import overview, tallies

router = APIRouter()

PERIODS = (7, 30, 90, 365)
USUAL_PERIOD = 30
SHOWN_INCIDENTS = 50


@router.get("/desk/overview")
def show(caller: Reader, days: str = "") -> Response:
    return _overview(caller, {str(period): period for period in PERIODS}.get(days, USUAL_PERIOD))


@router.post("/desk/overview/resolve")
def resolve(caller: Senior, form: Posted) -> Response:
    app = caller.app
    incident, reason = str(form.get("incident", "")), storable(str(form.get("reason", "")))
    try:
        if not incident.isdecimal() or len(incident) > 18 or len(reason) > MAX_REASON:
            fix = f"Choose an incident, with a reason of at most {MAX_REASON:,} characters."
            raise Refusal("Nothing was resolved.", fix)
        try:
            recovery.resolve_incident(app.database, int(incident), caller.actor, reason)
        except Refusal as refusal:
            raise Refusal(refusal.cause, "Somebody may have resolved it already.") from None
        if form.get("retry"):
            recovery.retry_failed(app, caller.actor, reason)
    except Refusal as refusal:
        return _overview(caller, USUAL_PERIOD, refusal)
    return see("/desk/overview")


@router.post("/desk/overview/retry")
def retry(caller: Handler, form: Posted) -> Response:
    claim_id = storable(str(form.get("claim_id", "")))
    try:
        caller.act(Retry.of({"reason": form.get("reason", "")}), claim_id)
    except Refusal as refusal:
        return _overview(caller, USUAL_PERIOD, refusal)
    return see(claim_path(claim_id))


def _overview(caller: Caller, days: int, refusal: Refusal | None = None) -> Response:
    moment, near = datetime.now(UTC), clocks.at_risk_until(caller.app.settings)
    with tallies.current(caller.app.database) as connection:
        period = overview.received(connection, moment - timedelta(days=days))
        now = [
            charts.at_risk(overview.at_risk(connection, clocks.today(), near)),
            charts.ages(overview.ages(connection, moment)),
        ]
        unresolved = incidents.listed(connection, resolved_too=False)
    lately = [
        charts.outcomes(period.outcomes),
        charts.closures(period.closures),
        charts.changes(period.changes),
        charts.waits("Wait for a first letter", period.letter_waits),
        charts.waits("Wait for a decision", period.decision_waits),
    ]
    return page(
        "overview.html",
        caller,
        status_of(refusal) if refusal else 200,
        now=now,
        lately=lately,
        received=sum(period.outcomes.values()),
        days=days,
        periods=PERIODS,
        incidents=unresolved[:SHOWN_INCIDENTS],
        unresolved=len(unresolved),
        max_reason=MAX_REASON,
        zone=DEFAULT_ZONE,
        refusal=refusal,
    )
