from concurrent.futures import ThreadPoolExecutor

import pytest

from operations.commands.claim import ReleaseProposal
from operations.delivery import deliver_pending
from operations.delivery.export import export_proposals
from readers.tables.claims import parse_items
from state.audit import chain
from state.claims.change import case_transaction
from tests.insurer import BROKEN_WINDOW, HANDLER, QUOTE

LAST = "(select max(number) from record)"
THIRD = "(select id from record where number = 3)"


def faults(insurer):
    with insurer.database.connect() as connection:
        return [(f.number, f.fault) for found in chain.verify(connection) for f in found.faults]


def faults_after(insurer, *statements):
    """With the triggers off, and undone afterwards."""
    with insurer.database.connect() as connection, connection.transaction(force_rollback=True):
        connection.execute("set local session_replication_role = replica")
        for statement in statements:
            connection.execute(statement)
        (found,) = chain.verify(connection)
    return [(fault.number, fault.fault) for fault in found.faults]


def test_a_change_to_any_part_of_an_entry_is_found_and_named(insurer):
    insurer.run()
    assert faults(insurer) == []
    columns = [
        f"{c} = {c} || 'x'" for c in ("key", "action", "actor", "permission", "code_version")
    ]
    columns += ["at = at + interval '1 microsecond'", "case_version = 99", "seal = hash"]
    columns += ["detail = detail || '{\"a\": 1}'", "salt = gen_random_uuid()"]
    changes = [f"update record set {column} where number = 3" for column in columns]
    changes += [f"update rationales set text = 'other' where record_id = {THIRD}"]
    changes += [f"delete from rationales where record_id = {THIRD}"]
    for change in changes:
        assert faults_after(insurer, change) == [(3, "altered")], change


def test_an_entry_cannot_pass_for_erased_without_an_erasure(insurer):
    insurer.run()
    blanked = "update record set detail = '{}', salt = null where number = 2"
    assert faults_after(insurer, blanked) == [(2, "altered")]


def test_a_removed_entry_is_found_even_if_it_was_the_last(insurer):
    insurer.run()
    length = len(insurer.explained())
    for number in (1, 3, length):
        removal = f"delete from record where number = {number}"
        assert faults_after(insurer, removal) == [(number, "removed")]
    assert len(faults_after(insurer, "delete from record")) == length
    shortened = f"update cases set record_length = {LAST}"
    assert faults_after(insurer, removal, shortened) == [(length - 1, "altered")]


def test_a_moved_or_copied_entry_is_found(insurer):
    insurer.run()
    copied = (
        "insert into record (case_id, key, at, case_version, action, actor, permission,"
        " code_version, detail, number, salt, seal, found, hash)"
        " select case_id, {}, at, case_version, action, actor, permission, code_version, detail,"
        " number, salt, seal, found, hash from {}"
    )
    moved = "with gone as (delete from record where number = 2 returning *) "
    assert faults_after(insurer, moved + copied.format("key", "gone")) == [(2, "reordered")]
    assert (2, "added") in faults_after(insurer, copied.format("'k'", "record where number = 2"))
    swapped = "update record set number = 6 - number where number in (2, 4)"
    assert {(2, "altered"), (4, "altered")} <= set(faults_after(insurer, swapped))


@pytest.mark.parametrize("text", ['Nguyễn said "no" \\ \n\t\x01\x7f\u2028 😀', ""])
def test_the_hash_depends_on_no_session_setting_and_takes_any_text(insurer, text):
    insurer.lodge()
    with case_transaction(insurer.database, "CL-1") as change:
        change.connection.execute(
            "set local timezone = 'Australia/Eucla'; set local datestyle = 'German';"
            " set local bytea_output = escape; set local extra_float_digits = -3"
        )
        change.record(HANDLER, "add", {text: [text, 0.1, 1e30, None]}, text, about=text)
    assert len(insurer.explained()) == 2
    assert faults(insurer) == []


def test_writers_at_once_and_repeated_writes_leave_one_chain(insurer):
    insurer.lodge()

    def write(number):
        with case_transaction(insurer.database, "CL-1") as change:
            change.record(HANDLER, "add", {}, "why", about=number % 20)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(40)))
    assert len(insurer.explained()) == 21
    assert faults(insurer) == []


def cut_to(length):
    """Statements that cut the record short, and move the claim's head to match."""
    head = f"coalesce((select hash from record where number = {length}), '')"
    return (
        f"delete from record where number > {length}",
        f"update cases set record_length = {length}, record_head = {head}",
    )


