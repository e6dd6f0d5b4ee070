"""A claim's record, findings and letters, as the dated events that its clocks run on."""

from collections import deque
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from enum import StrEnum
from itertools import zip_longest
from zoneinfo import ZoneInfo

from insurance.clocks import events
from insurance.clocks.events import ClockEvent, History, Plea
from insurance.clocks.rules import Clock, rules
from insurance.findings import FlagFinding
from insurance.knowledge import Knowledge, by_person
from insurance.suppliers import Trade
from insurance.terms import DEFAULT_ZONE, ZONES
from readers.mail.enquiries import asks_about_own_claim, asks_about_progress
from state.claims.deadlines import Entry, Found, Past

EFFECT = "clock_effect"  # its name among an entry's details


class ClockEffect(StrEnum):
    """What a handler's action does to the clocks. It is recorded with the action's entry."""

    INFORMS = "informs"  # we may now know enough to decide, or no longer
    CONTACT = "contact"  # its details say what was `received`, or which clocks it `meets`
    EXTENDS = "extends"
    APPOINTS = "appoints"
    DISCHARGES = "discharges"  # a supplier is cancelled, or was read and may have made a `report`
    CLOSES = "closes"
    REOPENS = "reopens"


# Entries recorded up to 0.2.0 do not state their effect. No new action belongs here.
_UNSTATED = {
    **dict.fromkeys(("correct", "itemise", "decide", "waive"), ClockEffect.INFORMS),
    "log_contact": ClockEffect.CONTACT,
    "extend": ClockEffect.EXTENDS,
    "close": ClockEffect.CLOSES,
    "reopen": ClockEffect.REOPENS,
}


def history(past: Past) -> History:
    return _Chronology(past).history()


