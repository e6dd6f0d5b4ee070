"""What the desk does unasked: draft for deadlines, deliver, and finish stalled claims."""

import logging
import threading
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from desk.office import Office
from graph import delivery, side_letters
from state import cases
from state.casefile import Status

EVERY = 60.0  # seconds
MAX_STALLED = 200  # in one round, so that a large import does not hold up letters

_log = logging.getLogger(__name__)


def make_round(office: Office, stop: threading.Event | None = None) -> None:
    """Never raises. What fails is logged, and tried again in the next round."""
    with _contained("Drafting for deadlines"):
        _advance(office, side_letters.draft_due(office.database, office.settings), stop)
    deliver(office)
    with _contained("Exporting proposals"):
        delivery.export_proposals(office.database, office.settings)
    with _contained("Finding stalled claims"):
        with office.database.connect() as connection:
            stalled = cases.listed(connection, Status.ASSESSING)
            stalled += cases.listed(connection, Status.QUEUED)
        _advance(office, stalled[:MAX_STALLED], stop)


def deliver(office: Office, claim_id: str | None = None) -> None:
    """Never raises: the letters stay released, whatever becomes of their delivery."""
    with _contained("Delivery"):
        _advance(office, delivery.deliver_pending(office.database, office.settings, claim_id))


@contextmanager
def running(office: Office, every: float = EVERY) -> Iterator[None]:
    """Rounds in the background, the first at once. Leaving waits for the letter being sent."""
    stop = threading.Event()

    def repeat() -> None:
        while not stop.is_set():
            make_round(office, stop)
            stop.wait(every)

    thread = threading.Thread(target=repeat, name="rounds", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _advance(office: Office, claim_ids: Iterable[str], stop: threading.Event | None = None) -> None:
    for claim_id in dict.fromkeys(claim_ids):
        if stop and stop.is_set():
            return
        with _contained(f"Claim {claim_id}"):
            office.advance(claim_id)


@contextmanager
def _contained(work: str) -> Iterator[None]:
    try:
        yield
    except Exception as fault:
        log_fault(work, fault)


def log_fault(work: str, fault: BaseException) -> None:
    """Its kind and place, without its message, which may quote a customer."""
    places = "".join(traceback.format_tb(fault.__traceback__, -5))
    _log.error("%s failed with %s, at:\n%s", work, type(fault).__name__, places.rstrip())
