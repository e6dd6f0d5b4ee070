from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from insurance.clocks.calendar import Calendar
from insurance.clocks.deadlines import danger, reckon
from insurance.clocks.events import (
    Closed,
    Extended,
    History,
    Informed,
    Lowered,
    Plea,
    Raised,
    Reopened,
    Told,
    letter,
)
from insurance.clocks.rules import Clock, rules
from insurance.letters.plan import Brief, Plan
from insurance.vocabulary import Flag

COMPLAINT = {"complaint_acknowledgement", "complaint_update", "complaint_response"}
NOTED = datetime(2026, 8, 1, tzinfo=UTC)


def aug(day):
    """3 August 2026 is a Monday, and no national holiday comes before Christmas."""
    return date(2026, 7, 31) + timedelta(day)


def told(day, *clocks, revisits=False):
    return Told(aug(day), NOTED, rules().meeting(map(Clock, clocks)), revisits)


def raised(day, plea="complaint"):
    return Raised(aug(day), NOTED, Plea(plea))


def history(*events, last_contact=None):
    """Received on 3 August. We learn of the events in the order given."""
    noted = (replace(e, noted=NOTED + timedelta(seconds=n)) for n, e in enumerate(events))
    return History(aug(3), tuple(noted), last_contact)


def clocks(*events, on=3, **more):
    return {d.clock: d for d in reckon(history(*events, **more), Calendar(), aug(on))}


def owed(*events, **more):
    return {clock: d.due for clock, d in clocks(*events, **more).items() if d.open}


def test_three_clocks_start_at_receipt():
    assert owed() == {
        "first_response": aug(17),
        "progress_update": aug(31),
        "overall": date(2026, 12, 3),
    }


def test_a_clock_is_due_soon_until_its_day_ends_and_then_breached():
    states = [clocks(on=day)["first_response"].state for day in (11, 12, 17, 18)]
    assert states == ["running", "due_soon", "due_soon", "breached"]


def test_a_clock_met_late_stays_breached_but_is_no_longer_owed():
    late = clocks(told(18, "first_response"), on=20)["first_response"]
    assert (late.state, late.met_on, late.open) == ("breached", aug(18), False)
    assert clocks(told(17, "first_response"), on=20)["first_response"].state == "met"


def test_each_update_starts_the_next_and_the_decision_ends_them():
    assert owed(told(5, "first_response"), told(10, "progress_update"))["progress_update"] == aug(
        38
    )
    assert owed(told(5, "decision"), told(10, "progress_update")) == {}


def test_looking_at_a_decided_claim_again_restarts_its_updates():
    again = told(10, "progress_update", revisits=True)
    assert owed(Informed(aug(4), NOTED, True), told(5, "decision"), again) == {
        "progress_update": aug(38),
        "decision": aug(24),
    }


def test_the_decision_runs_from_when_the_information_was_first_all_in():
    assert owed(Informed(aug(4), NOTED, True), Informed(aug(9), NOTED, True))["decision"] == aug(18)


def test_needing_more_stops_the_decision_clock_unless_it_was_overdue():
    informed = Informed(aug(4), NOTED, True)
    assert "decision" not in owed(informed, Informed(aug(18), NOTED, False))
    assert owed(informed, Informed(aug(19), NOTED, False))["decision"] == aug(18)


def test_an_exception_lengthens_only_the_overall_limit():
    assert owed(Extended(aug(5), NOTED)) == owed() | {"overall": date(2027, 8, 3)}


def test_a_migrated_claim_runs_from_its_last_contact_but_its_overall_limit_does_not():
    assert owed(Informed(aug(3), NOTED, True), last_contact=aug(31)) == {
        "decision": aug(45),
        "progress_update": aug(59),
        "overall": date(2026, 12, 3),
    }


def test_complaining_again_before_the_answer_buys_no_time():
    found = clocks(raised(4), told(5, "complaint_acknowledgement"), raised(10))
    assert found["complaint_response"].due == aug(34)
    assert found["complaint_acknowledgement"].state == "met"
    assert found["complaint_update"].due == aug(19)


def test_a_complaint_after_the_answer_starts_all_three_again_even_on_the_same_day():
    answered = (raised(4), told(10, "complaint_response"))
    assert not COMPLAINT & owed(*answered).keys()
    again = clocks(*answered, raised(10))
    assert {(again[clock].started, again[clock].open) for clock in COMPLAINT} == {(aug(10), True)}


