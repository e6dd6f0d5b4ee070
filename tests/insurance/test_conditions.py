from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from insurance.conditions import evaluate, validate

TYPES = {"a": "yes_no", "b": "yes_no", "n": "number", "options": "list"}
VALUES = {"a": st.booleans(), "b": st.booleans(), "n": st.integers(0, 4).map(Decimal)}
CONDITIONS = st.recursive(
    st.sampled_from(["a", "b", "n < 2", "n == 3", "a != b"]),
    lambda part: (
        part.map("not ({})".format)
        | st.builds("({}) {} ({})".format, part, st.sampled_from(["and", "or"]), part)
    ),
    max_leaves=6,
)
TOKENS = [*TYPES, *'()<-.,[]"#\0', "and", "not", "in", "==", "stated", "1e999", '"x"', "None"]
seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)


@pytest.mark.parametrize(
    ("condition", "truth"),
    [
        ("a and b", None),
        ("not a and b", False),
        ("a or b", True),
        ("not b", None),
        ("stated(b)", False),
        ("n >= 0.05", True),
    ],
)
def test_an_unknown_matters_only_where_it_could_change_the_answer(condition, truth):
    assert evaluate(condition, {"a": True, "n": Decimal("0.05")}) is truth


@seeded
@given(CONDITIONS, st.fixed_dictionaries(VALUES), st.sets(st.sampled_from(list(VALUES))))
def test_learning_a_fact_never_reverses_an_answer(condition, values, unknown):
    answer = evaluate(condition, values)
    assert answer is not None
    assert evaluate(condition, {n: v for n, v in values.items() if n not in unknown}) in (
        None,
        answer,
    )


@pytest.mark.parametrize(
    "condition",
    [
        "",
        "n",
        "c",
        "a < 1",
        "1 < n < 3",
        "len(options)",
        "a # note\nand b",
        "-" * 499 + "1",
        "(" * 190 + "a" + ",)" * 150,
        "a or " * 200 + "a",
    ],
    ids=lambda condition: condition[:12],
)
def test_what_is_not_a_plain_question_is_refused(condition):
    with pytest.raises(ValueError, match=r"`|at most"):
        validate(condition, TYPES)


@seeded
@given(st.text(max_size=20) | st.lists(st.sampled_from(TOKENS), max_size=6).map(" ".join))
def test_any_text_is_refused_or_can_be_evaluated(condition):
    try:
        validate(condition, TYPES)
    except ValueError:
        return
    assert evaluate(condition, {"a": True, "n": Decimal(1), "options": ()}) in (True, False, None)
