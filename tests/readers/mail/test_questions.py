import random

import pytest

from readers.mail.questions import find_questions
from readers.mail.thanks import is_only_thanks

THANKS = [
    "Thanks",
    "Hi Priya,\nThat's great news, thank you so much!\nKind regards,\nA. Wong",
    "Cheers for sorting it out so quickly :)",
]


@pytest.mark.parametrize(
    "asked",
    [
        "Can I use my own builder?",
        "how much is the excess",
        "Just wondering if the fence is included.",
        "Please let me know when he is coming.",
        "Can you believe it, and who pays for the tow?",
        "Please ring me after four.",
        "Please cancel this claim.",
        "We don't want to go ahead.",
    ],
)
def test_a_question_is_quoted_with_or_without_its_mark(asked):
    text = f"The quote is attached.\n{asked}\nAl"
    assert [text[slice(*span)] for span in find_questions(text)] == [asked]


@pytest.mark.parametrize(
    "text",
    [
        "Can you believe it?",
        "Who does that to someone?",
        "When I got home it was gone.",
        "Will send it tonight.",
        "Let me know if you need anything else.",
        "It is at https://example.com/a?b=1",
    ],
)
def test_what_wants_no_answer_is_no_question(text):
    assert find_questions(text) == []


@pytest.mark.parametrize("text", THANKS)
def test_bare_thanks_are_known(text):
    assert is_only_thanks(text, ["Priya Rao", "Al Wong"])


@pytest.mark.parametrize("text", ["Thanks for nothing", "No thanks", "Thanks?", "OK", "Thanks 😡"])
def test_doubtful_thanks_are_not(text):
    assert not is_only_thanks(text)


@pytest.mark.parametrize(
    "text",
    [
        "Thank you! You have all been so patient and my husband is delighted.",
        "Cheers, I can't fault you. Enjoy your holidays.",
    ],
)
def test_chatty_warmth_is_still_thanks(text):
    assert is_only_thanks(text)


@pytest.mark.parametrize(
    "more",
    [
        "A phone call would be nice.",
        "The ceiling has come down now.",
        "I reckon it is worth more.",
        "hurry up",
        "I object",
        "be quick",
        "\nStop Work",
        "We choose the voucher.",
        "Email my son about it.",
        "You have been lovely and the money is late.",
        "He is outside and I am frightened.",
    ],
)
def test_thanks_hide_no_request_news_or_plea(more):
    assert not is_only_thanks(f"Thanks so much, you're a gem. {more}")


def test_a_word_of_business_anywhere_makes_it_more_than_thanks():
    seeded = random.Random(0)
    for _ in range(200):
        words = seeded.choice(THANKS).split()
        extra = seeded.choice(["but", "not", "$500", "when", "wrong", "help!?", "救命"])
        words.insert(seeded.randint(0, len(words)), extra)
        assert not is_only_thanks(" ".join(words), ["Priya Rao", "Al Wong"])
