"""Drafting the letters that nearing deadlines call for, and keeping every side letter current.

A side letter is one on another subject than the claim itself. Drafting or withdrawing one does
not move the case's version, so it voids no approval of any other.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime

from cases.deadlines import clocks
from cases.letters import drafting, side_plans
from cases.paying import why_outdated
from cases.status import has_stopped, is_settled, status_of, summarise
from cases.suppliers import plans as supplier_plans
from insurance.clocks import events
from insurance.clocks.calendar import Calendar
from insurance.clocks.deadlines import Deadline
from insurance.clocks.rules import Clock, rules
from insurance.errors import Refusal
from insurance.letters.plan import LetterKind, Occasion, Plan, Subject
from state import incidents
from state.audit.record import Actor
from state.claims import deadlines, letters
from state.claims.casefile import CaseFile, Draft
from state.claims.change import Change, case_transaction
from state.db.connection import Connection
from state.db.database import Database
from state.settings import Settings

_CLOCK = Actor("clocks", "drafts from templates only: a person releases")

_BEARS_ON_THE_CLAIM = (Subject.COMPLAINT, Subject.ADVANCE)

# Within a subject, the letter that says most comes first.
_CALLS_FOR = {
    Clock.OVERALL: (Subject.DEADLINE, LetterKind.DELAY_NOTICE),
    Clock.PROGRESS_UPDATE: (Subject.DEADLINE, LetterKind.PROGRESS_UPDATE),
    Clock.ENQUIRY: (Subject.DEADLINE, LetterKind.PROGRESS_UPDATE),
    Clock.COMPLAINT_RESPONSE: (Subject.COMPLAINT, LetterKind.COMPLAINT_DELAY_NOTICE),
    Clock.COMPLAINT_ACKNOWLEDGEMENT: (Subject.COMPLAINT, LetterKind.COMPLAINT_ACKNOWLEDGEMENT),
    Clock.COMPLAINT_UPDATE: (Subject.COMPLAINT, LetterKind.COMPLAINT_ACKNOWLEDGEMENT),
}


@dataclass(frozen=True)
class Revision:
    """An open draft that cannot stand, and what takes its place, if anything does."""

    draft: Draft
    because: str
    replacement: tuple[Plan, str] | None = None


def draft_due(database: Database, settings: Settings, on: date | None = None) -> list[str]:
    """Draft one letter for each deadline that is near or past. Returns the claims to advance."""
    with database.connect() as connection:
        nearing = _nearing(connection, settings, on or clocks.today())
    return [claim_id for claim_id in nearing if _draft_on(database, settings, claim_id, on)]


def revise(change: Change, settings: Settings) -> CaseFile:
    """Withdraw or redraft each side letter that events have overtaken. Returns the case after."""
    found = list(revisions(change.connection, settings, change.case))
    for revision in found:
        draft = revision.draft
        letters.withdraw(change, draft)
        detail = {"withdrew": draft.hash, "because": revision.because}
        if revision.replacement:
            plan, text = revision.replacement
            detail["draft"] = letters.add_draft(
                change, change.case, plan, text, draft.subject, revised=True
            )
        change.record(_CLOCK, "draft", {"kind": draft.kind, **detail}, about=f"revise:{draft.id}")
    return change.reread() if found else change.case


def revisions(connection: Connection, settings: Settings, case: CaseFile) -> Iterator[Revision]:
    """Nothing is judged on a claim that is still being assessed."""
    yield from _claim_letter_revision(connection, settings, case)
    if not (case.other_drafts and has_stopped(case)):
        return
    owed = _owed(connection, settings, case)
    for draft in case.other_drafts:
        was = letters.plan_of(connection, draft)
        if draft.appointment is not None:
            yield from _supplier_revision(connection, settings, case, draft, draft.appointment)
            continue
        if why := why_outdated(connection, case, was):
            yield Revision(draft, why)
            continue
        if draft.subject is Subject.APPOINTMENT:
            plan = supplier_plans.notice(connection, case) or was
        elif was.occasion is None:
            plan = side_plans.on_present_record(connection, was, case)
        elif was.occasion not in owed:
            yield Revision(draft, "its deadline has been met, moved or stopped")
            continue
        elif not draft.approved_by and was.occasion.clock in _met(connection, case, but=draft):
            yield Revision(draft, "another draft meets its deadline")
            continue
        else:
            plan = side_plans.for_deadline(connection, case, draft.kind, was.occasion)
        try:
            text = drafting.brought_up_to_date(draft, was, plan, case, settings)
        except Refusal:
            yield Revision(draft, "it no longer passes the letter check")
            continue
        if (draft.recipient, draft.confirmed) != case.recipient:
            yield Revision(draft, "the claim's contact has changed", (plan, text))
        elif text != draft.text:
            yield Revision(draft, "what it reports has changed", (plan, text))


def _claim_letter_revision(
    connection: Connection, settings: Settings, case: CaseFile
) -> Iterator[Revision]:
    """A letter about a complaint or an advance bears on the claim's own, until that is approved."""
    draft = case.open_draft
    told = any(d.subject in _BEARS_ON_THE_CLAIM and d.state == "released" for d in case.drafts)
    if not (draft and told and not draft.approved_by and is_settled(case)):
        return
    was = letters.plan_of(connection, draft)
    if (plan := side_plans.after_side_letters(connection, was, case)) != was:
        with suppress(Refusal):  # a broken template leaves the draft for its reader to judge
            text = drafting.sound_text(plan, case, settings)
            yield Revision(draft, "what it reports has changed", (plan, text))


