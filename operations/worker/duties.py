"""What a worker does with a job. Each can be run again from the start, at any moment."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from cases import meters
from cases.deadlines import clocks
from cases.letters import side_letters
from graph.outages import Postponed
from graph.threads import Threads
from operations import delivery
from state import incidents, jobs
from state.db.database import Database
from state.lists import tallies
from state.settings import Settings

STUCK_AFTER = 6  # attempts
LONGEST_WAIT = 600  # seconds
CAUGHT_UP_A_ROUND = 200  # claims

log = logging.getLogger(__name__)


def wait_after(attempts: int) -> timedelta:
    """No job is given up. One that keeps failing, or killing its worker, is tried less often."""
    return timedelta(seconds=min(2**attempts, LONGEST_WAIT))


class Duties:
    def __init__(self, settings: Settings, database: Database, threads: Threads) -> None:
        self._settings, self._database, self._threads = settings, database, threads

    def advance(self, job: int | None, attempts: int, claim_id: str) -> None:
        """Run the claim to its stop, and send what that released."""
        try:
            with self._database.holding(jobs.lock_of(job)):
                if attempts >= STUCK_AFTER:
                    self._report_stuck(claim_id, attempts)
                self._threads.advance(claim_id, wait=False)
                delivery.deliver_pending(self._database, self._settings, claim_id)
        except Postponed:
            with self._database.connect() as connection:
                jobs.discount_attempt(connection, job)
            raise
        except Exception:
            meters.JOBS.labels("failed").inc()
            log.exception("The claim will be tried again.", extra={"claim_id": claim_id})
            raise
        meters.JOBS.labels("done").inc()
        log.info("The claim is at a stop.", extra={"claim_id": claim_id})

    def make_round(self, job: int | None) -> None:
        """What nobody asks for. A duty that fails holds up no other, and waits for next time."""
        with self._database.holding(jobs.lock_of(job)):
            with self._database.connect() as connection:  # or slow rounds pile up without end
                jobs.drop(connection, jobs.waiting_for(connection, jobs.ROUND))
            with _contained("Drafting for deadlines"):
                side_letters.draft_due(self._database, self._settings)
            with _contained("Delivery"):
                delivery.deliver_pending(self._database, self._settings)
            with _contained("Exporting proposals"):
                delivery.export_proposals(self._database, self._settings)
            with _contained("Adding older claims to the reports"):
                clocks.catch_up(self._database, self._settings, limit=CAUGHT_UP_A_ROUND)
            with _contained("Counting claims for the overview"):
                tallies.catch_up(self._database)

    def _report_stuck(self, claim_id: str, attempts: int) -> None:
        """At most one incident an hour, since a fault of ours could stop every claim at once."""
        key = f"stuck:{datetime.now(UTC):%Y-%m-%dT%H}"
        detail = f"Workers have failed {attempts} times to move this claim. See their logs."
        with self._database.connect() as connection:
            incidents.raise_incident(connection, key, claim_id, "claim_stuck", detail)


@contextmanager
def _contained(work: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("%s failed.", work)
