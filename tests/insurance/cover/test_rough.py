from dataclasses import replace

import pytest

from insurance.cover.assessment import assess
from insurance.findings import Citation
from tests.insurance.cover.claims import claim, fact, wording


@pytest.mark.parametrize(
    ("words", "days", "expected"),
    [
        ("It stood empty for roughly eight weeks.", 56, "refer"),
        ("It stood empty for nine weeks or so.", 63, "refer"),
        ("It stood empty for over 60 days.", 60, "refer"),
        ("It stood empty for two months.", 60, "refer"),
        ("It stood empty for nearly two months.", 60, "covered"),
        ("It stood empty for 60 days, until about noon.", 60, "covered"),
        ("It stood empty for about three weeks.", 21, "covered"),
        ("It stood empty for about five months.", 150, "not_covered"),
    ],
)
def test_a_rough_figure_decides_nothing_at_a_threshold(words, days, expected):
    cited = (Citation(source="message", ref="0", span=(0, len(words))),)
    own = wording({"when": "unoccupied_days > 60", "then": "not_covered"})
    empty = fact("unoccupied_days", days, citations=cited)
    basis = claim("fire", "", "building:3000", more=[empty], own=[own])
    message = basis.account.messages[0].model_copy(update={"text": words})
    account = basis.account.model_copy(update={"messages": (message,)})
    assert assess(replace(basis, account=account)).position == expected
