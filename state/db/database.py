"""The way in to PostgreSQL: as the product, or as one of its agents."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from multiprocessing.connection import wait
from typing import Any, Self

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import dict_row
from psycopg_pool import ConnectionPool

from insurance.errors import Refusal
from insurance.vocabulary import Step
from state import embedded
from state.db.connection import Connection
from state.db.migrate import migrate
from state.embedded.keeper import Keeper
from state.settings import Settings

STORE_POOL, AGENT_POOL = 8, 2
SPARE_RUNS = 4  # beside the worker's, for requests that move a claim themselves

# These notice within half a minute that the other end has vanished, as it does in a failover.
LIVENESS: dict[str, Any] = {
    "connect_timeout": 10,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 25_000,
}
_SERVER_LIVENESS = (
    "set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3"
)
_OPTIONS: dict[str, Any] = {"autocommit": True, "row_factory": dict_row, **LIVENESS}


class Unreachable(Refusal, psycopg.OperationalError):
    """A person is told how to mend it. To a step it is an outage, which says nothing of a claim."""


@dataclass(frozen=True)
class Login:
    role: str
    conninfo: str


@dataclass(frozen=True)
class Held:
    """The connection that holds a run's locks. The threads of that run take turns on it."""

    connection: Connection
    turn: AbstractContextManager[object] = field(default_factory=threading.RLock)


class Database:
    """Opening one migrates, and keeps the embedded server running if it is in use. Thread-safe."""

    def __init__(self, settings: Settings, name: str = "claimsdesk") -> None:
        self.conninfo = settings.database_url or embedded.start(settings.home)
        self._pools: dict[str, ConnectionPool[Connection]] = {}
        self._lock = threading.Lock()
        self._name, self._runs = name, settings.concurrency + SPARE_RUNS
        self._held: ContextVar[Held | None] = ContextVar("held", default=None)
        with _connect(self.conninfo) as connection:
            try:
                migrate(connection)
            except psycopg.errors.InsufficientPrivilege as error:
                fix = "Its user must own the database and have CREATEROLE."
                raise Refusal(f"PostgreSQL said: {error.diag.message_primary}.", fix) from None
            except (psycopg.errors.DuplicateTable, psycopg.errors.UndefinedColumn):
                cause = "This database holds another program's tables."
                raise Refusal(cause, "Give Claimsdesk an empty database of its own.") from None
            rows = connection.rows("select * from agent_logins")
        self.logins = {
            Step(row["agent"]): Login(
                row["role"],
                make_conninfo(self.conninfo, user=row["role"], password=row["password"]),
            )
            for row in rows
        }
        self._keeper = None if settings.database_url else Keeper(settings.home)

    def connect(self) -> AbstractContextManager[Connection]:
        """A connection in autocommit, as the owner of the tables."""
        return self._as_owner("store", STORE_POOL)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection whose every read sees the same moment."""
        with self.connect() as connection, connection.transaction():
            connection.execute("set transaction isolation level repeatable read")
            yield connection

    def connect_as(self, agent: Step) -> AbstractContextManager[Connection]:
        return self._pool(agent, self.logins[agent].conninfo, AGENT_POOL).connection()

    @contextmanager
    def holding(self, lock: str) -> Iterator[Held]:
        """Wait for this lock. Within the block, the owner's every statement uses its connection.

        So a process that has lost the lock, by freezing or by being cut off, can write nothing.
        """
        with self._hold() as held:
            held.connection.execute("select pg_advisory_lock(hashtextextended(%s, 0))", [lock])
            try:
                yield held
            finally:
                if not held.connection.broken:
                    unlock = "select pg_advisory_unlock(hashtextextended(%s, 0))"
                    held.connection.execute(unlock, [lock])

    @contextmanager
    def try_lock(self, work: str) -> Iterator[Connection | None]:
        """The connection that alone has this work, or None if another has it.

        PostgreSQL takes it back from a dead process.
        """
        name = [f"post {work}"]  # no claim id, which names a thread's lock, holds a space
        with self._connect_to_hold() as connection:
            mine = connection.value("select pg_try_advisory_lock(hashtextextended(%s, 0))", name)
            try:
                yield connection if mine else None
            finally:
                if mine and not connection.broken:
                    connection.execute("select pg_advisory_unlock(hashtextextended(%s, 0))", name)

    def close(self) -> None:
        if self._keeper:
            self._keeper.close()
        for pool in self._pools.values():
            pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _hold(self) -> Iterator[Held]:
        if held := self._held.get():
            yield held
            return
        with self._connect_to_hold() as connection:
            token = self._held.set(held := Held(connection))
            try:
                yield held
            finally:
                self._held.reset(token)

    def _connect_to_hold(self) -> AbstractContextManager[Connection]:
        """A lock is held for long, so its connection comes from a pool that no step waits on."""
        return self._as_owner("locks", self._runs)

    @contextmanager
    def _as_owner(self, pool: str, size: int) -> Iterator[Connection]:
        if held := self._held.get():
            with held.turn:
                yield held.connection
        else:
            with self._pool(pool, self.conninfo, size).connection() as connection:
                yield connection

    def _pool(self, name: str, conninfo: str, size: int) -> ConnectionPool[Connection]:
        with self._lock:
            if name not in self._pools:
                # A pool would retry a bad login in silence; this says what is wrong.
                _connect(conninfo).close()
                self._pools[name] = ConnectionPool(
                    conninfo,
                    connection_class=Connection,
                    kwargs={**_OPTIONS, "application_name": self._name},
                    configure=_configure,
                    min_size=0,  # with one on its way, the first caller would open a second
                    max_size=size,
                    num_workers=1,
                    check=lambda connection: _check(self._pools[name], connection),
                    open=True,
                )
            return self._pools[name]


def _check(pool: ConnectionPool[Connection], connection: Connection) -> None:
    """An idle connection has something to read once it has ended, so only then is it pinged."""
    try:
        if wait([connection.fileno()], timeout=0):
            pool.check_connection(connection)
    except psycopg.OperationalError:
        # They die together, and a pool left to find each in turn doubles its wait each time.
        pool.check()
        raise


def _configure(connection: Connection) -> None:
    connection.execute(_SERVER_LIVENESS)


def _connect(conninfo: str) -> Connection:
    if not _readable(conninfo):
        raise Refusal(
            "CLAIMSDESK_DATABASE_URL cannot be read.",
            "Write it as postgresql://user:password@host/database."
            " In the password, write @ as %40, / as %2F and % as %25.",
        )
    try:
        return Connection.connect(conninfo, **_OPTIONS)
    except psycopg.OperationalError as error:
        raise Unreachable(
            f"PostgreSQL cannot be reached: {str(error).splitlines()[0]}.",
            "Check CLAIMSDESK_DATABASE_URL, and that the server accepts password logins.",
        ) from None


def _readable(conninfo: str) -> bool:
    """A bare @ or / spills a password into the host, port or database, which errors quote."""
    try:
        parts = conninfo_to_dict(conninfo)
    except (psycopg.ProgrammingError, UnicodeError):
        return False
    host, port, name = (str(parts.get(part, "")) for part in ("host", "port", "dbname"))
    return "@" not in host[1:] + name and set(port) <= set("0123456789,")
