from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy

import pytest

from cases.deadlines import clocks
from operations.commands.delivery import ResolveDelivery
from operations.commands.mail import AcceptEmail
from operations.delivery import deliver_pending
from operations.mail import mailroom, unfiled
from readers.attachments.files import Attachment
from state.audit import chain
from tests.insurer import BROKEN_WINDOW, QUOTE
from tests.letterbox import CUSTOMER, email, report

STORM = "Last night a storm blew tiles off the roof. Policy HOM-500001."
FORGED = "Authentication-Results: mx.insurer.example; dmarc=fail header.from=example.com"


def take(insurer, mail):
    """The claim that it went to, if any."""
    if claim_id := getattr(mailroom.receive(insurer.database, mail), "claim_id", None):
        insurer.advance(claim_id)
    return claim_id


def deliver(insurer):
    """The latest letter, as it left."""
    for claim_id in deliver_pending(insurer.database, insurer.settings).claims:
        insurer.advance(claim_id)
    return max((insurer.settings.home / "outbox").glob("*.eml")).read_text()


def header(letter, name):
    return " ".join(message_from_bytes(letter.encode(), policy=policy.default)[name].split())


def owed(insurer):
    with insurer.database.connect() as connection:
        found = clocks.deadlines(connection, insurer.settings, "CL-1")
    still = {each.clock: each.due for each in found if each.open}
    assert still == {row["clock"]: row["due"] for row in insurer.rows("select * from deadlines")}
    return still


def faults(insurer):
    with insurer.database.connect() as connection:
        return [each for each in chain.verify(connection) if each.faults]


@pytest.fixture
def letter(insurer):
    """CL-1's acceptance, which has been sent."""
    insurer.run(QUOTE, **BROKEN_WINDOW)
    insurer.release()
    return deliver(insurer)


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2), (2, 1, 0)])
def test_a_thread_is_one_claim_in_whatever_order_it_is_taken(insurer, order):
    thread = [
        email("Message-ID: <0@x>", body=STORM, date="15 Aug 2026 10:00 +1000"),
        email("Message-ID: <1@x>", "In-Reply-To: <0@x>", body="The shed is damaged too."),
        email("Message-ID: <2@x>", "References: <0@x>", body="A roofer is coming."),
    ]
    [claim_id] = {take(insurer, thread[place]) for place in order}
    assert len(insurer.case(claim_id).messages) == 3
    with insurer.database.connect() as connection:
        found = clocks.deadlines(connection, insurer.settings, claim_id)
    assert str(min(each.started for each in found)) == "2026-08-15"


def test_a_letter_answers_its_recipients_last_email_and_no_strangers(insurer):
    claim_id = take(insurer, email("Message-ID: <0@x>", body=STORM))
    take(insurer, email("Message-ID: <1@x>", "References: <0@x>", body="A roofer is coming."))
    stranger = email("Message-ID: <2@x>", "References: <1@x>", sender="b@example.org")
    assert take(insurer, stranger) == claim_id
    [held] = insurer.case(claim_id).waiting_emails
    insurer.handling(claim_id).do(AcceptEmail, email=held)
    insurer.advance(claim_id)
    insurer.release(claim_id)
    sent = deliver(insurer)
    assert (header(sent, "In-Reply-To"), header(sent, "References")) == ("<1@x>", "<0@x> <1@x>")


def test_a_reply_to_a_letter_needs_no_claim_id(insurer, letter):
    insurer.lodge(claim_id="CL-2")
    reply = email(f"In-Reply-To: {header(letter, 'Message-ID')}", body="It is not like CL-2.")
    assert take(insurer, reply) == "CL-1"
    guessed = email(f"In-Reply-To: <{'0' * 24}.1@example.invalid>")
    assert take(insurer, guessed) not in ("CL-1", "CL-2")


def test_an_automatic_reply_is_kept_and_changes_nothing(insurer, letter):
    insurer.handling().close("settled")
    insurer.advance()
    before, due = insurer.case(), owed(insurer)
    away = "I am away from home for 10 weeks. I want to complain."
    assert take(insurer, email("Auto-Submitted: auto-replied", subject="CL-1", body=away)) == "CL-1"
    assert take(insurer, report(letter, "delayed")) == "CL-1"
    noted = before.model_copy(update={"record_length": before.record_length + 2})
    assert (insurer.case(), owed(insurer), faults(insurer)) == (noted, due, [])
    assert [row["state"] for row in insurer.rows("select state from emails")] == ["set_aside"] * 2


def test_a_forged_email_waits_for_a_person_and_lodges_nothing(insurer):
    insurer.run()
    before = insurer.case()
    take(insurer, email(FORGED, subject="CL-1", body="I left the tap on."))
    assert (insurer.case().version, insurer.case().tasks) == (before.version, ("unknown_sender",))
    assert take(insurer, email(FORGED, body=STORM)) is None


