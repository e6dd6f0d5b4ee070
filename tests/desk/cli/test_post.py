import os
from contextlib import contextmanager
from datetime import datetime
from email.message import EmailMessage
from pathlib import Path

import pytest
from imapclient import IMAPClient

from insurance.claim import Contact
from operations.mail import inbox, mailboxes, mailroom
from state.settings import Settings
from tests.insurer import BURST_HOSE
from tests.post import HOST, PASSWORD, USER, certified, imap_server

JUNK = b"Nothing here: is\r\nan email\r\n"


def email(text=BURST_HOSE["description"], subject="Policy HOM-500001", day=15):
    message = EmailMessage()
    message["From"], message["Subject"] = "a.sample@example.com", subject
    message["Date"] = f"{day} Aug 2026 09:30:00 +1000"
    message.set_content(text)
    return message.as_bytes()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mail").mkdir()
    return tmp_path / "mail"


def save(path, content):
    path.write_bytes(content)
    os.utime(path, (0, 0))  # long since written


@pytest.fixture
def mailbox(tmp_path, monkeypatch):
    """Starts a server, points the settings at it, and signs in as a colleague would."""

    @contextmanager
    def opened(security="tls"):
        context, ca_file = certified(tmp_path)
        with imap_server(context, security) as port:
            given = {"HOST": HOST, "PORT": port, "USER": USER, "PASSWORD": PASSWORD}
            for name, value in (given | {"CA_FILE": ca_file, "SECURITY": security}).items():
                monkeypatch.setenv(f"CLAIMSDESK_INBOX__{name}", str(value))
            tls, at_once = Settings().inbox.tls(), security == "tls"
            with IMAPClient(HOST, port, ssl=at_once, ssl_context=tls, timeout=30) as colleague:
                if not at_once:
                    colleague.starttls(tls)
                colleague.login(USER, PASSWORD)
                yield colleague

    return opened


def test_imap_mail_is_taken_once_even_if_read_and_is_left_as_it_was(cli, mailbox, insurer):
    with mailbox() as colleague:
        colleague.append("INBOX", JUNK)
        colleague.append("INBOX", email(), flags=[b"\\Seen"])
        ran = cli("inbox", "--json", code=1)
        [claim] = ran.rows
        assert claim["peril"] == "escape_of_liquid"
        assert "not an email" in ran.err

        ran = cli("inbox")
        assert "no new mail" in ran.out
        assert "Still not read: message " in ran.err

        colleague.append("INBOX", email())  # a second copy
        colleague.append("INBOX", email("The plumber came.", f"Re: {claim['claim_id']}", day=16))
        assert [row["claim_id"] for row in cli("inbox", "--json").rows] == [claim["claim_id"]]
        assert len(insurer.case(claim["claim_id"]).messages) == 2

        colleague.select_folder("INBOX", readonly=True)
        flags = colleague.get_flags(colleague.search("ALL")).values()
        assert [set(each) - {b"\\Recent"} for each in flags] == [set(), {b"\\Seen"}, set(), set()]


def test_a_mailbox_that_was_made_anew_loses_no_mail_to_a_reused_number(
    database, mailbox, monkeypatch
):
    monkeypatch.setenv("CLAIMSDESK_INBOX__MAILBOX", "Réclamations")
    monkeypatch.setenv("CLAIMSDESK_INBOX__SINCE", "2026-08-01")
    claims = []
    with mailbox("starttls") as colleague:
        for day in (15, 16):
            colleague.create_folder("Réclamations")
            colleague.append("Réclamations", email(day=1), msg_time=datetime(2026, 7, 1))
            colleague.append("Réclamations", email(day=day), msg_time=datetime(2026, 8, day))
            claims.append(inbox.collect(database, Settings()).claims[-1])
            colleague.delete_folder("Réclamations")
    with database.connect() as connection:
        assert connection.column("select id from cases order by arrival") == claims
        received = connection.column("select received_at from cases order by arrival")
    assert received == [datetime(2026, 8, day).astimezone() for day in (15, 16)]


@pytest.mark.parametrize("security", ["tls", "starttls"])
def test_a_mailbox_that_cannot_be_used_says_why(cli, mailbox, monkeypatch, security):
    with mailbox(security) as colleague:
        colleague.append("INBOX", email())
        for name, value, cause in (
            ("CA_FILE", "", "CERTIFICATE_VERIFY_FAILED"),
            ("PASSWORD", "not this", "refused the login"),
            ("PASSWORD", "not thïs", "ASCII"),
            ("MAILBOX", "Elsewhere", "cannot be read"),
        ):
            with monkeypatch.context() as patch:
                patch.setenv(f"CLAIMSDESK_INBOX__{name}", value)
                ran = cli("inbox", code=1)
            assert cause in ran.err
            assert "not th" not in ran.err
    assert cli("list", "--json").rows == []


