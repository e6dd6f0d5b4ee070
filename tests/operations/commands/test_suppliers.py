from datetime import timedelta
from email.message import EmailMessage
from io import BytesIO
from zipfile import ZipFile

import psycopg
import pytest

from cases.deadlines import clocks
from insurance.claim import Contact
from insurance.errors import Refusal
from insurance.letters.plan import Subject
from insurance.letters.signature import sign
from operations.appointments import shown_appointments
from operations.audit import safety
from operations.audit.export import export
from operations.audit.redaction import Redactor
from operations.audit.timeline import timeline
from operations.commands.loading import import_suppliers
from operations.commands.mail import AcceptEmail
from operations.commands.moving import Merge, MoveMessage
from operations.commands.settling import Settle
from operations.commands.suppliers import Appoint, CancelAppointment, ReadSupplier
from operations.delivery import deliver_pending
from operations.mail import mailroom
from readers.mail.emails import read_email
from readers.wordings import SAMPLES
from state.audit import chain, erasure
from state.claims import letters
from state.claims.change import case_transaction
from tests.insurer import BROKEN_WINDOW, HANDLER, QUOTE
from tests.letterbox import CUSTOMER, report

ASSESSOR, BUILDER = "jobs@ironbark.example.com", "office@wattle.example.com"
JOB = "Inspect the kitchen cabinets.\nSend photos, and cover the floor first."
DISCLOSURE = "My ex-husband is violent and I am afraid that he will find out where I live."
PASSED = "mx.insurer.example; dmarc=pass"


@pytest.fixture(autouse=True)
def listed(insurer):
    import_suppliers(insurer.database, SAMPLES / "suppliers.csv", {})


def do(insurer, command, **fields):
    insurer.handling().do(command, **fields)
    insurer.advance()


def appoint(insurer, supplier="ironbark", **fields):
    do(insurer, Appoint, **({"supplier": supplier, "job": JOB} | fields))
    return insurer.case().appointments[-1].id


def release(insurer, subject):
    insurer.handling().approve(insurer.case().open_on(subject).hash)
    insurer.advance()


def deliver(insurer):
    """What became of each released letter, oldest first."""
    deliver_pending(insurer.database, insurer.settings)
    insurer.advance()
    return [(row["kind"], row["recipient"]["email"], row["delivery"]) for row in insurer.outbox()]


def owed(insurer):
    with insurer.database.connect() as connection:
        found = clocks.deadlines(connection, insurer.settings, "CL-1")
    return {each.clock: each for each in found if each.open}


def shown(insurer):
    with insurer.database.connect() as connection:
        return shown_appointments(connection, insurer.case())


def verified(insurer):
    with insurer.database.connect() as connection:
        return not any(each.faults for each in chain.verify(connection))


def send(insurer, body, sender=ASSESSOR, subject="Claim CL-1", checked=PASSED, files=(), **headers):
    mail = EmailMessage()
    given = {"Authentication-Results": checked, "From": sender, "Subject": subject} | headers
    for name, value in given.items():
        if value:
            mail[name.replace("_", "-")] = value
    mail.set_content(body)
    for name, content in dict(files).items():
        mail.add_attachment(content, "text", "plain", filename=name)
    received = mailroom.receive(insurer.database, read_email(mail.as_bytes(), "mail.eml"))
    insurer.advance()
    return received


def force(insurer, draft):
    """Approve and release it with none of the product's checks but the database's."""
    with case_transaction(insurer.database, "CL-1") as change:
        letters.approve(change, draft, "Kim")
        letters.release(change, draft, "Kim", sign(draft.text, "Kim"))


