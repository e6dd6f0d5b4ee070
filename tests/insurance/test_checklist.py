from insurance.checklist import evidence_states, needed
from insurance.findings import Citation, EvidenceFinding, PerilFinding
from insurance.knowledge import Knowledge

CITED = (Citation(source="form", ref="amount"),)


def test_doubt_about_the_peril_does_not_excuse_a_claim_from_evidence():
    known = Knowledge([PerilFinding(peril="fire", alternatives=("theft",), citations=CITED)])
    assert needed(known) == ["photos", "repair_quote"]


def test_a_need_that_nobody_looked_for_is_not_called_absent():
    photos = EvidenceFinding(need="photos", state="absent", citations=CITED)
    known = Knowledge([PerilFinding(peril="fire", citations=CITED), photos])
    assert evidence_states(known) == {"photos": "absent", "repair_quote": "not_searched"}
