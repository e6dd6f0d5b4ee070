"""The Postgres saver, for the product's own runs and for the LangGraph server."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, nullcontext
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import WRITES_IDX_MAP
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.serde.types import ERROR
from psycopg import AsyncConnection
from psycopg.abc import Params
from psycopg.rows import DictRow, dict_row
from psycopg_pool import AsyncConnectionPool

from state.db.database import Database
from state.db.migrate import setup_lock
from state.settings import Settings


def prepare(database: Database) -> None:
    """Make or migrate the saver's tables. Its own `setup` races with itself, hence the lock."""
    with database.connect() as connection, setup_lock(connection):
        PostgresSaver(connection).setup()


class _Writes(defaultdict[str, list[Params]]):
    """Takes a cursor's place, and keeps the rows that each statement was given."""

    def execute(self, query: str, row: Params) -> None:
        self[query].append(row)

    def executemany(self, query: str, rows: Iterable[Params]) -> None:
        self[query].extend(rows)


class Saver(PostgresSaver):
    """Keeps every checkpoint, but not the copy of a node's output that is saved just before it.

    That copy only spares a finished node from running again after a crash. Ours are safe to.
    Of a node's error it keeps only the kind, since the message may quote a customer.
    """

    _unwritten: _Writes | None = None

    @contextmanager
    def together(self) -> Iterator[None]:
        """Write the block's checkpoints as it ends, in one transaction. A crash loses them all."""
        self._unwritten = writes = _Writes(list)
        try:
            yield
        finally:
            self._unwritten = None
            with self._cursor(pipeline=True) as cursor:
                for query, rows in writes.items():
                    cursor.executemany(query, rows)

    def _cursor(self, *, pipeline: bool = False) -> Any:
        """PostgresSaver asks for a pipeline when it writes, and only then."""
        if pipeline and self._unwritten is not None:
            return nullcontext(self._unwritten)
        return super()._cursor(pipeline=pipeline)

    def put_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        if any(channel in WRITES_IDX_MAP for channel, _ in writes):  # an error or an interrupt
            kept = [(name, type(said).__name__ if name == ERROR else said) for name, said in writes]
            super().put_writes(config, kept, task_id, task_path)


@contextmanager
def exclusive_saver(database: Database, lock: str, types: Sequence[type] = ()) -> Iterator[Saver]:
    """Waits for a claim's lock. The saver shares the lock's connection, and dies with it.

    A graph whose state holds classes of ours names them in `types`, to have them rebuilt.
    """
    serde = JsonPlusSerializer(allowed_msgpack_modules=types) if types else None
    with database.holding(lock) as held:
        saver = Saver(held.connection, serde=serde)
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
