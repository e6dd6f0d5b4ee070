"""One text claim from lodgement to the gate, against a graph whose nodes do nothing."""

from collections.abc import Iterator
from uuid import uuid4

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.postgres import PostgresSaver
from psycopg import Connection
from psycopg.rows import dict_row

from benchmarks.figures import Figure, Plan, at_most
from benchmarks.rig import SETTINGS, new_insurer, read_claims
from benchmarks.turns import Runner, Side, in_turn
from graph.nodes import Nodes, State, route_to
from graph.topology import build
from insurance.vocabulary import Step
from state.db.database import Database

_AFTER = dict(zip(("supervisor", *Step), (*Step, "release"), strict=True))


class _Empty(Nodes):
    """The same topology and route, with nodes that do nothing."""

    def intake(self, state: State, config: RunnableConfig) -> State:
        return {"next": "supervisor"}

    def supervisor(self, state: State) -> State:
        return {"next": route_to(_AFTER[state["next"]])}

    def agent(self, step: Step, state: State) -> State:
        return {}


def against_an_empty_graph(plan: Plan) -> Iterator[Figure]:
    with new_insurer() as insurer:
        conninfo = insurer.database.conninfo
        ours, empty = in_turn(plan, read_claims(), Side(conninfo), Side(conninfo, _empty_graph))
    measure = "A text claim on a sample wording, against the empty graph"
    yield at_most(3, measure, ours, empty, "; aim for 1.5×")


def _empty_graph(database: Database) -> Runner:
    """On the stock saver, connected as its own `from_conn_string` would."""
    connection = Connection.connect(
        database.conninfo, autocommit=True, prepare_threshold=0, row_factory=dict_row
    )
    saver = PostgresSaver(connection)
    graph = build(_Empty(SETTINGS, lambda: database)).copy({"checkpointer": saver})
    return lambda _: graph.invoke(
        {"claim_id": "B"}, {"configurable": {"thread_id": str(uuid4())}}, durability="sync"
    )