def test_an_assessor_is_instructed_the_customer_is_told_and_a_cancellation_reaches_both(insurer):
    insurer.run()
    before, own = owed(insurer), insurer.case().open_draft
    number = appoint(insurer)

    text = insurer.case().open_on(Subject.ASSESSOR).text
    assert f"Site: 1 Example St Dubbo\nContact: A. Sample, {CUSTOMER}\n" in text
    assert JOB in text
    assert not any(word in text for word in ("$", "HOM-", "flexi", "excess"))
    clock = owed(insurer)["expert_report"]
    assert clock.due - clock.started == timedelta(weeks=12)
    with pytest.raises(Refusal, match="cannot be edited"):
        insurer.handling().edit(text, insurer.case().open_on(Subject.ASSESSOR).hash)

    release(insurer, Subject.ASSESSOR)
    assert deliver(insurer) == [("instruction", ASSESSOR, "sent")]
    assert owed(insurer).keys() == {*before, "appointment_notice", "expert_report"}
    assert (insurer.case().open_draft, insurer.case().sent_letters) == (own, ())

    assert "appointed Ironbark Loss Assessing" in insurer.case().open_on(Subject.APPOINTMENT).text
    release(insurer, Subject.APPOINTMENT)
    assert owed(insurer).keys() == {*before, "expert_report"}
    deliver(insurer)

    do(insurer, CancelAppointment, appointment=number)
    assert owed(insurer) == before
    assert "is no longer our assessor" in insurer.case().open_on(Subject.APPOINTMENT).text
    release(insurer, Subject.ASSESSOR)
    assert deliver(insurer)[-1] == ("cancellation", ASSESSOR, "sent")
    assert verified(insurer)

    copy = BytesIO()
    export(insurer, HANDLER, "CL-1", "customer", "", copy, lambda **_: b"")
    assert [name[22:] for name in ZipFile(copy).namelist() if name.endswith(".pdf")] == [
        "appointment-notice.pdf"
    ]
    hidden = safety.visible_case(HANDLER.only_reading(), insurer.case())
    assert "Inspect the kitchen" not in hidden.model_dump_json()
    signed = insurer.outbox()[0]["text"]
    assert CUSTOMER not in safety.visible_text(HANDLER.only_reading(), insurer.case(), signed)


def test_cancelling_before_anything_has_gone_leaves_nothing_to_send(insurer):
    insurer.run()
    number = appoint(insurer, "wattle", trade="make safe")
    assert "expert_report" not in owed(insurer)
    release(insurer, Subject.MAKE_SAFE)

    do(insurer, CancelAppointment, appointment=number)

    assert deliver(insurer) == [("instruction", BUILDER, "abandoned")]
    assert insurer.case().other_drafts == ()
    assert verified(insurer)


def test_nothing_goes_under_a_hold_and_afterwards_only_the_safe_channel_is_given(insurer):
    insurer.run()
    appoint(insurer, "wattle", trade="repairer")
    release(insurer, Subject.REPAIRER)
    appoint(insurer)
    ordinary = insurer.case().open_on(Subject.ASSESSOR)
    insurer.add(DISCLOSURE)

    with pytest.raises(Refusal, match="on hold"):
        insurer.handling().approve(ordinary.hash)
    with pytest.raises(psycopg.Error, match="no current approval"):
        force(insurer, ordinary)
    assert deliver(insurer) == [("instruction", BUILDER, "pending")]
    assert [each.standing for each in shown(insurer)] == ["held", "drafted"]

    with pytest.raises(Refusal, match="a supplier"):
        insurer.handling().confirm_contact(Contact(email=ASSESSOR.upper()))
    insurer.handling().confirm_contact(Contact(email="safe@example.org", address="9 Quiet Lane"))
    with pytest.raises(psycopg.Error, match="no current approval"):
        force(insurer, ordinary)
    with pytest.raises(psycopg.Error, match="may not go"):
        insurer.rows("update outbox set delivery = 'sending' returning draft_id")
    insurer.advance()

    redrafted = insurer.case().open_on(Subject.ASSESSOR)
    assert redrafted.text == ordinary.text.replace(CUSTOMER, "safe@example.org")
    release(insurer, Subject.ASSESSOR)
    insurer.release()
    assert [each[1:] for each in deliver(insurer)] == [
        (BUILDER, "refused"),
        (ASSESSOR, "sent"),
        ("safe@example.org", "sent"),
    ]
    insurer.handling().confirm_contact(Contact(email="safer@example.org"))
    assert [each.standing for each in shown(insurer)] == ["not_instructed", "outdated"]
    assert verified(insurer)


