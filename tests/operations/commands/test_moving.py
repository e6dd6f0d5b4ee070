from email.message import EmailMessage

import pytest

from cases.deadlines import clocks
from insurance.errors import Outdated, Refusal
from insurance.findings import LossTimeFinding
from operations.commands.mail import AcceptEmail, FollowUp, SetEmailAside
from operations.commands.moving import CorrectReceipt, Merge, MoveMessage, StartClaim
from operations.mail import mailroom
from readers.mail.emails import read_email
from state.audit import chain, erasure
from state.claims.change import case_transaction
from tests.insurer import BROKEN_WINDOW, HANDLER, QUOTE

CUSTOMER = "a.sample@example.com"
SHED = "Separately, last night someone broke into the shed and stole the mower."
COMPLAINT = "I want to make a formal complaint about how I was treated."
VIOLENCE = "My ex-husband is violent and I am afraid of him. Do not write to the house."


def mail(insurer, body, subject="CL-1", sender=CUSTOMER, day=20, files=None):
    message = EmailMessage()
    message["From"], message["Subject"] = sender, subject
    message["Date"] = f"{day} Aug 2026 09:30:00 +1000"
    message.set_content(body)
    for name, content in (files or {}).items():
        message.add_attachment(content, "application", "octet-stream", filename=name)
    claim_id = mailroom.receive(insurer.database, read_email(bytes(message), "a.eml")).claim_id
    insurer.advance(claim_id)
    return claim_id


def do(insurer, command, claim_id="CL-1", **fields):
    """Runs every claim on, and checks that each record still verifies and replays."""
    insurer.handling(claim_id).do(command, **fields)
    for row in insurer.rows("select id from cases"):
        insurer.advance(row["id"])
        assert insurer.differences(row["id"]) == []
        assert insurer.explained(row["id"])
    with insurer.database.connect() as connection:
        assert [fault for each in chain.verify(connection) for fault in each.faults] == []


def started(insurer, claim_id="CL-1"):
    with insurer.database.connect() as connection:
        found = clocks.deadlines(connection, insurer.settings, claim_id)
    return {each.clock: str(each.started) for each in found}


def test_a_new_loss_changes_nothing_until_a_person_starts_its_claim(insurer):
    insurer.run()
    before = insurer.case()
    mail(insurer, SHED, files=QUOTE)
    case = insurer.case()
    assert (case.version, case.drafts, case.status) == (
        before.version,
        before.drafts,
        "with_person",
    )
    do(insurer, StartClaim, email=case.waiting_emails[0])
    assert (insurer.case().version, insurer.case().tasks) == (before.version, ())
    [claim_id] = insurer.result()["moved_to"]
    new = insurer.case(claim_id)
    assert (new.policy_number, len(new.documents)) == ("HOM-500001", 1)
    assert (insurer.result(claim_id)["peril"], str(new.received_at.date())) == (
        "theft",
        "2026-08-19",
    )


def test_a_new_loss_is_held_on_the_day_of_a_claim_that_has_no_time_of_receipt(insurer):
    insurer.run(received_at="2026-08-20")
    mail(insurer, SHED)
    assert (len(insurer.case().messages), insurer.case().waiting_emails) == (1, (1,))


def test_our_letter_attached_to_a_held_email_starts_no_complaint(insurer):
    insurer.run(description="A pipe under the floor has been leaking for months.")
    insurer.release()
    [letter] = insurer.rows("select text from outbox")
    mail(insurer, SHED, files={"yours.txt": letter["text"].encode()})
    assert (insurer.case().waiting_emails, insurer.result()["held_flags"]) == ((1,), [])
    mail(insurer, SHED, day=21, files={"mine.txt": f"{letter['text']}\n{COMPLAINT}".encode()})
    assert insurer.result()["held_flags"] == ["complaint"]


