import lxml.html
import pytest

from graph import loading
from readers.wordings import SAMPLES
from state import wording_drafts, wordings
from tests.readers.pds.booklet import booklet, text, title

FIRE = "We cover loss or damage caused by fire."
CASH = "We pay up to $300 for cash."
STORM = "We do not cover rain that enters through an open window."
WRITTEN = f"""\
{{id: MINE, title: Mine, edition: First, product: home, clauses: [
  {{id: F1, kind: cover, heading: Fire, page: 1, text: {FIRE}, perils: [lightning, fire],
    rules: [{{confirmed: false, then: covered}}]}},
  {{id: F2, kind: limit, heading: Cash, page: 1, text: "{CASH}",
    rules: [{{confirmed: false, limit: 300, items: [cash], quote: "up to\\n$300"}}]}},
  {{id: S1, kind: exclusion, heading: Storm, page: 3, text: {STORM},
    rules: [{{confirmed: false, when: left_open, then: not_covered}}]}},
  {{id: X1, kind: other, heading: <i>Made up</i>, page: 2, text: This is not in the PDF.}}]}}
"""
DRAFT = "/desk/wordings/drafts/1"


@pytest.fixture
def pds(tmp_path):
    pages = [
        [title(50, 100, "Fire"), text(50, 130, FIRE), text(50, 170, CASH)],
        [
            title(50, 200, "About us"),
            text(50, 230, "We have insured homes for a great many years."),
        ],
        [title(50, 300, "Storm"), text(50, 330, STORM)],
    ]
    return booklet(tmp_path / "pds.pdf", *pages).read_bytes()


@pytest.fixture
def senior(visit, pds):
    """With the wording file above in review."""
    browser = visit("senior")
    files = {"pds": ("mine.pdf", pds), "wording": ("mine.yaml", WRITTEN.encode())}
    assert browser.submit("/desk/wordings", files).url.path == DRAFT
    return browser


def filled(response, ending=""):
    """A form's fields as a browser would send them."""
    (form,) = [
        f for f in lxml.html.fromstring(response.text).forms[1:] if f.action.endswith(ending)
    ]
    fields = {}
    for name, value in form.form_values():
        fields.setdefault(name, []).append(value.replace("\n", "\r\n"))
    return form.action, fields


def send(browser, shown, typing=None, ending=""):
    action, fields = filled(shown, ending)
    return browser.post(action, data=fields | (typing or {}))


def clauses(database):
    with database.connect() as connection:
        return {each.body.id: each.body for each in wording_drafts.clauses(connection, 1)}


def test_anyone_reads_a_published_wording_and_only_a_senior_adds_one(visit, pds):
    auditor = visit("auditor")
    assert "Amends HOME-2026" in auditor.get("/desk/wordings").text
    found = auditor.words(auditor.get("/desk/wordings/published/HOME-2026?q=JEWELLERY&kind=limit"))
    assert "Limit $" in found
    assert "Exclusion ·" not in found
    assert auditor.get("/desk/wordings/published/NONE").status_code == 404
    assert visit("handler").submit("/desk/wordings", {"pds": ("a.pdf", pds)}).status_code == 403


def test_a_pds_becomes_a_draft_with_pdfium_kept_out_of_the_server(
    visit, pds, database, monkeypatch
):
    monkeypatch.setattr("pypdfium2.PdfDocument", None)
    senior = visit("senior")
    shown = senior.submit("/desk/wordings", {"pds": ("..\\home 2027.pdf", pds)})
    assert "HOME-2027" in shown.text
    assert "Review page 1" in shown.text
    assert STORM in [clause.text for clause in clauses(database).values()]
    assert senior.get(f"{DRAFT}/pages/3/picture").content.startswith(b"\x89PNG")
    assert senior.get(f"{DRAFT}/pages/4/picture").status_code == 404
    assert senior.get(f"/desk/wordings/drafts/{10**30}").status_code == 404


def test_a_bad_upload_is_refused_with_its_cause(visit, pds):
    senior = visit("senior")
    for files, cause in [
        ({"wording": ("a.yaml", WRITTEN)}, "No PDS was chosen"),
        ({"pds": ("a.pdf", b"words")}, "is not a PDF"),
        ({"pds": ("a.pdf", pds), "wording": ("a.yaml", "a: [")}, "not valid YAML"),
        ({"pds": ("a.pdf", pds), "wording": ("a", WRITTEN.replace("e: 3", "e: 9"))}, "S1 names no"),
    ]:
        refused = senior.submit("/desk/wordings", files)
        assert (refused.status_code, cause in refused.text) == (422, True)
    assert "In review" not in senior.get("/desk/wordings").text


def test_confirming_a_page_changes_nothing_else_and_leads_to_the_next(senior, database):
    before = clauses(database)
    assert "Last saved by" not in send(senior, senior.get(f"{DRAFT}/pages/1")).text
    shown = send(senior, senior.get(f"{DRAFT}/pages/1"), {"do": "confirm"})
    assert shown.url.path == f"{DRAFT}/pages/3"
    assert "2 of 3 clauses" in shown.text
    for id, clause in clauses(database).items():
        rules = [rule.model_copy(update={"confirmed": id != "S1"}) for rule in before[id].rules]
        assert clause == before[id].model_copy(update={"rules": tuple(rules)})
    assert "Every rule is confirmed" in send(senior, shown, {"do": "confirm"}).text
    unproven = senior.get(f"{DRAFT}/pages/2").text
    assert "not found on this page" in unproven
    assert "<i>" not in unproven


