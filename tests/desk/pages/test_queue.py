import html
import re
from datetime import timedelta
from uuid import uuid4

import pytest

from agents.supervisor import Task
from cases.deadlines.clocks import today
from desk.pages.queue import waiting
from insurance.position import Referral
from state.claims.casefile import Status
from state.db.connection import jsonb
from state.lists import queue


@pytest.fixture
def put(database):
    """Store a claim's row as it would stand at a stop, with its next deadline in `due` days."""

    def row(claim_id, status="with_person", *, danger=0, due=None, name=None, policy=None):
        next_due = None if due is None else today() + timedelta(days=due)
        with database.connect() as connection:
            connection.execute(
                "insert into cases (id, thread_id, status, content_hash, received_at, danger,"
                " next_due, claimant, policy_key) values (%s, %s, %s, '', now(), %s, %s, %s, %s)",
                [claim_id, uuid4(), status, danger, next_due, jsonb({"name": name}), policy],
            )

    return row


def listed(response):
    assert response.status_code == 200
    return re.findall(r'class="claim">\s*<a href="[^"]*">([^<]*)', response.text)


def test_danger_comes_first_and_then_the_nearest_deadline(put, visit):
    put("undated")
    put("later", due=20)
    put("overdue", due=-2)
    put("danger", danger=3, due=40)
    assert listed(visit().get("/desk/")) == ["danger", "overdue", "later", "undated"]
    assert listed(visit("auditor").get("/desk/")) == ["overdue", "later", "danger", "undated"]


def test_filters_narrow_the_queue_and_the_api_and_outlast_paging(put, visit, database, cli):
    browser = visit()
    for n in range(120):
        put(f"CL-{n}", name="Smith" if n else "Jones")
    with database.connect() as connection:
        connection.execute(
            "insert into events (code, first_day, last_day, perils, postcodes, declared_by)"
            " values ('HAIL', '2020-01-01', '2020-01-01', '{hail}', '{2150}', 'A');"
            " update cases set event = case when arrival % 2 = 1 then 'HAIL' end,"
            " peril = case when arrival % 3 = 1 then 'hail' else 'storm' end,"
            " assigned_to = case when arrival <= 8 then 'handler' end"
        )
    first = browser.get("/desk/?event=hail&q=smith&peril=&handler=")
    assert "<option selected>HAIL" in first.text
    onward = html.unescape(re.search(r'rel="next" href="([^"]*)', first.text)[1])
    assert listed(first) + listed(browser.get(onward)) == [f"CL-{n}" for n in range(2, 120, 2)]

    asked = "event=HAIL&peril=hail&handler=Handler"
    assert listed(browser.get(f"/desk/?{asked}")) == ["CL-0", "CL-6"]
    found = browser.get(f"/api/claims?{asked}").json()["items"]
    assert [(row["claim_id"], row["event"]) for row in found] == [
        ("CL-0", "HAIL"),
        ("CL-6", "HAIL"),
    ]
    ran = cli("queue", "--event", "hail", "--peril", "hail", "--handler", "handler", "--json")
    assert [row["claim_id"] for row in ran.rows] == ["CL-0", "CL-6"]
    for bad in ("event=NONE", "peril=frogs", "handler=nobody", "postcode=21", "due_on=soon"):
        for path in ("/desk/", "/api/claims"):
            assert browser.get(f"{path}?{bad}").status_code == 422, (path, bad)


def test_a_claim_that_awaits_the_customer_appears_only_as_its_deadline_nears(put, visit):
    put("calm", "awaiting_customer", due=30, danger=3)
    put("near", "awaiting_customer", due=1)
    put("complained", "closed", due=-1)
    put("done", "released")
    put("ready", "awaiting_release", due=30)
    browser = visit()
    assert listed(page := browser.get("/desk/")) == ["complained", "near", "ready"]
    assert "1 day overdue" in page.text
    assert "Due in 1 day" in page.text
    assert listed(browser.get("/desk/?view=at_risk")) == ["complained", "near"]
    assert listed(browser.get("/desk/?status=awaiting_customer&q=")) == ["calm", "near"]