def test_no_instruction_goes_while_the_sender_is_in_doubt(insurer):
    insurer.run(claimant={"email": "al@example.org"})
    appoint(insurer)
    with pytest.raises(psycopg.Error, match="no current approval"):
        force(insurer, insurer.case().open_on(Subject.ASSESSOR))

    insurer.handling().confirm_sender()
    insurer.advance()
    release(insurer, Subject.ASSESSOR)
    assert "al@example.org" not in insurer.outbox()[0]["text"]


def test_a_changed_list_readdresses_an_instruction_and_never_gets_a_customers_letter(
    insurer, tmp_path
):
    def move_to(email):
        (tmp_path / "list.csv").write_text(f"ID,Name,Trades,Email\nironbark,Iron,Assessor,{email}")
        assert import_suppliers(insurer.database, tmp_path / "list.csv", {}).affected_claims

    insurer.run()
    appoint(insurer)
    move_to("new@ironbark.example.com")
    with pytest.raises(psycopg.Error, match="no current approval"):
        force(insurer, insurer.case().open_on(Subject.ASSESSOR))
    insurer.advance()
    assert insurer.case().open_on(Subject.ASSESSOR).recipient.email == "new@ironbark.example.com"
    assert "new@ironbark" in insurer.case().open_on(Subject.APPOINTMENT).text

    move_to(CUSTOMER)
    with pytest.raises(Refusal, match="a supplier"):
        insurer.approve()
    with pytest.raises(psycopg.Error, match="no current approval"):
        force(insurer, insurer.case().open_draft)


def test_a_reply_is_the_suppliers_and_never_the_customers(insurer):
    insurer.run(**BROKEN_WINDOW)
    number = appoint(insurer)
    release(insurer, Subject.ASSESSOR)
    insurer.release()
    deliver(insurer)
    (sent,) = (insurer.settings.home / "outbox").glob("*instruction*.eml")
    thread = read_email(sent.read_bytes(), "sent.eml").message_id
    before = owed(insurer)

    words = "I want to make a formal complaint about how you handled this. Any update on my claim?"
    files = QUOTE | {"note.txt": words.encode()}
    send(insurer, words, subject="Our visit", files=files, In_Reply_To=f"<{thread}>")

    case = insurer.case()
    assert [each.name for each in case.documents] == [
        f"Ironbark Loss Assessing: {n}" for n in files
    ]
    assert (len(case.messages), case.known.flags, case.tasks) == (1, [], ("supplier_wrote",))
    assert set(insurer.result()["evidence"].values()) == {"present"}
    assert owed(insurer).keys() - before.keys() == {"decision"}
    assert "Thank you for sending" not in case.open_draft.text
    (reply,) = shown(insurer)[0].replies
    assert words in reply.text
    assert insurer.differences() == []
    insurer.run(claim_id="CL-2")
    with pytest.raises(Refusal, match="a supplier's"):
        do(insurer, MoveMessage, email=reply.email, to="CL-2")
    with pytest.raises(Refusal, match="A supplier is appointed"):
        do(insurer, Merge, into="CL-2")
    do(insurer, ReadSupplier, appointment=number, report=True)
    assert "expert_report" not in owed(insurer)
    assert insurer.case().tasks == ()

    insurer.add(files={"own.txt": f"{words} Signed, the owner.".encode()})
    assert "complaint" in insurer.case().known.flags
    assert verified(insurer)


