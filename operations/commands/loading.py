"""Taking in terms, wordings and suppliers, and telling the open claims that they bear on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from cases import events
from cases.reopening import withdraw_undercut_decision
from insurance.errors import Refusal
from insurance.suppliers import Supplier
from insurance.terms import PolicyTerm
from insurance.wording import Wording
from readers.tables.policies import read_policies
from readers.tables.rows import ColumnMap
from readers.tables.suppliers import read_suppliers
from state.audit.record import Actor
from state.claims import appointments, cases
from state.claims.change import Change
from state.db.database import Database
from state.products import policies, suppliers, wordings
from state.products.policies import MAX_REFUSALS, Imported

_IMPORT = Actor("policy import", "copies terms and wordings in; it makes no finding")


def import_policies(
    database: Database, path: Path, note: Callable[[str], object], columns: ColumnMap | None = None
) -> Imported:
    """Bad rows are refused and the rest go in. The affected claims then need to be advanced."""
    refusals: list[Refusal] = []
    refused = 0

    with database.connect() as connection:
        named = policies.names_in_rules(connection)

    def sound_rows() -> Iterator[tuple[str, PolicyTerm]]:
        nonlocal refused
        for place, row in read_policies(
            path, note, columns=columns, named_by=lambda id: named.get(id, ())
        ):
            if not isinstance(row, Refusal):
                yield place, row
            elif (refused := refused + 1) <= MAX_REFUSALS:
                refusals.append(row)

    with database.connect() as connection, connection.transaction():
        imported = policies.import_terms(connection, sound_rows())
        for claim_id in imported.affected_claims:
            _tell(Change(connection, claim_id))
        placed = imported.placed_claims
        redrafted = events.rematch(connection, placed).queued if placed else []
    return replace(
        imported,
        refused=refused + imported.refused,
        refusals=refusals + imported.refusals,
        affected_claims=sorted({*imported.affected_claims, *redrafted}),
    )


@dataclass(frozen=True)
class ImportedSuppliers:
    changed: int
    unchanged: int
    refusals: list[Refusal]
    affected_claims: list[str]  # to be advanced, so that their drafts are brought up to date


def import_suppliers(database: Database, path: Path, columns: ColumnMap) -> ImportedSuppliers:
    """Bad rows are refused and the rest go in. A supplier that the file lacks stays as it was."""
    rows = list(read_suppliers(path, columns))
    sound = [row for row in rows if isinstance(row, Supplier)]
    with database.connect() as connection, connection.transaction():
        changed = [each.id for each in sound if suppliers.keep(connection, each)]
        affected = appointments.claims_with_drafts(connection, changed)
        for claim_id in affected:
            Change(connection, claim_id).count_event(_IMPORT)
    refusals = [row for row in rows if isinstance(row, Refusal)]
    return ImportedSuppliers(len(changed), len(sound) - len(changed), refusals, affected)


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


def _tell(change: Change) -> None:
    undercut = withdraw_undercut_decision(change)
    change.record(_IMPORT, "update_policy", {"withdrew_decision": undercut})
    change.bump_version()
    change.count_event(_IMPORT)