@pytest.mark.parametrize("role", ["handler", "auditor"])
def test_the_pages_hold_every_claim_once(put, visit, role):
    for n in range(2 * queue.PAGE + 1):
        put(f"C-{n}", danger=n % 3, due=(None, 5, -5, 5)[n % 4])
    browser, path, seen = visit(role), "/desk/", []
    while path:
        seen.append(listed(page := browser.get(path)))
        following = re.search(r'rel="next" href="([^"]*)"', page.text)
        path = following and html.unescape(following[1])
    assert list(map(len, seen)) == [queue.PAGE, queue.PAGE, 1]
    assert len({claim for page in seen for claim in page}) == 2 * queue.PAGE + 1


def test_search_finds_an_id_a_policy_or_a_name_however_it_is_typed(put, visit):
    put("2026/17#a", "closed", name="Thảo Nguyễn-O\N{RIGHT SINGLE QUOTATION MARK}Brien")
    put("held", "released", policy="HOM500002")
    browser = visit()
    searches = {
        "2026/17#a": ["2026/17#A", " 2026/", "nguyen", "o'brien THAO", "obri"],
        "held": ["hom 500002", "HOM-5000", "b sample", "Sample, B."],
    }
    for claim_id, texts in searches.items():
        for text in texts:
            assert listed(browser.get("/desk/", params={"q": text})) == [claim_id], text
    for text in ["%", "_", "\\", "' or 1=1 --", "a:* | !b", "c sample"]:
        assert listed(browser.get("/desk/", params={"q": text})) == [], text


@pytest.fixture
def crowd(database):
    """A connection to 3,000 claims, C-1 first. Each 20th is a Smith's, and the rest are Commons."""
    with database.connect() as connection:
        connection.execute(
            "insert into cases (id, thread_id, status, content_hash, received_at, policy_key)"
            " select 'C-' || n, gen_random_uuid(), 'released', '', now(), 'P' || n"
            " from generate_series(1, 3000) n;"
            "insert into terms (policy_key, policy_number, starts, ends, term, holder)"
            " select policy_key, policy_key, now() - make_interval(years => age), now(), '{}',"
            "   jsonb_build_object('name', case arrival % 20 when 0 then 'Smith' else 'Common' end)"
            " from cases, generate_series(1, 2) age;"
            "update cases set claimant = jsonb_build_object('name', 'Smith') where id = 'C-40';"
            "analyze cases, terms"
        )
        yield connection


@pytest.mark.parametrize("text", ["", "common"])
def test_a_full_page_is_found_without_reading_every_claim(crowd, text):
    read = (
        "select sum(pg_stat_get_xact_tuples_returned(oid)) from pg_class"
        " where oid = 'cases'::regclass"
        "   or oid in (select indexrelid from pg_index where indrelid = 'cases'::regclass)"
    )
    with crowd.transaction():
        before = crowd.value(read)
        assert len(queue.search(crowd, today(), queue.View.ALL, text=text).rows) == queue.PAGE
        assert queue.PAGE < crowd.value(read) - before < 10 * queue.PAGE


def test_a_search_lists_each_match_once_however_far_down_the_queue(crowd):
    seen, after = [], ""
    while after is not None:
        page = queue.search(crowd, today(), queue.View.ALL, text="smith", after=after)
        seen, after = seen + [row["claim_id"] for row in page.rows], page.after
    assert seen == [f"C-{n}" for n in range(20, 3001, 20)]


def test_a_garbled_address_is_refused_with_its_cause(visit):
    browser = visit()
    for query in ["view=x", "status=x", "after=1", "after=1_x_2", "q=" + "a" * 201]:
        assert browser.get(f"/desk/?{query}").status_code == 422, query