def test_doubtful_mail_waits_and_a_closed_claim_stays_closed_and_is_erased_whole(insurer):
    insurer.run()
    number = appoint(insurer)
    release(insurer, Subject.ASSESSOR)
    deliver(insurer)
    (sent,) = (insurer.settings.home / "outbox").glob("*.eml")
    mailroom.receive(insurer.database, report(sent.read_text(), to=ASSESSOR))
    insurer.release()
    assert [each[2] for each in deliver(insurer)] == ["refused", "sent"]
    insurer.handling().resolve_delivery(insurer.outbox()[0]["draft_hash"], "abandon")
    insurer.handling().close("withdrawn")

    assert "names no claim" in send(insurer, "Our rates have changed.", subject="Rates").note
    send(insurer, "We have new bank details.", checked="mx.insurer.example; dmarc=fail")
    send(insurer, "Our invoice is attached.", checked=None, files={"invoice.txt": b"Invoice 12"})
    forged, unchecked = insurer.case().waiting_emails
    assert shown(insurer)[0].replies == []
    do(insurer, AcceptEmail, email=unchecked)
    case = insurer.case()
    assert (len(case.messages), case.closed_as, case.status) == (1, "withdrawn", "with_person")
    assert (case.waiting_emails, len(shown(insurer)[0].replies)) == ((forged,), 1)
    do(insurer, AcceptEmail, email=forged)
    do(insurer, ReadSupplier, appointment=number)
    with insurer.database.connect() as connection:
        told = [event.what for event in timeline(Redactor(connection, HANDLER, "CL-1"))]
    assert "Instructed Ironbark Loss Assessing as assessor" in told

    with case_transaction(insurer.database, "CL-1") as change:
        erasure.erase(change, HANDLER, "It is old.")
    assert insurer.rows("select * from appointments") == []
    assert verified(insurer)


def test_a_bad_appointment_is_refused_and_leaves_nothing(insurer):
    insurer.run()
    for fields, why in [
        ({"supplier": "nobody"}, "no supplier NOBODY"),
        ({"supplier": "wattle"}, "listed as make_safe and repairer"),
        ({"trade": "repairer"}, "listed as assessor"),
        ({"job": " \n"}, "empty"),
        ({"job": "Repair it for up to $4,200."}, "amounts"),
        ({"job": "Collect the excess."}, "cover"),
        ({"job": "We suspect fraud."}, "suspicion"),
        ({"site": "The women's shelter"}, "family violence"),
        ({"job": "Ring her on 0491 570 156."}, "other way to reach"),
        ({"job": f"Write to {CUSTOMER} first."}, "other way to reach"),
    ]:
        with pytest.raises(Refusal, match=why):
            appoint(insurer, **fields)
    assert (insurer.case().appointments, insurer.case().other_drafts) == ((), ())


def test_a_repair_settlement_names_the_appointed_repairer_before_the_one_who_quoted(insurer):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    insurer.release()
    deliver(insurer)
    appoint(insurer, "wattle", trade="repairer", job="Replace the pane.")

    do(insurer, Settle, method="repair", scope="Replace the pane.")

    (offer,) = (each for each in insurer.case().other_drafts if each.kind == "settlement")
    assert "Wattle Building Repairs" in offer.text


def test_an_instruction_gives_the_phone_number_until_it_may_be_unsafe(insurer):
    insurer.run(phone="0491 570 156")
    appoint(insurer)
    assert f"{CUSTOMER}, 0491 570 156\n" in insurer.case().open_on(Subject.ASSESSOR).text
    release(insurer, Subject.ASSESSOR)

    insurer.add(DISCLOSURE)
    insurer.handling().confirm_contact(Contact(email=CUSTOMER), keep_address=True)
    insurer.advance()
    assert ("instruction", ASSESSOR, "sent") not in deliver(insurer)
    appoint(insurer, "wattle", trade="repairer")
    assert "0491" not in insurer.case().open_on(Subject.REPAIRER).text
