import html
import re

from tests.events import HAIL, declared

CLAIMS = """
    insert into cases (id, thread_id, status, content_hash, received_at, peril, postcode,
                       lost_from, lost_to)
    select 'CL-' || n, gen_random_uuid(), 'with_person', '',
           '2026-11-03 09:00+11'::timestamptz + n / 10 * interval '2 days', 'hail', 2150 + n % 2,
           '2026-11-02', '2026-11-02'
    from generate_series(1, 12) n returning id
"""
EVENT = """
    insert into events (code, first_day, last_day, perils, postcodes, declared_by)
    values ('HAIL', '2026-11-02', '2026-11-02', '{hail}', '{2150,2151}', 'A. Senior');
    update cases set event = 'HAIL';
    insert into deadlines select id, 'first_response', '2099-01-05' from cases where arrival <= 3;
    insert into findings (case_id, key, body, fit_for_letter, added_in)
    select id, 'cover', '{"kind": "cover", "citations": [{"source": "person", "ref": "decide"}],
        "cover": {"position": "covered", "estimate": {"claimed": "900", "amount": "600.25"}}}',
        true, 1 from cases where arrival <= 2;
    insert into findings (case_id, key, body, fit_for_letter, added_in)
    values ('CL-7', 'flag:make_safe', '{"kind": "flag", "flag": "make_safe",
        "citations": [{"source": "person", "ref": "correct"}]}', true, 1);
"""


def link(page, label):
    return html.unescape(re.search(rf'href="([^"]*)" aria-label="{label}', page.text)[1])


def test_a_cluster_is_suggested_and_once_declared_is_totalled_and_charted(insurer, visit):
    senior, auditor = visit("senior"), visit("auditor")
    insurer.rows(CLAIMS)
    listing = senior.get("/desk/events")
    assert "12 claims look like one event. Hail · 2 Nov 2026" in senior.words(listing)
    assert link(listing, "Review and declare") == (
        "/desk/declare-event?code=HAIL-20261102-2150&first_day=2026-11-02&last_day=2026-11-02"
        "&perils=hail&postcodes=2150+2151"
    )
    assert "declare-event" not in auditor.get("/desk/events").text

    with insurer.database.connect() as connection:
        connection.execute(EVENT)
    words = auditor.words(auditor.get("/desk/events"))
    assert "HAIL 2 Nov 2026 Hail 2150, 2151 12 $1,200.50 1" in words
    assert "look like one" not in words
    page = auditor.get("/desk/events/hail")
    for said in (
        "Claims 12 Exposure, as estimated $1,200.50 With no estimate 10 To make safe 1",
        "CL-7 Withheld 3 Nov 2026, 09:00 Nobody None yet",
        "Day Claims Tue 3 Nov 9 Wed 4 Nov 0 Thu 5 Nov 3",
        "Day Deadlines Mon 5 Jan 3",
        "Position Claims Covered 2",
        "Postcode Claims 2150 6 2151 6",
    ):
        assert said in auditor.words(page)
    assert "postcode=" not in page.text
    for path in ("/desk/", "/api/claims"):
        assert auditor.get(f"{path}?postcode=2151").status_code == 403
    page = senior.get("/desk/events/hail")
    assert "CL-7 2151 3 Nov 2026" in senior.words(page)
    assert "Act on those" in page.text
    offered = senior.get("/desk/many?event=HAIL&make_safe=true").text
    assert 'name="claim" value="CL-7"' in offered
    for bar, claims in (("2151: 6", 6), ("Mon 5 Jan: 3", 3)):
        assert senior.get(link(page, bar)).text.count('class="claim"') == claims

    [listed], whole = auditor.get("/api/events").json(), auditor.get("/api/events/HAIL").json()
    assert listed.items() <= whole.items()
    assert (whole["claims"], whole["exposure"], whole["no_estimate"]) == (12, "1200.50", 10)
    assert (whole["make_safe"], whole["due"]) == (["CL-7"], {"2099-01-05": 3})
    assert auditor.get("/desk/events/NONE").status_code == 404


def test_claims_that_miss_an_event_after_it_was_declared_are_counted(insurer, visit, cli):
    declared(insurer)
    handler = visit()
    assert "does not take" not in handler.get("/desk/events/HAIL-1").text
    insurer.run(description="The storm ripped half the roof off.")
    insurer.run(claim_id="UNDATED", loss_date=None, **HAIL)
    insurer.run(claim_id="EARLIER", loss_date="2026-08-01", **HAIL)
    said = "does not take: 1 read as storm, 1 with no day of loss."
    assert said in handler.get("/desk/events/HAIL-1").text
    assert said in " ".join(cli("events", "show", "HAIL-1").out.split())


def test_a_make_safe_supplier_counts_only_once_their_instruction_has_gone(insurer, visit, cli):
    cli("samples")
    declared(insurer)
    insurer.run(**HAIL)
    handler = visit()
    cli("appoint", "CL-1", "BRIGALOW", "--job", "Tarp the roof.", "--as", "Kim")
    assert "Instruction not sent" in handler.get("/desk/events/HAIL-1").text
    (instruction,) = (draft for draft in insurer.case().drafts if draft.appointment)
    cli("approve", "CL-1", "--draft", instruction.hash, "--as", "Kim")
    assert "<td>Instructed</td>" in handler.get("/desk/events/HAIL-1").text
