"""Moving a claim's thread. Every event, whoever caused it, ends in a call to `advance`."""

import time
from contextlib import suppress
from datetime import UTC, datetime

from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphRecursionError
from langgraph.types import StateSnapshot

from cases import events
from cases.deadlines import clocks
from cases.letters.side_letters import revisions
from cases.status import status_of, summarise
from checkpoints.saver import exclusive_saver, prepare
from graph.nodes import Input, Nodes
from graph.outages import Postponed
from graph.routing import within_cap
from graph.run import running
from graph.topology import ClaimsGraph, build
from insurance.errors import Refusal
from state import jobs
from state.claims import casefile, letters
from state.claims.casefile import CaseFile, Status


class Threads:
    def __init__(self, nodes: Nodes) -> None:
        self._nodes, self._database = nodes, nodes.database()
        self.graph = build(nodes)
        prepare(self._database)

    def advance(self, claim_id: str, wait: bool = True) -> None:
        """Run the claim to its next stop, under its lock. If it is there already, do nothing.

        It waits out a model's outage without the lock, or if it may not `wait`, raises Postponed.
        """
        while True:
            try:
                return self._advance(claim_id)
            except Postponed as postponed:
                if not wait:
                    raise
                time.sleep(postponed.seconds)

    def _advance(self, claim_id: str) -> None:
        with exclusive_saver(self._database, claim_id) as saver:
            graph = self.graph.copy({"checkpointer": saver})
            with self._database.connect() as connection:
                asked = jobs.waiting_for(connection, claim_id)  # first, so the case has their news
                case = casefile.load(connection, claim_id)
            config: RunnableConfig = {"configurable": {"thread_id": str(case.thread_id)}}
            # Only an event that restarted the count mid-run can exhaust the recursion limit, and
            # that event's own `advance` is waiting for the lock.
            with suppress(GraphRecursionError), running(case) as run:
                if self._at_rest(case, graph, config):
                    clocks.refresh_claim(self._database, self._nodes.settings, claim_id)
                else:
                    start: Input | None = {"claim_id": claim_id}
                    if self._postponed(case, graph, config):
                        start = None
                    with saver.together():
                        graph.invoke(start, config, durability="sync")
                if self._approved(run.case):
                    _check_clock(graph.get_state(config))
                    with saver.together():
                        graph.invoke(None, config, durability="sync")
                if asked:
                    with self._database.connect() as connection:
                        jobs.drop(connection, asked)

    def _approved(self, case: CaseFile) -> bool:
        """An approval given since the case was read has an `advance` of its own to come."""
        if not any(draft.approved_by for draft in case.open_drafts):
            return False
        with self._database.connect() as connection:
            return bool(letters.releasable(connection, case.id))

    def _postponed(self, case: CaseFile, graph: ClaimsGraph, config: RunnableConfig) -> bool:
        """Whether the last dispatch still stands. Another for each try would reach the cap."""
        if case.status is not Status.ASSESSING or not case.dispatches or case.halted:
            return False
        wanted = self._nodes.supervise(summarise(case, self._nodes.settings.transition_cap)).next
        tasks = [(task.name, str(task.error)) for task in graph.get_state(config).tasks]
        return tasks == [(wanted, Postponed.__name__)]

    def _at_rest(self, case: CaseFile, graph: ClaimsGraph, config: RunnableConfig) -> bool:
        cap = self._nodes.settings.transition_cap
        summary = summarise(case, cap)
        if case.status is not status_of(case, summary) or set(case.tasks) != set(summary.needs):
            return False
        if events.is_behind(case):
            return False
        if case.other_drafts:
            with self._database.connect() as connection:
                if any(revisions(connection, self._nodes.settings, case)):
                    return False
        wanted = within_cap(self._nodes.supervise(summary), summary, case.dispatches, cap).next
        return wanted == "end" or (
            wanted == "release" and graph.get_state(config).next == (wanted,)
        )


def _check_clock(head: StateSnapshot) -> None:
    """LangGraph orders checkpoints by the clock, so one from the future hides the pause at release.

    Refusing keeps the claim's job, where resuming would end it with the letter unsent.
    """
    hidden = head.next != ("release",)
    if hidden and head.created_at and datetime.fromisoformat(head.created_at) > datetime.now(UTC):
        raise Refusal(
            "This machine's clock is behind the one that last ran this claim.",
            "Set both right. The approval stands, and a worker will release the letter.",
        )
