from datetime import date

import pytest

from insurance.letters.check import check
from insurance.letters.choose import choose
from insurance.letters.plan import Brief, Plan, Released
from insurance.letters.render import SIGNATURE, render
from tests.insurance.letters.briefs import BRIEFS, PARTICULARS


def response(reasons, after=None):
    sent = choose(BRIEFS[after]) if after else None
    restates = sent and Released(kind=sent.kind, on=date(2026, 3, 20), cover=sent.brief.cover)
    return Plan(
        kind="complaint_response", brief=Brief(), outcome="upheld", words=reasons, restates=restates
    )


def faults(plan):
    return check(render(plan, PARTICULARS), plan, PARTICULARS)


@pytest.mark.parametrize("after", [None, "decline", "acceptance"])
@pytest.mark.parametrize(
    "reasons",
    [
        "We accept that we took too long to return your calls, and we are sorry.",
        "We do not accept that our staff were rude. We listened to the call.",
        "I accept responsibility for the missed appointment.",
        "Our officer refused to transfer you to a manager. You were entitled to a reply.",
        "We made three unsuccessful attempts to phone you.",
        "We mislaid the photos and the quote that you sent.",
        "We did not explain your excess or the wording clearly.",
        "We should have told you sooner whether your claim is covered.",
        "We will fix this mistake, and have spoken to the team.",
        "We do not accept your complaint about the assessor.",
    ],
)
def test_reasons_may_say_ordinary_things_about_service(reasons, after):
    assert faults(response(reasons, after)) == []


@pytest.mark.parametrize(
    ("after", "reasons"),
    [
        ("decline", "We declined your claim because clause X4 excludes gradual leaks."),
        ("decline", "The damage is not covered under your policy, so we cannot pay the claim."),
        ("decline", "Your policy does not cover a slow leak. We have not changed our decision."),
        ("decline", "We were unable to accept your claim, and that decision stands."),
        ("acceptance", "We accepted your claim, and your excess of $500 applies."),
        ("acceptance", "Your claim was not declined. The damage is covered under clause E1."),
        ("part acceptance", "The roof is covered, but the fence is excluded by clause X10."),
    ],
)
def test_reasons_may_restate_a_decision_only_once_it_is_released(after, reasons):
    assert faults(response(reasons, after)) == []
    assert "No decision has been released" in faults(response(reasons))[0]


@pytest.mark.parametrize(
    ("after", "reasons"),
    [
        ("decline", "We have accepted your claim."),
        ("decline", "We accept that the damage is covered."),
        ("decline", "We accept your complaint and will pay the claim."),
        ("decline", "The exclusion was not explained, so the leak is covered."),
        ("decline", "Your claim is no longer declined."),
        ("decline", "Your claim should not have been declined."),
        ("decline", "We have overturned our decision."),
        ("decline", "We declined your claim under clause X9."),
        ("decline", "We will refund your premium."),
        ("acceptance", "The damage is not covered."),
        ("acceptance", "We have declined your claim."),
        ("acceptance", "No excess applies."),
        ("acceptance", "We accepted your claim for $9,000."),
        ("part acceptance", "We will now accept the fence too."),
        (None, "Here is $200 for your trouble."),
        (None, "You never sent the police report."),
        (None, "We were slow because we suspected fraud."),
    ],
)
def test_reasons_may_not_go_beyond_what_was_released(after, reasons):
    assert faults(response(reasons, after))


@pytest.mark.parametrize(
    "part", ["We have upheld your complaint.", "Phone: 1800 931 678", "Nobody rang you back."]
)
def test_an_edit_may_not_take_out_the_outcome_the_reasons_or_the_right_to_go_to_afca(part):
    plan = response("Nobody rang you back.")
    text = render(plan, PARTICULARS)
    assert check(text.replace(part, ""), plan, PARTICULARS)
    assert check(text.replace("Nobody rang", "We did not ring"), plan, PARTICULARS) == []


def test_a_general_letter_keeps_the_words_as_typed_and_says_nothing_of_cover():
    def general(words):
        return Plan(kind="general", brief=Brief(), words=words)

    words = "Our builder can come on:\n- Tuesday\n- Friday {{ name }}\n\nWhich suits you?"
    assert f"Dear Mei Tran,\n\n{words}\n\n" in render(general(words), PARTICULARS)
    assert faults(general(words)) == []
    assert faults(general("Your claim is covered."))
    assert faults(general(f"Yours, {SIGNATURE}"))
