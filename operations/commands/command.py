"""What every command shares, and `execute`, through which every way in runs one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Protocol, Self
from uuid import uuid4

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from cases.deadlines.deadline_events import EFFECT, ClockEffect
from graph.release import SHORTEST_HASH, hash_start
from insurance.actions import Action
from insurance.claim import MAX_TEXT
from insurance.clocks.rules import Clock
from insurance.errors import Refusal
from insurance.letters.plan import Subject
from operations.actor import Actor
from readers.text import storable
from state.claims.casefile import CaseFile
from state.claims.change import Change, case_transaction
from state.db.database import Database
from state.people.users import Right
from state.settings import Settings

MAX_REASON = 5_000
LARGEST = 2**53 - 1  # which both a bigint and any JSON client can hold

Id = Annotated[int, Field(ge=1, le=LARGEST)]
Hash = Annotated[
    str,
    Field(
        max_length=100,
        description="The draft's hash, or its start.",
        json_schema_extra={"minLength": SHORTEST_HASH},
    ),
    AfterValidator(hash_start),
]
Prose = Annotated[str, Field(min_length=1, max_length=MAX_TEXT)]
Detail = dict[str, Any]


class Store(Protocol):
    """What a command needs of the app, or of an eval's bench."""

    @property
    def database(self) -> Database: ...

    @property
    def settings(self) -> Settings: ...


@dataclass(frozen=True)
class Context:
    """What a command runs in: its claim, locked in one transaction, and who is acting."""

    change: Change
    actor: Actor
    settings: Settings

    @property
    def case(self) -> CaseFile:
        return self.change.case


class Fields(BaseModel):
    """What a person asks for, checked. No field names who acts: that is always the actor."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _storable(cls, fields: object) -> object:
        if not isinstance(fields, Mapping):
            return fields
        return {
            _clean(name): list(map(_clean, value)) if isinstance(value, list) else _clean(value)
            for name, value in fields.items()
        }

    @classmethod
    def of(cls, fields: Mapping[str, object]) -> Self:
        """The command with these fields, or a Refusal that names each bad one."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise Refusal.of(error, "Mend that and try again.") from None


class Command(Fields):
    """One action on one claim."""

    action: ClassVar[Action]  # its entry in the record
    right: ClassVar[Right] = Right.HANDLE
    clock_effect: ClassVar[ClockEffect | None] = None
    clocks_met: ClassVar[tuple[Clock, ...]] = ()
    delivers: ClassVar[bool] = False  # it may free a letter, which should go at once
    listed: ClassVar[bool] = True  # it has a route in the API, and a name for forms and for `do`

    version: int | None = Field(
        None, ge=0, le=LARGEST, description="Refuse if the claim has moved past this one."
    )
    reason: str = Field("", max_length=MAX_REASON, description="For the decision record.")

    def perform(self, on: Context) -> bool:
        """Make the change and record it. False if there was nothing to do."""
        raise NotImplementedError

    def record(self, on: Context, detail: Detail, about: object = "") -> None:
        """The entry says what it does to the clocks, so that they are reckoned from it alone."""
        if self.clocks_met:
            detail = detail | {"meets": self.clocks_met, EFFECT: ClockEffect.CONTACT}
        if self.clock_effect:
            detail = detail | {EFFECT: self.clock_effect}
        on.change.record(on.actor, self.action, detail, self.reason, about=about)


class CaseCommand(Command):
    """The usual kind: it needs an open claim, gives `apply`, and is recorded for it.

    Only one on the claim itself moves the claim's version, and so voids approvals.
    """

    def apply(self, on: Context) -> Detail:
        """Make the change, and return the details to record."""
        raise NotImplementedError

    def subject(self, case: CaseFile) -> Subject:
        return Subject.CLAIM

    def allowed_when_closed(self, case: CaseFile) -> bool:
        """A complaint outlives its claim, and a payment may be made after it closes."""
        return self.subject(case) in (Subject.COMPLAINT, Subject.PAYMENT)

    def perform(self, on: Context) -> bool:
        case = on.case
        case.require_accepted()
        if case.closed_as and not self.allowed_when_closed(case):
            raise Refusal(f"{case.id} is closed.", "Reopen it first.")
        aside = self.subject(case) is not Subject.CLAIM
        self.record(on, self.apply(on), uuid4() if aside else "")
        if not aside:
            on.change.bump_version()
        on.change.count_event(on.actor, aside=aside)
        return True


def execute(command: Command, actor: Actor, claim_id: str, store: Store) -> bool:
    """Check the actor's right and the claim's version, then commit the effect with its entry.

    False if the claim had it already. A job to advance the claim commits too, where one is needed.
    """
    actor.require(command.right)
    with case_transaction(store.database, claim_id) as change:
        change.require_version(command.version)
        return command.perform(Context(change, actor, store.settings))
    return False


def _clean(value: object) -> object:
    return storable(value) if isinstance(value, str) else value
