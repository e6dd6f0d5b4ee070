"""Every page, with something on it, passes axe and fits a desktop and a tablet."""

from playwright.sync_api import expect

from tests.browser.checks import faults
from tests.insurer import BROKEN_WINDOW, BURST_HOSE, QUOTE
from tests.readers.pds.booklet import booklet, text, title

FIRE = "We cover loss or damage caused by fire."
WORDING = f"""\
{{id: MINE, title: Mine, edition: First, product: home, clauses: [
  {{id: F1, kind: cover, heading: Fire, page: 1, text: {FIRE}, perils: [fire],
    rules: [{{confirmed: false, then: covered}}]}}]}}
"""


def test_the_pages_about_claims_are_accessible_and_fit(sit, insurer):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    insurer.release()
    # A referral with a complaint, and with words too long for any line.
    unbroken = "x" * 150
    insurer.run(
        {f"{unbroken}.txt": unbroken.encode()},
        claim_id="CL-2",
        loss_date="2020-01-01",
        description=f"{BURST_HOSE['description']} I want to make a complaint. {unbroken}",
    )
    page, found = sit("senior"), {}
    for path, heading in {
        "?view=all": "Queue",
        "claims/CL-1": "CL-1",
        "claims/CL-2?source=peril": "CL-2",
        "record/CL-2": "Record of CL-2",
        "export/CL-2": "CL-2",
        "overview": "Overview",
    }.items():
        assert page.goto(f"/desk/{path}").ok
        expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
        found[path] = faults(page)
    assert {path: each for path, each in found.items() if each} == {}


def test_a_refused_sign_in_and_a_refused_lodgement_are_accessible_and_fit(sit):
    page = sit(None)
    page.goto("/desk/sign-in")
    page.get_by_label("Login").fill("kim")
    page.get_by_label("Password").fill("a mistyped password")
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("alert")).to_be_visible()
    assert faults(page) == []

    page = sit()
    page.goto("/desk/lodge")
    page.get_by_label("Policy number or customer's name").fill("Sample")
    page.get_by_label("What happened").fill(BURST_HOSE["description"])
    page.get_by_label("Date of loss").fill("31/2/2026")
    page.get_by_role("button", name="Lodge the claim").click()
    expect(page.get_by_role("alert")).to_contain_text("Date of loss")
    assert faults(page) == []


def test_the_pages_about_wordings_are_accessible_and_fit(sit, tmp_path):
    pds = booklet(tmp_path / "pds.pdf", [title(50, 100, "Fire"), text(50, 130, FIRE)])
    (written := tmp_path / "mine.yaml").write_text(WORDING)
    page = sit("senior")
    page.goto("/desk/wordings")
    page.get_by_label("PDS").set_input_files(pds)
    page.get_by_label("Wording file").set_input_files(written)
    page.get_by_role("button", name="Upload for review").click()
    page.wait_for_url("**/drafts/1")
    found = {"draft": faults(page)}
    for link, path in {
        "Review page 1": "drafts/1/pages/1",
        "Wordings": "wordings",
        "HOME-2026-S1": "published/HOME-2026-S1",
    }.items():
        page.get_by_role("link", name=link, exact=True).first.click()
        page.wait_for_url(f"**/{path}")
        found[path] = faults(page)
    assert {path: each for path, each in found.items() if each} == {}


def test_a_page_that_is_unreadable_or_too_wide_is_caught(chromium):
    with chromium.new_page() as page:
        page.set_content(
            '<html lang="en"><title>A</title><p style="width: 900px; color: #eee">Faint'
        )
        found = faults(page)
    assert sum("contrast" in each for each in found) == 2
    assert [each for each in found if "sideways" in each] == [
        "At 820, the page scrolls sideways by 88 pixels."
    ]
