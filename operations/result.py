"""A claim's result, in the form that scripts rely on."""

from typing import Any

from pydantic_core import to_jsonable_python

from cases import adjustments
from cases.paying import offers
from cases.policy_numbers import suggested_policies
from graph.notice import awaited
from insurance.checklist import evidence_states, waived
from insurance.cover.adjusting import as_assessed
from insurance.discrepancies import describe
from insurance.findings import DiscrepancyFinding, PerilFinding, QuoteFinding
from insurance.position import Cover
from operations.audit.disputes import quoted_disputes
from state.audit import record
from state.claims import casefile, cases, moves, payments, questions
from state.db.database import Database
from state.products import wordings


def read_result(database: Database, claim_id: str, *, with_text: bool = False) -> dict[str, Any]:
    with database.connect() as connection:
        case = casefile.load(connection, claim_id)
        duplicates = cases.possible_duplicates(connection, claim_id)
        asked = questions.quoted(connection, case)
        cited = wordings.cited(connection, case.cover) if case.cover else []
        nearest = wordings.quoted(connection, case.cover.nearest) if case.cover else []
        suggested = suggested_policies(connection, case)
        linked = moves.linked_claims(connection, claim_id)
        disputes = quoted_disputes(connection, case)
        offered, paid = offers(connection, case), payments.of_claim(connection, claim_id)
        route = record.route(connection, claim_id)
    peril, cover, draft = case.known.one(PerilFinding), case.cover, case.open_draft
    shown = {"kind", "hash", "text", "recipient"} if with_text else {"kind", "hash"}
    failures = [f"{e.step}: {e.failure}" for e in case.envelopes if e.failure]
    plain: dict[str, Any] = to_jsonable_python(
        {
            "claim_id": case.id,
            "status": case.status,
            "route": route,
            "peril": peril.peril if peril else None,
            "event": case.event_code,
            "flags": case.known.flags,
            "wording": list(cover.wordings) if cover else [],
            "cover": {**_cover(cover), "cited": cited, "nearest": nearest} if cover else None,
            "adjustments": [
                {"id": each.id, "what": each.what, "says": each.says, "change": each.change}
                for each in adjustments.listed(case)
            ],
            "evidence": evidence_states(case.known),
            "waived": waived(case.known),
            "discrepancies": [
                describe(d, case.file_names) for d in case.known.all(DiscrepancyFinding)
            ],
            "quotes": [
                quote.model_dump(include={"document", "total", "gst", "adds_up", "replaced_by"})
                | {"counted": quote in case.costing.quotes}
                for quote in case.known.all(QuoteFinding)
            ],
            "disputes": disputes,
            "customer_questions": asked,
            "possible_duplicates": duplicates,
            "suggested_policies": [each["policy_number"] for each in suggested],
            "held_flags": case.held_flags,
            "moved_to": [row["claim_id"] for row in linked if row["gave"]],
            "merged_into": case.merged_into,
            "draft": draft.model_dump(include=shown) if draft else None,
            "other_drafts": [d.model_dump(include={"subject", *shown}) for d in case.other_drafts],
            "offers": offered,
            "payments": [payment.model_dump(exclude={"draft_id"}) for payment in paid],
            "awaiting": awaited(case),
            "error": case.problem or " ".join(failures) or None,
            "thread_id": case.thread_id,
        }
    )
    return plain


def _cover(cover: Cover) -> dict[str, Any]:
    assessed = as_assessed(cover).estimate
    return {
        "position": cover.position,
        "clauses": cover.clauses,
        "estimate": cover.estimate.amount if cover.estimate else None,
        "assessed": assessed.amount if assessed else None,
        "unknown_excesses": cover.unknown_excesses,
        "referrals": cover.referrals,
        "questions": [*cover.doubts, *cover.questions],
        "not_evaluated": [ref.clause for ref in cover.not_evaluated],
    }
