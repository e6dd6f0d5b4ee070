import pytest

from insurance.wording import Clause
from readers.pds.suggest import with_suggestions


def suggested(kind, heading, text, product="home", title="Home and Contents"):
    clause = Clause(id="C", kind=kind, heading=heading, text=text)
    [drafted] = with_suggestions([clause], title, product)
    Clause.model_validate(drafted.model_dump())
    assert not any(rule.confirmed for rule in drafted.rules)
    return [drafted.explain(rule) for rule in drafted.rules]


@pytest.mark.parametrize(
    ("kind", "heading", "text", "rule"),
    [
        ("cover", "Fire", "You are covered for damage caused by fire.", "fire: covered"),
        (
            "exclusion",
            "Storm",
            "What is not covered:\n• rain entering through an open window\n• sea walls",
            "storm or hail, when left_open: not_covered",
        ),
        (
            "exclusion",
            "Water damage",
            "We will not pay for water that leaks slowly from a pipe.",
            "escape_of_liquid, when gradual_leak: not_covered",
        ),
        (
            "exclusion",
            "Fusion",
            "We do not cover a motor that is more than 15 years old.",
            "motor_burnout, when motor_age_years > 15: not_covered",
        ),
        (
            "limit",
            "Limits",
            "For jewellery, the most we will pay is $2,500 per item.",
            "any peril, jewellery: limit $2,500.00 per item, or as specified",
        ),
    ],
)
def test_a_plain_statement_suggests_its_rule(kind, heading, text, rule):
    assert suggested(kind, heading, text) == [rule]


@pytest.mark.parametrize(
    ("kind", "heading", "text"),
    [
        ("cover", "Fire", "We do not cover damage caused by fire in a chimney."),
        ("cover", "Temporary accommodation", "We cover rent after damage caused by fire."),
        ("cover", "Storm", "We cover rain entering through an open window."),
        ("exclusion", "Animals", "We do not cover your legal liability for termites."),
        ("exclusion", "Storm", "We do not cover fences that were in poor condition."),
        ("definition", "Vermin", "We do not cover vermin, which means rats and mice."),
        ("limit", "Cash", "The most we pay for cash is $99,999,999,999,999."),
    ],
)
def test_words_that_only_resemble_a_rule_suggest_none(kind, heading, text):
    assert suggested(kind, heading, text) == []


def test_only_a_building_policy_excludes_contents():
    clause = "exclusion", "The building", "Building does not include:\n• your contents"
    assert suggested(*clause) == []
    assert suggested(*clause, title="Building Insurance")[0].endswith("food: not_covered")


def test_a_list_of_covered_events_grants_each_and_not_those_it_excludes():
    text = "Covered\n• hail\n• collision or crash\nNot covered\n• flood"
    rules = suggested("cover", "Damage to your car", text, "motor")
    assert [rule.split(",")[0] for rule in rules] == ["hail", "collision"]
