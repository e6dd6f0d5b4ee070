"""What the customer replied to each thing that a letter asked."""

from collections.abc import Iterator
from dataclasses import dataclass

from desk.pages.claim.findings import ANSWERS
from insurance.answers import unsettled
from insurance.findings import AnswerFinding
from operations.audit.sources import Sources, question
from state.claims.casefile import CaseFile
from state.db.connection import Connection

_SHOWN = 300  # characters; selecting it shows the rest in its message


@dataclass(frozen=True)
class AnswerRow:
    key: str
    question: str
    words: str  # empty for a viewer who may not see them
    outcome: str
    unsettled: bool


def answer_rows(connection: Connection, case: CaseFile, *, quotes: bool) -> Iterator[AnswerRow]:
    if not (found := case.known.all(AnswerFinding)):
        return
    texts = {str(each.number): each.text for each in Sources(connection, case).messages}
    open_ = unsettled(case.known)
    for answer in found:
        said, asked = answer.citations
        words = texts.get(said.ref, "")[slice(*said.span)] if quotes and said.span else ""
        yield AnswerRow(
            answer.key,
            question(connection, asked),
            words if len(words) <= _SHOWN else f"{words[:_SHOWN]}…",
            ANSWERS[answer.outcome],
            answer.to in open_,
        )