def _supplier_revision(
    connection: Connection, settings: Settings, case: CaseFile, draft: Draft, appointment: int
) -> Iterator[Revision]:
    """It has no edits to keep, so it is written afresh."""
    try:
        plan = supplier_plans.to_supplier(connection, case, case.appointment(appointment))
        text = drafting.sound_text(plan, case, settings)
    except Refusal:
        yield Revision(draft, "it can no longer be written")
        return
    if not case.is_addressed(draft) or (draft.text, draft.confirmed) != (text, case.recipient[1]):
        yield Revision(draft, "what it reports has changed", (plan, text))


def _nearing(connection: Connection, settings: Settings, on: date) -> list[str]:
    """A quick sift of the stored deadlines, which lets through a day more than it need."""
    calendar = Calendar.named(settings.calendar)
    until = {clock: calendar.add(on, rules().clocks[clock].warn + 1) for clock in _CALLS_FOR}
    drafted = letters.deadlines_drafted_for(connection)
    claims = (
        row["claim_id"]
        for row in deadlines.open_deadlines(connection, max(until.values()))
        if row["due"] <= until.get(row["clock"], date.min)
        and (row["claim_id"], row["clock"]) not in drafted
    )
    return list(dict.fromkeys(claims))


def _draft_on(database: Database, settings: Settings, claim_id: str, on: date | None) -> bool:
    """A letter that cannot be drafted is an incident, and holds up no other claim's."""
    drafted = False
    try:
        with case_transaction(database, claim_id) as change:
            if not has_stopped(change.case):
                return False
            for occasion in _pressing(change.connection, settings, change.case, on):
                drafted |= _draft(change, settings, occasion)
            if drafted:
                change.count_event(_CLOCK)
                case = change.reread()
                status = status_of(case, summarise(case, settings.transition_cap))
                change.set_status(status)
    except Refusal as refusal:
        with database.connect() as connection:
            key = f"{claim_id}:letter:{clocks.today()}"
            incidents.raise_incident(connection, key, claim_id, "letter_not_drafted", str(refusal))
        return False
    return drafted


def _draft(change: Change, settings: Settings, occasion: Occasion) -> bool:
    case, connection = change.case, change.connection
    subject, kind = _CALLS_FOR[Clock(occasion.clock)]
    earlier = (letters.plan_of(connection, d) for d in case.drafts if d.subject is subject)
    if occasion in (plan.occasion for plan in earlier) or occasion.clock in _met(connection, case):
        return False
    detail: dict[str, object] = {"kind": kind, "clock": occasion.clock, "due": occasion.due}
    if waiting := case.open_on(subject):
        if waiting.approved_by or waiting.kind.by_handler:
            return False
        letters.withdraw(change, waiting)
        detail["replaces"] = waiting.hash
    plan = side_plans.for_deadline(connection, case, kind, occasion)
    text = drafting.sound_text(plan, case, settings)
    detail["draft"] = letters.add_draft(change, case, plan, text, subject)
    change.record(_CLOCK, "draft", detail, about=change.reread().drafts[-1].id)
    return True


def _pressing(
    connection: Connection, settings: Settings, case: CaseFile, on: date | None
) -> list[Occasion]:
    """What was near or past on that day, and is still owed."""
    then = clocks.deadlines(connection, settings, case.id, on)
    near = {_occasion(each) for each in then if each.state in ("due_soon", "breached")}
    return [occasion for occasion in _owed(connection, settings, case) if occasion in near]


def _owed(connection: Connection, settings: Settings, case: CaseFile) -> list[Occasion]:
    """The open deadlines that a drafted letter can answer, in the order of `_CALLS_FOR`."""
    found = {d.clock: d for d in clocks.deadlines(connection, settings, case.id) if d.open}
    sent = [d for d in case.sent_letters if d.subject is Subject.CLAIM]
    # "We are still working on it" would be untrue, so a later enquiry needs a person's own words.
    decided = Clock.PROGRESS_UPDATE not in found or (sent and sent[-1].kind.decides)
    return [
        _occasion(found[clock])
        for clock, (subject, _) in _CALLS_FOR.items()
        if clock in found and not (decided and subject is Subject.DEADLINE)
    ]


def _occasion(deadline: Deadline) -> Occasion:
    return Occasion(clock=deadline.clock.value, started=deadline.started, due=deadline.due)


def _met(connection: Connection, case: CaseFile, but: Draft | None = None) -> set[Clock]:
    """The clocks that the open drafts would meet, were they released now."""
    now, met = datetime.now(UTC), set[Clock]()
    for draft in case.open_drafts:
        if draft != but:
            plan = letters.plan_of(connection, draft) if draft.subject is Subject.CLAIM else None
            met |= events.letter(now.date(), now, draft.kind, plan).meets
    return met
