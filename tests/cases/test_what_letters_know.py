"""A letter allows for what the customer has said, holds, and has already been told."""

import pytest

from operations.commands.letters import AnswerComplaint
from operations.commands.settling import Advance
from state.audit import chain
from tests.insurer import BROKEN_WINDOW, QUOTE

SURGE = "A power surge fried our television and modem on Tuesday night."


def release(insurer, subject):
    insurer.advance()
    insurer.handling().approve(insurer.case().open_on(subject).hash)
    insurer.advance()


def test_a_surge_with_no_cause_is_asked_about_and_declined_once_lightning_is_ruled_out(insurer):
    assert insurer.run(description=SURGE)["cover"]["position"] == "undetermined"
    assert "Was there lightning or a storm at the time?" in insurer.case().open_draft.text
    insurer.release()
    assert insurer.add("No, there was no lightning or storm.")["cover"]["position"] == "not_covered"


def test_a_surge_that_turns_out_to_be_lightning_is_not_declined(insurer):
    insurer.run(description=SURGE)
    insurer.release()
    result = insurer.add("Yes, there was a big storm and lightning hit the pole outside.")
    assert result["cover"]["position"] != "not_covered"


@pytest.mark.parametrize("by_person", [False, True])
def test_a_decline_names_the_option_that_is_not_held(insurer, by_person):
    flooded = "The river broke its banks and flooded our garage."
    insurer.run(description=flooded, policy_number="HOM-500002")
    if by_person:
        insurer.handling().decide("not_covered", ["E2"])
        insurer.advance()
    assert "your policy does not have the flood option" in insurer.case().open_draft.text


def test_a_waiting_acceptance_follows_an_answered_complaint_and_an_advance(insurer):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    insurer.add("I want to complain about your appalling service.")
    assert "as a complaint" in insurer.case().open_draft.text
    insurer.handling().do(AnswerComplaint, outcome="upheld", reasons="We were slow to ring.")
    release(insurer, "complaint")
    assert "complaint" not in insurer.case().open_draft.text

    insurer.handling().do(Advance, amount="150")
    release(insurer, "advance")
    insurer.add("The glazier can come on Friday.")  # so the agent plans it afresh
    letter = insurer.case().open_draft
    assert letter.kind == "acceptance"
    assert "complaint" not in letter.text
    assert "advance of $150" in letter.text
    assert "that leaves $250" in letter.text
    assert insurer.release()["status"] == "released"
    assert insurer.differences() == []
    with insurer.database.connect() as connection:
        assert not any(each.faults for each in chain.verify(connection))
