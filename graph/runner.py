"""The step runner that all four agents share: attempt the step, and commit what came of it."""

import logging
from collections.abc import Callable

from agents.reasoners import Agent
from cases import breaker, messages_read, meters
from cases.denials import withdraw_denied_decision
from cases.disputes import open_disputes
from cases.learning import with_active_model
from cases.letters import drafting
from cases.status import progress, vocabulary_shown
from cases.step_inputs import input_digests, scope_of
from graph.attempt import StepOutcome, attempt, stopped
from graph.outages import Outages, Postponed
from insurance.envelope import Envelope
from insurance.vocabulary import Flag, Step
from readers.text import storable
from state.audit.record import Actor, Moves
from state.claims import casefile, documents, envelopes, letters
from state.claims.casefile import CaseFile, Status
from state.claims.change import Change, case_transaction
from state.db.access_tokens import Scope
from state.db.database import Database
from state.settings import Settings

log = logging.getLogger(__name__)


def run_step(
    database: Database,
    settings: Settings,
    step: Step,
    agent: Agent,
    claim_id: str,
    outages: Outages | None = None,
    *,
    kept: CaseFile | None = None,
    then: Callable[[Change], None] | None = None,
) -> None:
    """Has no effect if the step is up to date, or if the case changes while it runs.

    Given `outages`, it raises Postponed in place of failing, while an outage is still short.
    `kept` is the case as it was just routed. `then` joins the transaction of a step that succeeds.
    """
    with database.connect() as connection:
        case = kept or casefile.load(connection, claim_id)
    if case.problem is not None or case.closed_as or progress(case, step) in ("done", "failed"):
        return
    if case.halted:  # a client of the graph can send a thread straight to a step
        return
    if step is Step.EVIDENCE and case.documents:
        documents.open_new_files(database, claim_id)
    scope = scope_of(case, step)
    scope = scope.model_copy(update={"already_read": messages_read.already_read(case, step, scope)})
    started = outages.now() if outages else 0
    with meters.STEP_SECONDS.labels(step).time():
        outcome = attempt(database, step, with_active_model(database, agent), scope)
    if outages:
        _postpone_if_away(outages, outcome, started, settings.reasoning(step).patience)
    text = None
    if outcome.envelope.letter:
        try:
            plan = drafting.as_drafted(outcome.envelope.letter, case)
            text = drafting.compose(plan, case, settings)
        except Exception as error:  # if it escaped, its message would be saved in a checkpoint
            outcome = stopped(scope, step, outcome.call_log, error)
    with case_transaction(database, claim_id, case) as change:
        if change.read_version == case.version:  # or the supervisor will find the step stale
            _store(change, case, scope, outcome, text)
            if then and not outcome.fault:  # a failure may first open the breaker
                change.go_on_from(_after(change, case, outcome.envelope))
                then(change)
    meters.STEPS.labels(step, "failed" if outcome.fault else "done").inc()
    if outcome.fault:  # after the commit, so that failures at the same moment see each other
        with database.connect() as connection:
            breaker.weigh_failure(connection, settings, step, outcome.fault)


def _postpone_if_away(
    outages: Outages, outcome: StepOutcome, started: float, patience: int
) -> None:
    step, claim_id = outcome.envelope.step, outcome.envelope.claim_id
    if not outcome.outage:
        if outcome.call_log.reasoning.get("model_calls"):
            outages.answered(step, claim_id)
    elif seconds := outages.pause(step, claim_id, started, patience):
        meters.STEPS.labels(step, "postponed").inc()
        log.warning("%s on claim %s waits %.0f s: %s.", step, claim_id, seconds, outcome.fault)
        raise Postponed(seconds)
    else:
        log.error("%s failed on claim %s: %s", step, claim_id, outcome.failure)


def _after(change: Change, case: CaseFile, envelope: Envelope) -> CaseFile:
    """The case as the step has left it. Only what a step writes is read again, if that is enough.

    A quote brings in a document's words, and family violence puts contact on hold.
    """
    if any(f.kind == "quote" or f.key == f"flag:{Flag.FAMILY_VIOLENCE}" for f in envelope.findings):
        return change.reread()
    return casefile.reassessed(change.connection, case)


def _store(
    change: Change, case: CaseFile, scope: Scope, outcome: StepOutcome, text: str | None
) -> None:
    envelope, step = outcome.envelope, outcome.envelope.step
    denied = step is Step.TRIAGE and withdraw_denied_decision(change, envelope.findings)
    if case.envelope(step):
        envelopes.withdraw(change, step)
    if outcome.failure or (step is Step.CORRESPONDENCE and case.last_draft):
        letters.withdraw_draft(change)
    if outcome.failure:
        envelopes.withdraw(change, Step.CORRESPONDENCE)
    by_chat = outcome.call_log.reasoning.get("reasoner", "embedded") != "embedded"
    inputs = input_digests(case, step) | vocabulary_shown(scope.vocabulary, by_chat=by_chat)
    if not outcome.failure:
        model = outcome.call_log.reasoning.get("model")
        inputs |= messages_read.to_note(case, scope, envelope, model)
    envelopes.store(change, envelope, inputs, outcome.failure)
    detail = {
        **outcome.call_log.reasoning,
        "scope": scope.model_dump(exclude_defaults=True),
        "calls": outcome.call_log.calls,
        "output": outcome.digest,
        "unestablished": envelope.unestablished,
        "proposals": envelope.proposals,
        "failure": outcome.fault,
    }
    if disputed := open_disputes(change, case, envelope):
        detail["disputed"] = disputed
    if denied or (disputed and case.decided):
        detail["withdrew_decision"] = True
    if envelope.letter and text:
        plan = drafting.as_drafted(envelope.letter, case)
        draft_hash = letters.add_draft(change, case, plan, text)
        detail["draft"] = {"kind": envelope.letter.kind, "hash": draft_hash}
    role = outcome.call_log.token.database.logins[step].role
    actor = Actor(step, f"database role {role}, for this case and step")
    action = "fail" if outcome.failure else "assess"
    moves = Moves(Status.ASSESSING, versions=1)
    change.record(actor, action, detail, storable(envelope.rationale), about=step, moves=moves)
