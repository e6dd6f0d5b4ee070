"""Verifying, replaying, erasing and pruning, as an operator does them."""

from dataclasses import replace
from email.message import EmailMessage
from uuid import uuid4

import pytest
from langgraph.checkpoint.postgres import PostgresSaver
from psycopg import sql

from cases import intake
from insurance.claim import Contact, Item
from insurance.vocabulary import Position
from operations.audit import replay
from operations.commands.claim import ReleaseProposal
from operations.delivery.export import export_proposals
from operations.delivery.folder import staged
from readers.wordings import SAMPLES
from state.people import users
from state.people.users import Role
from tests.insurer import BROKEN_WINDOW, BURST_HOSE, QUOTE

AS = ("--as", "A. Handler")
MARK = "zyzzyva"
MARKED = BURST_HOSE | {
    "description": f"{BURST_HOSE['description']} It soaked {MARK}.",
    "claimant": {"name": f"B. {MARK}", "email": f"{MARK}@example.com"},
    "items": [{"description": f"{MARK} cabinets", "amount": "4200.00"}],
}


def tables(insurer):
    """Every row of every table, as text. Bytes are in hex."""
    names = insurer.rows("select tablename from pg_tables where schemaname = 'public'")
    query = sql.SQL("select t::text as row from {} t order by 1")
    return {
        name: "\n".join(row["row"] for row in insurer.rows(query.format(sql.Identifier(name))))
        for name in (row["tablename"] for row in names)
    }


def holding(insurer, word):
    forms = (word, word.encode().hex())
    return {name for name, rows in tables(insurer).items() if any(f in rows for f in forms)}


@pytest.fixture
def marked(cli, insurer, tmp_path):
    """A closed claim with the marker wherever a person can put a word, on its second thread."""
    # As under `langgraph dev`, whose saver also keeps what each node wrote.
    with PostgresSaver.from_conn_string(insurer.database.conninfo) as saver:
        config = {"configurable": {"thread_id": str(uuid4())}}
        insurer.threads.graph.copy({"checkpointer": saver}).invoke({"claim": MARKED}, config)
    intake.bind(insurer.database, "CL-1", uuid4())
    insurer.lodge(description=f"Another {MARK} under the same id")
    insurer.add(f"Ask {MARK}.", {f"{MARK}.txt": f"Invoice from {MARK}".encode(), **QUOTE})
    mail = EmailMessage()
    mail["From"], mail["Subject"] = f"{MARK}@example.com", "Claim CL-1"
    mail["Date"] = "16 Aug 2026 09:30:00 +1000"
    mail.set_content(f"About CL-1: {MARK} can let you in.")
    (tmp_path / "mail").mkdir()
    (tmp_path / "mail" / f"{MARK}.eml").write_bytes(bytes(mail))
    cli("inbox", tmp_path / "mail")
    insurer.handling().itemise([Item(description=f"{MARK}'s window")])
    replace(insurer.handling(), reason=f"Rang {MARK}").confirm_sender()
    insurer.handling().confirm_contact(Contact(name=MARK, email=f"safe.{MARK}@example.com"))
    cli("approve", "CL-1", "--draft", insurer.advance()["draft"]["hash"], *AS)
    replace(insurer.handling(), reason=f"{MARK} rang").close_in_words(f"paid to {MARK}")


def test_erasure_leaves_the_customers_words_in_no_table(cli, insurer, marked):
    other = insurer.run(QUOTE, claim_id="CL-2", policy_number="HOM-500002", **BROKEN_WINDOW)
    assert holding(insurer, MARK) >= {
        *("cases", "lodgements", "accounts", "messages", "emails", "files", "documents", "drafts"),
        *("outbox", "record", "rationales", "taken_mail", "checkpoint_blobs", "checkpoint_writes"),
        "itemisations",
    }
    cli("erase", "CL-1", *AS)
    assert holding(insurer, MARK) == set()
    for policy_detail in ("HOM-500001", "a.sample@example.com"):
        assert holding(insurer, policy_detail) == {"terms"}
    # A table that comes to hold a claim's id must be emptied by erasure, or be listed here.
    kept = {"cases", "record", "emails", "procrastinate_jobs", "clock_runs", "complaints"}
    assert holding(insurer, "CL-1") <= kept | {"counted"}
    assert insurer.result("CL-2") == other
    assert insurer.differences("CL-2") == []


