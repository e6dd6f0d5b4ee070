"""Lodging files of claims, then running each claim to its stop."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from cases.intake import Lodged, lodge
from desk.cli import output
from insurance.errors import Refusal
from operations.app import App
from operations.crew import Crew
from operations.mail import mailroom
from operations.result import read_result
from readers.attachments.files import Attachment
from readers.mail.emails import load_email
from readers.tables.claims import read_claims
from readers.tables.columns import column_map
from state import incidents


class Batch:
    """All is lodged first, with no wait for any assessment, so that an interruption loses no claim.

    The crew's children begin on a large file's claims while the rest are being lodged.
    """

    def __init__(self, session: App, crew: Crew[str, str] | None, files: Sequence[Path]) -> None:
        """With no crew, the claims are left to a worker."""
        self._session, self._crew = session, crew
        self._columns = column_map(session.settings.columns, "claims")
        self._noted: set[str] = set()
        self.refused = False
        self._lodged: dict[Path, list[str]] = {path: [] for path in files}
        self._begun: set[str] = set()
        self._added_to: set[str] = set()  # after they were begun
        # Emails go last, oldest first, so that a follow-up finds the claim that it quotes.
        self._emails: dict[Path, float] = {}
        for path in self._lodged:
            with self._refusing():
                if email := load_email(path):
                    self._emails[path] = email.received_at.timestamp()
                else:
                    self._lodge(path)
        for path in sorted(self._emails, key=self._emails.__getitem__):
            with self._refusing():
                self._receive(path)
        self.claim_ids = dict.fromkeys(chain.from_iterable(self._lodged.values()))

    def run(self, *, bar: bool = True) -> Iterator[dict[str, Any]]:
        for claim_id in self.claim_ids:
            self._begin(claim_id)
        advanced = self._crew.results() if self._crew else iter(())
        for claim_id in output.progress(list(self.claim_ids), "Assessing", bar=bar):
            if next(advanced, None) in self._added_to:
                self._session.threads.advance(claim_id)
            # Read here, and in order, since it names the earlier claims that it may repeat.
            result = read_result(self._session.database, claim_id)
            if result["status"] == "partially_assessed":
                output.note(f"{claim_id}: {result['error']}")
            yield result
        with self._session.database.connect() as connection:
            if incident := incidents.open_breaker(connection):
                output.note(f"The breaker is open. {incident['detail']} See `claimsdesk breaker`.")

    def _lodge(self, path: Path) -> None:
        for lodgement in output.progress(read_claims(path, self._columns), "Lodging"):
            notes = [note for note in lodgement.notes if note not in self._noted]
            self._noted.update(notes)
            _tell(lodgement.where, notes, lodgement.attachments)
            lodged = lodge(self._session.database, lodgement)
            _tell(lodgement.where, filter(None, [lodged.note]), ())
            self._take(path, lodged)

    def _receive(self, path: Path) -> None:
        if email := load_email(path):  # again, so that only one is in memory at a time
            try:
                lodged = mailroom.receive(self._session.database, email)
            except Refusal as refusal:
                raise refusal.at(email.name) from None
            _tell(email.name, filter(None, (*email.notes, lodged.note)), email.attachments)
            if isinstance(lodged, Lodged):
                self._take(path, lodged)

    def _take(self, path: Path, lodged: Lodged) -> None:
        if lodged.refusal:
            self._refuse(lodged.refusal)
        if lodged.clashes:
            return
        self._lodged[path].append(lodged.claim_id)
        if lodged.claim_id in self._begun:
            self._added_to.add(lodged.claim_id)
        elif not self._emails:  # whose claims come before this one in the results
            self._begin(lodged.claim_id)

    def _begin(self, claim_id: str) -> None:
        if self._crew and claim_id not in self._begun:
            self._begun.add(claim_id)
            self._crew.add(claim_id)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._refuse(refusal)

    def _refuse(self, refusal: Refusal) -> None:
        self.refused = True
        output.complain(refusal)


def _tell(where: str, notes: Iterable[str], attachments: Sequence[Attachment]) -> None:
    for note in (*notes, *(f"{a.name}: {a.problem}" for a in attachments if a.problem)):
        output.note(f"{where}: {note}")