def test_an_answer_does_not_meet_a_complaint_that_we_had_yet_to_read():
    assert owed(raised(4), told(10, "complaint_response"), raised(7))["complaint_response"] == aug(
        37
    )


def test_a_backdated_contact_does_not_meet_a_later_enquiry():
    assert "enquiry" in owed(raised(10, "enquiry"), told(7, "enquiry"))


def test_lowering_the_flag_stops_only_the_complaints_made_so_far():
    lowered = (raised(4), Lowered(aug(5), NOTED, Plea.COMPLAINT))
    assert not COMPLAINT & clocks(*lowered).keys()
    assert owed(*lowered, raised(10))["complaint_response"] == aug(40)


def test_closing_stops_all_but_the_complaints_clocks():
    pleas = [raised(4, plea) for plea in Plea]
    assert owed(*pleas, Closed(aug(5), NOTED)).keys() == COMPLAINT


def test_reopening_an_undecided_claim_keeps_its_overall_limit():
    assert owed(told(4, "first_response"), Closed(aug(5), NOTED), Reopened(aug(31), NOTED)) == {
        "progress_update": aug(59),
        "overall": date(2026, 12, 3),
    }


def test_closing_and_reopening_hides_no_breach():
    assert owed(Closed(aug(40), NOTED), Reopened(aug(41), NOTED)) == owed()


def test_a_letter_acknowledges_a_complaint_only_if_it_has_that_paragraph():
    def meets(**more):
        plan = Plan(kind="acknowledgement", brief=Brief(flags=("complaint", "urgent_need")), **more)
        return letter(aug(4), NOTED, plan.kind, plan).meets

    usual = {"first_response", "progress_update", "enquiry"}
    assert meets() == usual | {"complaint_acknowledgement", "complaint_update"}
    assert meets(acknowledged=("complaint",)) == usual


def test_a_delay_notice_gives_no_decision_and_a_general_letter_meets_nothing():
    assert letter(aug(4), NOTED, "delay_notice", None).meets == {"progress_update", "enquiry"}
    assert not letter(aug(4), NOTED, "general", None).meets


def test_a_plea_is_a_danger_only_until_it_is_answered():
    def level(flags, *events):
        return danger(flags, list(clocks(*events).values()))

    need = raised(4, "urgent_need")
    assert level([Flag.URGENT_NEED], need) > level([Flag.COMPLAINT], raised(4)) > 0
    assert level([Flag.URGENT_NEED], need, told(5, "urgent_need")) == 0
    assert level([Flag.FAMILY_VIOLENCE]) > level([Flag.URGENT_NEED], need)


days, noted = st.integers(3, 200).map(aug), st.just(NOTED)
meeting = st.sets(st.sampled_from(Clock), max_size=2).map(rules().meeting)
anything = st.lists(
    st.one_of(
        st.builds(Told, days, noted, meeting, st.booleans()),
        st.builds(Informed, days, noted, st.booleans()),
        *(st.builds(kind, days, noted, st.sampled_from(Plea)) for kind in (Raised, Lowered)),
        *(st.builds(kind, days, noted) for kind in (Extended, Closed, Reopened)),
    ),
    max_size=12,
)


@given(anything, days)
def test_no_clock_is_green_past_its_day(events, on):
    found = reckon(history(*events).until(on), Calendar(), on)
    assert len({each.clock for each in found}) == len(found)
    for each in found:
        assert each.started <= (each.met_on or on) <= on
        assert (each.state == "breached") == ((each.met_on or on) > each.due)


@given(anything, days)
def test_only_an_answer_or_a_lowered_flag_stops_a_complaint(events, on):
    others = [
        event
        for event in events
        if not isinstance(event, Lowered)
        and "complaint_response" not in getattr(event, "meets", ())
    ]
    found = owed(Raised(on, NOTED, Plea.COMPLAINT), *others)
    assert found["complaint_response"] <= on + timedelta(30)


@given(anything, days)
def test_a_contact_that_meets_nothing_changes_nothing(events, on):
    assert clocks(*events, Told(on, NOTED, frozenset())) == clocks(*events)


@given(anything)
def test_an_open_undecided_claim_always_owes_an_update(events):
    others = [
        event
        for event in events
        if not isinstance(event, Closed) and "decision" not in getattr(event, "meets", ())
    ]
    assert {"progress_update", "overall"} <= owed(*others).keys()
