"""What every page must be, whatever it shows."""

from axe_playwright_python.sync_playwright import Axe

WIDTHS = (1280, 820)


def faults(page):
    """Serious violations of axe's rules, and sideways scrolling, on a desktop and on a tablet.

    Axe is evaluated, not added to the page, so the page's content security policy stays on.
    """
    page.wait_for_load_state()
    found, before = [], page.viewport_size
    for width in WIDTHS:
        page.set_viewport_size(before | {"width": width})
        found += [
            f"At {width}, {node['target']}: {node['failureSummary']}"
            for violation in Axe().run(page).response["violations"]
            for node in violation["nodes"]
            if node["impact"] in ("serious", "critical")
        ]
        if spill := page.locator("html").evaluate("html => html.scrollWidth - html.clientWidth"):
            found.append(f"At {width}, the page scrolls sideways by {spill} pixels.")
    page.set_viewport_size(before)
    return found