def test_a_correction_is_read_as_usual(insurer):
    insurer.run()
    mail(insurer, "It was not the storm, the creek broke its banks.")
    assert (len(insurer.case().messages), insurer.case().waiting_emails) == (2, ())


def test_pleas_in_a_held_email_count_at_once_and_follow_it(insurer):
    insurer.run()
    mail(insurer, f"{SHED} {COMPLAINT} {VIOLENCE}")
    assert {"complaint", "family_violence"} <= set(insurer.result()["held_flags"])
    assert insurer.case().on_hold
    assert started(insurer)["complaint_response"] == "2026-08-20"
    do(insurer, StartClaim, email=1)
    [new] = insurer.result()["moved_to"]
    assert started(insurer, new)["complaint_response"] == "2026-08-20"
    assert "complaint_response" not in started(insurer)
    assert insurer.case().on_hold
    assert insurer.case(new).on_hold


def test_a_strangers_plea_is_shown_and_holds_nothing(insurer):
    insurer.run()
    mail(insurer, VIOLENCE, sender="someone@example.org")
    assert "family_violence" in insurer.case().held_flags
    assert not insurer.case().on_hold
    assert insurer.rows("select danger from cases") == [{"danger": 4}]


def test_a_moved_message_takes_its_files_flags_and_clocks_and_can_come_back(insurer):
    insurer.run()
    insurer.run(claim_id="CL-2", received_at="2026-08-25T09:00+10:00", **BROKEN_WINDOW)
    mail(insurer, f"Here is the quote. {COMPLAINT}", files=QUOTE)
    mail(insurer, "The hose was two years old.", day=21)
    do(insurer, MoveMessage, to="cl-2", message=1)
    first, second = insurer.case(), insurer.case("CL-2")
    assert (first.documents, first.known.flags, first.other_drafts) == ((), [], ())
    assert "complaint_response" not in started(insurer)
    assert (second.known.flags, second.open_draft.kind.decides) == (["complaint"], True)
    assert set(started(insurer, "CL-2").values()) == {"2026-08-20"}
    with pytest.raises(Refusal, match="no message 1"):
        do(insurer, MoveMessage, to="CL-2", message=1)
    do(insurer, MoveMessage, "CL-2", to="CL-1", email=1)
    assert (len(insurer.case().documents), insurer.case().known.flags) == (1, ["complaint"])
    assert insurer.case("CL-2").documents == ()


def test_another_customers_claim_takes_a_message_only_on_a_persons_word(insurer):
    insurer.run()
    insurer.run(claim_id="CL-2", policy_number="HOM-500002")
    insurer.add(VIOLENCE, QUOTE)
    insurer.advance()
    with pytest.raises(Refusal, match="same customer"):
        do(insurer, MoveMessage, to="CL-2", message=1)
    with pytest.raises(Refusal, match="same policyholder"):
        do(insurer, Merge, into="CL-2")
    do(insurer, MoveMessage, to="CL-2", message=1, other_customer=True)
    assert (insurer.case().on_hold, insurer.case("CL-2").on_hold) == (False, True)
    assert "ex-husband" not in str(insurer.explained())

    insurer.handling("CL-2").close("withdrawn")
    insurer.advance("CL-2")
    with case_transaction(insurer.database, "CL-2") as change:
        erasure.erase(change, HANDLER, "Asked to")
    assert "ex-husband" not in str(insurer.rows("select text from messages"))
    assert insurer.rows("select sha256 from files") == []


def test_a_decision_made_since_the_message_came_is_withdrawn(insurer):
    insurer.run()
    insurer.add("The hose had been dripping for months.")
    insurer.advance()
    insurer.handling().decide("covered", ["E3"])
    do(insurer, StartClaim, message=1)
    assert not insurer.case().decided


