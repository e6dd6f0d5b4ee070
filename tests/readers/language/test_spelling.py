import random

import pytest

from readers.answers.patterns import expected_words
from readers.language.spelling import standard
from tests.readers.answers.test_reading import read


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("it had lapsd", "it had lapsed"),
        ("it wsant suspendid", "it wasnt suspended"),
        ("on 3 Febuary", "on 3 February"),
        ("the dunny overflowed", "the toilet overflowed"),
    ],
)
def test_slips_and_slang_are_put_into_standard_words(written, meant):
    assert standard(written, expected_words()) == meant


@pytest.mark.parametrize(
    "written",
    [
        "a rover with a liver complaint",
        "we told Mr Rivver",
        "Jimmy was side-swiped and nicked the bumper",
        "it wznt suspendid",
    ],
)
def test_real_words_names_and_what_may_be_denied_are_left(written):
    assert standard(written, expected_words()) == written


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("driver_unlicensed", "no it had lapsd", True),
        ("keys_left", "My handbag", False),
        ("keys_left", "My handbag, which I left in the Hilux", "unclear"),
        ("keys_left", "Car keys", "unclear"),
        ("left_open", "no windows were open", False),
        ("left_open", "no windows were shut", "unclear"),
    ],
)
def test_a_terse_answer_is_read_only_if_it_has_one_meaning(name, text, expected):
    assert read(text, name) == [expected]


def test_a_day_in_prose_is_the_loss_only_if_it_dates_nothing_else():
    asked = ("loss_date", "driver_unlicensed")
    assert read("It all happened on 12 August.", *asked)[0] == "12 Aug 00"
    assert read("It was suspended on 12 August.", *asked)[0] is None


def test_a_slip_in_the_telling_word_never_gives_the_opposite():
    seeded = random.Random(0)
    for name, lead, word, meant in [
        ("car_unsecured", "it was", "unlocked", True),
        ("car_unsecured", "it was", "locked", False),
        ("unregistered", "it was", "unregistered", True),
        ("other_driver_uninsured", "he is", "insured", False),
        ("other_driver_uninsured", "he is", "uninsured", True),
    ]:
        for at in seeded.sample(range(len(word) - 1), 5):
            dropped = word[:at] + word[at + 1 :]
            swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
            for slip in (dropped, swapped):
                assert read(f"{lead} {slip}", name) != [not meant], slip
