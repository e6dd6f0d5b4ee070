"""For a load balancer and for Prometheus. These need no sign-in, and give only counts."""

from collections.abc import Callable, Iterator

import psycopg
from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.registry import Collector

from cases.deadlines import clocks
from state import incidents, jobs
from state.claims import cases, deadlines
from state.claims.casefile import Status
from state.db.connection import is_standby
from state.db.database import Database
from state.transfers import outbox

_UNREACHABLE = "The database cannot be reached.\n"


def routes(database: Database, alive: Callable[[], bool]) -> APIRouter:
    router, stored = APIRouter(include_in_schema=False), CollectorRegistry()
    stored.register(_Stored(database))

    @router.get("/healthz")
    async def health() -> Response:
        """Says nothing of the database, since restarting this process would not mend that."""
        return PlainTextResponse(*(("ok\n", 200) if alive() else ("The worker has died.\n", 503)))

    @router.get("/readyz")
    def readiness() -> Response:
        """An open breaker leaves it ready, since lodging and review go on."""
        try:
            standby = is_standby(database.conninfo)
        except psycopg.OperationalError:
            return PlainTextResponse(_UNREACHABLE, 503)
        return PlainTextResponse(*(("The database is a standby.\n", 503) if standby else ("ok\n",)))

    @router.get("/metrics")
    def metrics() -> Response:
        try:
            figures = generate_latest(REGISTRY) + generate_latest(stored)
        except psycopg.OperationalError:
            return PlainTextResponse(_UNREACHABLE, 503)
        return Response(figures, media_type=CONTENT_TYPE_LATEST)

    return router


class _Stored(Collector):
    """Read at each scrape, so every process gives the same."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def collect(self) -> Iterator[Gauge]:
        with self._database.connect() as connection:
            counts, backlog = cases.count_by_status(connection), jobs.backlog(connection)
            unresolved = [row["kind"] for row in incidents.listed(connection, resolved_too=False)]
            unsent = len(outbox.unsent(connection))
            late = deadlines.count_overdue(connection, clocks.today())
        claims = Gauge("claimsdesk_claims", "Claims.", labels=["status"])
        for status in Status:
            claims.add_metric([status], counts.get(status, 0))
        yield claims
        for name, meaning, value in (
            ("jobs_waiting", "Jobs that no worker has taken.", backlog["waiting"]),
            ("jobs_running", "Jobs under way.", backlog["running"]),
            ("oldest_job_seconds", "The age of the oldest job.", backlog["oldest"]),
            ("breaker_open", "1 while no agent may run.", incidents.BREAKER in unresolved),
            ("incidents_open", "Unresolved incidents.", len(unresolved)),
            ("letters_unsent", "Released letters that are still to go.", unsent),
            ("deadlines_overdue", "Deadlines past their day.", late),
        ):
            yield Gauge(f"claimsdesk_{name}", meaning, value)
