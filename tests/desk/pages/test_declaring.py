import re

from tests.events import HAIL, HAILSTORM, PARAGRAPH


def test_the_command_line_takes_lists_however_they_are_typed(cli, insurer, visit):
    insurer.run(**HAIL | {"description": "Hail dented the metal roof and the gutters."})
    visit("handler", login="hal")
    add = "events add hail-1 --from 13/8/2026 --to 14-Aug-26 --peril Hail storm --peril=FLOOD"
    add += " --postcode 800,2830 2150-2152 --json --as"
    assert "senior" in cli(*add.split(), "hal", code=1).err
    (done,) = cli(*add.split(), "S. Senior").rows
    assert (done["joined"], done["event"]["perils"]) == (1, ["flood", "hail", "storm"])
    assert "0800, 2150-2152, 2830" in cli("events", "list").out
    assert cli("show", "CL-1", "--json").rows[0]["event"] == "HAIL-1"
    insurer.run(claim_id="CL-2", postcode=800, **HAIL | {"amount": None})
    (shown,) = cli("events", "show", "hail-1", "--json").rows
    figures = [shown[name] for name in ("claims", "exposure", "no_estimate", "make_safe")]
    assert figures == [2, "8250.00", 1, ["CL-2"]]
    cli("events", "amend", "HAIL-1", "--paragraph", PARAGRAPH, "--as", "S. Senior")
    listed = [row["draft_hash"] for row in cli("events", "letters", "HAIL-1", "--json").rows]
    assert insurer.case().open_draft.hash in listed
    assert PARAGRAPH in insurer.case().open_draft.text
    said = cli("events", "amend", "HAIL-1", "--drop-postcode", "2830", "--as", "S. Senior").out
    assert "left: 1" in said


def test_a_senior_declares_and_amends_through_the_api(insurer, visit):
    senior, handler = visit("senior"), visit()
    insurer.run(postcode="2150", **HAIL)
    assert handler.post("/api/events", json=HAILSTORM).status_code == 403
    assert senior.post("/api/events", json=HAILSTORM).json()["joined"] == 0
    more = {"code": "hail-1", "postcodes": [2150], "paragraph": PARAGRAPH}
    assert senior.post("/api/event-amendments", json=more).json()["redrafting"] == 1
    assert senior.post("/api/event-amendments", json={"code": "no"}).status_code == 404
    insurer.advance()
    assert handler.get("/api/claims/CL-1").json()["event"] == "HAIL-1"
    assert "2150" in handler.get("/desk/claims/CL-1").text
    auditor = visit("auditor")
    for page in ("claims", "record"):
        seen = auditor.words(auditor.get(f"/desk/{page}/CL-1"))
        assert ("HAIL-1" in seen, bool(re.search(r"\b2150\b", seen))) == (True, False)


def test_the_form_keeps_its_typing_and_replaces_what_was_shown(insurer, visit):
    senior = visit("senior")
    insurer.run(**HAIL)
    assert visit().get("/desk/declare-event").status_code == 403
    assert "2830" in senior.get("/desk/declare-event?postcodes=2830&perils=hail").text
    refused = senior.submit("/desk/declare-event", **HAILSTORM, paragraph="It is all covered.")
    assert (refused.status_code, "It is all covered.</textarea>" in refused.text) == (422, True)
    saved = senior.submit("/desk/declare-event", **HAILSTORM, checklist=["photos"])
    assert "Claims that joined: 1" in saved.text
    assert insurer.case().event.checklist == ("photos",)

    moved = HAILSTORM | {
        "postcodes": "2000",
        "seen": re.search(r'"seen" value="(\w+)', saved.text)[1],
    }
    assert "Claims that left: 1" in senior.submit("/desk/amend-event/HAIL-1", **moved).text
    assert senior.submit("/desk/amend-event/HAIL-1", **moved).status_code == 409
