import pytest

from cases import intake
from insurance.errors import Refusal
from operations.commands import loading
from operations.commands.events import AddToEvent, RemoveFromEvent
from operations.commands.moving import Merge
from operations.commands.suppliers import Appoint
from readers.tables.claims import lodgement
from readers.wordings import SAMPLES
from state.audit import chain, erasure
from state.claims.change import case_transaction
from tests.events import HAIL, PARAGRAPH, amended, declared
from tests.insurer import BURST_HOSE, HANDLER


def actions(insurer, claim_id="CL-1"):
    return [each.action for each in insurer.explained(claim_id) if "event" in each.action]


def assert_sound(insurer, *ids):
    with insurer.database.connect() as connection:
        assert [fault for each in chain.verify(connection) for fault in each.faults] == []
    assert [insurer.differences(id) for id in ids] == [[]] * len(ids)


def test_claims_join_before_or_after_and_follow_their_corrections(insurer):
    draft = insurer.run(**HAIL)["draft"]
    insurer.run(claim_id="HOSE")
    insurer.run(claim_id="AWAY", postcode="NSW 2000", **HAIL)
    insurer.run(claim_id="UNDATED", loss_date=None, **HAIL)
    version = insurer.case().version

    done = declared(insurer)
    assert (done.joined, done.redrafting) == (1, 0)
    assert done.near_misses == {"escape_of_liquid": 1, "undated": 1}
    assert (insurer.advance()["draft"], insurer.case().version) == (draft, version)
    assert declared(insurer).joined == 0
    assert insurer.run(claim_id="LATER", **HAIL)["event"] == "HAIL-1"
    assert declared(insurer, code="other", perils="hail, storm").joined == 0

    insurer.handling("AWAY").correct("Post code", "2830")
    assert insurer.advance("AWAY")["event"] == "HAIL-1"
    insurer.handling().correct("peril", "storm")
    assert insurer.advance()["event"] == "OTHER"
    insurer.handling().correct("loss_date", "12/8/2026")
    assert insurer.advance()["event"] is None
    assert actions(insurer) == ["join_event", "leave_event", "join_event", "leave_event"]

    insurer.handling("HOSE").do(AddToEvent, event="hail-1")
    insurer.handling("LATER").do(RemoveFromEvent)
    amended(insurer, last_day="2026-08-20")
    assert [insurer.advance(id)["event"] for id in ("HOSE", "LATER")] == ["HAIL-1", None]
    assert_sound(insurer, "CL-1", "AWAY", "HOSE", "LATER")


def test_a_postcode_that_comes_later_changes_nothing_else(insurer, database, tmp_path):
    declared(insurer, postcodes="0800, 2150")
    assert insurer.run(**HAIL)["event"] is None
    insurer.run(claim_id="CL-2", **HAIL)
    version, extract = insurer.case().version, tmp_path / "policies.csv"
    sample = (SAMPLES / "policies.csv").read_text()

    extract.write_text(sample.replace("postcode", "Risk postcode").replace("2830", "800"))
    assert loading.import_policies(database, extract, print).superseded == 0
    assert (insurer.case().event_code, insurer.case().version) == ("HAIL-1", version)
    extract.write_text(sample.replace("postcode", "other").replace(",750,", ",800,"))
    assert loading.import_policies(database, extract, print).superseded == 2
    assert insurer.case().postcode == "0800"

    def resend(postcode):
        fields = BURST_HOSE | HAIL | {"claim_id": "CL-2", "postcode": postcode}
        return intake.lodge(database, lodgement(fields, "a test"))

    assert resend(3000) == intake.Lodged("CL-2")
    assert insurer.advance("CL-2")["event"] is None
    assert "another postcode" in resend(2150).note
    assert insurer.run(claim_id="BAD", postcode="28300", **HAIL)["event"] == "HAIL-1"
    assert_sound(insurer, "CL-2")


