import random
from datetime import UTC, datetime, timedelta

import pytest

from readers.mail.authentication import fails_authentication
from readers.mail.emails import read_email
from readers.mail.headers import MAX_REFERENCES, Headers, receipt, references
from tests.letterbox import CUSTOMER, email, raw, report

DAEMON = "MAILER-DAEMON@mx.example.com"
COPY = "Received: by mx\nMessage-ID:\n <sent@insurer.example>\nSubject: Yours\n\nIt was delayed."
SENT = datetime(2026, 8, 17, tzinfo=UTC)

GROUP = ["Precedence: list", "List-Id: <c.x>", "List-Post: <mailto:claims@insurer.example>"]


@pytest.mark.parametrize(
    ("headers", "fields", "kind"),
    [
        (["Auto-Submitted: (a comment) Auto-Replied; x=1"], {}, "auto_reply"),
        (["Precedence: bulk", "X-Autoreply: yes"], {}, "auto_reply"),
        ([], {"subject": "Automatic reply: Your claim"}, "auto_reply"),
        ([], {"subject": "Out of Office AutoReply: Your claim"}, "auto_reply"),
        (
            [
                "Auto-Submitted: auto-generated",
                "In-Reply-To: <a@b>",
                "X-Auto-Response-Suppress: All",
            ],
            {"subject": "Automatische Antwort: Your claim"},
            "auto_reply",
        ),
        (
            ["Content-Type: multipart/report; report-type=disposition-notification"],
            {},
            "read_receipt",
        ),
        (
            [],
            {"subject": "Read: Yours", "body": "Your message was read on Monday."},
            "read_receipt",
        ),
        (["Auto-Submitted: auto-generated"], {}, "automatic"),
        (["Return-Path: <>"], {}, "automatic"),
        (["List-Id: <news.shop.example>"], {}, "bulk"),
        (["Precedence: Bulk"], {}, "bulk"),
        ([*GROUP, "To: claims@insurer.example"], {}, None),
        ([*GROUP, "To: claims@insurer.example"], {"sender": "claims@insurer.example"}, "bulk"),
        ([*GROUP, "To: readers@shop.example"], {}, "bulk"),
        (
            [*GROUP, "To: claims@insurer.example", f"X-Original-From: A <{CUSTOMER}>"],
            {"sender": "claims@insurer.example"},
            None,
        ),
        (
            ["List-Id: <n.x>", "To: claims@insurer.example", "Reply-To: jo@shop.example"],
            {"sender": "Jo via Shop <news@shop.example>"},
            "bulk",
        ),
        ([], {"subject": "Automatische Antwort: Your claim"}, "auto_reply"),
        (["In-Reply-To: <a@b>"], {"body": "I am away. This is an automated reply."}, "auto_reply"),
        (["In-Reply-To: <a@b>"], {"body": "I am out of the office, so come any day."}, None),
        (["In-Reply-To: <a@b>"], {"body": "Why?\n> Hello. This is an automated reply."}, None),
        (["X-Spam-Status: Yes, score=9.1"], {}, "spam"),
        (["X-MS-Exchange-Organization-SCL: 6"], {}, "spam"),
        (["X-Forefront-Antispam-Report:\n CIP:192.0.2.1;SCL:5;SFV:SPM;CAT:SPM;"], {}, "spam"),
        ([], {"subject": "***SPAM*** Hello"}, "spam"),
        ([], {"sender": DAEMON}, "delivery_report"),
        (["Auto-Submitted: no", "X-Spam-Status: No, score=0", "X-Gm-Spam: 0"], {}, None),
        (
            ["X-Forefront-Antispam-Report: SCL:1;SFV:NSPM;", "X-MS-Exchange-Organization-SCL: -1"],
            {},
            None,
        ),
        (["X-Auto-Response-Suppress: All", "In-Reply-To: <a@b>"], {}, None),
        (["Disposition-Notification-To: a@example.com"], {"subject": "Read: my claim"}, None),
        ([], {"subject": "Re: Automatic reply: Your claim"}, None),
        ([], {"subject": "Re: [SPAM] Your claim"}, None),
        ([], {"subject": "Out of office until May, but the roof leaks"}, None),
        ([], {"subject": "Auto: hit from behind"}, None),
        ([], {"subject": "Undelivered parcel was stolen"}, None),
        ([], {"sender": "postmaster@example.com", "subject": "My roof"}, None),
    ],
)
def test_machines_are_told_from_people(headers, fields, kind):
    assert email(*headers, **fields).machine == kind


@pytest.mark.parametrize("kind", ["message/rfc822", "text/rfc822-headers"])
def test_a_standard_report_gives_what_failed_and_for_whom(kind):
    bounce = report(COPY, kind=kind, to=" <A.Sample@example.com>", status="4.4.7").bounce
    assert (bounce.recipients, bounce.status) == ({CUSTOMER}, "4.4.7")
    assert (bounce.message_ids, bounce.subject) == (("sent@insurer.example",), "Yours")


@pytest.mark.parametrize("action", ["delayed", "delivered", "relayed", "expanded"])
def test_only_a_failure_is_a_bounce(action):
    assert report(COPY, action).bounce is None


def test_each_recipient_has_its_own_outcome():
    two = f"{CUSTOMER}\nAction: delayed\n\nOriginal-Recipient: rfc822;b@example.com\n"
    bounce = report(COPY, to=f"{two}Final-Recipient: rfc822;c@example.com").bounce
    assert bounce.recipients == {"b@example.com", "c@example.com"}


