"""What an unpublished wording would make of the claims on file. Nothing is stored."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Self

from insurance.cover.assessment import Basis
from insurance.cover.quoted import assess_quoted, with_quotes
from insurance.errors import Refusal
from insurance.findings import LossTimeFinding, PerilFinding
from insurance.pin import Edition, Pinning, pin
from insurance.position import Cover
from insurance.terms import Term
from insurance.values import Value
from insurance.vocabulary import Position
from insurance.wording import Wording
from readers.wordings.relevance import screen
from state.claims import casefile, statements
from state.claims.casefile import CaseFile
from state.db.connection import Connection
from state.products import wordings


class Impact(Value):
    position: Position
    clauses: tuple[str, ...]
    estimate: Decimal | None

    @classmethod
    def of(cls, cover: Cover) -> Self:
        return cls(
            position=cover.position,
            clauses=tuple(sorted(cover.clauses)),
            estimate=cover.estimate.amount if cover.estimate else None,
        )

    def __str__(self) -> str:
        clauses = f" under {', '.join(self.clauses)}" if self.clauses else ""
        estimate = "" if self.estimate is None else f", ${self.estimate:,}"
        return self.position.replace("_", " ") + clauses + estimate


class Reworded(Value):
    claim_id: str
    wordings: tuple[str, ...]  # those that apply today
    decided_by_person: bool
    same: bool
    old: Impact | None  # none while the term's wording is unpublished
    new: Impact | None


def check(connection: Connection, edition: Wording) -> None:
    """Refuse a supplement that could apply to no claim, which would look like no change."""
    if edition.amends:
        base = wordings.load(connection, [edition.amends]).get(edition.amends)
        if base is None or base.amends or base.product != edition.product:
            cause = (
                f"It amends {edition.amends}, which is not a published {edition.product} wording."
            )
            raise Refusal(cause, "Set `amends` to the wording that the terms name.")


def reword(connection: Connection, claim_id: str, edition: Wording) -> Reworded | None:
    """None if the edition does not bear on this claim.

    A supplement applies as it would once published. Any other wording stands in for the one on
    the claim's term. Both sides are derived now, by rule, so that only the wording differs.
    """
    case = casefile.load(connection, claim_id)
    if case.product != edition.product or not case.known.all(PerilFinding):
        return None
    terms = new_terms = {stored.id: stored.term for stored in case.terms}
    editions = [each for each in case.editions if each.id != edition.id]
    editions.append(Edition(id=edition.id, amends=edition.amends, losses_from=edition.losses_from))
    if not edition.amends:
        new_terms = {id: t.model_copy(update={"wording": edition.id}) for id, t in terms.items()}
    pinning = pin(case.known.one(LossTimeFinding), new_terms, editions)
    if edition.id not in (*pinning.wordings, *case.pinning.wordings):
        return None
    published = wordings.load(connection, [*case.pinning.wordings, *pinning.wordings])
    old = _outcome(connection, case, case.pinning, terms, published)
    new = _outcome(connection, case, pinning, new_terms, published | {edition.id: edition})
    return Reworded(
        claim_id=case.id,
        wordings=tuple(case.pinning.wordings),
        decided_by_person=case.decided,
        same=old == new,
        old=old,
        new=new,
    )


def _outcome(
    connection: Connection,
    case: CaseFile,
    pinning: Pinning,
    terms: Mapping[int, Term],
    texts: Mapping[str, Wording],
) -> Impact | None:
    if not texts.keys() >= set(pinning.wordings):
        return None
    account = statements.load(connection, case.id, case.version, case.zone)
    basis = Basis(case.known, account, pinning, terms, texts)
    return Impact.of(assess_quoted(basis, *screen(with_quotes(basis))))
