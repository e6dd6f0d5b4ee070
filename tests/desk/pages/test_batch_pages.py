import re
import threading
from html import unescape

from operations.commands.batches import ReleaseBatch
from tests.storm import hail_claims
from tests.waiting import eventually

PAGE, API = "/desk/events/HAIL/letters", "/api/events/HAIL"


def hidden(response):
    found = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', response.text)
    return {name: unescape(value) for name, value in found}


def test_a_senior_reads_each_text_once_and_releases_the_batch(insurer, visit):
    hail_claims(insurer, "HOM-500001", "HOM-500001", "HOM-9")
    senior = visit("senior")
    assert "Only a senior releases a batch" in visit().get(PAGE).text
    shown = senior.get(PAGE)
    assert shown.text.count("We have received your claim") == 1
    assert "2 recipients" in shown.text
    assert "Left out: 1 letter" in shown.text

    hail_claims(insurer, "HOM-500002")
    late = senior.post(PAGE, data=hidden(shown))
    assert (late.status_code, insurer.outbox()) == (409, [])
    done = senior.post(PAGE, data=hidden(late))
    assert "A. Senior approved batch" in done.text
    assert "of 3 letters" in done.text
    assert senior.post(PAGE, data=hidden(late)).status_code == 409
    assert "Released by A. Senior in a batch" in senior.get("/desk/claims/CL-1").text
    assert "in a batch of 3 for HAIL" in senior.get("/desk/record/CL-1").text


def test_a_slow_release_outlasts_its_request(insurer, visit, monkeypatch):
    hail_claims(insurer, "HOM-500001")
    senior, go = visit("senior"), threading.Event()
    execute = ReleaseBatch.execute
    monkeypatch.setattr(ReleaseBatch, "execute", lambda *given: go.wait(60) and execute(*given))
    monkeypatch.setattr("operations.app.MANY_WAIT", 0)
    listing = senior.get(f"{API}/letters").json()
    assert listing["letters"][0]["text"] == insurer.case().open_draft.text
    batch = listing["batch"]
    assert senior.post(f"{API}/release", json={"batch": batch}).status_code == 202
    assert "is being approved" in senior.get(PAGE, params={"batch": batch}).text
    go.set()
    eventually(lambda: senior.get(f"{API}/batches/{batch}").status_code == 200)
    assert senior.get(f"{API}/batches/{batch}").json()["stages"] == {"approved": 1}


def test_many_claims_are_worked_through_in_parts(insurer, visit, monkeypatch):
    ids = hail_claims(insurer, *["HOM-500001"] * 3)
    handler = visit()
    assert "Assign 3 claims" in handler.get("/desk/many?event=HAIL").text
    assert "Extend 2 claims" in handler.submit("/desk/many", claim=ids[:2]).text
    body = {"claims": ["CL-1", "CL-9"], "reason": "A catastrophe."}
    report = handler.post("/api/many/extend", json=body).json()
    assert (report["done"], report["refused"][0]["claim_id"]) == (["CL-1"], "CL-9")

    monkeypatch.setattr("desk.server.access.MANY_WAIT", 0)
    part = handler.submit("/desk/many", claim=["CL-9", *ids[1:]], action="extend", reason="Hail.")
    assert "There is no claim CL-9" in part.text
    assert "data-go-on" not in part.text
    part = handler.post("/desk/many", data=hidden(part))
    assert "data-go-on" in part.text
    assert "2 done" in handler.post("/desk/many", data=hidden(part)).text
    report = handler.post("/api/many/assign", json={"event": "HAIL", "login": "handler"}).json()
    assert (report["done"], report["remaining"]) == (ids[:1], ids[1:])
    assert "login is missing" in handler.post("/api/many/assign", json={"event": "HAIL"}).text
