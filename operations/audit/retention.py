"""What is let go of once a claim is closed: its checkpoints, and its personal information."""

from langgraph.checkpoint.postgres import PostgresSaver

from cases.deadlines import clocks
from checkpoints.saver import prepare
from graph.reimbursement.threads import thread_of
from insurance.errors import Refusal
from operations.audit import saved_inputs
from operations.delivery import export, folder
from readers.text import storable
from state.audit import erasure
from state.audit.record import Actor
from state.claims import threads
from state.claims.change import case_transaction
from state.db.connection import Connection
from state.db.database import Database
from state.lists import tallies
from state.settings import Settings
from state.transfers import unfiled_mail


def erase(
    database: Database, settings: Settings, claim_id: str, person: Actor, reason: str = ""
) -> int:
    """The case and its threads go in one transaction, while no run is under way.

    Its files go before that commits, so a claim is never called erased while one is left.
    Returns how many files were deleted or rewritten.
    """
    prepare(database)
    files = 0
    with database.holding(claim_id), case_transaction(database, claim_id) as change:
        connection = change.connection
        clocks.refresh(change, settings, change.case)
        erasure.erase(change, person, storable(reason))
        _delete(connection, threads.ever_had(connection, claim_id))
        _delete_refused_inputs(connection, claim_id)
        files += export.remove_rows(database, settings, claim_id)
        outbox = settings.home / settings.mail.folder.expanduser()
        released = erasure.released_drafts(connection, claim_id)
        files += folder.remove_letters(outbox, claim_id, released)
    tallies.catch_up(database)  # which held its postcode and estimate
    return files


def erase_expense(database: Database, expense_id: str) -> None:
    """An expense claim is nothing but its thread, and has no record."""
    prepare(database)
    thread = thread_of(storable(expense_id))
    with database.holding(thread) as held, held.connection.transaction():
        if not threads.exists(held.connection, thread):
            fix = "Give its claim_id as `reimburse` printed it."
            raise Refusal(f"There is no expense claim {expense_id}.", fix)
        _delete(held.connection, [thread])


def prune(database: Database) -> int:
    """How many closed claims lost their checkpoints. A thread is only a position: no fact goes."""
    prepare(database)
    with database.connect() as connection:
        closed = threads.closed_with_checkpoints(connection)
    pruned = 0
    for claim_id in closed:
        with database.holding(claim_id), case_transaction(database, claim_id) as change:
            finished = threads.finished_with(change.connection, claim_id)
            _delete(change.connection, finished)
            pruned += bool(finished)
    return pruned


def prune_refused(database: Database) -> int:
    """Delete the threads that hold only refused input. Returns how many there were."""
    prepare(database)
    with database.connect() as connection, connection.transaction():
        refused = threads.refused(connection)
        _delete(connection, refused)
    return len(refused)


def prune_dismissed(database: Database) -> int:
    """Erase the unfiled mail that a person has dismissed. Returns how many emails there were."""
    with database.connect() as connection, connection.transaction():
        return unfiled_mail.erase_dismissed(connection)


def _delete_refused_inputs(connection: Connection, claim_id: str) -> None:
    """A thread that another claim is on loses only what was sent about this one."""
    found = list(saved_inputs.holding_claim(connection, claim_id))
    for saved in found:
        threads.delete_input(connection, saved)
    holders = {saved["thread_id"] for saved in found}
    _delete(connection, list(holders - set(threads.in_use(connection, list(holders)))))


def _delete(connection: Connection, thread_ids: list[str]) -> None:
    saver = PostgresSaver(connection)
    for thread_id in thread_ids:
        saver.delete_thread(thread_id)
