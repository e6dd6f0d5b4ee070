"""The graph's nodes. Each is given a claim's id, and finds all else in the case store."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any, Literal
from uuid import UUID

from langchain_core.runnables import RunnableConfig
from pydantic import TypeAdapter
from typing_extensions import TypedDict  # on 3.11, Studio's input form needs this one

from agents.reasoners import Agent, agents
from agents.supervisor import Next, supervise
from cases import intake
from graph import routing
from graph.notice import notice
from graph.outages import Outages
from graph.release import release
from graph.run import Run, current
from graph.runner import run_step
from insurance.errors import Refusal
from insurance.vocabulary import Step
from readers.tables.claims import lodgement
from state.claims import cases
from state.claims.change import Change
from state.db.database import Database
from state.settings import Settings

# Plain strings, not `Step`, so that a checkpoint holds no class of ours.
Dispatch = Literal["triage", "cover", "evidence", "correspondence", "hand_to_person", "release"]
Route = Literal["supervisor", Dispatch, "end"]

_ROUTE: TypeAdapter[Route] = TypeAdapter(Route)

# A notice is merged into the last one, so what no longer holds has to be cleared by name.
_NO_NEWS: dict[str, Any] = {"refused": None, "release": None, "notes": []}
_NO_CLAIM: dict[str, Any] = {
    **_NO_NEWS,
    **dict.fromkeys(("claim_id", "position", "draft_hash", "awaiting")),
    "status": "invalid_input",
    "clauses": [],
}


class Input(TypedDict, total=False):
    claim: dict[str, Any] | None  # a whole new claim, which stays in the thread's checkpoints
    claim_id: str


class State(Input, total=False):
    """A position, never the truth: losing or forking it costs history at worst."""

    next: Route
    notice: Annotated[dict[str, Any], operator.or_]  # for whoever is watching; no node reads it


def route_to(decided: Next) -> Route:
    """The supervisor's choice as the state holds it."""
    return _ROUTE.validate_python(str(decided))


@dataclass(frozen=True)
class Nodes:
    settings: Settings
    database: Callable[[], Database]  # opened on first use, so that building the graph does no I/O
    supervise: routing.Supervisor = supervise
    agents: Mapping[Step, Agent] = field(default_factory=dict)  # in place of those in the settings
    outages: Outages | None = field(default_factory=Outages)  # with none, no step is postponed

    def intake(self, state: State, config: RunnableConfig) -> State:
        thread_id = UUID(config["configurable"]["thread_id"])
        if run := current():
            bound: str | None = run.case.id
        else:
            with self.database().connect() as connection:
                bound = cases.on_thread(connection, thread_id)
        try:
            claim_id, notes = self._take_claim(state, thread_id, bound)
        except Refusal as refusal:
            if bound is None:
                told = {**_NO_CLAIM, "refused": str(refusal)}
                return {"claim": None, "claim_id": "", "next": "end", "notice": told}
            # Any input takes a thread off its pause, so its own claim must find the way back.
            claim_id, told = bound, {**_NO_NEWS, "refused": str(refusal)}
        else:
            told = {**_NO_NEWS, "notes": list(notes)}
        return {"claim": None, "claim_id": claim_id, "next": "supervisor", "notice": told}

    def supervisor(self, state: State) -> State:
        run = current()
        if run and run.decided:
            decision, case = run.decided, run.case
        else:
            kept = run.case if run else None
            decision, case = routing.route(
                self.database(), self.settings, self.supervise, state["claim_id"], kept
            )
        if run:
            run.case, run.decided = case, None
        return {"next": route_to(decision.next), "notice": notice(case)}

    def agent(self, step: Step, state: State) -> State:
        agent, run = self.agents.get(step) or agents(self.settings)[step], current()
        run_step(
            *(self.database(), self.settings, step, agent, state["claim_id"], self.outages),
            kept=run.case if run else None,
            then=partial(self._route, run) if run else None,
        )
        return {}

    def hand_to_person(self, state: State) -> State:
        cap, run = self.settings.transition_cap, current()
        routing.hand_to_person(self.database(), cap, state["claim_id"], run.case if run else None)
        return {}

    def release(self, state: State) -> State:
        if released := release(self.database(), state["claim_id"]):
            outcome = f"Released draft {', '.join(released)}."
        else:
            outcome = "Nothing was released, because no open draft has a person's current approval."
        return {"notice": {"release": outcome, "refused": None}}

    def _route(self, run: Run, change: Change) -> None:
        run.decided, run.case = routing.route_in(change, self.settings, self.supervise)

    def _take_claim(
        self, state: State, thread_id: UUID, bound: str | None
    ) -> tuple[str, Sequence[str]]:
        claim, claim_id = state.get("claim"), state.get("claim_id")
        sent = None if claim is None or claim in ({}, "") else lodgement(claim, "input")
        if sent:
            claim_id = intake.claim_id_of(sent)
        if not claim_id or not isinstance(claim_id, str) or "\0" in claim_id:
            raise Refusal("There is no claim.", 'Send {"claim": {...}} or {"claim_id": "..."}.')
        if bound and bound != claim_id:
            raise Refusal(f"This thread belongs to claim {bound}.", "Use a new thread.")
        if sent and (refusal := intake.lodge(self.database(), sent).refusal):
            raise refusal  # it takes no thread, so a corrected claim can follow on this one
        if bound is None:
            intake.bind(self.database(), claim_id, thread_id)
        return claim_id, sent.notes if sent else ()
