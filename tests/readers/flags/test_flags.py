from datetime import UTC, datetime

import numpy as np
import pytest
import yaml

from insurance.claim import Account, Message
from insurance.findings import FlagFinding, PerilFinding
from insurance.knowledge import Knowledge
from insurance.vocabulary import Flag, Product
from readers.flags.cues import least_chances, rules
from readers.flags.examples import examples_digest
from readers.flags.ideas import IDEAS, ideas_in
from readers.flags.reading import WEIGHTS, flag_chances
from readers.language.account import read_account
from readers.mail.pleas import pleas


def test_the_weights_were_fitted_on_todays_examples_and_know_every_flag():
    with np.load(WEIGHTS) as arrays:
        assert str(arrays["examples"]) == examples_digest(), "Run: python -m readers.flags.fit"
    assert set(flag_chances("Hello.")) == set(Flag) - {Flag.MAKE_SAFE}


@pytest.mark.parametrize(
    "reply",
    ["Thanks", "See my answers below.", "Hi, my answer is under your question.", "I am 47."],
)
def test_an_ordinary_reply_raises_nothing(reply):
    assert pleas(reply) == []


@pytest.mark.parametrize(
    ("text", "peril", "flags"),
    [
        (
            "We were burgled in February and the insurer has still not settled or replaced"
            " anything. We sent all the receipts and photos and have heard nothing for a month."
            " How do we start a dispute?",
            "theft",
            ["complaint"],
        ),
        (
            "Floodwater filled our house up to the ceiling. We got out the day before."
            " Everything inside is destroyed and coated in mud.",
            "flood",
            ["unsafe_home", "make_safe"],
        ),
        (
            "You will never believe what happened. A gust dropped a branch through our roof.",
            "storm",
            ["make_safe"],
        ),
        ("Hail dented the car all over and cracked the windscreen.", "hail", []),
        (
            "We were burgled on Monday and they took two laptops. Our old dog, who is getting over"
            " an operation, was inside and got a terrible fright. Our home feels so wrong now.",
            "theft",
            [],
        ),
        (
            "I should have checked the washing machine hoses. I came down to find a geyser in the"
            " laundry and could not turn the tap off. By the time I shut the mains it was pouring"
            " like a rain storm in the room below.",
            "escape_of_liquid",
            [],
        ),
    ],
)
def test_asides_and_figures_of_speech_hide_nothing_and_raise_nothing(text, peril, flags):
    message = Message(number=0, text=text, received_at=datetime.now(UTC))
    known = Knowledge(read_account(Account(messages=(message,), zone="UTC"), Product.HOME))
    cause = known.one(PerilFinding)
    assert peril in (cause.peril, *cause.alternatives)
    assert peril == "flood" or not cause.alternatives  # the water's source is not given
    assert [found.flag for found in known.all(FlagFinding)] == flags


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("My husband came home in a mood. He shoved me into the dresser.", "family_violence"),
        ("I have an intervention order against the man who did it.", "family_violence"),
        ("He checks the mail. Only ring me while he is at work.", "family_violence"),
        ("You sent me the wrong letter again and I am sick of it.", "complaint"),
        ("We have no money for food until Thursday week.", "urgent_need"),
        ("I slipped on the wet tiles and broke my wrist.", "injury"),
        ("Your roofer has stood us up again and nobody rings back.", "complaint"),
    ],
)
def test_a_plea_is_heard(text, flag):
    assert flag in pleas(text)


@pytest.mark.parametrize(
    "text",
    [
        "The council has been useless and never rings back.",
        "No complaints from us, you have been terrific.",
        "The inspector says the house is structurally sound.",
        "Hail dented the roof of the house. No water is getting in.",
        "Hail damage to the roof and gutters.",
        "My neighbour's house was gutted by fire on Monday.",
        "Thieves smashed the cabinet and took the ring he gave me. I will send photos separately.",
        "Cheers",
        "Sorry, I sent you the wrong quote.",
        "I told you the wrong thing, it was the creek.",
    ],
)
def test_what_only_sounds_like_a_flag_raises_none(text):
    assert pleas(text) == []


@pytest.mark.parametrize("part", ["roof", "ceiling", "gutters", "windows", "lights", "benchtop"])
def test_how_high_the_water_came_is_ruin_and_what_was_damaged_is_not(part):
    for level in ("We had it up", "It flooded the house", "The creek rose", "There is mud"):
        assert "ruin" in ideas_in(f"{level} to the {part}.")
    for harm in ("Storm damage", "Water damage", "It needs repairs", "There are cracks next"):
        assert "ruin" not in ideas_in(f"{harm} to the {part}.")


def test_a_neighbouring_sentence_says_who_he_is():
    said = "He keeps making threats."
    alone, after = least_chances([said])[0], least_chances(["It was my ex.", said])[1]
    assert after[Flag.FAMILY_VIOLENCE] < alone[Flag.FAMILY_VIOLENCE]


def test_every_cue_is_made_of_known_ideas():
    known = yaml.safe_load(IDEAS.read_text(encoding="utf-8"))["ideas"]
    assert set(rules()) == set(Flag) - {Flag.MAKE_SAFE}
    for rule in rules().values():
        assert set(rule) <= {"from", "against", "strong", "weak"}
        cues = [cue for kind in rule.keys() - {"from"} for cue in rule[kind]]
        assert {idea.lstrip("~-") for cue in cues for idea in cue.split()} <= known.keys()
