"""Keeping each claim in the event that it belongs in, and its letters in step with that event."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import uuid4

from cases.deadlines.deadline_events import EFFECT, ClockEffect
from cases.status import progress, takes_event
from insurance.events import same_bearing
from insurance.vocabulary import Step
from state import jobs
from state.audit import record
from state.audit.record import Actor
from state.claims import envelopes, events
from state.claims.casefile import CaseFile
from state.claims.change import Change
from state.db.connection import Connection, Row

_MATCHING = Actor("event matching", "compares a claim's peril, days and postcode with each event's")


@dataclass(frozen=True)
class Rematched:
    joined: int
    left: int
    queued: list[str]  # whose drafts are to be redone


def is_behind(case: CaseFile) -> bool:
    """Whether `follow` has anything to do."""
    return case.event_due != case.event_code or takes_event(case)


def follow(change: Change) -> None:
    """Move the claim to its event, and take in that event's checklist and paragraph."""
    if not is_behind(case := change.case):
        return
    change.count_event(_MATCHING, resume=False)
    if case.event_due != case.event_code:
        _move(change.connection, [case.id])
        case = change.reread()
    if takes_event(case):
        envelopes.withdraw_findings(change, ["event"])
        if finding := case.event and case.event.finding:
            envelopes.add_findings(change, [finding])
        # A claim that is being assessed has its clocks from whatever set that off.
        alone = progress(case, Step.CORRESPONDENCE) == "done"
        effect = {EFFECT: ClockEffect.INFORMS} if alone else {}
        change.record(_MATCHING, "take_event", {"event": case.event_code, **effect})
        change.bump_version()
    change.go_on_from(change.reread())


def rematch(connection: Connection, claim_ids: Sequence[str]) -> Rematched:
    """Move any of these locked claims that should move, without loading one. In a transaction."""
    moves = _move(connection, claim_ids)
    wanted = {event.code: event.finding for event in events.listed(connection)}
    outdated = [
        row["id"]
        for row in events.taken(connection, claim_ids)
        if not same_bearing(row["taken"], wanted.get(row["event"]))
    ]
    queued = events.queue_first_drafts(connection, outdated)
    for claim_id, danger in queued.items():
        jobs.enqueue(connection, claim_id, danger)
    joined, left = (sum(bool(move[side]) for move in moves) for side in ("joined", "left"))
    return Rematched(joined, left, list(queued))


def _move(connection: Connection, claim_ids: Sequence[str]) -> list[Row]:
    moves = events.move(connection, claim_ids)
    for move in moves:
        for action, code in (("leave_event", move["left"]), ("join_event", move["joined"])):
            if code:
                key = f"{action}:{uuid4()}:{move['version']}"
                entry = (move["id"], move["version"], _MATCHING, action, key, {"event": code})
                record.append(connection, *entry)
    return moves
