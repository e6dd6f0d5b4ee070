"""The graph as langgraph.json names it. The server brings its own saver, and bypasses `advance`."""

import atexit
from functools import cache

from graph.nodes import Nodes
from graph.topology import build
from state.database import Database
from state.settings import Settings


@cache
def _database() -> Database:
    database = Database(Settings())
    atexit.register(database.close)
    return database


graph = build(Nodes(Settings(), _database))
