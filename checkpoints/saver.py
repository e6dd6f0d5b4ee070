"""The Postgres saver, for the product's own runs and for the LangGraph server."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from psycopg import AsyncConnection
from psycopg.rows import DictRow, dict_row
from psycopg_pool import AsyncConnectionPool

from state.database import Database
from state.migrate import setup_lock
from state.settings import Settings


def prepare(database: Database) -> None:
    """Make or migrate the saver's tables. Its own `setup` races with itself, hence the lock."""
    with database.connect() as connection, setup_lock(connection):
        PostgresSaver(connection).setup()


@contextmanager
def exclusive_saver(database: Database, claim_id: str) -> Iterator[PostgresSaver]:
    """Waits for the claim's lock. The saver shares the lock's connection, and dies with it."""
    with database.holding(claim_id) as held:
        saver = PostgresSaver(held.connection)
        # It writes from a thread of its own, which must not land inside a step's transaction.
        saver.lock = held.turn  # type: ignore[assignment]
        yield saver


@asynccontextmanager
async def server_saver() -> AsyncIterator[AsyncPostgresSaver]:
    """Named in langgraph.json. The server forbids blocking calls on its event loop."""
    conninfo = await asyncio.to_thread(_prepared_conninfo)
    # The saver uses one connection at a time. The pool is there to replace one that has dropped.
    async with AsyncConnectionPool(
        conninfo,
        connection_class=AsyncConnection[DictRow],
        kwargs={"autocommit": True, "row_factory": dict_row},
        min_size=1,
        check=AsyncConnectionPool.check_connection,
        open=False,
    ) as pool:
        yield AsyncPostgresSaver(pool)


def _prepared_conninfo() -> str:
    with Database(Settings()) as database:
        prepare(database)
        return database.conninfo
