"""Who is asking, and whether they may. Every route takes a Caller from here."""

import hashlib
import hmac
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.datastructures import FormData

from insurance.claim import MAX_FILES
from insurance.errors import Forbidden, Refusal
from operations.actor import Actor
from operations.app import MANY_WAIT, App
from operations.commands.batches import Approved, ReleaseBatch, approved_batch
from operations.commands.command import Command, execute
from operations.commands.many import Report, execute_many
from state.claims import moves
from state.people import credentials, users
from state.people.users import Right, User

COOKIE = "claimsdesk"

_BEARER = HTTPBearer(auto_error=False, description="From `claimsdesk users token LOGIN`.")


class Unknown(Refusal):
    """Nobody is signed in."""


@dataclass(frozen=True)
class Caller:
    app: App
    user: User
    way: str
    csrf: str = ""
    by_provider: bool = False  # signed in by single sign-on

    @property
    def actor(self) -> Actor:
        return Actor.of(self.user, self.way)

    @property
    def sees_safety(self) -> bool:
        return self.actor.sees_safety

    def require(self, right: Right) -> "Caller":
        self.actor.require(right)
        return self

    def act(self, command: Command, claim_id: str) -> bool:
        """Execute the command, then run the claim on, so that whoever acted sees the outcome."""
        changed = execute(command, self.actor, claim_id, self.app)
        with self.app.database.connect() as connection:
            others = moves.awaiting_assessment(connection, claim_id)
        for each in (claim_id, *others):
            self.app.advance(each)
        if command.delivers:
            self.app.deliver(claim_id)
        return changed

    def act_on_many(self, command: Command, claim_ids: list[str]) -> Report:
        """On as many as a request can wait for. The report names the rest."""
        report = execute_many(command, self.actor, claim_ids, self.app, MANY_WAIT)
        self.app.hurry(report.done)
        return report

    def release(self, command: ReleaseBatch) -> Approved | None:
        """How the batch stands, or None if it is still being approved."""
        approved = self.app.unless_slow(lambda: command.execute(self.actor, self.app))
        if approved is None:
            return None
        if approved.already:
            raise approved.repeated
        self.app.hurry(approved.unfinished)
        with self.app.database.connect() as connection:
            return approved_batch(connection, command.event, approved.batch)


def app_of(request: Request) -> App:
    app: App = request.app.state.app
    return app


def csrf_token(secret: str) -> str:
    return hmac.new(secret.encode(errors="replace"), b"csrf", hashlib.sha256).hexdigest()


def session_holder(request: Request) -> Caller | None:
    """Nobody, if the way by which they signed in has since been turned off."""
    app, secret = app_of(request), request.cookies.get(COOKIE, "")
    with app.database.connect() as connection:
        user = credentials.holder(connection, secret, "session")
        issuer = users.issuer_of(connection, user.login) if user else None
    if user is None or not app.settings.sign_on.allows(issuer):
        return None
    return Caller(app, user, "signed in to the desk", csrf_token(secret), bool(issuer))


def signed_in(request: Request) -> Caller:
    if caller := session_holder(request):
        return caller
    raise Unknown("You are not signed in.", "Sign in.")


def bearing_token(
    request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> Caller:
    """The API takes no cookie, so no other site's page can call it as the user."""
    app = app_of(request)
    with app.database.connect() as connection:
        user = credentials.holder(connection, given.credentials if given else "", "token")
    if user is None:
        raise Unknown("The token is missing, expired or revoked.", "Send it as a Bearer token.")
    return Caller(app, user, "with an API token")


def needing(right: Right, identify: Callable[..., Caller]) -> Callable[..., Caller]:
    def check(caller: Annotated[Caller, Depends(identify)]) -> Caller:
        return caller.require(right)

    return check


async def _posted(
    request: Request, caller: Annotated[Caller, Depends(signed_in)]
) -> AsyncIterator[FormData]:
    """The form, read only once we know who sent it, and only if one of our pages did."""
    async with request.form(max_files=MAX_FILES, max_fields=5_000) as form:
        require_csrf(form, caller.csrf)
        yield form


def require_csrf(form: FormData, expected: str) -> None:
    if not hmac.compare_digest(str(form.get("csrf")).encode(errors="replace"), expected.encode()):
        raise Forbidden("This form has expired.", "Go back, reload the page and try again.")


def posted_values(form: FormData, name: str) -> list[str]:
    """The text typed under this name, with plain line ends."""
    return [value.replace("\r\n", "\n") for value in form.getlist(name) if isinstance(value, str)]


Posted = Annotated[FormData, Depends(_posted)]

Reader = Annotated[Caller, Depends(signed_in)]
Lodger = Annotated[Caller, Depends(needing(Right.LODGE, signed_in))]
Handler = Annotated[Caller, Depends(needing(Right.HANDLE, signed_in))]
Senior = Annotated[Caller, Depends(needing(Right.OVERSEE, signed_in))]

ApiReader = Annotated[Caller, Depends(bearing_token)]
ApiHandler = Annotated[Caller, Depends(needing(Right.HANDLE, bearing_token))]
ApiLodger = Annotated[Caller, Depends(needing(Right.LODGE, bearing_token))]
