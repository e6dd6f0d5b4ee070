import csv
import io
import re
from datetime import datetime, timedelta
from zipfile import ZipFile
from zoneinfo import ZoneInfo

import pytest

from cases.phones import phones
from insurance.terms import ZONES
from operations.commands import loading
from operations.commands.moving import Merge
from operations.commands.working_file import Note, Refer, Remind
from readers.wordings import SAMPLES
from state.lists import search
from tests.desk.pages.test_claim_page import DISCLOSURE, PAGE, send
from tests.insurer import BROKEN_WINDOW, QUOTE

AS = ("--as", "Kim Lee")
NGUYEN = {
    "policy_number": "HOM-7731042",
    "insured_name": "Jane Nguyễn",
    "email": "jane@example.com",
    "address": "4/12 O'Connell Rd, Parramatta",
    "Mobile": "491570156",
    "Home Phone": "5550 1234",
}


@pytest.fixture
def extract(database, tmp_path):
    """Imports the first sample policy's terms, once with each of these changes."""
    rows = list(csv.DictReader((SAMPLES / "policies.csv").read_text("utf-8").splitlines()))
    terms = [row for row in rows if row["policy_number"] == "HOM-500001"]

    def load(*changes):
        rows = [term | change for change in changes for term in terms]
        with (path := tmp_path / "extract.csv").open("w", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list({name: "" for row in rows for name in row}))
            writer.writeheader()
            writer.writerows(rows)
        loading.import_policies(database, path, print)

    return load


def queued(client, **filters):
    return {
        each["claim_id"]: each["why"]
        for each in client.get("/api/claims", params=filters).json()["items"]
    }


def customers_copy(handler):
    sent = handler.submit("/desk/export/CL-1", copy="customer")
    with ZipFile(io.BytesIO(sent.content)) as archive:
        summary = archive.read("summary.html").decode()
        return archive.namelist(), re.sub(r"Made .*? by", "", summary)


def test_the_working_file_is_for_handlers_alone_and_goes_with_the_claim(insurer, visit, cli):
    insurer.run(QUOTE, **BROKEN_WINDOW, phone="0491 570 156")
    insurer.approve()
    handler, auditor = visit(), visit("auditor")
    before, copy = insurer.case(), customers_copy(handler)

    cli("note", "CL-1", "--text", "<b>Zebra</b> crossing", *AS)
    cli("remind", "CL-1", "today", "--text", "Zebra again", *AS)
    assert "only with a reason" in cli("refer", "CL-1", "investigation", *AS, code=1).err
    cli("refer", "CL-1", "investigation", "--reason", "Zebra stripes", *AS, "--json")
    assert "already" in cli("refer", "CL-1", "investigation", "--reason", "x", *AS, code=1).err
    assert insurer.case().model_copy(update={"record_length": before.record_length}) == before
    assert customers_copy(handler) == copy
    assert insurer.advance()["status"] == "released"

    assert "<b>Zebra</b> crossing" in cli("explain", "CL-1").out
    assert "&lt;b&gt;Zebra&lt;/b&gt; crossing" in handler.get(PAGE).text
    assert "Referred for investigation" in queued(handler, view="referred")["CL-1"]
    assert cli("queue", "--view", "referred", "--json").rows[0]["referrals"] == ["investigation"]
    for path in (PAGE, "/desk/", "/desk/record/CL-1", "/api/claims/CL-1", "/api/record/CL-1"):
        assert "Zebra" in handler.get(path).text, path
        assert not re.search("Zebra|570 ?156", auditor.get(path).text), path
    assert (set(queued(handler, q="491570156")), queued(auditor, q="491570156")) == ({"CL-1"}, {})
    readable = insurer.rows(
        "select from agent_logins, unnest('{record,rationales,reminders,referrals}'::text[]) t"
        " where has_any_column_privilege(role, t, 'select')"
    )
    assert readable == []

    cli("deliver")
    insurer.handling().close("withdrawn")
    insurer.advance()
    cli("note", "CL-1", "--text", "Zebra, once closed", *AS)
    assert insurer.case().closed_as
    assert "open referral" in cli("erase", "CL-1", *AS, code=1).err
    cli("end-referral", "CL-1", "investigation", *AS)
    assert queued(handler, view="referred") == {}
    cli("erase", "CL-1", *AS)
    assert "is empty" in cli("file", "CL-1").out
    assert "Zebra" not in cli("explain", "CL-1").out
    assert "erased" in cli("note", "CL-1", "--text", "Too late", *AS, code=1).err
    cli("verify")


