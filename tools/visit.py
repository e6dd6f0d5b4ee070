"""One agent's visit to one case: its pass, and an account of all that it was given."""

from dataclasses import dataclass, field
from typing import Any

from insurance.findings import Citation
from insurance.wording import Wording
from state.passes import Pass


@dataclass
class Visit:
    admission: Pass
    calls: list[dict[str, Any]] = field(default_factory=list)
    _lengths: dict[str, tuple[int, ...]] = field(default_factory=dict)

    def give(self, source_id: str, *pages: str) -> None:
        """Note, by reference, that the current tool call handed over this source."""
        self._lengths[source_id] = tuple(map(len, pages)) or self._lengths.get(source_id, ())
        self.calls[-1]["gave"].append(source_id)

    def give_clauses(self, wording: Wording) -> None:
        self.give(f"wording:{wording.id}")
        self._lengths |= {f"clause:{wording.id}/{clause.id}": () for clause in wording.clauses}

    def resolves(self, citation: Citation) -> bool:
        """The agent was given this source during the step, and the page and words are in it."""
        lengths = self._lengths.get(citation.source_id)
        if lengths is None:
            return False
        page = citation.page or 1
        if citation.source == "document" and citation.page and page > max(len(lengths), 1):
            return False
        if citation.span is None:
            return citation.source != "message"
        start, end = citation.span
        return page <= len(lengths) and 0 <= start < end <= lengths[page - 1]
