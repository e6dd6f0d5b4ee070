from datetime import UTC, datetime

import numpy as np
import pytest

from insurance.claim import Account, Message
from insurance.findings import FlagFinding
from insurance.values import digest
from insurance.vocabulary import Flag, Product
from readers.language.account import read_account
from readers.mail.urgency import urgency
from readers.make_safe.fit import examples
from readers.make_safe.reading import WEIGHTS, calling_for_it
from tests.insurer import BROKEN_WINDOW

HOLED = "Last night's storm blew tiles off our roof and rain is pouring into the bedroom."
CAVED = "A tree came down and caved the roof in."
DENTED = "Hail dented our gutters and roof sheets last night. No water is getting in."


def danger(insurer):
    return insurer.rows("select danger from cases")[0]["danger"]


def test_the_weights_were_fitted_on_todays_examples():
    with np.load(WEIGHTS) as arrays:
        assert str(arrays["examples"]) == digest(examples()), "Run: python -m readers.make_safe.fit"


@pytest.mark.parametrize(
    ("product", "said", "due"),
    [
        ("home", ["Hail smashed the skylight and rain is getting in."], True),
        ("home", ["Hail smashed the roof of the pergola."], False),
        ("home", ["Luckily there is no hole in our roof."], False),
        ("home", ["My car had to be towed."], False),
        ("motor", ["My car had to be towed."], True),
        ("motor", ["The front is smashed in.", "It still drives fine."], False),
        ("home", ["Next door's gum is lying on our house."], True),
        ("home", ["The upstairs is gutted after the fire."], True),
        ("home", ["The gale blew the antenna off the roof."], False),
        ("home", ["A surveyor told us the building is perfectly sound."], False),
        ("home", ["The walls are solid but the wind took the roof off."], True),
        ("motor", ["A pine flattened the car."], True),
    ],
)
def test_only_what_is_so_of_the_insured_home_or_car_counts(product, said, due):
    assert any(calling_for_it(said, Product(product))) is due


@pytest.mark.parametrize(
    ("product", "text", "due"),
    [
        ("home", CAVED, True),
        ("motor", CAVED, False),
        ("motor", f"I was parked outside our house. {CAVED}", False),
        ("motor", "The tree crushed the car and our house, and we can't live there.", True),
    ],
)
def test_a_cars_roof_is_not_an_unsafe_home(product, text, due):
    message = Message(number=0, text=text, received_at=datetime(2026, 3, 2, tzinfo=UTC))
    found = read_account(Account(messages=(message,), zone="Australia/Sydney"), Product(product))
    assert (Flag.UNSAFE_HOME in {f.flag for f in found if isinstance(f, FlagFinding)}) is due


def test_workers_take_an_open_roof_after_a_person_in_danger_and_before_dents():
    assert urgency("My son was hurt.") > urgency(HOLED) > urgency("Hail dented our gutters.")


def test_an_open_roof_goes_ahead_and_is_told_once_what_to_do(insurer):
    result = insurer.run(description=HOLED)
    assert (result["flags"], result["status"]) == (["make_safe"], "awaiting_release")
    assert danger(insurer) == 2
    letter = insurer.case().open_draft.text
    assert all(words in letter for words in ("132 500", "000", "Keep off the roof", "receipts"))
    assert "Do not drive" not in letter
    insurer.release()
    insurer.add("I will send the photos on Friday.")
    assert "132 500" not in insurer.case().open_draft.text
    insurer.handling().correct("make_safe", "no")
    assert insurer.advance()["flags"] == []
    assert danger(insurer) == 0


def test_dents_raise_nothing_until_a_handler_says_that_the_home_is_unsafe(insurer):
    assert insurer.run(description=DENTED)["flags"] == []
    insurer.handling().correct("unsafe_home", "yes")
    assert insurer.advance()["flags"] == ["make_safe", "unsafe_home"]
    assert "132 500" in insurer.case().open_draft.text


def test_a_handler_raises_it(insurer):
    insurer.run(**BROKEN_WINDOW)
    insurer.handling().correct("make_safe", "yes")
    assert insurer.advance()["flags"] == ["make_safe"]
