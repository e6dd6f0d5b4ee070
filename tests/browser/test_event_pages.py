from playwright.sync_api import expect

from tests.browser.checks import faults

HAIL = "Hail the size of golf balls cracked the roof tiles."


def test_a_senior_declares_a_suggested_event_and_follows_a_bar_to_its_claims(insurer, sit):
    for n in range(10):
        received = f"2026-08-{15 + n % 4}T09:30:00+10:00"
        postcode = "2150" if n % 3 else "2151"
        insurer.run(claim_id=f"CL-{n}", description=HAIL, postcode=postcode, received_at=received)
    insurer.handling("CL-4").correct("make_safe", "yes")
    insurer.advance("CL-4")
    page = sit("senior")
    page.goto("/desk/")
    page.get_by_role("link", name="Events").click()
    assert faults(page) == []
    page.get_by_role("link", name="Review and declare").click()
    page.get_by_role("button", name="Declare event").click()
    expect(page.get_by_role("status")).to_contain_text("Claims that joined: 10.")
    page.get_by_role("link", name="Open the event").click()
    expect(page.get_by_role("link", name="CL-4")).to_be_visible()
    assert faults(page) == []
    page.get_by_role("link", name="2151: 4").click()
    expect(page.locator("th.claim")).to_have_count(4)
    page.get_by_role("searchbox").fill("CL-")
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("checkbox", name="Postcode 2151")).to_be_checked()
    expect(page.locator("th.claim")).to_have_count(4)
    assert faults(page) == []
