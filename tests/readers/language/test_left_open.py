import pytest

from tests.readers.language.test_account import found

GUESTS = "We hosted a barbecue on Sunday and a few strangers tagged along. "


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (GUESTS + "Now my watch is missing, stolen, and I have no idea who has it.",
         "by_resident_or_guest"),
        ("The house is being renovated. Hail broke two skylights.", "building_works"),
        ("A pipe leaked under the floor. We cannot tell if it has been going for months.",
         "gradual_leak"),
    ],
)  # fmt: skip
def test_a_cause_that_is_left_open_is_a_close_call(text, name):
    fact = found(text)[f"fact:{name}"]
    assert (fact.value, fact.firm) == (True, False)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("We had a party elsewhere and a burglar forced the door. The TV is gone.",
         "by_resident_or_guest"),
        ("Hail broke two skylights. We renovated in 2015.", "building_works"),
        ("Hail broke two skylights. Next door is in the middle of a renovation.", "building_works"),
    ],
)  # fmt: skip
def test_a_setting_that_is_not_the_losss_raises_nothing(text, name):
    fact = found(text).get(f"fact:{name}")
    assert not (fact and fact.value)


def test_a_leak_with_a_sign_of_unknown_age_is_not_hidden():
    text = "A pipe hidden inside the wall has leaked for months."
    assert found(text)["fact:leak_hidden"].value
    signed = found(f"{text} The skirting is swollen, and I don't know how long it has been.")
    assert "fact:leak_hidden" not in signed or not signed["fact:leak_hidden"].value
