from dataclasses import replace

import pytest

from insurance.wording import Wording
from readers.relevance import relevant
from tests.insurance.cover.claims import claim

OPEN = "rain that enters through an open window"
CLAUSES = {
    "storm": ("cover", ["storm"], "We cover storm damage.", [{"then": "covered"}]),
    "walls": ("exclusion", ["storm"], "We do not cover storm damage to retaining walls.", []),
    "list": (
        "exclusion",
        ["storm"],
        f"We do not cover:\n• {OPEN}\n• loss or damage to a tennis court",
        [{"when": "left_open", "then": "refer", "quote": OPEN}],
    ),
    "burns": ("exclusion", ["fire"], "We do not cover burns to a tennis court.", []),
    "mould": ("exclusion", [], "We do not cover loss or damage caused by mould or mildew.", []),
    "dogs": ("exclusion", [], "We do not cover legal liability for dogs.", []),
    "rent": ("cover", ["storm"], "We also cover temporary accommodation.", []),
    "tell": ("condition", [], "You must tell us about storm damage to your roof promptly.", []),
}
OWN = Wording(
    id="OWN",
    title="Own",
    edition="First",
    product="home",
    clauses=[
        {"id": id, "heading": id, "kind": kind, "perils": perils, "text": text, "rules": rules}
        for id, (kind, perils, text, rules) in CLAUSES.items()
    ],
)


@pytest.mark.parametrize(
    ("said", "clauses"),
    [
        ("A storm blew tiles off the roof and rain damaged the walls and ceiling.", []),
        ("The storm took the roof. We and our dogs need temporary accommodation.", []),
        ("Rain came through the roof in the storm. There is no mould.", []),
        ("Rain came in an open window during the storm.", []),
        ("The retaining wall collapsed in the storm.", ["walls"]),
        ("The storm tore up our tennis court.", ["list"]),
        ("The storm soaked the ceiling and now it has mould.", ["mould"]),
    ],
)
def test_a_clause_is_relevant_for_what_is_particular_to_it(said, clauses):
    basis = claim("storm", "", "building", own=[OWN])
    message = basis.account.messages[0].model_copy(update={"text": said})
    basis = replace(basis, account=basis.account.model_copy(update={"messages": (message,)}))
    assert [ref.clause for ref in relevant(basis)] == clauses
