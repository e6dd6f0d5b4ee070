"""Cover: what the wording pinned to the loss makes of the findings."""

from collections.abc import Iterator
from dataclasses import replace

from agents.chat.clauses import Judged, judge
from agents.chat.conversation import Conversation
from insurance.cover.adjusting import adjusted
from insurance.cover.asking import with_questions
from insurance.cover.assessment import Basis
from insurance.cover.quoted import assess_quoted, with_quotes
from insurance.envelope import Envelope, Proposal
from insurance.findings import AdjustmentFinding, Citation, CoverFinding, FactFinding
from insurance.knowledge import Knowledge
from insurance.position import Cover
from insurance.vocabulary import Flag, Step
from readers.wordings.relevance import screen
from tools.permissions import Toolbox


def cover(tools: Toolbox, chat: Conversation | None = None) -> Envelope:
    pinning, terms = tools.call("read_term")
    known = Knowledge(tools.call("read_findings"))
    basis = Basis(known, tools.call("read_account"), pinning, terms, tools.call("read_wording"))
    judged = judge(chat, with_quotes(basis)) if chat else Judged()
    basis = replace(basis, judged=judged.rules)
    # Whatever no model read is screened as it would be with no model.
    relevant, nearest = screen(with_quotes(basis))
    found = assess_quoted(basis, list(dict.fromkeys([*judged.disputed, *relevant])), nearest)
    found = with_questions(found, with_quotes(basis), tools.call("read_product"))
    citations = (*_citations(basis, found), *dict.fromkeys(judged.citations))
    payable = adjusted(found, known.all(AdjustmentFinding)).estimate
    reserve = payable.amount if payable else None
    return Envelope(
        claim_id=tools.claim_id,
        step=Step.COVER,
        findings=(CoverFinding(cover=found, citations=citations),),
        unestablished=(*found.doubts, *found.questions),
        proposals=(Proposal(action="set_reserve", value=reserve),) if reserve else (),
        suggests=Step.EVIDENCE,
        rationale=_rationale(basis, found),
    )


def _citations(basis: Basis, found: Cover) -> Iterator[Citation]:
    for term in basis.terms or ["none"]:
        yield Citation(source="term", ref=str(term))
    relied = {name for ground in found.grounds for name in ground.facts}
    facts = {fact.key for fact in basis.known.all(FactFinding) if fact.name in relied}
    facts |= {f"quote:{item.document}" for item in found.quoted}
    for key in dict.fromkeys(finding.key for finding in basis.known.findings):
        if key in facts or key.startswith(("peril", "loss_time", "item")):
            yield Citation(source="finding", ref=key)
    in_force = [basis.clauses(pin) for pin in basis.pinning.pins]
    for ref in dict.fromkeys(ground.clause for ground in found.grounds):
        page = next(clauses[ref].page for clauses in in_force if ref in clauses)
        yield Citation(source="clause", ref=str(ref), page=page)


def _rationale(basis: Basis, found: Cover) -> str:
    reasons = [f"{ground.clause.clause}: {ground.effect}" for ground in found.grounds]
    reasons += [
        *found.referrals,
        *(f"unsettled: {name}" for name in (*found.doubts, *found.questions)),
    ]
    if Flag.FAMILY_VIOLENCE in basis.known.flags:
        reasons.append("with family violence flagged, only a person takes an adverse position")
    return f"{found.position} ({'; '.join(reasons)})."
