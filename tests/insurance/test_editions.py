from hypothesis import given
from hypothesis import strategies as st

from insurance.editions import changes
from insurance.passages import one_line, passages
from insurance.wording import Wording


def edition(*clauses):
    usual = {"kind": "exclusion", "heading": "Storm", "text": "Some words."}
    listed = [usual | {"id": f"C{n}"} | clause for n, clause in enumerate(clauses)]
    return Wording(id="W", title="W", edition="First", product="home", clauses=listed)


def changed(old, new):
    found = changes(edition(*old), edition(*new))
    return [(c.before and c.before.text, c.after and c.after.text) for c in found]


def test_layout_pages_and_contractions_are_not_changes():
    old = {"text": "We do not cover: • fences; • gates.", "page": 4}
    assert changed([old], [{"text": "We don\u2019t cover:\n• gates\n• fences", "page": 9}]) == []


def test_a_changed_figure_is_shown_beside_the_old_one():
    old, new = "The most we pay is $1,500.", "The most we pay is $1.500."
    assert changed([{"text": old}], [{"text": new}]) == [(old, new)]


def test_a_passage_that_moves_from_exclusion_to_cover_is_a_change():
    assert changed([{"text": "Fences"}], [{"text": "Fences", "kind": "cover"}]) == [("Fences",) * 2]


def test_a_renamed_heading_keeps_its_passages():
    old = {"heading": "Wind", "text": "We exclude: • old fences • retaining walls"}
    assert changed([old], [{"text": old["text"] + " • jetties"}]) == [(None, "jetties")]


def test_reordering_rules_is_a_change_and_comes_first():
    rules = [{"when": "left_open", "then": "not_covered"}, {"then": "allowed"}]
    old = edition({"heading": "Fire"}, {"rules": rules})
    new = edition({"heading": "Fire", "text": "Other words."}, {"rules": rules[::-1]})
    assert [change.of for change in changes(old, new)][:5] == [*["rule"] * 4, "text"]


def test_an_exception_stays_with_what_it_qualifies():
    text = "We exclude:\n• paths. However, we cover them if washed away\n• walls. See page 4."
    assert passages(text)[1:3] == ("paths. However, we cover them if washed away", "walls.")


@given(
    st.lists(st.sampled_from([*"•\n-\u2013:; ", "ab.", " However ", "Word", "\xa0"])).map("".join)
)
def test_passages_are_word_for_word_and_lose_no_word(text):
    found = passages(text)
    assert all(passage in one_line(text) for passage in found)
    assert [*filter(str.isalpha, "".join(found))] == [*filter(str.isalpha, text)]
