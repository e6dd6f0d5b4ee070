"""What an operator does that is not about one claim's letter: imports, proposals and incidents."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from graph import breaker
from graph.handling import Handling
from graph.reopening import withdraw_undercut_decision
from insurance.errors import Refusal
from insurance.terms import PolicyTerm
from insurance.wording import Wording
from readers.policies import read_policies
from readers.tables import ColumnMap
from readers.text import storable
from state import cases, incidents, policies, proposals, wordings
from state.casefile import Status
from state.change import Change, changing
from state.database import Database
from state.policies import MAX_REFUSALS, Imported
from state.record import Actor
from state.settings import Settings

_IMPORT = Actor("policy import", "copies terms and wordings in; it makes no finding")


def import_policies(
    database: Database, path: Path, note: Callable[[str], object], columns: ColumnMap | None = None
) -> Imported:
    """Bad rows are refused and the rest go in. The affected claims then need to be advanced."""
    refusals: list[Refusal] = []
    refused = 0

    def sound_rows() -> Iterator[tuple[str, PolicyTerm]]:
        nonlocal refused
        for place, row in read_policies(path, note, columns=columns):
            if not isinstance(row, Refusal):
                yield place, row
            elif (refused := refused + 1) <= MAX_REFUSALS:
                refusals.append(row)

    with database.connect() as connection, connection.transaction():
        imported = policies.import_terms(connection, sound_rows())
        for claim_id in imported.affected_claims:
            _tell(Change(connection, claim_id))
    return replace(
        imported, refused=refused + imported.refused, refusals=refusals + imported.refusals
    )


def publish(database: Database, wording: Wording) -> tuple[bool, list[str]]:
    """Whether it is new, and the open claims whose loss it applies to, to be advanced."""
    with database.connect() as connection, connection.transaction():
        if not wordings.publish(connection, wording):
            return False, []
        affected = []
        for claim_id in cases.open_under(connection, wording.amends or wording.id):
            change = Change(connection, claim_id)
            if wording.id in change.case.pinning.wordings:
                _tell(change)
                affected.append(claim_id)
    return True, affected


def release_proposal(database: Database, proposal: int, person: Actor, reason: str) -> None:
    with database.connect() as connection:
        claim_id = proposals.claim_of(connection, proposal)
    with changing(database, claim_id) as change:
        released = proposals.release(change, proposal, person.name)
        change.record(person, "release_proposal", released, reason, about=proposal)


def resolve_incident(database: Database, incident: int, person: Actor, reason: str) -> None:
    """Resolving the breaker's incident closes the breaker."""
    with database.connect() as connection, connection.transaction():
        resolved = incidents.resolve(connection, incident, person.name, storable(reason))
        if resolved["kind"] == incidents.BREAKER:
            breaker.resume_halted(connection)
        if resolved["claim_id"]:
            change, detail = Change(connection, resolved["claim_id"]), {"incident": incident}
            change.record(person, "resolve_incident", detail, reason, about=incident)


def close_breaker(database: Database, person: Actor, reason: str) -> None:
    with database.connect() as connection:
        incident = incidents.open_breaker(connection)
    if incident is None:
        raise Refusal("The breaker is not open.", "There is nothing to close.")
    resolve_incident(database, incident["id"], person, reason)


def retry_failed(database: Database, settings: Settings, person: Actor, reason: str) -> list[str]:
    """Retry every partially assessed claim, as after an outage. Returns them, now queued."""
    with database.connect() as connection:
        failed = cases.listed(connection, Status.PARTIALLY_ASSESSED)
    retried = []
    for claim_id in failed:
        with suppress(Refusal):  # somebody has closed it meanwhile
            Handling(database, settings, claim_id, person, reason).retry()
            retried.append(claim_id)
    return retried


def _tell(change: Change) -> None:
    undercut = withdraw_undercut_decision(change)
    change.record(_IMPORT, "update_policy", {"withdrew_decision": undercut})
    change.learn()
    change.count_event(_IMPORT)
