"""What an operator does that is not about one claim's letter: imports, proposals and incidents."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from graph.standing import decision_rests_on
from insurance.errors import Refusal
from insurance.terms import PolicyTerm
from insurance.wording import Wording
from readers.policies import read_policies
from state import cases, envelopes, incidents, policies, proposals, record, wordings
from state.change import Change, changing
from state.connection import Connection
from state.database import Database
from state.policies import Imported
from state.record import Actor

_IMPORT = Actor("policy import", "copies terms and wordings in; it makes no finding")


def import_policies(database: Database, path: Path, note: Callable[[str], object]) -> Imported:
    """Bad rows are refused and the rest go in. The affected claims then need to be advanced."""
    refusals: list[Refusal] = []

    def sound_rows() -> Iterator[tuple[str, PolicyTerm]]:
        for place, row in read_policies(path, note):
            if isinstance(row, Refusal):
                refusals.append(row)
            else:
                yield place, row

    with database.connect() as connection, connection.transaction():
        imported = policies.import_terms(connection, sound_rows())
        _tell(connection, imported.affected_claims)
    return replace(imported, refusals=refusals + imported.refusals)


def publish(database: Database, wording: Wording) -> tuple[bool, list[str]]:
    """Whether it is new, and the claims that were stopped for want of it, to be advanced."""
    with database.connect() as connection, connection.transaction():
        is_new = wordings.publish(connection, wording)
        waiting = cases.stopped_on_wording(connection, wording.id) if is_new else []
        _tell(connection, waiting)
    return is_new, waiting


def release_proposal(database: Database, proposal: int, person: Actor, reason: str) -> None:
    with database.connect() as connection:
        claim_id = proposals.claim_of(connection, proposal)
    with changing(database, claim_id) as change:
        released = proposals.release(change, proposal, person.name)
        change.record(person, "release_proposal", released, reason, about=proposal)


def resolve_incident(database: Database, incident: int, person: Actor, reason: str) -> None:
    with database.connect() as connection, connection.transaction():
        change = Change(connection, incidents.resolve(connection, incident, person.name))
        change.record(person, "resolve_incident", {"incident": incident}, reason, about=incident)


def _tell(connection: Connection, claim_ids: list[str]) -> None:
    for claim_id in claim_ids:
        change = Change(connection, claim_id)
        if undercut := _undercuts_decision(change):
            envelopes.withdraw_decision(change)
        change.record(_IMPORT, "update_policy", {"withdrew_decision": undercut})
        change.learn()
        change.count_event(_IMPORT)


def _undercuts_decision(change: Change) -> bool:
    """A person decided cover, with its estimate, on a term that has since changed."""
    if not change.case.decided:
        return False
    entries = record.entries(change.connection, change.claim_id)
    decided = next(entry for entry in reversed(entries) if entry.action == "decide")
    return decided.detail.get("terms") != decision_rests_on(change.case)