def send(insurer, claim, thread=None):
    """As Studio does. Returns the thread and its notice."""
    thread = str(thread or uuid4())
    with PostgresSaver.from_conn_string(insurer.database.conninfo) as saver:
        graph = insurer.threads.graph.copy({"checkpointer": saver})
        state = graph.invoke({"claim": claim}, {"configurable": {"thread_id": thread}})
    return thread, state["notice"]


def test_erasure_clears_our_folders_of_this_claim_alone(cli, insurer, marked):
    home = insurer.settings.home
    other = insurer.run(claim_id="CL-1_x", policy_number="HOM-500002")
    cli("approve", "CL-1_x", "--draft", other["draft"]["hash"], *AS)
    cli("reopen", "CL-1", *AS)
    for proposal in insurer.rows("select id, case_id from proposals where state = 'open'"):
        insurer.handling(proposal["case_id"]).do(ReleaseProposal, proposal=proposal["id"])
    [exported] = export_proposals(insurer.database, insurer.settings)
    lines = exported.read_bytes().splitlines()
    others = set((home / "outbox").glob("*_CL-1_x_*"))
    own = set((home / "outbox").iterdir()) - others
    assert len(own) == len(others) == 2
    staged(min(own)).write_text(MARK)
    cli("erase", "CL-1", *AS, code=1)
    assert all(path.exists() for path in own)

    cli("close", "CL-1", *AS)
    assert "folders: 4." in cli("erase", "CL-1", *AS).out
    assert set((home / "outbox").iterdir()) == others
    assert list(exported.parent.iterdir()) == [exported]
    assert exported.read_bytes().splitlines() == [row for row in lines if b'"CL-1"' not in row]
    min(own).write_text("as an earlier release's erasure left it")
    assert "folders: 1." in cli("erase", "CL-1", *AS).out
    cli("verify")


def test_a_letter_that_cannot_be_deleted_leaves_the_claim_unerased(cli, insurer, marked):
    [letter] = (insurer.settings.home / "outbox").glob("*.pdf")
    letter.unlink()
    letter.mkdir()
    assert letter.name in cli("erase", "CL-1", *AS, code=1).err
    assert "messages" in holding(insurer, MARK)


def test_erasure_takes_refused_input_from_any_thread_and_spares_other_claims(cli, insurer):
    wrong = MARKED | {"loss_date": "31/02/2026"}
    alone, notice = send(insurer, wrong)
    assert notice["refused"]
    insurer.run(claim_id="CL-2")
    assert send(insurer, MARKED, insurer.case("CL-2").thread_id)[1]["refused"]
    unrelated, _ = send(insurer, BURST_HOSE | {"claim_id": "CL-3", "loss_date": "never"})
    history = cli("history", "CL-2").out

    cli("erase", "CL-1", *AS)  # it was never accepted, so it could never be closed
    assert holding(insurer, MARK) == holding(insurer, alone) == set()
    assert "has been erased" in cli("show", "CL-1").out
    assert cli("history", "CL-2").out == history
    assert "checkpoints" in holding(insurer, unrelated)
    assert "refused input removed: 1." in cli("prune").out
    assert holding(insurer, unrelated) == set()
    assert insurer.release("CL-2")["status"] == "awaiting_customer"
    cli("verify")


def test_an_expense_claim_is_erased_apart_from_a_claim_with_its_id(cli, insurer, tmp_path):
    insurer.lodge()
    table = tmp_path / "expenses.csv"
    table.write_text(f"claim_id,item,amount,receipt,category\nCL-1,Taxi {MARK},20,yes,travel\n")
    cli("reimburse", table)
    assert holding(insurer, MARK)
    cli("erase", "CL-1", "--expense", *AS)
    assert holding(insurer, MARK) == set()
    assert "messages" in holding(insurer, "flexi hose")
    assert "no expense claim" in cli("erase", "CL-1", "--expense", *AS, code=1).err


