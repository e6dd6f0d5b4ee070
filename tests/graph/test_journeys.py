def test_a_claim_stops_at_the_gate_and_goes_on_once_approved(insurer):
    paused = insurer.run()
    assert paused["route"] == ["intake", "triage", "cover", "evidence", "correspondence"]
    assert (paused["status"], paused["cover"]["estimate"]) == ("awaiting_release", "3450.00")
    assert insurer.outbox() == []

    assert insurer.release()["status"] == "awaiting_customer"
    assert [row["draft_hash"] for row in insurer.outbox()] == [paused["draft"]["hash"]]
