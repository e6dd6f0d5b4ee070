"""A psycopg connection whose rows are dicts, with shorthands for the shapes we read."""

from typing import Any, LiteralString

import psycopg
from psycopg.abc import Params
from psycopg.types.json import Jsonb
from pydantic_core import to_json

Row = dict[str, Any]


class Connection(psycopg.Connection[Row]):
    token: str | None = None  # the access token that an agent's session was last given

    def rows(self, query: LiteralString, params: Params | None = None) -> list[Row]:
        return self.execute(query, params).fetchall()

    def column(self, query: LiteralString, params: Params | None = None) -> list[Any]:
        return [next(iter(row.values())) for row in self.execute(query, params)]

    def value(self, query: LiteralString, params: Params | None = None) -> Any:
        """The first column of the first row, or None when there is no row."""
        return next(iter(self.column(query, params)), None)

    def ping(self) -> None:
        """Raises if the server has ended this session, and with it any lock that it held."""
        self.execute("")


def is_standby(conninfo: str) -> bool:
    """Asks on a new connection, since a pool would wait half a minute for a server that is down."""
    with psycopg.connect(conninfo, connect_timeout=2) as connection:
        return connection.execute("select pg_is_in_recovery()").fetchone() == (True,)


def jsonb(value: object) -> Jsonb:
    return Jsonb(value, dumps=to_json)