def test_of_two_who_take_a_claim_the_second_is_told_who_has_it(put, visit, insurer):
    put("A/1")
    first, second = visit("senior"), visit()
    assert first.submit("/desk/assign?view=mine", take="A/1").url.query == b"view=mine"
    for button in ("take", "hand_back"):
        late = second.submit("/desk/assign", **{button: "A/1"})
        assert (late.status_code, "A. Senior has A/1." in late.text) == (409, True)
    assert listed(first.get("/desk/?view=mine")) == ["A/1"]
    assert listed(second.get("/desk/?view=mine")) == []
    assert listed(second.get("/desk/?view=unassigned")) == []
    first.submit("/desk/assign", hand_back="A/1")
    first.submit("/desk/assign", take="A/1")
    entries = insurer.rows("select actor, detail ->> 'login' as login from record order by id")
    assert entries == [{"actor": "A. Senior", "login": to} for to in ("senior", None, "senior")]


def test_claims_are_assigned_only_by_and_to_those_who_handle_them(put, visit):
    put("A")
    put("B")
    handler, senior, auditor = visit(), visit("senior"), visit("auditor")
    assert auditor.submit("/desk/assign", take="A").status_code == 403
    assert handler.submit("/desk/assign", claim="A", login="auditor").status_code == 422
    assert handler.submit("/desk/assign", login="senior").status_code == 422
    assert handler.submit("/desk/assign", take="missing").status_code == 404
    handler.submit("/desk/assign", claim=["A", "B"], login="senior")
    assert listed(senior.get("/desk/?view=mine")) == ["A", "B"]


def test_next_opens_the_first_waiting_claim_that_is_not_somebody_elses(put, visit):
    put("theirs", danger=3)
    put("resting", "awaiting_customer", danger=2)
    put("mine#1", danger=1)
    put("free")
    handler = visit()
    visit("senior").submit("/desk/assign", take="theirs")
    handler.submit("/desk/assign", take="mine#1")

    def opened(browser, **params):
        return browser.get("/desk/next", params=params, follow_redirects=False).headers["location"]

    assert opened(handler) == "/desk/claims/mine%231"
    assert opened(handler, skip="mine#1") == "/desk/claims/free"
    assert opened(visit(login="other"), skip="free").startswith("/desk/?")


def test_next_goes_down_the_queue_and_starts_again_once_the_queue_is_shown(put, visit):
    for claim_id in "ABCD":
        put(claim_id)
    browser = visit()

    def after(claim_id):
        answer = browser.get("/desk/next", params={"skip": claim_id}, follow_redirects=False)
        return answer.headers["location"].removeprefix("/desk/claims/")

    assert [after(claim_id) for claim_id in ("", "A", "B")] == ["A", "B", "C"]
    put("urgent", danger=3)
    assert [after("C"), after("urgent"), after("D")] == ["urgent", "D", "/desk/?view=unassigned"]
    browser.get("/desk/")
    assert after("D") == "urgent"


def test_a_row_says_why_it_waits_and_shows_a_safety_flag_only_to_handlers(insurer, visit):
    insurer.run()
    insurer.run(claim_id="CL-2", policy_number="HOM-9", claimant={"name": "<b>Bo</b>"})
    insurer.handling().correct("family_violence", "yes")
    insurer.advance()
    page = visit().get("/desk/")
    assert listed(page) == ["CL-1", "CL-2"]
    for words in (
        "Family violence",
        "Contact is on hold",
        "The information request is held",
        "Judge cover: no policy was found",
        "Confirm the address, then release the acknowledgement",
        "&lt;b&gt;Bo",
    ):
        assert words in page.text
    assert "Release the" not in page.text
    audited = visit("auditor").get("/desk/").text
    assert not re.search("(?i)violence|on hold|is held|safe channel", audited)


def test_a_row_asks_who_wrote_while_the_sender_is_in_doubt(insurer, visit):
    insurer.run(claimant={"name": "C. Sample", "email": "c.sample@example.com"})
    browser = visit()
    page = browser.get("/desk/").text
    assert "Confirm who wrote, then release the" in page
    assert "Confirm the address" not in page
    insurer.handling().correct("policy_number", "HOM-500003")
    insurer.advance()
    assert "Confirm who wrote" not in browser.get("/desk/").text


def test_every_reason_to_wait_has_words():
    assert set(waiting.TASKS) == set(Task)
    assert set(waiting.REFERRALS) == set(Referral)
    assert set(waiting.STATUSES) == set(Status)
