"""Where a case stands: which steps are stale, why it needs a person, and its status."""

from collections.abc import Iterator, Mapping, Sequence

from agents.supervisor import Progress, Summary, Task
from cases.adjustments import has_lapsed
from cases.messages_read import NOTED
from cases.step_inputs import input_digests
from insurance.answers import unsettled
from insurance.checklist import evidence_states, waits_for_amount, waits_for_reading, waived
from insurance.events import same_bearing
from insurance.findings import EventFinding
from insurance.letters.plan import Subject
from insurance.values import digest
from insurance.vocabulary import EvidenceState, Position, Step
from state.claims.casefile import CaseFile, Status

_SHOWN, _READ_BY = "vocabulary", "vocabulary_read_by"
_NO_DIGESTS = (_SHOWN, _READ_BY, *NOTED)


def vocabulary_shown(wordings: Sequence[str], *, by_chat: bool) -> dict[str, str]:
    """Stored with a step's digests. It is no digest, since a wording too many does no harm."""
    shown = {_SHOWN: " ".join(wordings)} if wordings else {}
    return shown | ({_READ_BY: "chat"} if by_chat else {})


def _is_stale(case: CaseFile, step: Step, stored: Mapping[str, str]) -> bool:
    digests = {name: value for name, value in stored.items() if name not in _NO_DIGESTS}
    if digests != input_digests(case, step):
        return True
    if step is not Step.TRIAGE and not (step is Step.EVIDENCE and case.documents):
        return False
    # The embedded reasoner reads the whole catalogue, so only a wording's examples are news to it.
    unshown = set(case.pinning.wordings) - set(stored.get(_SHOWN, "").split())
    return any(e.has_examples or _READ_BY in stored for e in case.editions if e.id in unshown)


def decision_rests_on(case: CaseFile) -> str:
    """A digest of the cover that a person's decision applies, whichever extract it came in."""
    terms = {stored.id: stored.term for stored in case.terms}
    return digest([terms[id] for id in case.pinning.terms], case.pinning.wordings)[:16]


def progress(case: CaseFile, step: Step) -> Progress:
    envelope = case.envelope(step)
    if step is Step.COVER and case.decided:
        return "done"
    if envelope is None:
        return "not_run"
    if _is_stale(case, step, envelope.input_digests):
        return "stale"
    # A decision made before the failure took nothing over: the person had yet to see it.
    seen = envelope.added_in <= case.handled_in
    taken_over = case.decided and seen and step is not Step.CORRESPONDENCE
    return "failed" if envelope.failure and not taken_over else "done"


def summarise(case: CaseFile, cap: int) -> Summary:
    others_open = bool(case.other_drafts)
    if case.problem is not None or case.closed_as:
        held = tuple(_post(case))
        return Summary(active=False, steps={}, needs=held, handed=held, others_open=others_open)
    steps = {step: progress(case, step) for step in Step}
    needs = tuple(_needs(case, steps, cap))
    return Summary(
        active=True,
        steps=steps,
        needs=needs,
        handed=tuple(task for task in needs if task in case.tasks),
        draft_open=case.open_draft is not None,
        others_open=others_open,
    )


def is_settled(case: CaseFile) -> bool:
    """Every step has seen all that is known, so the open draft is current."""
    return all(progress(case, step) == "done" for step in Step) and not takes_event(case)


def takes_event(case: CaseFile) -> bool:
    """Its event's checklist or paragraph is news, and taking that in would undo nobody's work.

    So it is when a letter is to be drafted anyway, or the first is still as the agent left it.
    """
    wanted = case.event.finding if case.event else None
    if case.closed_as or same_bearing(case.known.one(EventFinding), wanted):
        return False
    draft, envelope = case.open_draft, case.envelope(Step.CORRESPONDENCE)
    if envelope is None or progress(case, Step.CORRESPONDENCE) == "stale":
        return True
    first = not any(d.subject is Subject.CLAIM and d.state == "released" for d in case.drafts)
    return bool(first and draft and draft.added_in == envelope.added_in and not draft.approved_by)