def test_a_merge_keeps_the_earlier_receipt_the_pleas_and_later_mail(insurer):
    insurer.run(QUOTE)
    insurer.release()
    insurer.run(claim_id="CL-2", received_at="2026-08-19T09:00+10:00", description="A hose burst.")
    mail(insurer, COMPLAINT)
    mail(insurer, "I am the tenant.", sender="someone@example.org")
    insurer.handling().correct("family_violence", "yes")
    insurer.handling().correct("urgent_need", "yes")
    owed = started(insurer)
    do(insurer, Merge, into="CL-2")
    merged, kept = insurer.case(), insurer.case("CL-2")
    assert (merged.status, merged.merged_into, merged.open_drafts) == ("closed", "CL-2", ())
    assert (kept.received_at, kept.on_hold) == (merged.received_at, True)
    assert (len(kept.messages), len(kept.documents), kept.tasks) == (3, 1, ("unknown_sender",))
    assert {"complaint", "family_violence", "urgent_need"} <= set(kept.known.flags)
    assert (started(insurer), started(insurer, "CL-2")) == ({}, owed)
    assert mail(insurer, "The hose was two years old.", day=22) == "CL-2"
    with pytest.raises(Refusal, match="merged into CL-2"):
        insurer.handling().reopen()
    with pytest.raises(Refusal, match="merged into CL-2"):
        do(insurer, Merge, "CL-2", into="CL-1")


@pytest.mark.parametrize(
    ("command", "fields", "cause"),
    [
        (MoveMessage, {"to": "CL-1", "message": 0}, "description"),
        (StartClaim, {}, "not clear"),
        (StartClaim, {"email": 9}, "no email 9"),
        (Merge, {"into": "CL-1"}, "is this claim"),
        (Merge, {"into": "CL-9"}, "no claim CL-9"),
        (CorrectReceipt, {"received_at": "2026-08-14", "reason": " "}, "reason"),
        (CorrectReceipt, {"received_at": "2199-01-01", "reason": "x"}, "not come yet"),
        (CorrectReceipt, {"received_at": "2026-08-01", "reason": "x"}, "before the date given"),
    ],
)
def test_what_makes_no_sense_is_refused(insurer, command, fields, cause):
    insurer.lodge()
    with pytest.raises(Refusal, match=cause):
        do(insurer, command, **fields)


def test_a_corrected_receipt_moves_the_clocks_and_the_meaning_of_yesterday(insurer):
    insurer.run(loss_date=None, description="Yesterday a ball shattered the lounge window.")
    mail(insurer, COMPLAINT)
    do(insurer, CorrectReceipt, received_at="2026-08-11", reason="It sat in the junk folder.")
    assert str(insurer.case().known.one(LossTimeFinding).earliest.date()) == "2026-08-10"
    assert started(insurer)["overall"] == "2026-08-11"
    do(insurer, CorrectReceipt, received_at="2026-08-17 10:00", email=1, reason="So did this.")
    assert started(insurer)["complaint_response"] == "2026-08-17"


@pytest.mark.parametrize(("sender", "doubted"), [(CUSTOMER, False), ("al@example.org", True)])
def test_policies_are_suggested_and_a_number_in_a_reply_is_used(insurer, sender, doubted):
    claim_id = mail(insurer, BROKEN_WINDOW["description"], "Window", sender)
    assert insurer.result(claim_id)["suggested_policies"] == ([] if doubted else ["HOM-500001"])
    assert insurer.case(claim_id).policy_number is None
    mail(insurer, "My policy number is HOM-500001.", claim_id, sender, day=21)
    case = insurer.case(claim_id)
    assert (case.policy_number, case.sender_in_doubt) == ("HOM-500001", doubted)
    assert insurer.differences(claim_id) == []


@pytest.mark.parametrize("command", [FollowUp, AcceptEmail, SetEmailAside])
def test_an_old_version_is_refused(insurer, command):
    insurer.run()
    mail(insurer, SHED)
    fields = {"message": "Hello"} if command is FollowUp else {"email": 1}
    with pytest.raises(Outdated):
        insurer.handling().do(command, version=1, **fields)
    assert insurer.handling().do(command, version=insurer.case().version, **fields)