def test_a_reminder_queues_a_claim_from_its_day_in_its_zone_until_it_is_done(
    insurer, visit, cli, monkeypatch
):
    insurer.run()
    insurer.handling().close("withdrawn")
    insurer.advance()
    handler = visit()
    # These are 25 hours apart, so it is always a later day in the second.
    monkeypatch.setitem(ZONES, "NSW", "Pacific/Pago_Pago")
    assert "has passed" in cli("remind", "CL-1", "1/1/2020", "--text", "Ring", *AS, code=1).err
    cli("remind", "CL-1", "tomorrow", "--text", "Ring the builder", *AS)
    [reminder] = cli("file", "CL-1", "--json").rows[0]["reminders"]
    assert reminder["due"] == str(datetime.now(ZoneInfo(ZONES["NSW"])).date() + timedelta(1))
    assert queued(handler, view="waiting") == {}

    monkeypatch.setitem(ZONES, "NSW", "Pacific/Kiritimati")
    assert queued(handler, view="waiting")["CL-1"][0] == "Reminder: Ring the builder"
    assert "Ring the builder" in cli("queue").out
    cli("reminder-done", "CL-1", reminder["id"], *AS)
    assert queued(handler, view="waiting") == {}
    assert "no open reminder" in cli("reminder-done", "CL-1", reminder["id"], *AS, code=1).err


def test_a_phone_changes_no_term_draft_or_claim_and_is_not_safe_under_a_hold(
    insurer, visit, extract, database
):
    def number():
        with database.connect() as connection:
            found = phones(connection, insurer.case())
        return next((each.number for each in found if not each.caution), None)

    insurer.run(QUOTE, **BROKEN_WINDOW)
    before, handler = insurer.case(), visit()
    assert number() is None
    extract({"Phone": "255501234"})
    extract({})
    assert number() == "(02) 5550 1234"
    insurer.run(QUOTE, **BROKEN_WINDOW, claimant={"mobile": "+61 491 570 156"})
    assert number() == "0491 570 156"
    assert insurer.case() == before
    insurer.add("The glazier is on 0491 570 158. You can ring me on 0491 570 157.")
    assert re.findall(r"tel:(\d+)", handler.get(PAGE).text) == [
        "0491570157",
        "0491570156",
        "0255501234",
    ]

    insurer.add(DISCLOSURE)
    for _ in ("on hold", "with a safe address"):
        page = handler.get(PAGE).text
        assert ("Not known to be safe" in page, "tel:" in page, number()) == (True, False, None)
        send(handler, "safe-contact", email="safe@example.com", reason="She told me.")


def test_a_merge_carries_the_working_file(insurer, cli):
    insurer.run()
    insurer.run(claim_id="CL-2", phone="0491 570 156")
    duplicate = insurer.handling("CL-2")
    duplicate.do(Note, text="Seen twice")
    duplicate.do(Remind, on="Friday", text="Ring")
    for handling in (duplicate, insurer.handling()):
        handling.do(Refer, purpose="recovery")
    duplicate.do(Merge, into="CL-1")
    [file] = cli("file", "CL-1", "--json").rows
    assert [len(file[part]) for part in ("notes", "reminders", "referrals", "phones")] == [1] * 4


def test_a_policy_is_found_in_every_way_and_linked(insurer, visit, cli, extract, database):
    other = {"policy_number": "HOM-88", "insured_name": "B Nguyen", "address": "120 Hill St"}
    extract(NGUYEN, other)
    finding = (
        "7731", "1042", "m-773", "hom 7731042", "Mrs J Nguyen", "Ms. Nguyen, Jane",
        "12 OConnell Road", "Unit 4, 12 O'Connell Rd Parramatta NSW 2150", "nguyen parramatta",
        "0491 570 156", "+61491570156", "04 9157 0156", "(02) 5550-1234", "55501234",
    )  # fmt: skip
    missing = ("", "%", "_", "\\", "' | !zq:* & (", "x'; drop table terms; --", "\0", "Mr K Nguyen")
    with database.connect() as connection:
        for text in (*finding, *missing):
            found = [row["policy_number"] for row in search.find_policies(connection, text, 5)]
            assert found == ["HOM-7731042"] * (text in finding), text
        assert search.find_policies(connection, "Bao Nguyen", 5)[0]["policy_number"] == "HOM-88"

    handler = visit()
    assert cli("search", "Mrs", "J", "Nguyen", "--json").rows[0]["phones"][0] == "0491 570 156"
    assert "0491 570 156" in cli("search", "1042").out
    [policy] = handler.get("/api/policies", params={"q": "1042"}).json()
    assert policy["holder"]["name"] == "Jane Nguyễn"
    assert "HOM-7731042" in handler.get("/desk/", params={"q": "0491570156"}).text

    insurer.run(policy_number="unknown")
    page = send(handler, "find-policy", find="Mrs J Nguyen")
    [number] = re.findall(r'type="radio" name="value" value="([^"]*)"', page.text)
    send(handler, "policy", page, value=number)
    assert insurer.case().policy_number == "HOM-7731042"
    for text in finding:
        assert set(queued(handler, q=text)) == {"CL-1"}, text
