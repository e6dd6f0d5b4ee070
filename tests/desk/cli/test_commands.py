from importlib.metadata import version

import pytest

from desk.cli import output
from readers.wordings import SAMPLES
from state.people import users

AS = ("--as", "A. Handler")


def test_a_letter_is_released_once_and_only_after_its_approval(cli, claims):
    file = claims({})
    [result] = cli("run", file, "--json").rows
    assert (result["status"], result["cover"]["estimate"]) == ("awaiting_release", "3450.00")
    draft = result["draft"]["hash"]
    cli("approve", "CL-1", "--draft", "0" * 12, *AS, code=1)
    cli("approve", "CL-1", "--draft", draft[:12], *AS, "--no-resume")
    assert cli("outbox", "--json").out == ""

    cli("resume", "CL-1")
    cli("run", file)
    [letter] = cli("outbox", "--json").rows
    assert letter["delivery"]
    assert (letter["claim_id"], letter["draft_hash"]) == ("CL-1", draft)
    assert letter["approved_by"] == "A. Handler"


def test_resuming_says_when_a_released_letter_has_yet_to_go(cli, claims):
    [result] = cli("run", claims({}), "--json").rows
    assert not cli("resume", "CL-1").err
    cli("approve", "CL-1", "--draft", result["draft"]["hash"], *AS, "--no-resume")
    assert "claimsdesk deliver" in cli("resume", "CL-1").err
    cli("deliver")
    assert not cli("resume", "CL-1").err


def test_an_import_counts_the_postcodes_and_phones_that_stored_terms_took(cli, tmp_path):
    extract = tmp_path / "terms.csv"
    head = "policy_number,state,product,wording,excess,inception,term_start,term_end"
    row = "H-1,NSW,home,HOME-2026,750,2026-07-01,2026-07-01,2027-07-01"
    extract.write_text(f"{head}\n{row}\n")
    assert "Stored terms" not in cli("policies", "import", extract).out
    extract.write_text(f"{head},postcode,phone\n{row},2830,0491 570 156\n")
    said = cli("policies", "import", extract).out
    assert all(part in said for part in ("1 unchanged", "new postcode: 1.", "numbers changed: 1."))
    assert "Stored terms" not in cli("policies", "import", extract).out


def test_search_gives_the_end_of_a_term_in_its_own_state(cli):
    cli("samples")
    assert "2027-05-15 16:00 AWST" in " ".join(cli("search", "500004").out.split())


def test_a_bad_row_is_named_and_the_others_go_on(cli, claims):
    ran = cli("run", "missing.csv", claims({}, {"amount": "lots"}, {}), "--json", code=1)
    statuses = [row["status"] for row in ran.rows]
    assert statuses == ["awaiting_release", "invalid_input", "awaiting_release"]
    missing, bad = ran.err.splitlines()
    assert missing.startswith("missing.csv: ")
    assert all(part in bad for part in ("claims.jsonl", " 2", "'lots'", "lodge it again"))
    assert "'lots'" in cli("show", "CL-2").out


def test_running_a_file_again_records_nothing_and_other_content_is_refused(cli, claims):
    first = cli("run", claims({}), "--json").rows
    record = cli("explain", "CL-1", "--json").rows
    assert cli("run", claims({}), "--json").rows == first
    assert cli("explain", "CL-1", "--json").rows == record
    assert "different content" in cli("run", claims({"amount": "1"}), code=1).err
    assert cli("list", "--json").rows == first


def test_the_letter_that_show_prints_can_be_edited_and_given_back(cli, claims, tmp_path):
    cli("run", claims({"claimant": {"name": "Zoë O’Neil"}}))  # noqa: RUF001
    file = tmp_path / "letter.txt"
    letter = cli("show", "CL-1", "--letter").out
    for text in (letter, letter.replace("Please send us:", "Please send us:\n\tthe following")):
        file.write_text(text, "utf-8")
        cli("edit", "CL-1", file, *AS)
        assert cli("show", "CL-1", "--letter").out == text
        assert cli("show", "CL-1", "--json").rows[0]["draft"]["text"] == text


