"""Whatever people do to a claim, and in whatever order, its record stays sound."""

from contextlib import suppress
from random import Random

import pytest

from insurance.errors import Refusal
from insurance.vocabulary import Position
from operations.commands.amounts import SetAmount
from operations.commands.events import AddToEvent, RemoveFromEvent
from readers.tables.claims import parse_items
from state.audit import chain
from tests.events import HAIL, PARAGRAPH, amended, declared
from tests.insurer import BROKEN_WINDOW, QUOTE

REPLIES = [
    "Sorry, it was the storm and not the hail.",
    "Actually it happened on 12 August.",
    "The ceiling has come down and the house is open to the rain.",
    "How long will this take?",
    "Thanks so much.",
]


@pytest.mark.parametrize("seed", range(3))
def test_the_record_verifies_and_replays_after_any_history(insurer, seed):
    random, handling = Random(seed), insurer.handling()

    def send():
        handling.approve(insurer.case().letter().hash)
        insurer.advance()
        insurer.app.deliver("CL-1")

    acts = [
        send,
        send,
        lambda: insurer.add(random.choice(REPLIES)),
        lambda: insurer.add(files=QUOTE),
        lambda: handling.itemise(parse_items([f"roof={random.randrange(900, 9000)}"])),
        lambda: handling.correct("peril", random.choice(["storm", "hail", "glass"])),
        lambda: handling.correct("loss_date", random.choice(["13/8/2026", "10/8/2026"])),
        lambda: handling.correct("make_safe", random.choice(["yes", "no"])),
        lambda: handling.decide(Position.NOT_COVERED, ["X5"]),
        lambda: handling.do(SetAmount, amount=str(random.randrange(1, 900))),
        lambda: handling.waive("photos"),
        handling.reject,
        lambda: handling.do(AddToEvent, event="HAIL-1"),
        lambda: handling.do(RemoveFromEvent),
        lambda: amended(insurer, checklist=random.choice(["photos", "none", "usual"])),
        lambda: (handling.close("withdrawn"), insurer.advance(), handling.reopen()),
    ]
    declared(insurer, paragraph=PARAGRAPH)
    insurer.run(**random.choice([HAIL, BROKEN_WINDOW]))
    for act in random.choices(acts, k=20):
        with suppress(Refusal):
            act()
        if random.random() < 0.7:
            assert insurer.advance()["error"] is None

    assert insurer.case().version > 12
    with insurer.database.connect() as connection:
        assert [found.faults for found in chain.verify(connection)] == [()]
    assert insurer.differences() == []