def test_an_erased_claim_verifies_shows_and_stays_erased(cli, insurer, marked, claims, tmp_path):
    before = len(insurer.explained())
    cli("erase", "CL-1", *AS, "--reason", "retention ended")
    [verified] = cli("verify", "--json").rows
    assert (verified["entries"], verified["faults"]) == (before + 1, [])
    last = cli("explain", "CL-1", "--json").rows[-1]
    assert (last["action"], last["component"]) == ("erase", "A. Handler")
    assert "has been erased" in cli("show", "CL-1").out
    assert "retention ended" in cli("explain", "CL-1").out
    assert "closed" in cli("list").out
    assert "CL-1" not in cli("due").out
    assert "Erased claims skipped: 1." in cli("replay", "--all").err
    assert cli("history", "CL-1", "--json").rows == []

    assert "erased" in cli("reopen", "CL-1", *AS, code=1).err
    assert "erased" in cli("add", "CL-1", "--message", MARK, code=1).err
    cli("run", claims(MARKED), code=1)
    cli("run", tmp_path / "mail" / f"{MARK}.eml")
    assert insurer.advance()["status"] == "closed"
    assert holding(insurer, MARK) == set()
    cli("erase", "CL-1", *AS)
    cli("verify")


def test_a_claim_that_is_open_or_owed_something_is_not_erased(cli, insurer):
    insurer.run()
    assert "is not closed" in cli("erase", "CL-1", *AS, code=1).err
    assert "no claim CL-9" in cli("erase", "CL-9", *AS, code=1).err
    insurer.release()
    insurer.handling().close("withdrawn")
    assert "has not been sent" in cli("erase", "CL-1", *AS, code=1).err
    insurer.run(claim_id="CL-2", description="I want to make a formal complaint about you.")
    insurer.handling("CL-2").close("withdrawn")
    assert "open deadline" in cli("erase", "CL-2", *AS, code=1).err
    assert "messages" in holding(insurer, "flexi hose")


def test_pruning_takes_only_closed_claims_checkpoints_and_they_can_be_reopened(cli, insurer):
    insurer.run()
    insurer.run(claim_id="CL-2")
    cli("close", "CL-1", *AS)
    paused, thread = cli("history", "CL-2").out, str(insurer.case().thread_id)
    assert cli("prune").out.endswith(": 1.\n")
    assert cli("prune").out.endswith(": 0.\n")
    assert holding(insurer, thread) == {"cases"}
    assert cli("history", "CL-2").out == paused
    cli("reopen", "CL-1", *AS)
    assert insurer.release()["status"] == "awaiting_customer"
    cli("verify")


def test_verify_names_the_claim_and_entry_and_exits_1(cli, insurer):
    insurer.run()
    insurer.run(claim_id="CL-2")
    assert "intact. Claims: 2." in cli("verify").out
    with insurer.database.connect() as connection:
        connection.execute(
            "alter table record disable trigger append_only;"
            " update record set actor = 'x' where case_id = 'CL-2' and number = 3"
        )
    assert cli("verify", code=1).out.splitlines()[2].split() == ["CL-2", "3", "assess", "altered"]
    cli("verify", "CL-1")
    assert "no claim" in cli("verify", "CL-9", code=1).err


def test_replaying_all_lists_what_new_code_would_decide_otherwise(cli, insurer, monkeypatch):
    insurer.run()
    insurer.run(claim_id="CL-2", policy_number="HOM-NONE")
    before = tables(insurer)
    assert "come out the same" in cli("replay", "--all").out
    supervise = replay.supervise

    def never_hands_over(summary):
        wanted = supervise(summary)
        hands_over = wanted.next == "hand_to_person"
        return wanted.model_copy(update={"next": "end"}) if hands_over else wanted

    monkeypatch.setattr(replay, "supervise", never_hands_over)
    [row] = cli("replay", "--all", "--json", code=1).rows
    assert (row["claim_id"], row["recorded"], row["now"]) == ("CL-2", "hand_to_person", "end")
    assert tables(insurer) == before
    for arguments in ([], ["CL-1", "--all"], ["--all", "--from", "x"]):
        cli("replay", *arguments, code=2)


