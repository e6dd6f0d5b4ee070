"""The graph's nodes. Each is given a claim's id, and finds all else in the case store."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, TypedDict
from uuid import UUID

from langchain_core.runnables import RunnableConfig

from agents.supervisor import supervise
from graph import intake, routing
from graph.notice import notice
from graph.release import release
from graph.runner import AGENTS, Agent, run_step
from insurance.errors import Refusal
from insurance.vocabulary import Step
from readers.claims import lodgement
from state import cases
from state.database import Database
from state.settings import Settings


class Input(TypedDict, total=False):
    claim: dict[str, Any] | None  # a whole new claim, which stays in the thread's checkpoints
    claim_id: str


class State(Input, total=False):
    """A position, never the truth: losing or forking it costs history at worst."""

    next: str
    notice: Annotated[dict[str, Any], operator.or_]  # for whoever is watching; no node reads it


@dataclass(frozen=True)
class Nodes:
    settings: Settings
    database: Callable[[], Database]  # opened on first use, so that building the graph does no I/O
    supervise: routing.Supervisor = supervise
    agents: Mapping[Step, Agent] = field(default_factory=lambda: AGENTS)

    def intake(self, state: State, config: RunnableConfig) -> State:
        try:
            claim_id, notes = self._admit(state, UUID(config["configurable"]["thread_id"]))
        except Refusal as refusal:
            refused = {"status": "invalid_input", "draft_hash": None, "refused": str(refusal)}
            return {"claim": None, "next": "end", "notice": refused}
        fresh = {"refused": None, "release": None, **notes}
        return {"claim": None, "claim_id": claim_id, "next": "supervisor", "notice": fresh}

    def supervisor(self, state: State) -> State:
        cap = self.settings.transition_cap
        decision, case = routing.route(self.database(), cap, self.supervise, state["claim_id"])
        return {"next": str(decision.next), "notice": notice(case)}

    def agent(self, step: Step, state: State) -> State:
        run_step(self.database(), self.settings, step, self.agents[step], state["claim_id"])
        return {}

    def hand_to_person(self, state: State) -> State:
        routing.hand_to_person(self.database(), self.settings.transition_cap, state["claim_id"])
        return {}

    def release(self, state: State) -> State:
        if released := release(self.database(), state["claim_id"]):
            return {"notice": {"release": f"Released draft {', '.join(released)}."}}
        why = "Nothing was released, because no open draft has a person's current approval."
        return {"notice": {"release": why}}

    def _admit(self, state: State, thread_id: UUID) -> tuple[str, dict[str, Any]]:
        database = self.database()
        with database.connect() as connection:
            bound = cases.on_thread(connection, thread_id)
        claim_id, claim, notes = state.get("claim_id"), state.get("claim"), {}
        if claim is not None:
            sent = lodgement(claim, "the claim")
            claim_id = intake.claim_id_of(sent)
        if not isinstance(claim_id, str) or "\0" in claim_id:
            raise Refusal("There is no claim.", 'Send {"claim": {...}} or {"claim_id": "..."}.')
        if bound and bound != claim_id:
            raise Refusal(f"This thread belongs to claim {bound}.", "Use a new thread.")
        if claim is not None:
            if refusal := intake.lodge(database, sent).refusal:
                raise refusal  # it takes no thread, so a corrected claim can follow on this one
            notes = {"notes": list(sent.notes)}
        if bound != claim_id:
            intake.bind(database, claim_id, thread_id)
        return claim_id, notes
