"""Which of an event's letters are plain enough to be released together."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import StrEnum

from insurance.claim import Contact
from insurance.findings import DisputeFinding
from insurance.knowledge import Knowledge
from insurance.letters.plan import LetterKind
from insurance.letters.signature import one_line
from insurance.letters.slots import Parts, Slot, masked, speaks_of_cover_or_money
from insurance.values import digest
from state.claims import events
from state.claims.casefile import Status
from state.db.connection import Connection
from state.lists import first_letters
from state.lists.first_letters import WaitingLetter

_PLAIN_KINDS = (LetterKind.ACKNOWLEDGEMENT, LetterKind.INFORMATION_REQUEST)


class LeftOut(StrEnum):
    """Why a letter needs a release of its own. A letter counts under the first that fits."""

    DECISION = "it gives a decision"
    NOT_FIRST = "it is not the first letter"
    FLAG = "the claim has a flag or a hold"
    CONTACT = "it is not to the policy's confirmed contact"
    MAIL = "mail on the claim is unread"
    DISPUTE = "a finding is disputed"
    TASK = "the claim has a task, a question, a reminder or a referral"
    EDITED = "a handler has edited or rejected a draft"
    MODEL = "a chat model wrote some of it"
    COVER = "it speaks of cover, a clause or an amount"
    STALE = "the claim is being assessed again"
    APPROVED = "it is approved already"


@dataclass(frozen=True)
class PlainLetter:
    """Its `wording`, filled with its `values`, is the draft's exact text."""

    claim_id: str
    draft_hash: str
    recipient: Contact
    wording: Parts
    values: dict[Slot, str]


@dataclass(frozen=True)
class Batch:
    event: str
    letters: list[PlainLetter]
    left_out: Counter[LeftOut]

    @property
    def hash(self) -> str:
        """Of the whole list, and so of every text and recipient in it."""
        return digest(self.event, sorted((each.claim_id, each.draft_hash) for each in self.letters))

    def by_wording(self) -> list[tuple[Parts, list[PlainLetter]]]:
        """Each distinct text with its letters, the commonest first."""
        groups = defaultdict(list)
        for letter in self.letters:
            groups[letter.wording].append(letter)
        return sorted(groups.items(), key=lambda group: -len(group[1]))


def eligible_letters(connection: Connection, event: str) -> Batch:
    """The event's plain first letters as they stand now. It loads no case."""
    code = events.load(connection, event).code
    letters, left_out = [], Counter[LeftOut]()
    for letter in first_letters.waiting(connection, code):
        values = {
            Slot.NAME: one_line(letter.recipient.name or ""),
            Slot.CLAIM: letter.claim_id,
            Slot.POLICY: one_line(letter.policy_number),
        }
        wording = masked(letter.text, values)
        if why := _why_left_out(letter, wording):
            left_out[why] += 1
        else:
            to = letter.recipient
            letters.append(PlainLetter(letter.claim_id, letter.draft_hash, to, wording, values))
    return Batch(code, letters, left_out)


def _why_left_out(letter: WaitingLetter, wording: Parts) -> LeftOut | None:
    """The words are read too, since an insurer's own template can put anything in a letter."""
    known, flowed = Knowledge(letter.findings), " ".join(letter.text.split())
    quotes = any(" ".join(clause.split()) in flowed for clause in letter.clauses)
    applies = {
        LeftOut.DECISION: letter.kind.decides,
        LeftOut.NOT_FIRST: letter.kind not in _PLAIN_KINDS or not letter.first,
        LeftOut.FLAG: known.flags or letter.held,
        LeftOut.CONTACT: not (letter.confirmed and letter.recipient.channels),
        LeftOut.MAIL: letter.unread_mail,
        LeftOut.DISPUTE: known.all(DisputeFinding),
        LeftOut.TASK: letter.tasked,
        LeftOut.EDITED: letter.edited,
        LeftOut.MODEL: letter.by_model,
        LeftOut.COVER: quotes or speaks_of_cover_or_money(wording),
        LeftOut.STALE: letter.status is not Status.AWAITING_RELEASE,
        LeftOut.APPROVED: letter.approved,
    }
    return next((why for why in LeftOut if applies[why]), None)