class _Chronology:
    def __init__(self, past: Past) -> None:
        self._past = past
        self._zone = ZoneInfo(ZONES[past.state] if past.state else DEFAULT_ZONE)
        self._received = past.received_at.astimezone(self._zone).date()
        # The entry that added each message and document, by the id that a citation gives it.
        self._arrivals = {source: entry for entry in past.entries for source in _sources(entry)}

    def history(self) -> History:
        last_contact = self._past.last_contact
        happened = (
            *self._actions(),
            *self._assessors(),
            *self._flags(),
            *self._held_pleas(),
            *self._enquiries(),
            *self._information(),
            *self._letters(),
        )
        return History(min(self._received, last_contact or date.max), happened, last_contact)

    def _day(self, moment: datetime) -> date:
        return max(moment.astimezone(self._zone).date(), self._received)

    def _when(self, entry: Entry) -> tuple[date, datetime]:
        """What the customer sent dates from its receipt, however late it was entered."""
        if entry.action == "lodge":
            return self._received, entry.at
        if logged := entry.detail.get("on"):
            return date.fromisoformat(logged), entry.at
        if entry.action == "add" and (number := entry.detail.get("message")):
            return self._day(min(self._past.messages[number].received_at, entry.at)), entry.at
        return self._day(min(entry.sent_at or entry.at, entry.at)), entry.at

    def _actions(self) -> Iterator[ClockEvent]:
        closed_on = self._received
        for entry in self._past.entries:
            on, noted = self._when(entry)
            effect = _effect(entry)
            if effect is ClockEffect.CLOSES:
                closed_on = on
                yield events.Closed(on, noted)
            elif effect is ClockEffect.REOPENS or "restored_proposals" in entry.detail:
                # An email may have been sent before the closure that it undoes.
                yield events.Reopened(max(on, closed_on), noted)
            elif effect is ClockEffect.EXTENDS:
                yield events.Extended(on, noted)
            if effect and "received" in entry.detail:
                yield events.Raised(on, noted, Plea(entry.detail["received"]))
            elif effect and "meets" in entry.detail:
                yield events.Told(on, noted, rules().meeting(map(Clock, entry.detail["meets"])))

    def _assessors(self) -> Iterator[ClockEvent]:
        for entry in self._past.entries:
            detail, effect = entry.detail, _effect(entry)
            if detail.get("trade") != Trade.ASSESSOR:
                continue
            when, appointment = self._when(entry), detail["appointment"]
            if effect is ClockEffect.APPOINTS and not detail["again"]:
                yield events.Appointed(*when, appointment)
            elif effect is ClockEffect.DISCHARGES and detail.get("report", True):
                yield events.Discharged(*when, appointment, reported="report" in detail)

    def _letters(self) -> Iterator[ClockEvent]:
        """One that was held up, or had to be sent again, counts from the day that it went."""
        for letter in self._past.letters:
            on = self._day(letter.sent_at or letter.released_at)
            yield events.letter(on, letter.released_at, letter.kind, letter.plan)

    def _flags(self) -> set[ClockEvent]:
        """A flag that was raised once counts even if a later reading fails or misses it."""
        corrections = {e.case_version + 1: e for e in self._past.entries if e.action == "correct"}
        found: set[ClockEvent] = set()
        for row in self._past.findings:
            if isinstance(flag := row.body, FlagFinding):
                entries = (
                    [corrections.get(row.added_in)]
                    if by_person(flag)
                    else self._arrived(cited.source_id for cited in flag.citations)
                )
                kind = events.Raised if flag.raised else events.Lowered
                found |= {kind(*self._when(entry), Plea(flag.flag)) for entry in entries if entry}
        return found

    def _held_pleas(self) -> Iterator[ClockEvent]:
        for email in self._past.held:
            for plea in (plea for plea in Plea if plea in email.flags):
                yield events.Raised(self._day(email.received_at), email.received_at, plea)

    def _arrived(self, sources: Iterable[str]) -> list[Entry]:
        """What is neither a message nor a document, such as the form, came with the claim."""
        here = (source for source in sources if source not in self._past.moved)
        return [self._arrivals.get(source) or self._arrivals["message:0"] for source in here]

    def _enquiries(self) -> Iterator[ClockEvent]:
        past = self._past
        others = {f"document:{id}": page for id, page in past.first_pages.items()}
        others["message:0"] = past.messages[0].text
        asking = [source for source, text in others.items() if asks_about_own_claim(text)]
        asking += [f"message:{m.number}" for m in past.messages[1:] if asks_about_progress(m.text)]
        for entry in self._arrived(asking):
            if not (entry.action == "lodge" and past.last_contact):  # answered in the other system
                yield events.Raised(*self._when(entry), Plea.ENQUIRY)

    def _information(self) -> Iterator[ClockEvent]:
        """After each thing that we learnt, whether we had enough once it had been assessed."""
        findings = self._past.findings
        learnt = [
            entry
            for entry in self._past.entries
            if _effect(entry) is ClockEffect.INFORMS
            or entry.action == "update_policy"
            or (_sources(entry) and "thanks" not in entry.detail)
        ]
        latest = max((row.added_in for row in findings), default=0)
        since, unread = self._received, None
        coming = deque(sorted(findings, key=lambda row: row.added_in))
        standing: list[Found] = []
        weighed: dict[tuple[int, ...], bool | None] = {}  # most follow-ups change no finding
        for entry, following in zip_longest(learnt, learnt[1:]):
            version = following.case_version if following else latest
            on, noted = self._when(entry)
            # Of several things assessed together, the first may have been all that was missing.
            since = unread or max(on, since)
            while coming and coming[0].added_in <= version:
                standing.append(coming.popleft())
            assessed = any(entry.case_version < row.added_in <= version for row in standing)
            standing = [row for row in standing if row.stands_at(max(version, entry.case_version))]
            bodies = tuple(id(row.body) for row in standing)
            if assessed and bodies not in weighed:
                weighed[bodies] = events.fully_informed(Knowledge(row.body for row in standing))
            fully = weighed[bodies] if assessed else None
            unread = since if fully is None and _sources(entry) else None
            if fully is not None:
                yield events.Informed(since, noted, fully)


def _effect(entry: Entry) -> ClockEffect | None:
    stated = entry.detail.get(EFFECT)
    return ClockEffect(stated) if stated else _UNSTATED.get(entry.action)


def _sources(entry: Entry) -> list[str]:
    """What the customer sent, if this entry added anything."""
    if entry.action != "add" and not (entry.action == "lodge" and entry.detail["accepted"]):
        return []
    number = 0 if entry.action == "lodge" else entry.detail.get("message")
    documents = [f"document:{id}" for id in entry.detail.get("documents", ())]
    return documents if number is None else [f"message:{number}", *documents]