def test_a_folders_mail_is_taken_in_the_order_sent_and_once(cli, folder, insurer):
    assert "no inbox" in cli("inbox", code=1).err
    assert "No such file" in cli("inbox", folder / "missing", code=1).err
    insurer.lodge()
    save(folder / "a.EML", email("Second.", "Claim CL-1", day=17))
    save(folder / "b.eml", email("First.", "Claim CL-1", day=16))
    save(folder / "c.eml.part", email())
    assert [row["claim_id"] for row in cli("inbox", folder, "--json").rows] == ["CL-1"]
    texts = [row["text"] for row in insurer.rows("select text from messages order by number")]
    assert [text.split()[-1] for text in texts[1:]] == ["First.", "Second."]
    assert cli("inbox", folder, "--json").rows == []
    assert len(list(folder.iterdir())) == 3


def test_a_message_that_breaks_the_mailroom_costs_only_itself(
    database, settings, folder, monkeypatch
):
    receive = mailroom.receive
    save(folder / "a.eml", email(day=15))
    save(folder / "b.eml", email(day=16))
    save(folder / "c.eml", JUNK)
    with monkeypatch.context() as patch:
        patch.setattr(mailroom, "receive", lambda d, e: {"b.eml": receive}[e.name](d, e))
        first = inbox.collect(database, settings, folder)
    assert [refusal.where for refusal in first.refusals] == ["a.eml", "c.eml"]
    assert len(first.claims) == 1

    (folder / "c.eml").unlink()
    second = inbox.collect(database, settings, folder)
    assert second.claims == first.claims  # nobody advanced it
    assert (second.refusals, ["a.eml" in note for note in second.notes]) == ([], [True])
    assert len(inbox.collect(database, settings, folder, again=True).claims) == 2
    assert inbox.collect(database, settings, folder).notes == []


def test_a_file_that_is_still_being_written_waits(database, settings, folder, monkeypatch):
    (folder / "a.eml").write_bytes(email()[:-30])
    with monkeypatch.context() as patch:
        patch.setattr(mailboxes, "sleep", lambda _: save(folder / "a.eml", email()))
        assert inbox.collect(database, settings, folder).claims == []
    assert len(inbox.collect(database, settings, folder).claims) == 1


def test_an_operator_delivers_resolves_and_exports(cli, insurer):
    insurer.run()
    insurer.release()
    insurer.handling().confirm_contact(Contact(email="new@example.com"))
    assert "no claim CL-9" in cli("deliver", "CL-9", code=1).err
    [letter] = cli("deliver", "--json", code=1).rows
    assert "contact has changed" in cli("outbox").out
    resolving = ("resolve-delivery", "CL-1", "--draft", letter["draft_hash"], "--as", "B")
    cli(*resolving, "lose", code=2)
    assert cli(*resolving, "abandon", "--json").rows[0]["status"] == "awaiting_release"

    insurer.release()
    assert [row["delivery"] for row in cli("deliver", "--now", "--json").rows] == ["sent"]
    assert "No letter is waiting" in cli("deliver").out

    cli("proposals", "release", cli("proposals", "--json").rows[0]["id"], "--as", "B")
    [written] = cli("proposals", "export", "--json").rows
    assert "HOM-500001" in Path(written["file"]).read_text("utf-8-sig")
    assert "No released proposal" in cli("proposals", "export").out


def test_a_reply_with_no_check_waits_only_in_a_mailbox_that_checks(cli, mailbox, folder, insurer):
    checked = b"Authentication-Results: mx; dmarc=pass header.from=example.com\n"
    with mailbox() as colleague:
        colleague.append("INBOX", checked + email())
        [claim_id] = [row["claim_id"] for row in cli("inbox", "--json").rows]
        colleague.append("INBOX", email("I left the tap on.", claim_id, day=16))
        assert "did not check" in cli("inbox").err
    save(folder / "1.eml", checked + email("The plumber came.", claim_id, day=17))
    save(folder / "2.eml", email("He has sent a bill.", claim_id, day=18))
    cli("inbox", folder)
    case = insurer.case(claim_id)
    assert (len(case.messages), len(case.waiting_emails)) == (3, 1)
