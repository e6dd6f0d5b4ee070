from insurance.cover.assessment import assess
from insurance.cover.in_force import in_force
from insurance.wording import Rule
from tests.insurance.cover.claims import claim, wording


def test_what_is_derived_from_a_wording_is_never_used_for_another_of_the_same_id():
    kind, harsh = (wording(Rule(then=effect)) for effect in ("allowed", "not_covered"))
    assert in_force(kind) is in_force(kind.model_copy())
    assert kind.hash  # a copy carries this along, whatever else it changes
    edited = kind.model_copy(update={"clauses": harsh.clauses})
    found = [assess(claim("fire", "", "building", own=[w])) for w in (kind, harsh, edited, kind)]
    assert [c.position for c in found] == ["covered", "not_covered", "not_covered", "covered"]
