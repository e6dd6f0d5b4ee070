"""The way in to PostgreSQL: as the product, or as one of its agents."""

import threading
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Self

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import dict_row
from psycopg_pool import ConnectionPool

from insurance.errors import Refusal
from insurance.vocabulary import Step
from state import embedded
from state.connection import Connection
from state.migrate import migrate
from state.settings import Settings

POOL_SIZE = 8

_OPTIONS: dict[str, Any] = {"autocommit": True, "row_factory": dict_row, "connect_timeout": 10}


@dataclass(frozen=True)
class Login:
    role: str
    conninfo: str


class Database:
    """Opening one starts the embedded server if that is in use, and migrates. Thread-safe."""

    def __init__(self, settings: Settings) -> None:
        self.conninfo = settings.database_url or embedded.start(settings.home)
        self._pools: dict[str, ConnectionPool[Connection]] = {}
        self._lock = threading.Lock()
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

    def connect(self) -> AbstractContextManager[Connection]:
        """A connection in autocommit, as the owner of the tables."""
        return self._pool("store", self.conninfo).connection()

    def connect_for_thread(self) -> AbstractContextManager[Connection]:
        """One that is held for a whole run, so it comes from a pool that no step waits on."""
        return self._pool("threads", self.conninfo).connection()

    def connect_as(self, agent: Step) -> AbstractContextManager[Connection]:
        return self._pool(agent, self.logins[agent].conninfo).connection()

    def close(self) -> None:
        for pool in self._pools.values():
            pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _pool(self, name: str, conninfo: str) -> ConnectionPool[Connection]:
        with self._lock:
            if name not in self._pools:
                # A pool would retry a bad login in silence; this says what is wrong.
                _connect(conninfo).close()
                self._pools[name] = ConnectionPool(
                    conninfo,
                    connection_class=Connection,
                    kwargs=_OPTIONS,
                    min_size=1,
                    max_size=POOL_SIZE,
                    num_workers=1,
                    check=ConnectionPool.check_connection,
                    open=True,
                )
            return self._pools[name]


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
        raise Refusal(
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
