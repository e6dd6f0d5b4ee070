"""Where a claim's thread has been."""

from datetime import datetime
from typing import Any

from langgraph.checkpoint.postgres import PostgresSaver

from checkpoints.saver import prepare
from insurance.errors import Refusal
from insurance.values import Value
from state.audit import record
from state.claims import casefile
from state.db.database import Database

_TRIGGER = "branch:to:"  # the prefix of the channel through which LangGraph schedules a node


class Stop(Value):
    checkpoint_id: str
    at: datetime
    step: int
    next: tuple[str, ...]
    notice: dict[str, Any]


def history(database: Database, claim_id: str) -> list[Stop]:
    """The thread's checkpoints, oldest first."""
    prepare(database)
    with database.connect() as connection:
        thread_id = casefile.load(connection, claim_id).thread_id
        saved = list(
            PostgresSaver(connection).list({"configurable": {"thread_id": str(thread_id)}})
        )
    return [
        Stop(
            checkpoint_id=each.checkpoint["id"],
            at=datetime.fromisoformat(each.checkpoint["ts"]),
            step=each.metadata["step"],
            next=tuple(
                channel.removeprefix(_TRIGGER)
                for channel in each.checkpoint["channel_values"]
                if channel.startswith(_TRIGGER)
            ),
            notice=each.checkpoint["channel_values"].get("notice", {}),
        )
        for each in reversed(saved)
    ]


def time_of(database: Database, claim_id: str, checkpoint_id: str) -> datetime:
    """When the work that follows this checkpoint began."""
    stops = history(database, claim_id)
    for before, stop in zip([*stops[:1], *stops], stops, strict=False):
        if stop.checkpoint_id == checkpoint_id:
            with database.connect() as connection:
                entries = record.entries(connection, claim_id)
            # The supervisor's decision is committed with the step before it, ahead of its turn.
            early = (e.at for e in entries if e.action == "route" and before.at < e.at < stop.at)
            return min(early, default=stop.at) if stop.next == ("supervisor",) else stop.at
    raise Refusal(f"{claim_id} has no such checkpoint.", f"See `claimsdesk history {claim_id}`.")