def has_stopped(case: CaseFile) -> bool:
    """No step is left to run: each is done, or one has failed, or the claim is closed."""
    unfinished = (state for step in Step if (state := progress(case, step)) != "done")
    return bool(case.closed_as) or next(unfinished, "failed") == "failed"


def status_of(case: CaseFile, summary: Summary) -> Status:
    if not summary.active:
        if summary.needs:
            return Status.WITH_PERSON
        if summary.others_open:
            return Status.AWAITING_RELEASE
        return Status.CLOSED if case.closed_as else Status.INVALID_INPUT
    if Task.TRANSITION_CAP in summary.needs:
        return Status.WITH_PERSON
    if unfinished := [state for state in summary.steps.values() if state != "done"]:
        return Status.PARTIALLY_ASSESSED if unfinished[0] == "failed" else Status.ASSESSING
    if summary.needs:
        return Status.WITH_PERSON
    if summary.draft_open or summary.others_open:
        return Status.AWAITING_RELEASE
    return Status.RELEASED if _decision_released(case) else Status.AWAITING_CUSTOMER


def _needs(case: CaseFile, steps: dict[Step, Progress], cap: int) -> Iterator[Task]:
    last, states = case.last_draft, evidence_states(case.known)
    unsearched = {need for need, state in states.items() if state is EvidenceState.NOT_SEARCHED}
    finished = set(steps.values()) == {"done"} and last is not None and last.state == "released"
    if case.dispatches > cap:
        yield Task.TRANSITION_CAP
    if "failed" in steps.values():
        yield Task.STEP_FAILED
    elif finished and not _decision_released(case) and unsearched - set(waived(case.known)):
        yield Task.STEP_FAILED  # a person took over, and nobody has looked for the evidence
    if case.cover and case.cover.position is Position.REFER:
        yield Task.REFERRAL
    if steps[Step.COVER] == steps[Step.EVIDENCE] == "done" and waits_for_reading(case.known):
        yield Task.UNREAD_DOCUMENT
    if steps[Step.COVER] == steps[Step.EVIDENCE] == "done" and unsettled(case.known):
        yield Task.ANSWER_UNSETTLED
    if steps[Step.COVER] == steps[Step.EVIDENCE] == "done" and case.quotes_query:
        yield Task.CHOOSE_QUOTES
    reporting = any(not (each.cancelled or each.reported) for each in case.appointments)
    if finished and waits_for_amount(case.known) and not (reporting or _decision_released(case)):
        yield Task.NO_AMOUNT
    if steps[Step.COVER] == "done" and has_lapsed(case):
        yield Task.ADJUSTMENT_LAPSED
    if last and last.state == "rejected":
        yield Task.DRAFT_REJECTED
    if finished and _decision_abandoned(case):
        yield Task.DECISION_UNSENT
    yield from _post(case)
    if finished and case.asking:
        yield Task.QUESTION
    if finished and last and case.heard_in > max(last.added_in, case.handled_in, case.answered_in):
        yield Task.UNANSWERED


def _post(case: CaseFile) -> Iterator[Task]:
    """Mail that needs a person, even on a closed claim."""
    if case.waiting_emails:
        yield Task.UNKNOWN_SENDER
    if any(each.unread for each in case.appointments):
        yield Task.SUPPLIER_WROTE
    if case.undelivered:
        yield Task.UNDELIVERED


def _decision_abandoned(case: CaseFile) -> bool:
    """The last letter gave a decision and never went, and no earlier one was found to stand."""
    last, envelope = case.last_draft, case.envelope(Step.CORRESPONDENCE)
    if not (last and envelope and last.kind.decides and last.abandoned):
        return False
    return last.added_in >= envelope.added_in or not any(d.kind.decides for d in case.sent_letters)


def _decision_released(case: CaseFile) -> bool:
    """The last letter gave a decision, or none was due because an earlier decision stands."""
    last, envelope = case.last_draft, case.envelope(Step.CORRESPONDENCE)
    if last is None or envelope is None:
        return False
    return last.kind.decides or last.added_in < envelope.added_in