def test_only_untouched_first_drafts_are_redone(insurer):
    for id in ("CL-1", "EDITED", "APPROVED", "SENT"):
        assert "quote" in insurer.run(claim_id=id, **HAIL)["draft"]["text"]
    edit = insurer.case("EDITED").open_draft.text.replace("We are sorry", "I am sorry")
    insurer.handling("EDITED").edit(edit)
    insurer.advance("EDITED")
    insurer.release("SENT")
    insurer.approve("APPROVED")

    assert declared(insurer, checklist="photos", paragraph=PARAGRAPH).redrafting == 1
    with pytest.raises(Refusal, match="has changed"):
        insurer.approve()
    for text in (
        insurer.advance()["draft"]["text"],
        insurer.run(claim_id="NEW", **HAIL)["draft"]["text"],
    ):
        assert (PARAGRAPH in text, "Photos" in text, "A quote" in text) == (True, True, False)
    assert insurer.advance("EDITED")["draft"]["text"] == edit
    assert insurer.advance("APPROVED")["status"] == "awaiting_customer"
    assert insurer.advance("SENT")["draft"] is None
    assert PARAGRAPH in insurer.add("The gutter is dented too.", claim_id="SENT")["draft"]["text"]
    insurer.release("NEW")
    assert PARAGRAPH not in insurer.add("So is the shed.", claim_id="NEW")["draft"]["text"]

    amended(insurer, checklist="usual", paragraph="")
    text = insurer.advance()["draft"]["text"]
    assert (PARAGRAPH in text, "A quote" in text) == (False, True)
    assert_sound(insurer, "CL-1", "EDITED", "APPROVED", "SENT", "NEW")


def test_a_shorter_checklist_accepts_nothing_unread_or_unpriced(insurer, database):
    declared(insurer, checklist="none")
    assert insurer.run(**HAIL)["draft"]["kind"] == "acceptance"
    insurer.release()
    assert amended(insurer, checklist="usual").redrafting == 0
    assert insurer.advance()["status"] == "released"
    amended(insurer, checklist="none")

    unread = insurer.run({"scan.pdf": b"%PDF-1.4 broken"}, claim_id="UNREAD", **HAIL)
    assert unread["draft"]["kind"] != "acceptance"
    unpriced = insurer.run(claim_id="UNPRICED", **HAIL | {"amount": None})
    assert (unpriced["draft"]["kind"], unpriced["status"]) == (
        "acknowledgement",
        "awaiting_release",
    )
    insurer.release("UNPRICED")
    assert insurer.case("UNPRICED").tasks == ("no_amount",)
    loading.import_suppliers(database, SAMPLES / "suppliers.csv", {})
    insurer.handling("UNPRICED").do(Appoint, supplier="IRONBARK", job="Inspect the roof.")
    insurer.advance("UNPRICED")
    assert insurer.case("UNPRICED").tasks == ()


def test_a_broken_photo_does_not_bring_back_the_quote_that_the_event_does_without(insurer):
    declared(insurer, checklist="photos")
    result = insurer.run({"IMG_2231.jpg": b"\xff\xd8\xff\xe0 broken"}, **HAIL)
    text = insurer.case().open_draft.text
    assert ("Photos of" in text, "quote" in text, result["waived"]) == (True, False, [])


def test_a_merged_claim_counts_once_and_an_erased_one_keeps_no_place(insurer):
    declared(insurer, postcodes="2150")
    assert insurer.run(postcode="2150", **HAIL)["event"] == "HAIL-1"
    insurer.run(claim_id="CL-2", **HAIL)
    insurer.handling().do(Merge, into="CL-2")
    assert [insurer.advance(id)["event"] for id in ("CL-1", "CL-2")] == [None, "HAIL-1"]

    with case_transaction(insurer.database, "CL-1") as change:
        erasure.erase(change, HANDLER, "They asked.")
    kept = "select postcode, own_postcode, peril, lost_to from cases where id = 'CL-1'"
    assert set(insurer.rows(kept)[0].values()) == {None}
    assert_sound(insurer, "CL-2")


def test_a_bad_event_is_refused_whole(insurer):
    for changes, why in (
        ({"paragraph": "Your claim is covered."}, "letter check"),
        ({"paragraph": "Repairs of up to $500 need no approval."}, r"\$500"),
        ({"paragraph": "We will replace your roof by Christmas."}, "letter check"),
        ({"last_day": "1/8/2026"}, "before it starts"),
        ({"perils": "hial"}, "not one of"),
        ({"postcodes": []}, "needs a peril and a postcode"),
        ({"checklist": "selfies"}, "photos"),
        ({"code": "a/b"}, "a code has"),
    ):
        with pytest.raises(Refusal, match=why):
            declared(insurer, **changes)
    assert insurer.rows("select from events") == []
    declared(insurer)
    with pytest.raises(Refusal, match="already declared"):
        declared(insurer, postcodes="2000")
