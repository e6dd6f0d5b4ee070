"""Write what every later release must open and offer: `python -m tests.formats.make`."""

from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from cases.letters.batches import eligible_letters
from operations.commands import loading
from operations.commands.batches import ReleaseBatch
from readers.tables.claims import parse_items
from readers.wordings import SAMPLES, sample_wordings
from state import embedded
from state.db.backup import backup
from state.db.database import Database
from state.settings import Settings
from tests.events import PARAGRAPH, declared
from tests.formats.offered import offered
from tests.insurer import BROKEN_WINDOW, QUOTE, Insurer
from tests.storm import SENIOR

DENTED = "Hail dented the metal roof and the gutters."


def make(home, path):
    """CL-1 is paused at the release gate. CL-2 has had a letter, and awaits the customer.

    CL-3 is in an event, and its letter has been approved in a batch and not yet released.
    """
    settings = Settings(home=home, database_url=None)
    with Database(settings) as database:
        for wording in sample_wordings():
            loading.publish(database, wording)
        loading.import_policies(database, SAMPLES / "policies.csv", print)
        insurer = Insurer(settings, database)
        insurer.run(QUOTE, **BROKEN_WINDOW)
        insurer.run(claim_id="CL-2", loss_date="2026-08-01")
        insurer.handling("CL-2").itemise(parse_items(["kitchen cabinets=4200"]))
        insurer.advance("CL-2")
        insurer.release("CL-2")
        insurer.rows("update outbox set delivery = 'sent', sent_at = now() returning 1")
        declared(insurer, checklist="photos", paragraph=PARAGRAPH)
        insurer.run(claim_id="CL-3", description=DENTED, amount="6800")
        with database.connect() as connection:
            batch = eligible_letters(connection, "HAIL-1").hash
        ReleaseBatch(event="HAIL-1", batch=batch).execute(SENIOR, insurer.app)
        path.unlink(missing_ok=True)
        backup(database, path)


if __name__ == "__main__":
    dump = Path(__file__).with_name(f"{version('claimsdesk')}.dump")
    dump.with_suffix(".txt").write_text("\n".join(offered()) + "\n")
    with TemporaryDirectory() as folder:
        try:
            make(Path(folder), dump)
        finally:
            embedded.stop(Path(folder))
