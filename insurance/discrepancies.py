"""Where a claim's documents and its account do not line up. These accuse nobody."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from insurance.checklist import checklist, needed
from insurance.findings import (
    AmountFinding,
    Citation,
    DetailFinding,
    DiscrepancyFinding,
    DocumentFinding,
    Finding,
    LossTimeFinding,
)
from insurance.knowledge import Knowledge
from insurance.vocabulary import DocumentClass

TOLERANCE = Decimal("0.05")  # people round what they claim

_WORDS = {
    "dated_before_loss": "{} is dated before the loss",
    "taken_before_loss": "the camera's date on {} is before the loss",
    "total_differs": "the total in {} is not the amount claimed",
    "same_file": "{} are the same file",
}


def describe(found: DiscrepancyFinding, names: Mapping[int, str] = {}) -> str:
    """A document with no name given goes by its id."""
    named = (names.get(id, f"document {id}") for id in found.documents)
    return _WORDS[found.discrepancy].format(" and ".join(named))


def discrepancies(
    known: Knowledge,
    examined: Sequence[Finding],
    taken: Mapping[int, date],
    originals: Mapping[int, int],
) -> Iterator[DiscrepancyFinding]:
    """`taken` holds cameras' dates. `originals` maps each document to the first of its file."""
    for copy, first in originals.items():
        if copy != first:
            yield _found("same_file", [copy, first], [_whole(copy), _whole(first)])

    classes = [f for f in examined if isinstance(f, DocumentFinding)]
    # Where nothing is to be repaired, an invoice proves ownership, and is rightly old.
    costing = {DocumentClass.REPAIR_QUOTE}
    if any(DocumentClass.REPAIR_QUOTE in checklist()[need].met_by for need in needed(known)):
        costing.add(DocumentClass.INVOICE)
    costs = {f.document for f in classes if f.document_class in costing} & {*originals.values()}
    details = [f for f in examined if isinstance(f, DetailFinding) and f.document in costs]

    if lost := known.one(LossTimeFinding):
        day, loss = lost.earliest.date(), Citation(source="finding", ref=lost.key)
        for detail in details:
            if isinstance(detail.value, date) and detail.value < day:
                yield _found("dated_before_loss", [detail.document], [*detail.citations, loss])
        for photo in (f.document for f in classes if f.document_class is DocumentClass.PHOTO):
            if taken.get(photo, day) < day:
                yield _found("taken_before_loss", [photo], [_whole(photo), loss])

    priced = [(detail, detail.value) for detail in details if isinstance(detail.value, Decimal)]
    claimed = known.one(AmountFinding)
    if claimed and priced and not _accounts_for(claimed, [total for _, total in priced]):
        cited = [citation for detail, _ in priced for citation in detail.citations]
        cited.append(Citation(source="finding", ref=claimed.key))
        yield _found("total_differs", [detail.document for detail, _ in priced], cited)


def _accounts_for(claimed: AmountFinding, totals: Sequence[Decimal]) -> bool:
    """One of several rival quotes is the claim, or they add up to it, or each is one item."""

    def near(total: Decimal, amount: Decimal) -> bool:
        return abs(total - amount) <= amount * TOLERANCE

    return any(near(total, claimed.total) for total in (*totals, sum(totals, Decimal(0)))) or all(
        any(near(total, item) for item in claimed.items) for total in totals
    )


def _whole(document: int) -> Citation:
    return Citation(source="document", ref=str(document))


def _found(kind: Any, documents: Sequence[int], cited: Sequence[Citation]) -> DiscrepancyFinding:
    return DiscrepancyFinding(discrepancy=kind, documents=tuple(documents), citations=tuple(cited))
