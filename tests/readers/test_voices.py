"""Replies in slang, misspelt or terse: most are understood, and none is misread."""

from pathlib import Path

import yaml

from readers.mail.thanks import is_only_thanks
from tests.readers.answers.test_reading import read
from tests.readers.corrections.test_later_messages import disputed

VOICES = yaml.safe_load(Path(__file__).with_name("voices.yaml").read_text("utf-8"))
NAMES = ["Sharon Kelly"]


def test_most_answers_are_understood_and_the_rest_go_to_a_person():
    missed = []
    for name, text, meant in VOICES["answers"]:
        [found] = read(text, name)
        if found in (None, "unclear", "unknown"):
            missed += [text] * (meant != "unsure")
        elif meant == "unsure":
            assert isinstance(found, list), text
        else:
            value = found[0] if isinstance(found, list) else found
            assert (value[:6] if name == "loss_date" else value) == meant, text
    assert len(missed) <= 0.15 * len(VOICES["answers"]), missed


def test_most_thanks_make_no_work():
    missed = [text for text in VOICES["thanks"] if not is_only_thanks(text, NAMES)]
    assert len(missed) <= 0.15 * len(VOICES["thanks"]), missed


def test_thanks_with_news_a_question_or_a_complaint_always_do():
    assert not [text for text in VOICES["more"] if is_only_thanks(text, NAMES)]


def test_few_corrections_are_misjudged():
    wrong = [
        text
        for claim, text, corrects in VOICES["corrections"]
        if bool(disputed(VOICES["claims"][claim], text)) != corrects
    ]
    assert len(wrong) <= 0.1 * len(VOICES["corrections"]), wrong
