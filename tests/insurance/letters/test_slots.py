import pytest
from hypothesis import given
from hypothesis import strategies as st

from insurance.checklist import checklist
from insurance.letters.phrases import phrases
from insurance.letters.slots import Slot, filled, masked, speaks_of_cover_or_money

WORDS = st.sampled_from(["Al", "Al B", "1", "CL-1", "CL-11", " ", "\n", ", ", "Name", "é", "$5"])
TEXTS = st.lists(WORDS | st.text(max_size=3), max_size=25).map("".join)
VALUES = st.fixed_dictionaries(dict.fromkeys(Slot, WORDS | TEXTS))


@given(TEXTS, VALUES)
def test_the_wording_and_its_values_give_back_the_exact_letter(text, values):
    assert filled(masked(text, values), values) == text


@given(TEXTS, TEXTS, VALUES)
def test_letters_that_differ_in_anything_but_their_values_are_never_one_text(one, other, values):
    assert (masked(one, values) == masked(other, values)) == (one == other)


def test_only_whole_values_are_masked():
    values = {Slot.NAME: "Al", Slot.CLAIM: "CL-1"}
    parts = ("Dear ", Slot.NAME, ", Also CL-11 and ", Slot.CLAIM, ".")
    assert masked("Dear Al, Also CL-11 and CL-1.", values) == parts


@pytest.mark.parametrize(
    "name", ["Al, it is covered", "Al ($500)", "Al, ring us on this other number today", "Al\nB"]
)
def test_a_name_that_says_something_stays_in_the_wording(name):
    assert masked(f"Dear {name},", {Slot.NAME: name}) == (f"Dear {name},",)


def test_only_statements_about_cover_or_money_count():
    said = ["We will pay for it.", "Is it worth $2,000?", "See clause 4.", "Hail is covered. Ok?"]
    assert all(speaks_of_cover_or_money((each,)) for each in said)
    asks = (f"{need.name}. {need.why} {need.instead}" for need in checklist().values())
    usual = [*asks, *phrases()["sympathy"].values(), "1. Was your home insured before?"]
    assert [each for each in usual if speaks_of_cover_or_money((each,))] == []
