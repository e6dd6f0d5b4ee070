"""Customers, handlers and an operator, acting out the stories.

None of them ever advances a claim, which would hide one that the workers had dropped.
"""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import timedelta
from typing import Any

import psycopg

from cases import intake
from chaos.checks import Fault
from chaos.plots import Act
from chaos.processes import Failed
from chaos.rig import Rig
from chaos.senior import Senior
from chaos.stories import Story
from insurance.errors import Refusal
from insurance.letters.plan import Subject
from operations.actor import Actor
from operations.commands import recovery
from operations.commands.command import Command, Store, execute
from operations.commands.delivery import ResolveDelivery
from operations.commands.letters import Release
from operations.commands.settling import AcceptOffer, Advance, Settle
from readers.attachments.files import Attachment
from state import incidents
from state.db.connection import Row

AT_ONCE = 60  # stories under way, which is enough to keep every worker busy

_PERSON = Actor.operator("A. Handler", "the chaos suite")
_QUOTE = Attachment("quote.txt", b"QUOTE\nSupply and fit one pane of glass")  # suits any day or sum
_PAYING: dict[Act, Command] = {
    Act.ADVANCE: Advance.of({"amount": "100"}),
    Act.SETTLE: Settle.of({"method": "cash"}),
    Act.ACCEPT: AcceptOffer.of({}),
}
_AT_REST = """
    select policy_number, min(c.id) as id,
           (select count(*) from emails where case_id = min(c.id)) as emails,
           array(select jsonb_build_object('subject', subject, 'hash', hash, 'text', text)
                 from drafts where case_id = min(c.id) and state = 'open' order by id) as drafts
    from cases c where policy_key = any(%s) group by policy_number
    having not bool_or(
        status in ('queued', 'assessing', 'partially_assessed')
        or c.id in (select lock from procrastinate_jobs)
        or c.id in (select case_id from outbox join drafts on id = draft_id
                    where delivery not in ('sent', 'abandoned')))
"""
_UNCERTAIN = """
    select draft_id, case_id, hash from outbox join drafts on id = draft_id
    where delivery = 'uncertain'
"""


class People:
    def __init__(self, rig: Rig, senior: Senior, *, mortal: bool = False) -> None:
        """If `mortal`, each act is done in a process that a trap can kill."""
        self._rig, self.senior, self._mortal = rig, senior, mortal
        self.waiting = deque[Story]()  # they begin as there is room
        self.under_way: dict[Story, deque[Act]] = {}
        self.finished = set[Story]()
        self.refused: list[Fault] = []
        self.read: dict[str, str] = {}  # each text that a handler approved, by its hash
        self.moves = 0
        self._emails: dict[Story, int] = {}  # how many each customer has sent

    @property
    def idle(self) -> bool:
        return not (self.waiting or self.under_way) and self.senior.idle

    def begin(self, stories: Iterable[Story]) -> None:
        self.under_way |= {story: deque(story.plot.acts) for story in stories}

    def take_turns(self) -> None:
        """An act that got no answer is done again next turn, as a real caller would."""
        for story in self.senior.take_turn():
            acts = story.plot.acts
            self.under_way[story] = deque(acts[acts.index(Act.AWAIT_BATCH) + 1 :])
        while self.waiting and len(self.under_way) < AT_ONCE:
            self.begin([self.waiting.popleft()])
        with suppress(psycopg.OperationalError):
            self._see_to_outage()
            for letter in self._rig.rows(_UNCERTAIN):
                self._see_to_uncertain(letter)
            rows = self._rig.rows(_AT_REST, [[story.policy for story in self.under_way]])
            resting = {row["policy_number"]: row for row in rows}
            for story in list(self.under_way):
                row = resting.get(story.policy)
                unread = row and row["emails"] < self._emails.get(story, 0)
                self.moves += self._move(story, None if unread else row)

    def _move(self, story: Story, resting: Row | None) -> bool:
        """A refusal ends that story and is a fault, and the run goes on."""
        acts = self.under_way[story]
        if not (resting or (acts and acts[0] in (Act.LODGE, Act.INTERRUPT))):
            return False
        if not acts:
            self._finish(story)
        elif acts[0] is Act.AWAIT_BATCH and story.event:
            del self.under_way[story]
            self.senior.hand_over(story, story.event)
        else:
            try:
                if not self._act(story, acts[0], resting):
                    return False
                acts.popleft()
            except psycopg.OperationalError:
                raise
            except (Refusal, Failed) as why:
                self.refused.append(Fault("act refused", f"{story.policy} {acts[0].name}: {why}"))
                self._finish(story)
        return True

    def _finish(self, story: Story) -> None:
        del self.under_way[story]
        self.finished.add(story)

    def _act(self, story: Story, act: Act, resting: Row | None) -> bool:
        if act in _PAYING:
            return self._do(_pay, story.claim_id, act)
        if resting and act in (Act.APPROVE, Act.APPROVE_NOTICE):
            return self._approve(resting, notice=act is Act.APPROVE_NOTICE)
        if not story.plot.emailed:
            return self._do(_lodge if act is Act.LODGE else _follow_up, story)
        sent = self._emails[story] = self._emails.get(story, 0) + 1
        arrived = story.received + timedelta(hours=sent - 1)
        self._rig.mail.arrive(story.email(follow_up=sent > 1), arrived)
        return True

    def _approve(self, claim: Row, *, notice: bool) -> bool:
        drafts = [d for d in claim["drafts"] if (d["subject"] == Subject.DEADLINE) == notice]
        if not drafts:
            return not notice  # some claims have no letter, but a clock's is waited for
        self.read[drafts[0]["hash"]] = drafts[0]["text"]
        # The same request again, whatever became of the first.
        while not self._do(_approve, claim["id"], drafts[0]["hash"]):
            pass
        return True

    def _do(self, act: Callable[..., None], *arguments: Any) -> bool:
        if self._mortal:
            return self._rig.launcher.call(act, *arguments)
        act(self._rig, *arguments)
        return True

    def _see_to_outage(self) -> None:
        database = self._rig.database
        if self._rig.model.failing:
            return
        with database.connect() as connection:
            is_open = incidents.open_breaker(connection)
        if is_open:
            recovery.close_breaker(database, _PERSON, "The model is back.")
        recovery.retry_failed(self._rig, _PERSON, "The model is back.")

    def _see_to_uncertain(self, letter: Row) -> None:
        """Look whether it went. `send_again` is refused while a frozen worker may yet send it."""
        outcome = "sent" if self._rig.has_gone(letter["draft_id"]) else "send_again"
        fields = {"draft": letter["hash"], "outcome": outcome, "reason": "I looked."}
        with suppress(Refusal):
            execute(ResolveDelivery.of(fields), _PERSON, letter["case_id"], self._rig)


def _lodge(store: Store, story: Story) -> None:
    if refusal := intake.lodge(store.database, story.lodgement).refusal:
        raise refusal


def _follow_up(store: Store, story: Story) -> None:
    loss = story.plot.loss
    intake.add(store.database, story.claim_id, loss.follow_up, [_QUOTE] * loss.quoted)


def _pay(store: Store, claim_id: str, act: Act) -> None:
    try:
        execute(_PAYING[act], _PERSON, claim_id, store)
    except Refusal as refusal:
        if "already been accepted" not in refusal.cause:
            raise


def _approve(store: Store, claim_id: str, draft_hash: str) -> None:
    try:
        execute(Release(draft=draft_hash), _PERSON, claim_id, store)
    except Refusal as refusal:
        if "already been released" not in refusal.cause:
            raise
