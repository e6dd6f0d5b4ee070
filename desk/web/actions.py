"""A handler's actions on a claim, as the pages and the API both take them.

Who acts is always the caller. No field names a person, except to give them a claim.
"""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from desk.web.access import Caller
from desk.web.authority import require_authority
from graph import operations, release
from graph.handling import Handling
from insurance.claim import MAX_TEXT, Contact, Email, Line
from insurance.errors import NotFound, Refusal
from insurance.vocabulary import ItemKind, Position
from state.users import Right

Hash = Annotated[str, Field(min_length=release.SHORTEST_HASH, description="The draft's hash.")]
Prose = Annotated[str, Field(min_length=1, max_length=MAX_TEXT)]


class Action(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    version: int | None = Field(None, description="Refuse if the claim has moved past this one.")
    reason: str = Field("", max_length=5_000, description="For the decision record.")

    def perform(self, caller: Caller, claim_id: str) -> None:
        """Then the claim runs on to its next stop."""
        office = caller.require(Right.HANDLE).office
        handling = Handling(
            office.database, office.settings, claim_id, caller.actor, self.reason, self.version
        )
        self.do(handling, caller)
        office.advance(claim_id)

    def do(self, on: Handling, caller: Caller) -> None:
        raise NotImplementedError


class Release(Action):
    """Approve a draft's exact text, and release it."""

    draft: Hash

    def do(self, on: Handling, caller: Caller) -> None:
        draft_hash = require_authority(caller, on.claim_id, self.draft)
        release.approve(on.database, on.claim_id, draft_hash, on.person, on.seen)


class Edit(Action):
    """Replace a draft's text. It must pass the letter check."""

    draft: Hash
    text: Prose

    def do(self, on: Handling, caller: Caller) -> None:
        on.edit(self.text, self.draft)


class Reject(Action):
    """Reject a draft."""

    draft: Hash

    def do(self, on: Handling, caller: Caller) -> None:
        on.reject(self.draft)


class Correct(Action):
    """Correct peril, loss_date, policy_number, item_N, a kind of item, a fact or a flag."""

    name: Line
    value: Line

    def do(self, on: Handling, caller: Caller) -> None:
        on.correct(self.name, self.value)


class Decide(Action):
    """Decide the position on cover."""

    position: Position
    clauses: list[Line] = []
    items: list[int | ItemKind] = Field([], description="The parts not covered; items from 1.")

    def do(self, on: Handling, caller: Caller) -> None:
        items = [item - 1 if isinstance(item, int) else item for item in self.items]
        on.decide(self.position, self.clauses, items)


class Waive(Action):
    """Do without a piece of evidence."""

    need: Line

    def do(self, on: Handling, caller: Caller) -> None:
        on.waive(self.need)


class SafeContact(Action):
    """Confirm a safe channel or a representative. With no address, the present recipient."""

    name: Line | None = None
    email: Email | None = None
    address: Line | None = None

    def do(self, on: Handling, caller: Caller) -> None:
        on.confirm_contact(Contact(name=self.name, email=self.email, address=self.address))


class Retry(Action):
    """Run again what failed or was rejected, or else every step."""

    def do(self, on: Handling, caller: Caller) -> None:
        on.retry()


class Close(Action):
    """Close the claim."""

    outcome: Literal["settled", "withdrawn", "duplicate"]

    def do(self, on: Handling, caller: Caller) -> None:
        on.close(self.outcome)


class Reopen(Action):
    """Reopen a closed claim."""

    def do(self, on: Handling, caller: Caller) -> None:
        on.reopen()


class AcceptEmail(Action):
    """Take an email from another address as a follow-up."""

    email: int

    def do(self, on: Handling, caller: Caller) -> None:
        on.accept_email(self.email)


class SetEmailAside(Action):
    """Keep an email from another address out of the claim."""

    email: int

    def do(self, on: Handling, caller: Caller) -> None:
        on.set_email_aside(self.email)


class ReleaseProposal(Action):
    """Release a proposed change to the policy system."""

    proposal: int

    def do(self, on: Handling, caller: Caller) -> None:
        operations.release_proposal(on.database, self.proposal, on.person, on.reason)


ACTIONS: Mapping[str, type[Action]] = {
    "release": Release,
    "edit": Edit,
    "reject": Reject,
    "correct": Correct,
    "decide": Decide,
    "waive": Waive,
    "safe-contact": SafeContact,
    "retry": Retry,
    "close": Close,
    "reopen": Reopen,
    "accept-email": AcceptEmail,
    "set-email-aside": SetEmailAside,
    "release-proposal": ReleaseProposal,
}


def parse(name: str, fields: Mapping[str, object]) -> Action:
    if name not in ACTIONS:
        raise NotFound("There is no such action.", f"Use one of {', '.join(ACTIONS)}.")
    try:
        return ACTIONS[name].model_validate(fields)
    except ValidationError as error:
        raise Refusal.of(error, "Mend that and try again.") from None
