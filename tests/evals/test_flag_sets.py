from collections import Counter

import pytest

from evals.sets.flags import accounts, replies
from evals.sets.halves import Half
from insurance.vocabulary import Flag


@pytest.mark.parametrize("rows", [accounts, replies])
def test_the_halves_are_equal_in_size_and_share_nothing(rows):
    development, held_out = map(rows, Half)
    both = development + held_out
    assert len(development) == len(held_out) == 60
    assert len({row.id for row in both}) == len({row.text for row in both}) == 120


def test_each_flag_is_due_about_as_often_in_each_half():
    development, held_out = (
        Counter(flag for account in accounts(half) for flag in account.flags) for half in Half
    )
    for flag in set(Flag) - {Flag.INSTRUCTIONS, Flag.MAKE_SAFE}:
        assert development[flag] >= 4
        assert abs(development[flag] - held_out[flag]) <= 2


@pytest.mark.parametrize("half", Half)
def test_accounts_ramble_and_a_third_raise_nothing(half):
    rows = accounts(half)
    assert all(60 <= len(account.text.split()) <= 200 for account in rows)
    assert not any(account.flags & account.arguable for account in rows)
    assert sum(not account.flags for account in rows) == 20


@pytest.mark.parametrize("half", Half)
def test_a_question_is_labelled_with_the_replys_own_words(half):
    rows = replies(half)
    assert set(Counter(reply.kind for reply in rows).values()) == {20}
    for reply in rows:
        assert bool(reply.questions) == (reply.kind == "question")
        assert all(question in reply.text for question in reply.questions)
