"""Recording the supervisor's decisions, under the transition cap, and handing to a person."""

from collections.abc import Callable

from agents.supervisor import Decision, Summary, Task
from cases import events
from cases.deadlines import clocks
from cases.letters import side_letters
from cases.status import status_of, summarise
from insurance.vocabulary import Step
from state import incidents
from state.audit.record import Actor, Moves
from state.claims import tasks
from state.claims.casefile import CaseFile, Status
from state.claims.change import Change, case_transaction
from state.db.database import Database
from state.settings import Settings

Supervisor = Callable[[Summary], Decision]

_SUPERVISOR = Actor("supervisor", "routes only: it has no tools and no model")
_HANDOVER = Actor("hand_to_person", "opens tasks only")


def route(
    database: Database,
    settings: Settings,
    supervisor: Supervisor,
    claim_id: str,
    kept: CaseFile | None = None,
) -> tuple[Decision, CaseFile]:
    """The next step, and the case with its status brought up to date, and at a stop its clocks."""
    with case_transaction(database, claim_id, kept) as change:
        return route_in(change, settings, supervisor)
    return _decide(change.case, settings, supervisor)[0], change.case  # the record had it already


def route_in(
    change: Change, settings: Settings, supervisor: Supervisor
) -> tuple[Decision, CaseFile]:
    """As `route`, within a change that is already under way."""
    events.follow(change)
    case = side_letters.revise(change, settings)
    decision, summary = _decide(case, settings, supervisor)
    # A claim halted while the breaker was being closed would miss being queued again.
    halts = case.halted and isinstance(decision.next, Step)
    if halts and incidents.keep_breaker_open(change.connection):
        return _halt(change, settings, case)
    stops, dispatched = decision.next in ("end", "release"), int(decision.next != "end")
    status = status_of(case, summary) if stops else Status.ASSESSING
    cap = settings.transition_cap
    detail = {"input": summary, "dispatches": case.dispatches, "cap": cap, **dict(decision)}
    about = f"{case.events}:{case.dispatches}:{decision.next}:{status}"
    moves = Moves(status, dispatches=dispatched)
    change.record(_SUPERVISOR, "route", detail, about=about, moves=moves)
    if finished := set(case.tasks) - set(summary.needs):
        tasks.close_tasks(change, finished)
    if stops:
        clocks.refresh(change, settings, case)
    after = {
        "status": status,
        "dispatches": case.dispatches + dispatched,
        "record_length": case.record_length + 1,
        "tasks": tuple(task for task in case.tasks if task not in finished),
    }
    return decision, case.model_copy(update=after)


def _decide(case: CaseFile, settings: Settings, supervisor: Supervisor) -> tuple[Decision, Summary]:
    summary = summarise(case, cap := settings.transition_cap)
    return within_cap(supervisor(summary), summary, case.dispatches, cap), summary


def _halt(change: Change, settings: Settings, case: CaseFile) -> tuple[Decision, CaseFile]:
    """The claim waits in the queue, with its clocks running, and is no nearer its cap."""
    change.set_status(Status.QUEUED)
    clocks.refresh(change, settings, case)
    halted = Decision(next="end", rule="the circuit breaker is open")
    return halted, case.model_copy(update={"status": Status.QUEUED})


def within_cap(wanted: Decision, summary: Summary, dispatches: int, cap: int) -> Decision:
    """The supervisor does not apply the cap, because the cap guards against the supervisor."""
    if Task.TRANSITION_CAP in summary.handed or (dispatches > cap and not summary.active):
        return Decision(next="end", rule="the transition cap was reached")
    if dispatches > cap or (dispatches == cap and wanted.next != "end"):
        return Decision(next="hand_to_person", rule="the transition cap was reached")
    return wanted


def hand_to_person(
    database: Database, cap: int, claim_id: str, kept: CaseFile | None = None
) -> None:
    with case_transaction(database, claim_id, kept) as change:
        case = change.case
        summary = summarise(case, cap)
        if reasons := [task for task in summary.needs if task not in summary.handed]:
            about = f"{case.events}:{'+'.join(reasons)}"
            change.record(_HANDOVER, "hand_to_person", {"reasons": reasons}, about=about)
            tasks.open_tasks(change, reasons)
        if Task.TRANSITION_CAP in reasons:
            detail = f"The supervisor dispatched {cap} steps with no event from outside."
            key = f"{case.id}:cap:{case.events}"
            incidents.raise_incident(change.connection, key, case.id, "transition_cap", detail)
