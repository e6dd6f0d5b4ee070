import os

from readers.attachments import files
from readers.attachments.files import load, load_all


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
