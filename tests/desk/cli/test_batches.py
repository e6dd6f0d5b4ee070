from tests.storm import hail_claims

AS = ("--as", "Kim")


def test_a_batch_is_read_approved_and_finished_by_running_it_again(cli, insurer):
    ids = hail_claims(insurer, "HOM-500001", "HOM-500002", "MOT-500005")
    hail_claims(insurer, "HOM-9")
    listing = cli("events", "letters", "HAIL", "--json")
    batch = listing.rows[0]["batch"]
    assert listing.rows == [
        {"claim_id": each, "draft_hash": insurer.case(each).open_draft.hash, "batch": batch}
        for each in ids
    ]
    assert "1 left out: it is not to the policy's confirmed contact." in listing.err
    shown = cli("events", "letters", "HAIL").out
    assert "Dear <Name>," in shown
    assert "b.sample@example.com" in shown
    assert batch[:12] in shown

    release = ("events", "release", "HAIL", *AS, "--batch")
    assert "None was approved" in cli(*release, "0" * 64, code=1).err
    assert "3 waiting to be released" in cli(*release, batch, "--no-resume").out
    assert insurer.outbox() == cli("events", "letters", "HAIL", "--json").rows == []
    insurer.advance(ids[0])  # as far as a release that was killed may have got
    assert f"already approved batch {batch[:12]}, of 3 letters: 3 sent." in cli(*release, batch).out
    assert "Nothing was approved again" in cli(*release, batch, code=1).err
    sent = [(row["claim_id"], row["approved_by"], row["delivery"]) for row in insurer.outbox()]
    assert sent == [(each, "Kim", "sent") for each in ids]
    assert "in a batch of 3 for HAIL" in " ".join(cli("explain", ids[0]).out.split())
    cli("verify")


def test_each_of_many_claims_has_its_own_checks_and_entry(cli, insurer):
    cli("samples")
    first, *_, closed = hail_claims(insurer, *["HOM-500001"] * 3)
    cli("close", closed, "--outcome", "withdrawn", "--reason", "They rang.", *AS)
    extend = ("many", "extend", "--reason", "An extraordinary catastrophe.", *AS)
    assert "1 done, 0 unchanged, 1 refused" in cli(*extend, first, first, "CL-9", code=1).out
    (report,) = cli(*extend, "--event", "hail", "--json").rows
    assert report == {"done": ["CL-2"], "unchanged": [first], "refused": []}
    assert "not both" in cli(*extend, code=1).err

    cli("many", "appoint", "--event", "HAIL", "--supplier", "ironbark", "--job", "Inspect.", *AS)
    assert [len(insurer.case(each).other_drafts) for each in (first, "CL-2", closed)] == [2, 2, 0]
    assert len(cli("events", "letters", "HAIL", "--json").rows) == 2
    assert "2 unchanged" in cli("many", "assign", "--event", "HAIL", "--to", "", *AS).out
    cli("verify")


def test_appointing_on_many_again_redoes_nothing_and_keeps_a_handlers_own_job(cli, insurer):
    cli("samples")
    own, early = hail_claims(insurer, *["HOM-500001"] * 2)
    cli("appoint", own, "IRONBARK", "--job", "Inspect the shed.", "--site", "9 Back Rd", *AS)
    appoint = ("many", "appoint", "--event", "HAIL", "--supplier", "ironbark", "--job", "Inspect. ")
    cli(*appoint, *AS, code=1)
    before = [insurer.case(each).drafts for each in (own, early)]
    late = hail_claims(insurer, "HOM-500001")

    (report,) = cli(*appoint, *AS, "--json", code=1).rows
    assert (report["done"], report["unchanged"]) == (late, [early])
    assert "CL-1 already has Ironbark" in report["refused"][0]["cause"]
    assert [insurer.case(each).drafts for each in (own, early)] == before
    assert insurer.case(own).appointments[0].site == "9 Back Rd"
