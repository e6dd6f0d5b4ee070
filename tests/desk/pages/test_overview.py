from datetime import UTC, datetime, timedelta

from insurance.vocabulary import Position
from state import incidents
from state.lists import overview, tallies
from tests.insurer import BROKEN_WINDOW, QUOTE


def lately(days):
    received = datetime.now(UTC) - timedelta(days=days)
    return {"received_at": received.isoformat(), "loss_date": "2026-08-14"}


def test_the_charts_count_the_periods_claims_and_have_tables(insurer, visit):
    insurer.run(QUOTE, **BROKEN_WINDOW, **lately(4))
    insurer.release()
    with tallies.current(insurer.database) as connection:
        since = datetime.now(UTC) - timedelta(days=30)
        assert overview.received(connection, since).decision_waits == [0, 0, 0, 0, 0, 0, 1]
    insurer.app.deliver("CL-1")
    insurer.run(claim_id="CL-2", policy_number="HOM-9", **lately(2))
    insurer.run(claim_id="CL-3", **lately(60))
    browser = visit("auditor")
    words = browser.words(browser.get("/desk/overview"))
    assert "2 claims received in the last 30 days" in words
    assert (
        "Position Claims Covered 1 Partly covered 0 Not covered 0 Undetermined 0 Referred 1"
        in words
    )
    waits = "Under a day 0 1 to 3 days 0 3 to 7 days 1 7 to 14 days 0 14 to 30 days 0"
    assert f"Wait for a decision Wait Claims {waits} 30 days or more 0 None sent 1" in words
    assert "Age Claims Under a day 0 1 to 3 days 1 3 to 7 days 0" in words
    assert "First response 1 overdue" in words
    assert "Position Claims Covered 2" in browser.words(browser.get("/desk/overview?days=90"))


def test_an_agent_is_changed_only_when_a_person_disagrees_with_it(insurer, database):
    def changed():
        with tallies.current(database) as connection:
            counts = overview.received(connection, datetime(2026, 1, 1, tzinfo=UTC)).changes
        assert {assessed for _, assessed in counts.values()} == {1}
        return {step for step, (changes, _) in counts.items() if changes}

    insurer.run()
    handling = insurer.handling()
    handling.correct("peril", "escape_of_liquid")
    handling.decide(Position.COVERED, insurer.case().cover.clauses)
    insurer.advance()
    handling.log_complaint(None)
    assert changed() == set()
    handling.correct("complaint", "no")
    assert changed() == set()
    handling.reject()
    assert changed() == {"correspondence"}
    handling.waive("photos")
    assert changed() == {"correspondence", "evidence"}
    handling.decide(Position.NOT_COVERED, ["X5"])
    assert changed() == {"correspondence", "evidence", "cover"}
    handling.correct("peril", "storm")
    assert changed() == {"correspondence", "evidence", "cover", "triage"}


def test_a_handler_retries_an_incidents_claim_and_only_a_senior_resolves_it(insurer, visit):
    insurer.run()
    with insurer.database.connect() as connection:
        incidents.raise_incident(connection, "k", "CL-1", "transition_cap", "It went round.")
    handler, senior = visit(), visit("senior")
    page = handler.get("/desk/overview").text
    assert "It went round." in page
    assert ">Resolve<" not in page
    assert handler.submit("/desk/overview/resolve", incident="1").status_code == 403
    handler.follow_redirects = False
    retried = handler.submit("/desk/overview/retry", claim_id="CL-1")
    assert retried.headers["location"] == "/desk/claims/CL-1"
    assert senior.submit("/desk/overview/resolve", incident="x").status_code == 422
    assert "no open incidents" in senior.submit("/desk/overview/resolve", incident="1").text
    assert "resolved it already" in senior.submit("/desk/overview/resolve", incident="1").text
    query = "select action, actor from record where action in ('retry', 'resolve_incident')"
    assert insurer.rows(query + " order by id") == [
        {"action": "retry", "actor": "A. Handler"},
        {"action": "resolve_incident", "actor": "A. Senior"},
    ]


def test_an_open_breaker_shows_on_the_queue_until_a_senior_closes_it(insurer, visit):
    insurer.with_agents(triage=lambda tools: 1 / 0).run()
    with insurer.database.connect() as connection:
        incidents.raise_incident(connection, "k", None, incidents.BREAKER, "Triage failed.")
    handler, senior = visit(), visit("senior")
    assert "circuit breaker is open" in handler.get("/desk/").text
    assert "Close the breaker" not in handler.get("/desk/overview").text
    assert "Close the breaker" in senior.get("/desk/overview").text
    senior.submit("/desk/overview/resolve", incident="1", retry="yes")
    assert "circuit breaker" not in handler.get("/desk/").text
    assert insurer.advance()["status"] == "awaiting_release"
