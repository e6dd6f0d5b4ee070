"""Publishes wordings and imports policies and suppliers, and prints the results."""

from pathlib import Path

from desk.cli import output
from desk.cli.advancing import advance_all
from insurance.wording import Wording
from operations.app import App
from operations.commands import loading
from readers.tables.columns import column_map
from readers.tables.rows import ColumnMap
from readers.wordings import SAMPLES, sample_wordings
from state.products.policies import MAX_REFUSALS


def samples(desk: App, *, as_json: bool = False) -> None:
    for wording in sample_wordings():
        publish(desk, wording, as_json=as_json)
    _import(desk, SAMPLES / "policies.csv", {}, as_json=as_json)
    sampled = loading.import_suppliers(desk.database, SAMPLES / "suppliers.csv", {})
    advance_all(desk, sampled.affected_claims, "Reassessing")
    if not as_json:
        output.say(f"Suppliers: {sampled.changed + sampled.unchanged}.")


def publish(desk: App, wording: Wording, *, as_json: bool) -> None:
    is_new, waiting = loading.publish(desk.database, wording)
    advance_all(desk, waiting, "Reassessing")
    output.report(
        {"id": wording.id, "hash": wording.hash, "new": is_new, "reassessed": waiting},
        f"Published {wording.id}." if is_new else f"{wording.id} is already published.",
        as_json=as_json,
    )
    if waiting and not as_json:
        output.say(f"Open claims reassessed: {len(waiting):,}.")


def import_policies(desk: App, path: Path, *, as_json: bool) -> bool:
    """Import an extract and print the counts. Returns False if any row was refused."""
    return _import(desk, path, column_map(desk.settings.columns, "policies"), as_json=as_json)


def import_suppliers(desk: App, path: Path, *, as_json: bool) -> bool:
    """Import the list and print the counts. Returns False if any row was refused."""
    columns = column_map(desk.settings.columns, "suppliers")
    done = loading.import_suppliers(desk.database, path, columns)
    for refusal in done.refusals[:MAX_REFUSALS]:
        output.complain(refusal)
    advance_all(desk, done.affected_claims, "Reassessing")
    counts = {"changed": done.changed, "unchanged": done.unchanged, "refused": len(done.refusals)}
    said = "Suppliers: {changed:,} added or changed, {unchanged:,} unchanged, {refused:,} refused."
    output.report(counts, said.format_map(counts), as_json=as_json)
    return not done.refusals


def _import(desk: App, path: Path, columns: ColumnMap, *, as_json: bool) -> bool:
    imported = loading.import_policies(desk.database, path, output.note, columns)
    for refusal in imported.refusals:
        output.complain(refusal)
    if more := imported.refused - len(imported.refusals):
        output.complain(f"{path.name}: {more:,} more rows were refused. Mend these to see them.")
    if imported.replaced:
        output.note(f"Cancelled terms left out for their replacements: {imported.replaced:,}.")
    for wording in imported.unpublished_wordings[:MAX_REFUSALS]:
        output.note(f"Wording {wording} is not published. Claims under it will wait until it is.")
    advance_all(desk, imported.affected_claims, "Reassessing")
    counts = {
        "added": imported.added,
        "superseded": imported.superseded,
        "unchanged": imported.unchanged,
        "refused": imported.refused,
    }
    if as_json:
        output.emit(counts | {"reassessed": imported.affected_claims})
    else:
        output.say("Terms: " + ", ".join(f"{n:,} {what}" for what, n in counts.items()) + ".")
        if imported.new_phones:
            output.say(f"Stored terms whose phone numbers changed: {imported.new_phones:,}.")
        if imported.new_postcodes:
            output.say(f"Stored terms that took a new postcode: {imported.new_postcodes:,}.")
        if imported.affected_claims:
            output.say(f"Open claims reassessed: {len(imported.affected_claims):,}.")
    return not imported.refusals
