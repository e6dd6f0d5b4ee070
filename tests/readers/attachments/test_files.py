import os

from readers.attachments import files
from readers.attachments.files import Attachment, load, load_all, unpack
from tests.readers.attachments.made import email


def test_a_file_that_cannot_be_had_has_a_problem_and_no_content(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(50 * 2**20 + 1)
    for name, problem in {"pipe": "not a file", "huge": "50 MB", "gone": "not found"}.items():
        attachment = load(tmp_path / name)
        assert (attachment.name, attachment.content) == (name, b"")
        assert problem in attachment.problem


def test_files_past_a_claims_limits_are_counted_not_read(tmp_path, monkeypatch):
    (tmp_path / "a").write_bytes(b"a" * 2**19)
    *read, rest = load_all([tmp_path / "gone"] * 103)
    assert (len(read), rest.name) == (100, "3 more not read")
    monkeypatch.setattr(files, "MAX_CLAIM_MB", 1)
    assert [bool(a.content) for a in load_all([tmp_path / "a"] * 5)] == [True, True, False]


def test_files_in_emails_are_added_under_the_emails_name(tmp_path):
    sent = email(**{"fwd.eml": email(**{"quote.pdf": b"quote"}), "roof.jpg": b"roof"})
    (tmp_path / "mail.eml").write_bytes(bytes(sent))
    found = load_all([tmp_path / "mail.eml"])
    names = ["mail.eml", "mail.eml/fwd.eml", "mail.eml/roof.jpg", "mail.eml/fwd.eml/quote.pdf"]
    assert ([a.name for a in found], found[-1].content) == (names, b"quote")
    assert unpack(found) == found


def test_emails_are_opened_five_deep():
    message = email(quote=b"quote")
    for _ in range(6):
        message = email(m=message)
    *opened, rest = unpack([Attachment("m", bytes(message))])
    assert (len(opened), rest.name) == (6, "m/m/m/m/m/m/1 more not read")
    assert "5 deep" in rest.problem


def test_files_in_an_email_never_crowd_out_those_sent_beside_it():
    crowded = Attachment("mail", bytes(email(**{f"f{n}": b"x" for n in range(120)})))
    found = unpack([crowded, quote := Attachment("quote", b"quote")])
    assert (found[1], len(found), found[-1].name) == (quote, 101, "22 more not read")


def test_an_email_that_cannot_be_read_is_kept_as_it_came():
    endless = Attachment("mail", bytes(email()) + b"\n" * 10**6)
    assert unpack([endless]) == (endless,)
