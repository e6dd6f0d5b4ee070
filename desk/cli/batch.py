"""Lodging files of claims, then running each claim to its stop."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from desk.cli import output
from desk.cli.session import Session
from graph.intake import lodge
from graph.result import read_result
from insurance.errors import Refusal
from readers.claims import read_claims
from readers.columns import column_map


class Batch:
    """All is lodged before anything runs, so that an interruption loses no claim."""

    def __init__(self, session: Session, files: Sequence[Path]) -> None:
        self._session = session
        self._columns = column_map(session.settings.columns, "claims")
        self._noted: set[str] = set()
        self.claim_ids: dict[str, None] = {}
        self.refused = False
        for path in files:
            try:
                self._lodge(path)
            except Refusal as refusal:
                self._refuse(refusal)

    def run(self, *, bar: bool = True) -> Iterator[dict[str, Any]]:
        for claim_id in output.progress(list(self.claim_ids), "Assessing", bar=bar):
            self._session.threads.advance(claim_id)
            result = read_result(self._session.database, claim_id)
            if result["status"] == "partially_assessed":
                output.note(f"{claim_id}: {result['error']}")
            yield result

    def _lodge(self, path: Path) -> None:
        for lodgement in output.progress(read_claims(path, self._columns), "Lodging"):
            problems = [f"{a.name}: {a.problem}" for a in lodgement.attachments if a.problem]
            for note in (*(n for n in lodgement.notes if n not in self._noted), *problems):
                output.note(f"{lodgement.where}: {note}")
            self._noted.update(lodgement.notes)
            lodged = lodge(self._session.database, lodgement)
            if lodged.refusal:
                self._refuse(lodged.refusal)
            if not lodged.clashes:
                self.claim_ids[lodged.claim_id] = None

    def _refuse(self, refusal: Refusal) -> None:
        self.refused = True
        output.complain(refusal)
