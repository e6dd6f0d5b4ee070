from datetime import date, datetime
from decimal import Decimal

import pytest

from readers.language import numbers
from readers.language.dates import mentions
from readers.language.hours import hours
from readers.language.sentences import MAX_WORDS, sentences
from readers.language.terms import affirmed

THURSDAY = datetime.fromisoformat("2026-08-13T09:30+10:00")


def days(text):
    return [f"{m.first:%d/%m/%y} {m.last:%d/%m/%y}" for m in mentions(text, THURSDAY)]


@pytest.mark.parametrize(
    "spelling",
    ["3/8/26", "03-08-2026", "3.8.2026", "2026-08-03", "on 3/8", "3 Aug", "3rd of August, 2026",
     "AUGUST 3", "Monday the 3rd", "Mon 3 Aug", "Monday last week", "ten days ago"],
)  # fmt: skip
def test_each_spelling_of_a_day_reads_the_same(spelling):
    assert days(spelling) == ["03/08/26 03/08/26"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("over the weekend", "08/08/26 09/08/26"),
        ("a few days ago", "08/08/26 10/08/26"),
        ("last week", "03/08/26 09/08/26"),
        ("last Thursday", "06/08/26 06/08/26"),
        ("28 December", "28/12/25 28/12/25"),
        ("Good Friday", "03/04/26 03/04/26"),
        ("late July", "20/07/26 31/07/26"),
    ],
)
def test_days_are_counted_back_from_the_message(text, expected):
    assert days(text) == [expected]


@pytest.mark.parametrize(
    "text",
    ["31/2/26", "20 August", "1/2 the room", "open 24/7", "the 2nd floor", "I sat in the sun",
     "3 may have broken", "for three days", "the Christmas tree"],
)  # fmt: skip
def test_what_is_not_a_past_day_is_not_read_as_one(text):
    assert days(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5:30pm", (17.5, 17.5)),
        ("1730 hrs", (17.5, 17.5)),
        ("around 3 in the afternoon", (14.5, 15.5)),
        ("between 11 and 1pm", (11, 13)),
        ("at 3:30", (3.5, 15.5)),
        ("12am", (0, 0)),
        ("in the night", None),
        ("$3.50 for 2 amps", None),
    ],
)
def test_the_hour_is_no_narrower_than_the_words(text, expected):
    assert hours(text, day_named=False) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("for twenty-one days", 21),
        ("a fortnight", 14),
        ("for weeks", 14),
        ("5 or 10 days", 5),
        ("a couple of months", 60),
        ("three weeks ago", None),
        ("a 12 year old pipe", None),
    ],
)
def test_a_duration_is_the_least_that_the_words_can_mean(text, expected):
    assert numbers.lasted(text) == expected


@pytest.mark.parametrize(
    ("text", "age"),
    [("eleven years old", 11), ("installed in 2012", 14), ("18 months old", 1.5), ("old", None)],
)
def test_a_motors_age_is_in_years(text, age):
    assert numbers.machine_age(text, date(2026, 8, 13)) == age


@pytest.mark.parametrize(
    ("text", "ages"),
    [
        ("my 19yo son was doing 60 km/h on 21 May", [19]),
        ("She's twenty-two", [22]),
        ("Jack (17) was driving", [17]),
        ("I have been driving for 20 years", []),
    ],
)
def test_a_drivers_age_is_not_a_speed_or_a_date(text, ages):
    assert numbers.driver_ages(text) == ages


def test_the_legal_limit_is_not_a_reading():
    assert numbers.alcohol_readings("I blew .03, under 0.05.") == [Decimal("0.03")]


def test_negation_reaches_along_a_list_and_stops_at_a_new_clause():
    assert affirmed("No rust, rot or wear, but the pipe split") == "no , but the pipe split"


@pytest.mark.parametrize(
    "expected",
    [
        ["Mr. Lee came at 3 p.m. on Friday.", "I blew 0.08!", "it cost $4.50"],
        ["The plumber who came out this morning says that the pipe had been\nleaking for weeks."],
    ],
)
def test_abbreviations_and_wrapped_lines_do_not_end_a_sentence(expected):
    text = " ".join(expected)
    assert [text[a:b] for a, b in sentences(text)] == expected


def test_unpunctuated_text_is_read_in_parts_that_miss_no_word():
    words = [f"w{n}" for n in range(205)]
    text = " ".join(words)
    parts = [text[a:b].split() for a, b in sentences(text)]
    assert max(map(len, parts)) <= MAX_WORDS
    assert {word for part in parts for word in part} == set(words)
