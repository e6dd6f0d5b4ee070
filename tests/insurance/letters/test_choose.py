import pytest

from insurance.letters.choose import choose
from insurance.letters.plan import Plan
from tests.insurance.letters.briefs import ALL_IN, NONE_IN, STORM, brief, estimate, ground

FLOOD = ground("E2", "not_covered")


@pytest.mark.parametrize(
    ("position", "evidence", "kind"),
    [
        (None, NONE_IN, "acknowledgement"),
        ("refer", NONE_IN, "acknowledgement"),
        ("covered", {"photos": "present", "repair_quote": "not_searched"}, "acknowledgement"),
        ("covered", ALL_IN, "acceptance"),
        ("covered", {}, "acceptance"),
        ("partly_covered", ALL_IN, "part_acceptance"),
        ("not_covered", NONE_IN, "decline"),
    ],
)
def test_only_a_claim_that_may_go_ahead_is_asked_for_evidence(position, evidence, kind):
    plan = choose(brief(position, evidence=evidence))
    assert (plan.kind, plan.needs, plan.questions) == (kind, (), ())


@pytest.mark.parametrize("position", ["covered", "partly_covered"])
@pytest.mark.parametrize("state", ["absent", "unreadable"])
def test_outstanding_evidence_is_asked_for_before_accepting(position, state):
    plan = choose(brief(position, evidence={"photos": state, "repair_quote": "not_searched"}))
    assert (plan.kind, plan.needs) == ("information_request", ("photos",))


def test_questions_and_evidence_are_asked_for_together():
    plan = choose(brief("undetermined", doubts=["cause"], questions=["pests"], evidence=NONE_IN))
    assert (plan.questions, plan.needs) == (("cause", "pests"), ("photos", "repair_quote"))


def test_a_referral_asks_none_of_its_questions():
    assert choose(brief("refer", doubts=["cause"], questions=["pests"])).questions == ()


def test_with_no_policy_there_is_only_an_acknowledgement():
    assert choose(brief("not_covered", referrals=["no_policy"])).kind == "acknowledgement"


def test_only_a_new_question_is_asked():
    first = choose(brief("undetermined", doubts=["cause"]))
    plan = choose(brief("undetermined", doubts=["cause"], questions=["pests"], sent=[first]))
    assert (plan.questions, plan.unanswered) == (("pests",), ("cause",))


def test_with_nothing_new_to_ask_we_say_what_came_and_what_has_not():
    first = choose(brief("covered", evidence=NONE_IN))
    plan = choose(brief("covered", evidence={**NONE_IN, "photos": "present"}, sent=[first]))
    assert (plan.kind, plan.arrived, plan.awaited) == (
        "progress_update",
        ("photos",),
        ("repair_quote",),
    )


def test_a_better_copy_is_asked_for_once():
    sent = []
    for state in ("absent", "absent", "unreadable", "unreadable", "absent"):
        sent.append(choose(brief("covered", evidence={"photos": state}, sent=sent)))
    assert [plan.needs for plan in sent] == [("photos",), (), ("photos",), (), ()]


def test_a_claim_is_acknowledged_once():
    assert choose(brief("refer", sent=[choose(brief("refer"))])).kind == "progress_update"


def test_a_decision_is_not_sent_twice_or_followed_by_a_request():
    sent = [choose(brief("covered", STORM, evidence=ALL_IN))]
    assert choose(brief("covered", STORM, evidence=NONE_IN, sent=sent)) is None


def test_a_new_estimate_is_a_new_decision():
    sent = [choose(brief("covered", STORM, estimate=estimate(900)))]
    assert choose(brief("covered", STORM, estimate=estimate(950), sent=sent)).revisits


def test_a_decision_that_was_replaced_is_sent_again_when_restored():
    sent = [choose(brief("covered", STORM)), choose(brief("not_covered", FLOOD))]
    assert choose(brief("covered", STORM, sent=sent)).kind == "acceptance"


def test_a_stored_plan_carries_no_earlier_letters():
    plan = choose(brief("refer", sent=[choose(brief("refer"))]))
    assert plan.brief.sent == ()
    assert Plan.model_validate_json(plan.model_dump_json()) == plan