def test_a_date_in_the_future_is_not_receipt(insurer):
    claim_id = take(insurer, email(body=STORM, date="1 Jan 2190 10:00 +1000"))
    assert timedelta() <= datetime.now(UTC) - insurer.case(claim_id).received_at < timedelta(days=1)


def test_a_bounce_undoes_what_its_letter_met_until_it_is_sent_again(insurer):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    due = owed(insurer)
    insurer.release()
    sent, met = deliver(insurer), owed(insurer)
    assert met != due
    assert take(insurer, report(sent)) == "CL-1"
    [row] = insurer.outbox()
    assert (row["delivery"], insurer.case().tasks) == ("refused", ("undelivered",))
    assert (owed(insurer), faults(insurer)) == (due, [])
    insurer.handling().do(ResolveDelivery, draft=row["draft_hash"], outcome="send_again")
    deliver(insurer)
    take(insurer, report(sent))  # another copy
    assert (insurer.outbox()[0]["delivery"], owed(insurer), faults(insurer)) == ("sent", met, [])


def test_a_bounce_is_tied_by_its_claim_and_address_where_it_has_no_id(insurer, letter):
    insurer.handling().close("settled")
    take(insurer, report(f"To: {CUSTOMER}\nSubject: Your claim CL-1\n"))
    case = insurer.case()
    assert (case.closed_as, case.tasks) == ("settled", ("undelivered",))


def test_a_bounce_is_tied_though_the_server_replaced_the_message_id(insurer, letter):
    take(insurer, report(letter.replace(header(letter, "Message-ID"), "<new@relay>", 1)))
    assert insurer.outbox()[0]["delivery"] == "refused"


def test_a_bounce_of_something_else_changes_nothing(insurer, letter):
    before, ours = insurer.case(), header(letter, "Message-ID")
    for bounce in (
        report(letter, to="other@example.com"),
        report(f"Message-ID: <colleague@x>\nReferences: {ours}\nSubject: Your claim CL-1\n"),
        report("Subject: Cheap watches\n"),
        email(FORGED, f"X-Failed-Recipients: {CUSTOMER}", subject="CL-1"),
    ):
        assert bounce.bounce
        assert take(insurer, bounce) is None
    assert insurer.case() == before


def test_a_strangers_pitch_is_set_aside_and_a_policyholders_few_words_are_not(insurer):
    pitch = email(sender="raj@seo.example", body="We offer affordable SEO. Can I send a quote?")
    assert take(insurer, pitch) is None
    assert [row["reason"] for row in insurer.rows("select * from unfiled_mail")] == ["no_claim"]
    assert take(insurer, email(body="Please ring me."))


def test_the_files_of_mail_that_no_agent_reads_are_screened(insurer):
    words = (
        "My ex-partner has been violent to me and I am afraid that he will find me."
        " I want to make a formal complaint about how my claim has been handled."
    )
    danger = b"The ceiling has collapsed and live wires are hanging in the kitchen."
    files = (Attachment("note.txt", words.encode()), Attachment("report.txt", danger))
    insurer.run()

    def send(*headers, **fields):
        mail = email(*headers, subject="CL-1", **fields)
        return replace(mail, attachments=files)

    take(insurer, send(sender="someone@example.org"))
    assert {"complaint", "family_violence", "unsafe_home"} <= set(insurer.case().held_flags)
    assert insurer.rows("select danger from cases") == [{"danger": 4}]
    assert not insurer.case().on_hold

    number = mailroom.receive(insurer.database, send("X-Spam-Flag: yes", body="See these.")).number
    assert "family violence" in unfiled.why(unfiled.opened(insurer.database, number))

    take(insurer, replace(send(body="Please read these."), unconfirmed=True))
    assert insurer.case().on_hold


def test_mail_through_a_group_is_its_writers_but_is_not_confirmed(insurer):
    group = ("List-Id: <c.x>", "To: claims@insurer.example", f"Reply-To: A <{CUSTOMER}>")
    passed = "Authentication-Results: mx; dmarc=pass header.from=insurer.example"
    via = "\"'A. Sample' via Claims\" <claims@insurer.example>"
    claim_id = take(insurer, email(passed, *group, sender=via, body=STORM))
    assert insurer.case(claim_id).claimant.details == f"A. Sample, {CUSTOMER}"

    reply = email(passed, *group, sender=via, subject=claim_id, body="I left the tap on.")
    assert (take(insurer, reply), reply.vouched) == (claim_id, False)
    assert (len(insurer.case(claim_id).messages), len(insurer.case(claim_id).waiting_emails)) == (
        1,
        1,
    )

    take(insurer, email(*group, sender=via, subject=claim_id, body="A roofer is coming."))
    assert len(insurer.case(claim_id).messages) == 2  # where no server checks, as From would be
    failed = "X-Original-Authentication-Results: mx; dmarc=fail"
    assert take(insurer, email(passed, failed, *group, sender=via, body=f"{STORM} Again.")) is None
