"""Taking one action on many claims. Each has its own transaction, checks and entry."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import inf

from pydantic import Field

from insurance.claim import Line
from insurance.errors import NotFound, Refusal
from operations.actor import Actor
from operations.commands.claim import Assign
from operations.commands.clocks import ExtendOnce
from operations.commands.command import Command, Fields, Store, execute
from operations.commands.suppliers import AppointOnce
from state.claims import events

MAX_CLAIMS = 20_000

# None of these releases anything, or needs the claim to have been read first. Each is safe to
# repeat, as it will be after an interruption, or when more claims have joined an event.
MANY: Mapping[str, type[Command]] = {
    "assign": Assign,
    "appoint": AppointOnce,
    "extend": ExtendOnce,
}


class Selection(Fields):
    """The claims to act on: those that are named, or else an event's."""

    claims: list[Line] = Field([], description=f"Up to {MAX_CLAIMS:,} ids.")
    event: Line | None = Field(None, description="Every open claim of this event.")

    def claim_ids(self, store: Store) -> list[str]:
        """Each once, in the order given or of arrival."""
        if bool(self.claims) == bool(self.event):
            raise Refusal("Nothing was done.", "Choose some claims or an event, and not both.")
        chosen = list(dict.fromkeys(self.claims))
        if self.event:
            with store.database.connect() as connection:
                code = events.load(connection, self.event).code
                chosen = events.open_claims_in(connection, code)
        if len(chosen) > MAX_CLAIMS:
            cause = f"That is {len(chosen):,} claims, and the limit is {MAX_CLAIMS:,}."
            raise Refusal(cause, "Name fewer at a time.")
        return chosen


@dataclass
class Report:
    done: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)  # they were so already
    refused: dict[str, Refusal] = field(default_factory=dict)
    remaining: list[str] = field(default_factory=list)  # not tried, for lack of time

    def require_all(self) -> None:
        """Raise one refusal that tells of every claim on which it was not done."""
        lines = [f"{', '.join(ids)}: {why}" for why, ids in self.by_refusal().items()]
        if self.remaining:
            lines.append(f"{', '.join(self.remaining)}: There was no time to try.")
        if lines:
            raise Refusal("\n".join(lines), "The others were done." if self.done else "")

    def by_refusal(self) -> dict[str, list[str]]:
        """The refused claims under each reason, so that one which fits thousands is said once."""
        groups: dict[str, list[str]] = {}
        for claim_id, refusal in self.refused.items():
            said = str(refusal)
            if said.startswith(f"{claim_id} "):
                said = f"The claim{said.removeprefix(claim_id)}"
            groups.setdefault(said, []).append(claim_id)
        return groups


def named(name: str) -> type[Command]:
    if name not in MANY:
        raise NotFound("That cannot be done to many claims.", f"Use one of {', '.join(MANY)}.")
    return MANY[name]


def execute_many(
    command: Command, actor: Actor, claim_ids: Iterable[str], store: Store, seconds: float = inf
) -> Report:
    """A claim that refuses holds up no other. After `seconds`, the rest are left `remaining`."""
    actor.require(command.right)
    if command.version is not None:
        raise Refusal("A version is one claim's.", "Leave it out.")
    report, until, waiting = Report(), time.monotonic() + seconds, iter(claim_ids)
    for claim_id in waiting:
        try:
            changed = execute(command, actor, claim_id, store)
            (report.done if changed else report.unchanged).append(claim_id)
        except Refusal as refusal:
            report.refused[claim_id] = refusal
        if time.monotonic() >= until:
            report.remaining = list(waiting)
    return report