def test_each_action_of_a_handler_is_recorded_with_its_reason(cli, claims):
    cli("run", claims({}))
    actions = [
        ("reject",),
        ("retry",),
        ("correct", "gradual_leak", "no"),
        ("waive", "photos"),
        ("decide", "covered", "--clause", "E3"),
        ("safe-contact", "--email", "safe@example.com"),
        ("close", "--outcome", "withdrawn"),
        ("reopen",),
    ]
    for action, *rest in actions:
        [result] = cli(action, "CL-1", *rest, *AS, "--reason", f"why {action}", "--json").rows
        assert (result["status"] == "closed") == (action == "close")
    record = cli("explain", "CL-1", "--json").rows
    reasons = [row["rationale"] for row in record if row["component"] == "A. Handler"]
    assert reasons == [f"why {action}" for action, *_ in actions]
    assert "why waive" in cli("explain", "CL-1").out


def test_a_hold_needs_a_reason_and_a_users_role_applies_on_the_command_line(cli, claims, database):
    with database.connect() as connection:
        users.add(connection, "al", "Al Audit", users.Role.AUDITOR)
    cli("run", claims({}))
    assert "auditor role" in cli("retry", "CL-1", "--as", "al", code=1).err
    cli("do", "correct", "CL-1", "name=family_violence", "value=yes", *AS)
    assert "`claimsdesk safe-contact CL-1 --email" in cli("show", "CL-1", "--json").out
    assert "with --reason" in cli("safe-contact", "CL-1", *AS, code=1).err
    cli("safe-contact", "CL-1", *AS, "--keep-address", "--reason", "Only she reads it.")
    assert "claimsdesk show CL-1" in cli("reject", "CL-1", "--draft", "0" * 12, *AS, code=1).err
    cli("do", "waive", "CL-1", "photos", *AS, code=2)


def test_a_follow_up_is_added_once(cli, claims, tmp_path):
    cli("run", claims({"items": [{"description": "kitchen cabinets", "amount": "4200"}]}))
    follow_up = ("add", "CL-1", SAMPLES / "files/glazier.txt", "--message", "Here is the quote.")
    assert cli(*follow_up).err == ""
    assert "already had" in cli(*follow_up).err
    assert "no such file" in cli("add", "CL-1", tmp_path / "none.pdf", code=1).err
    shown = cli("show", "CL-1").out
    assert "kitchen cabinets, $4,200.00" in shown
    assert "glazier.txt" in shown


def test_json_is_one_object_a_line_from_every_command(cli, claims):
    cli("run", claims({}))
    checkpoint = cli("history", "CL-1", "--json").rows[0]["checkpoint_id"]
    proposal = cli("proposals", "--json").rows[0]["id"]
    for command in [
        ("samples",),
        ("wordings", "samples"),
        ("wordings", "publish", SAMPLES / "HOME-2026.yaml"),
        ("policies", "import", SAMPLES / "policies.csv"),
        ("replay", "CL-1", "--from", checkpoint),
        ("proposals", "release", proposal, *AS),
        ("db", "stop"),
    ]:
        assert {type(row) for row in cli(*command, "--json").rows} == {dict}, command
    assert cli("incidents", "--json").out == ""


@pytest.mark.parametrize(
    ("command", "code", "cause"),
    [
        (("show", "CL-9"), 1, "no claim CL-9"),
        (("show", "\udcff"), 1, "UTF-8"),
        (("incidents", "resolve", "7", *AS), 1, "incident 7"),
        (("wordings", "publish", "none.yaml"), 1, "none.yaml"),
        (("close", "CL-1"), 2, "--as"),
        (("list", "--status", "lost"), 2, "awaiting_release"),
    ],
)
def test_a_refusal_exits_1_and_wrong_usage_2(cli, command, code, cause):
    ran = cli(*command, "--json", code=code)
    assert ran.out == ""
    assert cause in ran.err


def test_a_bad_setting_is_named(cli, monkeypatch):
    monkeypatch.setenv("CLAIMSDESK_TRANSITION_CAP", "many")
    assert "transition_cap" in cli("list", code=1).err


def test_progress_goes_to_standard_error(cli, claims, monkeypatch):
    monkeypatch.setattr(output, "PROGRESS_EVERY", 2)
    ran = cli("run", claims({}, {}), "--json")
    assert len(ran.rows) == 2
    assert ran.err.splitlines() == ["Lodging: 2", "Assessing: 2 of 2"]


def test_the_version_is_the_installed_one(cli):
    assert cli("--version").out.strip() == version("claimsdesk")


def test_a_group_of_settings_given_as_one_value_is_refused(cli, monkeypatch):
    monkeypatch.setenv("CLAIMSDESK_AGENTS", "bedrock")
    assert "CLAIMSDESK_AGENTS__REASONER" in cli("list", code=1).err