def test_a_cut_that_takes_any_entry_with_an_effect_is_found(insurer):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    insurer.release()
    deliver_pending(insurer.database, insurer.settings)
    (proposal, *_) = insurer.rows("select id from proposals where state = 'open'")
    insurer.handling().do(ReleaseProposal, proposal=proposal["id"])
    export_proposals(insurer.database, insurer.settings)
    insurer.handling().close("settled")
    assert faults(insurer) == []
    for length in range(len(insurer.explained())):
        assert (None, "unrecorded") in faults_after(insurer, *cut_to(length)), length


def test_each_effect_is_missed_as_soon_as_its_own_entry_is_cut(insurer):
    def last_is_missed(action):
        (last,) = insurer.rows("select max(number) from record where action = %s", action)
        assert faults(insurer) == []
        assert faults_after(insurer, *cut_to(last["max"] - 1)), action

    insurer.run(QUOTE, **BROKEN_WINDOW)
    last_is_missed("assess")
    insurer.approve()
    last_is_missed("approve")
    insurer.advance()
    last_is_missed("release_letter")
    deliver_pending(insurer.database, insurer.settings)
    last_is_missed("deliver")
    (proposal, *_) = insurer.rows("select id from proposals where state = 'open'")
    insurer.handling().do(ReleaseProposal, proposal=proposal["id"])
    last_is_missed("release_proposal")
    export_proposals(insurer.database, insurer.settings)
    last_is_missed("export_file")


@pytest.mark.parametrize("outcome", ["sent", "abandon"])
def test_a_delivery_that_a_person_resolved_rests_on_their_entry(insurer, outcome):
    insurer.run()
    insurer.release()
    insurer.rows("update outbox set delivery = 'sending' returning 1")
    deliver_pending(insurer.database, insurer.settings)
    assert faults(insurer) == []
    insurer.handling().resolve_delivery(insurer.outbox()[0]["draft_hash"], outcome)
    assert faults(insurer) == []
    assert faults_after(insurer, *cut_to(len(insurer.explained()) - 1)) == [(None, "unrecorded")]


def test_an_entry_whose_effect_was_removed_or_changed_is_found(insurer):
    insurer.run()
    insurer.release()
    for table in ("approvals", "outbox", "drafts"):
        assert {f for _, f in faults_after(insurer, f"delete from {table}")} == {"unmatched"}
    assert "unmatched" in {f for _, f in faults_after(insurer, "delete from envelopes")}
    for table in ("approvals", "outbox"):
        renamed = f"update {table} set approved_by = 'Somebody Else'"
        assert faults_after(insurer, renamed) == [(None, "unrecorded")]
    assert faults_after(insurer, "update cases set version = 1")
    assert faults_after(insurer, "delete from cases") == [(None, "removed")]


def test_any_edit_to_a_finding_or_an_envelope_is_found(insurer):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    insurer.handling().correct("peril", "storm")
    insurer.advance()
    assert faults(insurer) == []
    first, columns = "id = (select min(id) from findings)", "case_id, key, body, fit_for_letter"
    for edit in (
        f"update findings set body = body || '{{\"x\": 1}}' where {first}",
        "update findings set key = 'other' where envelope_id is null",
        "update findings set fit_for_letter = not fit_for_letter"
        " where id = (select max(id) from findings)",
        f"update findings set added_in = added_in + 1 where {first}",
        "update findings set withdrawn_in = added_in where envelope_id is null",
        "update findings set withdrawn_in = 999 where envelope_id is null",
        "update findings set withdrawn_in = null",
        f"delete from findings where {first}",
        f"insert into findings ({columns}, added_in) select {columns}, 1 from findings limit 1",
        "update envelopes set unestablished = '{other}'",
        "update envelopes set rests_on = '{}'",
        "update record set found = null",
    ):
        assert faults_after(insurer, edit), edit


def test_a_finding_keeps_its_first_withdrawal_when_its_step_runs_again(insurer):
    insurer.run()
    insurer.handling().itemise(parse_items(["kitchen cabinets=4200"]))
    withdrawn = "select id, withdrawn_in from findings where withdrawn_in is not null"
    before = insurer.rows(withdrawn)
    insurer.advance()
    assert before
    assert all(row in insurer.rows(withdrawn) for row in before)
    assert faults(insurer) == []
