"""Checking what customers got against what people read and approved."""

from collections import Counter
from collections.abc import Iterator
from email import message_from_bytes

from chaos.checks import Fault
from chaos.rig import Rig
from chaos.stories import Story
from insurance.letters.signature import SIGNATURE

_LETTERS = """
    select d.id::text, d.case_id, policy_number, o.delivery, a.draft_hash, a.approved_by
    from outbox o join drafts d on d.id = o.draft_id join cases c on c.id = d.case_id
    left join approvals a on (a.draft_id, a.approved_by) = (d.id, o.approved_by)
"""
_JOINED = "select policy_number, event from cases where event is not null"
_BATCHED = """
    select case_id, policy_number from record join cases c on c.id = case_id
    where action = 'approve' and detail ? 'batch'
"""


def faults_in(rig: Rig, stories: list[Story], read: dict[str, str]) -> Iterator[Fault]:
    """`read` is each text that a person meant to approve, by its hash, as they were shown it."""
    letters = {row["id"]: row for row in rig.rows(_LETTERS)}
    addresses = {story.policy: story.address for story in stories}
    copies = Counter[str]()
    for draft, recipients, text in _received(rig):
        copies[draft] += 1
        letter = letters.get(draft)
        if not letter or letter["draft_hash"] not in read:
            yield Fault("letter received that nobody approved", f"draft {draft}")
        elif text is not None:
            approved = read[letter["draft_hash"]].replace(SIGNATURE, letter["approved_by"])
            if text.splitlines() != approved.splitlines():
                yield Fault("letter received in other words than were approved", letter["case_id"])
            if recipients != addresses.get(letter["policy_number"]):
                yield Fault("letter received by somebody else", letter["case_id"])
    for draft, letter in letters.items():
        if copies[draft] > 1:
            yield Fault("letter received twice", letter["case_id"])
        if letter["delivery"] == "sent" and not copies[draft]:
            yield Fault("sent letter never received", letter["case_id"])
    yield from _in_batches(rig, stories)


def _received(rig: Rig) -> Iterator[tuple[str, str | None, str | None]]:
    """Each letter's draft and, if it was an email, its recipients and its text."""
    rig.collect_letters()
    for file in rig.collected.iterdir():
        yield file.stem.rpartition("_")[2], None, None
    for file in rig.mail.server.folder.iterdir():
        _, draft, recipients = file.name.split(" ")
        parts = message_from_bytes(file.read_bytes()).walk()
        bodies = (p.get_payload(decode=True) for p in parts if p.get_content_maintype() == "text")
        yield draft, recipients, b"".join(b for b in bodies if isinstance(b, bytes)).decode()


def _in_batches(rig: Rig, stories: list[Story]) -> Iterator[Fault]:
    """The plot says which letters are eligible, so the product's own rule is not relied on."""
    eligible = {story.policy for story in stories if story.plot.batched}
    joined = {row["policy_number"]: row["event"] for row in rig.rows(_JOINED)}
    for story in stories:
        if joined.get(story.policy) != (story.event and story.event.code):
            yield Fault("claim in the wrong event, or in none", story.policy)
    for row in rig.rows(_BATCHED):
        if row["policy_number"] not in eligible:
            yield Fault("batch approval of an ineligible letter", row["case_id"])
        eligible.discard(row["policy_number"])  # a second letter is no first letter
    yield from (Fault("letter left out of its batch", policy) for policy in eligible)
