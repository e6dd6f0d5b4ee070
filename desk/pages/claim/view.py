"""All that the claim page shows, read once and trimmed to what the viewer may see."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from cases import adjustments
from cases.deadlines import clocks
from cases.letters.withdrawn_edits import withdrawn_edits
from cases.policy_numbers import suggested_policies
from cases.proposing import told_decision
from cases.withdrawn_decision import withdrawn_decision
from desk.pages.claim import changes as claim_changes
from desk.pages.claim import findings as claim_findings
from desk.pages.claim import words as claim_words
from desk.pages.claim.answers import answer_rows
from desk.pages.claim.changes import Seen
from desk.pages.claim.clauses import highlighted
from desk.pages.claim.settling import settling
from desk.pages.claim.sources import Marks, exhibit
from desk.server.access import Caller
from graph.release import obstacle_to_release
from insurance.authority import dollars
from insurance.checklist import evidence_states, waived
from insurance.claim import Contact
from insurance.clocks.rules import Clock
from insurance.closure import fitting
from insurance.complaints import Issue
from insurance.cover.adjustable import why_fixed
from insurance.errors import Refusal
from insurance.findings import CoverFinding, ItemFinding
from insurance.letters.plan import LetterKind
from insurance.letters.signature import sign
from insurance.position import ClauseRef, Cover
from insurance.quoting import page_name
from insurance.vocabulary import About, Fact, Flag, ItemKind
from insurance.wording import as_amended, facts_used, vocabulary
from operations.appointments import shown_appointments
from operations.audit import safety
from operations.audit.disputes import quoted_disputes
from operations.commands.authority import why_a_senior
from operations.commands.clocks import CONTACT
from operations.commands.independence import bar_to_answering
from operations.mail import reasons
from operations.working_file import read_working_file
from state.audit import record
from state.claims import (
    casefile,
    cases,
    emails,
    events,
    moves,
    proposals,
    questions,
    review,
    statements,
)
from state.claims.casefile import CaseFile, Draft
from state.db.connection import Connection
from state.lists import first_letters, queue
from state.people.users import Right
from state.products import suppliers, wordings
from state.transfers import outbox

_FACT_GROUPS = {
    "Causes": (About.CAUSE, About.CONTRIBUTOR),
    "What someone did": (About.CONDUCT,),
    "Things and costs claimed": (About.THING, About.EXTRA),
    "Other facts": (About.DETAIL,),
}


@dataclass(frozen=True)
class Letter:
    """A draft that is open or was rejected, and what stands between it and the customer."""

    draft: Draft
    text: str  # signed, if the viewer could release it
    to: Contact
    obstacle: Refusal | None
    senior: str | None


def gather(caller: Caller, claim_id: str, seen: Seen | None) -> dict[str, Any]:
    handles = caller.user.may(Right.HANDLE)
    with caller.app.database.connect() as connection:
        # Read first: whatever is recorded while the rest is read will then count as news.
        entry = review.last_entry(connection, claim_id)
        whole = casefile.load(connection, claim_id)
        case = safety.visible_case(caller.actor, whole)
        known = case.known
        marks, position = Marks(known.findings), known.one(CoverFinding)
        pinned = wordings.load(connection, case.pinning.wordings)
        editions = wordings.load(connection, list(case.cover.wordings) if case.cover else [])
        editions |= pinned
        told = told_decision(connection, case)
        deadlines = clocks.deadlines(connection, caller.app.settings, claim_id)
        facts = vocabulary(list(pinned.values()))
        return {
            "case": case,
            "entry": entry,
            "handles": handles,
            "acts": handles and case.problem is None and not case.closed_as,
            "changes": claim_changes.since(connection, case, seen, facts)
            if seen and handles
            else None,
            "marks": marks,
            "messages": _messages(connection, caller, case),
            # Either may give away where a customer is, or what they disclosed.
            "lodged_by": case.claimant.details if caller.sees_safety else None,
            "contacts": _contacts(connection, claim_id) if caller.sees_safety else [],
            "exhibits": [
                exhibit(caller, case, marks, file) for file in review.files_of(connection, claim_id)
            ],
            # No agent has read these, so nobody knows what they disclose.
            "emails": [
                email
                | {"why": reasons.in_words(email["reason"])}
                | ({} if caller.sees_safety else {"text": None, "sender": None, "flags": []})
                for email in emails.listed(connection, claim_id)
                if email["state"] != "read"
            ],
            "lines": claim_findings.lines(case, known.findings, facts),
            "unestablished": list(claim_findings.unestablished(case, facts)),
            "answers": list(answer_rows(connection, case, quotes=caller.sees_safety)),
            "disputes": quoted_disputes(connection, case),
            "dispute_sides": claim_findings.dispute_sides(case, facts),
            "other_events": {
                each.code: f"{each.code}, from {each.first_day:%d/%m/%Y}"
                for each in events.listed(connection)
                if each != case.event
            },
            "flags": known.flags,
            "correctable": _correctable(case, facts_used(list(pinned.values()))),
            "cover": position.cover if position else None,
            "nearest": wordings.quoted(connection, case.cover.nearest if case.cover else ()),
            "not_shown": _not_shown(case.cover) if case.cover else [],
            "highlighted": highlighted,
            "page_name": page_name,
            "editions": editions,
            "clauses": {
                ClauseRef(wording=id, clause=clause.id): clause
                for id, edition in editions.items()
                for clause in edition.clauses
            },
            "in_force": as_amended([pinned[id] for id in case.pinning.wordings if id in pinned]),
            "parts": _parts(case),
            "evidence": evidence_states(known),
            "waived": waived(known),
            "customer_questions": questions.quoted(connection, case) if caller.sees_safety else [],
            "duplicates": cases.possible_duplicates(connection, claim_id),
            "linked": moves.linked_claims(connection, claim_id),
            "suggested_policies": suggested_policies(connection, case),
            "deadlines": deadlines,
            **_complaints(connection, caller, claim_id, deadlines),
            "meetable": clocks.MEETABLE,
            "today": clocks.today(),
            "letters": _letters(connection, caller, case),
            "sent": [
                safety.visible_letter(caller.actor, whole, row)
                | {"to": _to(caller, row["recipient"])}
                for row in reversed(outbox.of_claim(connection, claim_id))
            ],
            "batched": first_letters.batched(connection, claim_id),
            "withdrawn_edits": withdrawn_edits(connection, case) if handles else [],
            "withdrawn_decision": withdrawn_decision(connection, case) if handles else None,
            "adjustments": adjustments.listed(case),
            "adjustable": _adjustable(case),
            "fitting_closure": told and fitting(told, case.cover),
            "working_file": read_working_file(connection, case) if handles else None,
            "appointments": shown_appointments(connection, case) if handles else [],
            "suppliers": {
                each.id: f"{each.name} ({', '.join(trade.label for trade in each.trades)})"
                for each in suppliers.listed(connection)
                if each.active
            },
            "proposals": [
                row for row in proposals.of_claim(connection, claim_id) if not row["key"]
            ],
            **settling(connection, case),
            "assignee": queue.assignee(connection, claim_id),
            "colleagues": queue.handlers(connection),
            "words": claim_words,
        }


def _messages(connection: Connection, caller: Caller, case: CaseFile) -> list[dict[str, Any]]:
    if not case.messages:
        return []
    return [
        dict(message) | ({} if caller.sees_safety else {"text": None})
        for message in statements.load(connection, case.id, case.version, case.zone).messages
    ]


def _complaints(
    connection: Connection, caller: Caller, claim_id: str, deadlines: list[clocks.Deadline]
) -> dict[str, Any]:
    shown: dict[str, Any] = {
        "complaint_issues": list(Issue),
        "complaints": [],
        "complaint_bar": None,
    }
    if all(each.clock is not Clock.COMPLAINT_RESPONSE for each in deadlines):
        return shown
    return shown | {
        "complaints": list(clocks.complaints(connection, caller.app.settings, claim_id).values()),
        "complaint_bar": bar_to_answering(connection, claim_id, caller.actor),
    }


def _contacts(connection: Connection, claim_id: str) -> list[dict[str, Any]]:
    """The calls, enquiries and complaints that handlers logged, the last logged first."""
    return [
        {
            "what": entry.detail.get("channel") or entry.detail["received"],
            "on": date.fromisoformat(entry.detail["on"]),
            "who": entry.actor,
            "note": entry.rationale,
        }
        for entry in reversed(record.entries(connection, claim_id))
        if entry.action == CONTACT.name and not entry.erased
    ]


def _letters(connection: Connection, caller: Caller, case: CaseFile) -> list[Letter]:
    """Of rejected letters only the claim's own is shown, since only that must be replaced."""
    last = case.last_draft
    letters = []
    for draft in (*case.open_drafts, *([last] if last and last.state == "rejected" else [])):
        obstacle = obstacle_to_release(case, draft) if caller.sees_safety else None
        if draft.kind is LetterKind.COMPLAINT_RESPONSE:
            obstacle = obstacle or bar_to_answering(connection, case.id, caller.actor)
        senior = why_a_senior(connection, caller.app.settings, case, draft)
        to = _to(caller, draft.recipient)
        theirs = caller.user.may(Right.OVERSEE if senior else Right.HANDLE)
        text = sign(draft.text, caller.user.name) if theirs else draft.text
        obstacle = obstacle and claim_words.for_the_page(obstacle)
        letters.append(Letter(draft, text, to, obstacle, senior))
    return letters