@pytest.mark.parametrize(
    ("sender", "subject", "notice", "failed"),
    [
        (DAEMON, "failure notice", "I wasn't able to deliver your message. I've given up.", True),
        (DAEMON, "Mail delivery failed: returning message", "This is a permanent error.", True),
        (DAEMON, "Delivery Status Notification (Failure)", "Address not found.", True),
        ("postmaster@example.com", "Undeliverable: We are delayed", "Delivery has failed.", True),
        ("postmaster@example.com", "Delivery delayed: Yours", "It hasn't been delivered.", False),
        (DAEMON, "Warning: message 1x delayed 24 hours", "It has not yet been delivered.", False),
        (DAEMON, "Delivery Status Notification", "Delivery failed. We will retry.", False),
        (DAEMON, "Unzustellbar", "Der Server sagte: 550 5.1.1 Unbekannt.", True),
        (DAEMON, "Undeliverable: Yours", "It was delayed for two days, and has expired.", True),
        (DAEMON, "Notice", "Delivery failed. We will keep trying before giving up.", False),
        (DAEMON, "Successful Mail Delivery Report", "It was delivered.", False),
    ],
)
def test_a_report_in_prose_is_a_bounce_only_if_it_is_final(sender, subject, notice, failed):
    read = email(sender=sender, subject=subject, body=f"{notice}\n\n<{CUSTOMER}>:\n\n{COPY}")
    assert read.machine == "delivery_report"
    found = read.bounce and (read.bounce.recipients, read.bounce.message_ids)
    assert found == (({CUSTOMER}, ("sent@insurer.example",)) if failed else None)


MICROSOFT = "spf=pass (sender IP is 192.0.2.1)\n smtp.mailfrom=x.example; dkim=none header.d=none;"
PASS, FAIL = "mx; dmarc=pass header.from=example.com", "mx; dmarc=fail (p=NONE)"


@pytest.mark.parametrize(
    ("results", "doubted"),
    [
        ([], False),
        ([PASS], False),
        ([FAIL], True),
        ([f"mx; {'dkim=fail; ' * 900}dmarc=fail"], True),
        ([FAIL, PASS], True),
        ([PASS, FAIL], False),
        (["mx; dkim=none", FAIL], True),
        (["mx; spf=fail", PASS], True),
        (["mx; spf=fail; dkim=pass; dmarc=none"], False),
        (["mx; dmarc=pass header.from=ample.com"], True),
        ([f"{MICROSOFT}dmarc=fail action=none\n header.from=example.com;", PASS], True),
        ([f"{MICROSOFT}dmarc=none action=none;compauth=fail reason=001"], True),
        ([f"{MICROSOFT}dmarc=bestguesspass action=none;compauth=pass reason=109"], False),
        (["mx; arc=pass (i=1; dmarc=fail (x)); DMARC = Pass"], False),
        (['mx; spf=pass smtp.mailfrom="(;dmarc=pass"@x.example; dmarc=fail (p=none)'], True),
    ],
)
def test_only_the_top_header_vouches_for_a_sender(results, doubted):
    assert email(*(f"Authentication-Results: {each}" for each in results)).unverified == doubted


def test_a_second_from_header_is_doubted():
    assert email(f"Authentication-Results: {PASS}", "From: b@example.com").unverified


def test_nothing_that_a_sender_adds_below_lifts_a_doubt():
    pick = random.Random(1)
    words = [*'();"\\= ', "dmarc=pass", "dkim=pass", "mx", "header.from=example.com"]
    for _ in range(500):
        top = pick.choice([FAIL, "mx; spf=fail", f"{MICROSOFT}compauth=fail"])
        lower = ["".join(pick.choices(words, k=9)) for _ in range(3)]
        headers = Headers(("Authentication-Results", each) for each in (top, *lower))
        assert fails_authentication(headers, CUSTOMER)


def test_references_come_nearest_first_and_keep_the_threads_start():
    chain = " ".join(f"<{number}@x>" for number in range(99))
    found = references(Headers([("References", f"{chain} <=?a?=>"), ("In-Reply-To", "bare@x")]))
    assert (found[:2], found[-1], len(found)) == (("bare@x", "98@x"), "0@x", MAX_REFERENCES)


def test_receipt_is_the_mailboxs_time_then_the_top_received_then_the_date():
    hops = (
        f"Received: from a (b; c) by mx;\n {day} Aug 2026 00:00 +0000 (UTC)" for day in (19, 18)
    )
    content, later = raw(*hops), SENT + timedelta(days=20)
    assert read_email(content, "a").received_at == SENT + timedelta(days=2)
    assert read_email(content, "a").written_at == SENT
    assert read_email(content, "a", later).received_at == later
    assert read_email(content, "a", later).written_at is None
    assert read_email(raw(), "a", saved_at=SENT + timedelta(days=2)).received_at == SENT
    assert read_email(raw(), "a", saved_at=later).received_at == later


def test_receipt_is_never_in_the_future():
    pick, now = random.Random(2), datetime.now(UTC)
    for _ in range(300):
        moments = [pick.choice([None, now + timedelta(pick.uniform(-9, 9))]) for _ in range(3)]
        stamp = pick.choice(["", "by mx", "; 1 Jan 9999 00:00 -2359", "; 31 Feb 2026 25:00 +9999"])
        assert receipt(Headers([("Received", stamp)]), *moments) <= datetime.now(UTC)
