import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from readers.pds.layout import in_reading_order
from readers.pds.lines import Line
from readers.pds.pages import stands_on

PAGES = [
    "Locks\nWe don\u2019t pay more than\n$1,500 for re-\nkeying\n\nA side note\n\nyour doors, and",
    "Locks\nonly once a year.",
    "Unless we agree.",
]


@pytest.mark.parametrize(
    "text",
    [
        "We don't pay more than $1,500",
        "$1,500 for rekeying your doors",
        "for re-keying your doors, and only once a year. Unless we agree.",
    ],
)
def test_words_stand_whatever_the_breaks_in_lines_columns_and_pages(text):
    assert stands_on(text, 1, PAGES)


@pytest.mark.parametrize(
    ("text", "page"),
    [
        ("We do pay more than $1,500", 1),
        ("We don't pay more than $1", 1),
        ("We don't pay more than $1.500", 1),
        ("We don't pay more than for rekeying", 1),
        ("Locks $1,500 for rekeying", 1),
        ("your doors, and unless we agree", 1),
        ("only once a year", 1),
        ("Unless we agree", 0),
        ("Unless we agree", 4),
        ("...", 1),
    ],
)
def test_changed_or_misplaced_words_do_not_stand(text, page):
    assert not stands_on(text, page, PAGES)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["we", "not", "pay", "$500", "72"]), min_size=1), st.data())
def test_any_wrapping_stands_and_any_changed_word_does_not(words, data):
    page = "".join(word + data.draw(st.sampled_from([" ", "\n", "\n\n"])) for word in words)
    assert stands_on(" ".join(words), 1, [page])
    words[data.draw(st.integers(0, len(words) - 1))] = "$50"
    assert not stands_on(" ".join(words), 1, [page])


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(*[st.integers(1, 500)] * 3, st.integers(4, 30)), max_size=40))
def test_reading_order_has_every_line_once_wherever_they_lie(places):
    lines = [Line("Fire", 1, x, x + width, y, size) for x, width, y, size in places]
    ordered = [line for block in in_reading_order(lines, []) for line in block.lines]
    assert sorted(map(id, ordered)) == sorted(map(id, lines))
