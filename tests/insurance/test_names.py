import pytest

from insurance.names import resembles


@pytest.mark.parametrize(
    "given",
    [
        "Kim Lea",
        "Kmi Lee",
        "Kimm Le",
        "K. Lee",
        "Lee K",
        "Kim",
        "Kim J. Lee",
        "Kimberley Lee",
        "kimle",
    ],
)
def test_a_slip_an_initial_or_a_word_more_or_less_resembles_the_name(given):
    assert resembles(given, "Kim Lee")


@pytest.mark.parametrize(
    ("given", "known"),
    [
        ("Bao Lee", "Kim Lee"),
        ("Kim Park", "Kim Lee"),
        ("K. L.", "Kim Lee"),
        ("Tim", "kim"),
        ("Pat", "Ravi Patel"),
        ("A. Handler", "K. Handler"),
        ("A. Handler", "Kim Handler"),
        ("A. Handler", "handler"),
        ("Your Name", "Demo Senior"),
        ("...", "Kim Lee"),
    ],
)
def test_another_persons_name_does_not(given, known):
    assert not resembles(given, known)
