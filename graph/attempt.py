"""One try of an agent under its own role, and what came of it. Nothing here writes to the case."""

import logging
from dataclasses import dataclass, replace

import psycopg
from langsmith import tracing_context

from agents.chat.failures import ModelFailure, ModelOutage
from agents.reasoners import Agent
from graph.envelope_checks import faults
from insurance.envelope import Envelope
from insurance.errors import Refusal
from insurance.values import digest
from insurance.vocabulary import Step
from readers.text import storable
from state.db.access_tokens import Lapsed, Scope, issue_token
from state.db.database import Database
from tools.call_log import ToolCallLog
from tools.permissions import Toolbox

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class StepOutcome:
    """After a failure the envelope is empty: no failure becomes a finding."""

    envelope: Envelope
    call_log: ToolCallLog
    failure: str | None = None  # for people, because it may quote the customer
    fault: str | None = None  # the kind of failure, which is all that the record is told
    outage: bool = False  # the model service failed, in a way that may pass

    @property
    def digest(self) -> str:
        return digest(self.envelope.model_copy(update={"rationale": ""}))


def attempt(database: Database, step: Step, agent: Agent, scope: Scope) -> StepOutcome:
    """Issue a token, run the agent and check what it returns."""
    try:
        with issue_token(database, step, scope) as token, tracing_context(enabled=False):
            outcome = _run(agent, call_log := ToolCallLog(token))
    except Lapsed as lapsed:
        return stopped(scope, step, call_log, lapsed)
    return outcome


def _run(agent: Agent, call_log: ToolCallLog) -> StepOutcome:
    scope, step = call_log.token.scope, call_log.token.agent
    try:
        envelope = agent(Toolbox(call_log))
        found = list(faults(envelope, call_log))
    except psycopg.OperationalError:
        raise  # the database is away, which says nothing about this claim
    except Exception as error:
        return stopped(scope, step, call_log, error)
    if found:
        return _failed(scope, step, call_log, "its answer was refused", " ".join(found[:5]))
    return StepOutcome(envelope, call_log)


def stopped(scope: Scope, step: Step, call_log: ToolCallLog, error: Exception) -> StepOutcome:
    if isinstance(error, ModelFailure):
        failed = _failed(scope, step, call_log, error.cause.removesuffix("."), str(error))
        if isinstance(error, ModelOutage):
            return replace(failed, outage=True)
        log.error("%s failed on claim %s: %s", step, scope.claim_id, error)
        return failed
    if isinstance(error, Refusal):
        return _failed(scope, step, call_log, "it could not go on", str(error))
    kind = type(error).__name__
    log.error("%s failed on claim %s: %s", step, scope.claim_id, kind)
    failure = f"The agent stopped with {kind}."
    return _failed(scope, step, call_log, kind, failure, rationale=ascii(error)[:2000])


def _failed(
    scope: Scope,
    step: Step,
    call_log: ToolCallLog,
    fault: str,
    failure: str,
    rationale: str = "",
) -> StepOutcome:
    failure = storable(failure)
    envelope = Envelope(claim_id=scope.claim_id, step=step, rationale=rationale or failure)
    return StepOutcome(envelope, call_log, failure, fault)
