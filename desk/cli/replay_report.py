"""What `replay` prints. Each function says whether anything differs."""

from pathlib import Path

from checkpoints.history import time_of
from desk.cli import output
from operations.audit import wording_impact as rewording
from operations.audit.replay import replay
from operations.audit.wording_impact import Impact
from readers.wordings import read_wording
from state.audit import erasure
from state.claims import cases
from state.db.database import Database


def decisions(database: Database, claim: str | None, start: str | None, *, as_json: bool) -> bool:
    """Replay one claim or all, and print the result. For all, list only what differs."""
    since = time_of(database, claim, start) if claim and start else None
    ids, erased = _claims(database, claim)
    skipped: list[str] = []
    replayed, rows = 0, []
    for claim_id in output.progress(ids, "Replaying", bar=not claim):
        for each in replay(database, claim_id, since, output.note if claim else skipped.append):
            replayed += 1
            if not each.same or (claim and as_json):
                rows.append({"claim_id": claim_id, **dict(each)})
    same = f"All {replayed:,} replayed decisions come out the same."
    columns = ("claim_id", "entry", "component", "difference")
    output.listing(rows, columns, as_json=as_json, empty=same)
    differing = sum(not row["same"] for row in rows)
    if not claim:
        output.note(f"Claims: {len(ids):,}. Decisions: {replayed:,}. Differing: {differing:,}.")
    if skipped:
        why = "`claimsdesk replay CLAIM` says why"
        output.note(f"Steps skipped, as another model made them: {len(skipped):,}. {why}.")
    _note_erased(erased)
    return bool(differing)


def reworded(database: Database, claim: str | None, path: Path, *, as_json: bool) -> bool:
    edition = read_wording(path)
    ids, erased = _claims(database, claim)
    compared, changed = 0, []
    with database.connect() as connection:
        rewording.check(connection, edition)
        for claim_id in output.progress(ids, "Comparing", bar=not claim):
            if found := rewording.reword(connection, claim_id, edition):
                compared += 1
                changed += [] if found.same else [found]
    if as_json:
        for each in changed:
            output.emit(each.model_dump(exclude={"same"}))
    elif changed:
        output.table(
            ("Claim id", "Wording", "Old", "New", "Decided by a person"),
            (
                (c.claim_id, c.wordings, _words(c.old), _words(c.new), "yes" * c.decided_by_person)
                for c in changed
            ),
        )
    output.note(f"Claims that {edition.id} bears on: {compared:,}. Changed: {len(changed):,}.")
    _note_erased(erased)
    return bool(changed)


def _claims(database: Database, claim: str | None) -> tuple[list[str], int]:
    """The claims to replay, and the number skipped because they are erased."""
    with database.connect() as connection:
        ids = cases.listed(connection, None) if claim is None else [claim]
        erased = erasure.erased(connection)
    kept = [claim_id for claim_id in ids if claim_id not in erased]
    return kept, len(ids) - len(kept)


def _note_erased(count: int) -> None:
    if count:
        output.note(f"Erased claims skipped: {count:,}.")


def _words(outcome: Impact | None) -> str:
    return "no published wording" if outcome is None else str(outcome)