def test_replay_says_in_words_how_a_step_differs(cli, insurer, monkeypatch):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    attempt = replay.attempt

    def declined(finding):
        if finding.kind != "cover":
            return finding
        cover = finding.cover.model_copy(
            update={"position": Position.NOT_COVERED, "estimate": None}
        )
        return finding.model_copy(update={"cover": cover})

    def otherwise(*arguments):
        outcome = attempt(*arguments)
        kept = tuple(declined(f) for f in outcome.envelope.findings if f.kind != "peril")
        return replace(outcome, envelope=outcome.envelope.model_copy(update={"findings": kept}))

    monkeypatch.setattr(replay, "attempt", otherwise)
    rows = cli("replay", "--all", "--json", code=1).rows
    said = {row["component"]: row["difference"] for row in rows}
    assert said["triage"] == "findings: peril"
    assert said["cover"].startswith("was covered under E10, $")
    assert said["cover"].endswith("; now not covered under E10")


SUPPLEMENT = """
id: HOME-2026-S2
title: A supplement
edition: Second
product: home
amends: {amends}
losses_from: 2026-08-10
clauses:
  - {{id: Z1, kind: exclusion, heading: Glass, text: We do not cover glass., perils: [glass],
     rules: [{{then: not_covered}}]}}
"""


def test_a_supplement_would_change_only_the_losses_that_it_reaches(cli, insurer, tmp_path):
    estimate = insurer.run(QUOTE, **BROKEN_WINDOW)["cover"]["estimate"]
    insurer.run(QUOTE, claim_id="CL-2", loss_date="2026-08-09", **BROKEN_WINDOW)
    insurer.run(claim_id="CL-3")
    before, path = tables(insurer), tmp_path / "edition.yaml"
    path.write_text(SUPPLEMENT.format(amends="HOME-2026"))
    ran = cli("replay", "--wording", path, "--json", code=1)
    [row] = ran.rows
    assert (row["claim_id"], row["old"]["position"]) == ("CL-1", "covered")
    assert (row["old"]["estimate"], row["new"]["position"]) == (estimate, "not_covered")
    assert "Z1" in row["new"]["clauses"]
    assert "bears on: 2. Changed: 1." in ran.err
    assert "not covered under" in cli("replay", "CL-1", "--wording", path, code=1).out
    assert tables(insurer) == before
    path.write_text(SUPPLEMENT.format(amends="HOME-1999"))
    assert "not a published" in cli("replay", "--wording", path, code=1).err


def test_a_new_edition_stands_in_for_the_wording_on_each_claim_of_its_product(
    cli, insurer, tmp_path
):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    assert "bears on: 0." in cli("replay", "--wording", SAMPLES / "MOTOR-2026.yaml").err
    text = (SAMPLES / "HOME-2026.yaml").read_text().replace("id: HOME-2026", "id: HOME-2027")
    (path := tmp_path / "edition.yaml").write_text(text)
    assert "bears on: 1. Changed: 0." in cli("replay", "--all", "--wording", path).err
    path.write_text(text.replace("then: covered", "then: refer"))
    [row] = cli("replay", "--wording", path, "--json", code=1).rows
    assert (row["old"]["position"], row["new"]["position"]) == ("covered", "refer")


def test_backup_and_restore_at_the_command_line(
    cli, insurer, empty_settings, tmp_path, monkeypatch
):
    result = insurer.run()
    cli("backup", tmp_path / "claims.dump")
    assert "no such folder" in cli("backup", tmp_path / "none" / "dump", code=1).err
    monkeypatch.setenv("CLAIMSDESK_DATABASE_URL", empty_settings.database_url)
    assert "No such file" in cli("restore", tmp_path / "none", code=1).err
    assert "Claims: 1." in cli("restore", tmp_path / "claims.dump").out
    assert cli("show", "CL-1", "--json").rows[0]["cover"] == result["cover"]


def test_an_auditor_cannot_erase(cli, insurer, marked):
    with insurer.database.connect() as connection:
        users.add(connection, "aud", "An Auditor", Role.AUDITOR)
    assert "auditor role may not" in cli("erase", "CL-1", "--as", "aud", code=1).err
    assert "messages" in holding(insurer, MARK)
