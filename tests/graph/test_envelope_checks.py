import pytest

from agents.reasoners import AGENTS
from graph.attempt import attempt
from insurance.envelope import Proposal
from insurance.findings import Citation, FactFinding, FlagFinding, WaiverFinding
from insurance.letters.plan import Brief, Plan
from insurance.vocabulary import EvidenceState, Step
from state.db.access_tokens import Scope

WORDS = Citation(source="message", ref="0", span=(0, 9))


def flag(cited=WORDS, **fields):
    return {"findings": (FlagFinding(flag="injury", citations=(cited,), **fields),)}


def fact(name, value, **fields):
    return {"findings": (FactFinding(name=name, value=value, citations=(WORDS,), **fields),)}


OVERREACH = [
    ({"claim_id": "CL-2"}, "another claim or step"),
    ({"step": Step.COVER}, "another claim or step"),
    ({"letter": Plan(kind="acknowledgement", brief=Brief())}, "may not draft"),
    ({"proposals": (Proposal(action="set_reserve", value="5.00"),)}, "may not propose"),
    ({"findings": (WaiverFinding(need="photos", citations=(WORDS,)),)}, "may not return"),
    (flag(raised=False), "Only a person"),
    (flag(Citation(source="person", ref="correct")), "was not given"),
    (flag(Citation(source="document", ref="1")), "was not given"),
    (flag(Citation(source="message", ref="0", span=(0, 9000))), "was not given"),
    (flag(Citation(source="message", ref="0")), "was not given"),
    (fact("looks_shifty", True), "vocabulary"),
    (fact("driver_age", True), "wrong type"),
    (fact("pests", True, declared="0" * 16), "vocabulary"),
    (fact("tools_of_trade", True, item=3), "of an item"),
]


def test_an_agent_returns_only_what_it_is_entitled_to_and_cites_only_what_it_was_given(insurer):
    insurer.lodge()
    case = insurer.case()
    scope = Scope(claim_id=case.id, version=case.version, zone=case.zone, product=case.product)

    def returning(changed):
        def agent(tools):
            return AGENTS[Step.TRIAGE](tools).model_copy(update=changed)

        return attempt(insurer.database, Step.TRIAGE, agent, scope)

    assert returning(flag()).failure is None
    for changed, fault in OVERREACH:
        outcome = returning(changed)
        assert fault in outcome.failure
        assert outcome.envelope.findings == outcome.envelope.proposals == ()


@pytest.mark.parametrize(
    ("agent", "error"),
    [(lambda tools: tools.call("read_wording"), "no tool"), (lambda tools: None, "stopped")],
)
def test_an_agent_that_misbehaves_fails_its_step_and_no_more(insurer, agent, error):
    result = insurer.with_agents(evidence=agent).run()
    assert (result["status"], result["cover"]["position"]) == ("partially_assessed", "covered")
    assert error in result["error"]


def test_a_letter_cannot_rest_on_evidence_that_was_not_found(insurer, monkeypatch):
    monkeypatch.setattr(
        "agents.correspondence.evidence_states", lambda _: {"photos": EvidenceState.PRESENT}
    )
    result = insurer.run()
    assert (result["status"], result["draft"]) == ("partially_assessed", None)
