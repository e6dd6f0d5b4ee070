"""The short-lived token that binds an agent's role to one case for one step."""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from insurance.errors import Refusal
from insurance.pin import Pinning
from insurance.position import ClauseRef
from insurance.values import Value
from insurance.vocabulary import Product, Step
from state.db.connection import Connection
from state.db.database import Database

LIFETIME = timedelta(minutes=15)


class AlreadyRead(Value):
    """Messages that one model has read, and need not be shown again."""

    by: str
    before: int
    but_for: tuple[int, ...]


class Scope(Value):
    """What one run of a step may see. It is recorded, so that the run can be replayed."""

    claim_id: str
    version: int
    zone: str
    pricing: bool = False  # amounts are taken from quotes
    product: Product | None = None
    pinning: Pinning | None = None
    clauses: tuple[ClauseRef, ...] = ()
    letters: tuple[int, ...] = ()
    vocabulary: tuple[str, ...] = ()  # the wordings whose facts it may read
    unread: int | None = None  # the first message that is new to it
    already_read: AlreadyRead | None = None


@dataclass(frozen=True)
class AccessToken:
    database: Database
    agent: Step
    scope: Scope
    secret: str

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """A connection as the agent's role. A lapsed token shows nothing: see `issue_token`."""
        with self.database.connect_as(self.agent) as connection:
            if connection.token != self.secret:
                connection.execute("select set_config('claimsdesk.pass', %s, false)", [self.secret])
                connection.token = self.secret
            yield connection


class Lapsed(Refusal):
    def __init__(self) -> None:
        super().__init__("The step outlasted its pass to this claim.", "Retry the claim.")


@contextmanager
def issue_token(
    database: Database, agent: Step, scope: Scope, lifetime: timedelta = LIFETIME
) -> Iterator[AccessToken]:
    """A token that opens `scope` to the agent's role, and is revoked on leaving the block.

    Raises Lapsed there unless it lasted throughout, so that seeing nothing never reads as "none".
    """
    secret = secrets.token_urlsafe(32)
    token_hash = hashlib.sha256(secret.encode()).digest()
    pinning = scope.pinning or Pinning(policy_found=False)
    with database.connect() as connection:
        connection.execute(
            "insert into passes values (%s, %s, %s, %s, %s, %s, %s, now() + %s)",
            [
                token_hash,
                agent,
                database.logins[agent].role,
                scope.claim_id,
                pinning.terms,
                list(
                    {*pinning.wordings, *scope.vocabulary, *(ref.wording for ref in scope.clauses)}
                ),
                [str(ref) for ref in scope.clauses],
                lifetime,
            ],
        )
    try:
        yield AccessToken(database, agent, scope, secret)
    finally:
        with database.connect() as connection:
            lasted = connection.column(
                "delete from passes where token_hash = %s or expires_at < now() - %s"
                " returning expires_at > now()",
                [token_hash, LIFETIME],
            )
    if not any(lasted):
        raise Lapsed