def _to(caller: Caller, recipient: object) -> Contact:
    return safety.visible_recipient(caller.actor, Contact.model_validate(recipient))


def _parts(case: CaseFile) -> dict[str, str]:
    """What a decision can leave out: the listed items or, with none, the kinds described."""
    if case.items:
        return {str(n): item.description for n, item in enumerate(case.items, 1)}
    kinds = [found.item_kind for found in case.known.all(ItemFinding) if found.claimed]
    return {kind: claim_words.label(kind) for kind in kinds}


def _not_shown(cover: Cover) -> list[ClauseRef]:
    """The clauses that were not evaluated, and have no passage among the nearest."""
    shown = {excerpt.clause for excerpt in cover.nearest}
    return [ref for ref in cover.not_evaluated if ref not in shown]


def _correctable(case: CaseFile, facts: Mapping[str, Fact]) -> dict[str, list[str]]:
    kinds: list[str] = [] if case.form.items else list(ItemKind)
    groups = {
        group: sorted(name for name, fact in facts.items() if fact.about in sorts)
        for group, sorts in _FACT_GROUPS.items()
    }
    return {**groups, "Flags": list(Flag), "What is claimed": kinds}


def _adjustable(case: CaseFile) -> dict[str, str]:
    """The lines that a handler may adjust, by their numbers."""
    cover, items = case.cover, case.items
    return {
        str(index + 1): f"{item.description} ({dollars(item.amount)})"
        for index, item in enumerate(items)
        if cover and item.amount and not why_fixed(cover, items, index)
    }