def test_a_reviewer_changes_adds_orders_and_removes_rules(senior, database):
    typing = {"F1:1:verdict": "remove", "F1:kind": "condition", "F1:perils": ["storm"]}
    typing |= {"F2:1:limit": "$1,500", "F2:1:per": "item", "F2:1:verdict": "confirmed"}
    typing |= {"F2:2:when": "away_from_home", "F2:2:extra_excess": "50", "F2:2:order": "1"}
    send(senior, senior.get(f"{DRAFT}/pages/1"), typing)
    fire, cash = clauses(database)["F1"], clauses(database)["F2"]
    assert (fire.kind, fire.perils, fire.rules) == ("condition", ("storm",), ())
    assert [cash.explain(rule) for rule in cash.rules if rule.confirmed] == [
        "any peril, when away_from_home: extra excess $50.00",
        "any peril, cash: limit $1,500.00 per item",
    ]


def test_a_mistake_saves_nothing_and_keeps_the_typing(senior, database):
    before, shown = clauses(database), senior.get(f"{DRAFT}/pages/1")
    for mistake, cause in [
        ({"F2:1:limit": "lots"}, "is not an amount"),
        ({"F2:1:limit": ""}, "Rule 1: give it an effect"),
        ({"F2:1:when": "haunted"}, "not a known fact"),
        ({"F2:2:when": "left_open and", "F2:2:then": "refer"}, "cannot be read"),
        ({"F2:1:quote": "other words"}, "quote is not in the text"),
        ({"F2:1:order": "first"}, "whole number"),
    ]:
        typing = {"F1:1:extra_excess": "77"} | mistake
        refused = send(senior, shown, typing)
        assert (refused.status_code, cause in refused.text) == (422, True)
        assert {name: filled(refused)[1][name][0] for name in typing} == typing
    assert clauses(database) == before


def test_two_reviewers_do_not_overwrite_each_other(senior, visit, database):
    other = visit("senior", "other")
    stale = other.get(f"{DRAFT}/pages/1")
    send(senior, senior.get(f"{DRAFT}/pages/1"), {"F2:1:limit": "400"})
    assert send(other, stale, {"do": "confirm"}).status_code == 409
    assert send(other, stale, {"F1:1:verdict": "confirmed"}).status_code == 200
    assert clauses(database)["F1"].rules[0].confirmed
    clash = send(other, stale, {"F2:1:limit": "500"})
    assert (clash.status_code, "Limit $400.00" in clash.text) == (409, True)
    assert clauses(database)["F2"].rules[0].limit == 400
    send(other, clash)
    assert clauses(database)["F2"].rules[0].limit == 500
    assert clauses(database)["F1"].rules[0].confirmed


def test_publishing_keeps_who_did_it_and_reassesses_the_claims(senior, insurer, tmp_path):
    terms = (SAMPLES / "policies.csv").read_text().replace("HOME-2026", "OURS")
    (tmp_path / "terms.csv").write_text(terms)
    loading.import_policies(insurer.database, tmp_path / "terms.csv", print)
    insurer.run(description="The kitchen caught fire and the cupboards burnt.")
    assert not (insurer.case().cover and insurer.case().cover.wordings)

    stale, open_page = senior.get(DRAFT), senior.get(f"{DRAFT}/pages/3")
    assert 'value="no good"' in send(senior, stale, {"id": "no good"}, "describe").text
    send(senior, stale, {"id": "OURS"}, "describe")
    assert send(senior, stale, {"id": "THEIRS"}, "describe").status_code == 409
    send(senior, senior.get(f"{DRAFT}/pages/1"), {"do": "confirm"})
    assert send(senior, stale, {"unconfirmed": "on"}, "publish").status_code == 409
    assert send(senior, senior.get(DRAFT), ending="publish").status_code == 422

    shown = senior.words(send(senior, senior.get(DRAFT), {"unconfirmed": "on"}, "publish"))
    assert "reassessment: 1" in shown
    assert "by A. Senior" in shown
    assert insurer.case().cover.clauses[0] == "F1"
    with insurer.database.connect() as connection:
        published = wordings.load(connection, ["OURS"])["OURS"]
    assert list(published.clauses) == list(clauses(insurer.database).values())
    assert send(senior, open_page, {"do": "confirm"}).status_code == 409
    assert senior.submit(f"{DRAFT}/discard").status_code == 409


def test_a_draft_under_a_published_id_is_kept_until_it_is_discarded(senior):
    shown = send(senior, senior.get(DRAFT), {"id": "HOME-2026"}, "describe")
    assert "already published" in send(senior, shown, {"unconfirmed": "on"}, "publish").text
    assert "id: HOME-2026" in senior.get(f"{DRAFT}/file").text
    assert "In review" not in senior.submit(f"{DRAFT}/discard").text
    assert senior.get(DRAFT).status_code == 404
