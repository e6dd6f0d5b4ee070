"""The declared inputs agree with the tools, the token's scope, the grants and the digests."""

from typing import get_args

import pytest
from psycopg import sql
from psycopg.errors import InsufficientPrivilege

from agents.reasoners import agents
from cases.step_inputs import input_digests, scope_of
from graph.attempt import attempt
from insurance.claim import Item
from insurance.findings import Finding
from insurance.vocabulary import Step
from state.claims import envelopes
from state.db import roles
from state.db.access_tokens import Scope, issue_token
from state.products import wordings
from tools.call_log import ToolCallLog
from tools.inputs import INPUTS, Source
from tools.permissions import Toolbox

QUOTE = {"quote.txt": b"Quote for cabinets. Total $4,200.00"}
NARROWING = {"unread", "already_read"}  # they open nothing, and only spare a second reading
OPTIONAL = {n for n, field in Scope.model_fields.items() if not field.is_required()} - NARROWING


@pytest.fixture
def case(insurer):
    """It has something of every source: a document, items, cited clauses and a sent letter."""
    insurer.run(QUOTE)
    insurer.handling().itemise([Item(description="cabinets")])
    insurer.advance()
    insurer.release()
    return insurer.case()


def read(insurer, step, scope):
    """What each of the agent's tools gives, and the sources that it logs."""
    arguments = {
        "search_wording": {"query": "escape of liquid"},
        "read_document": {"document": insurer.case().documents[0].id},
    }
    with issue_token(insurer.database, step, scope) as token:
        toolbox = Toolbox(call_log := ToolCallLog(token))
        given = {name: toolbox.call(name, **arguments.get(name, {})) for name in toolbox.tools}
    return given, call_log.calls


def test_a_step_names_kinds_of_finding_exactly_when_it_reads_findings():
    kinds = {kind.model_fields["kind"].default for kind in get_args(get_args(Finding)[0])}
    for inputs in INPUTS.values():
        assert bool(inputs.findings) == (Source.FINDINGS in inputs.sources)
        assert {*inputs.findings, *inputs.implied} <= kinds


def test_a_role_is_granted_the_tables_that_its_tools_need_and_no_others(insurer, case, monkeypatch):
    for step in Step:
        role, scope = insurer.database.logins[step].role, scope_of(case, step)
        read(insurer, step, scope)
        with insurer.database.connect() as connection:
            held, _ = roles.privileges_held_and_due(connection, role)
            assert held
            for table in sorted({table for _, table, _ in held}):
                names = map(sql.Identifier, (table, role))
                connection.execute(sql.SQL("revoke select on {} from {}").format(*names))
                monkeypatch.setattr(wordings, "_by_hash", {})  # or it would not read the clauses
                with pytest.raises(InsufficientPrivilege, match=table):
                    read(insurer, step, scope)
                roles.provision(connection)


def test_a_scope_opens_what_its_tools_read_and_nothing_else(insurer, case):
    scopes = {step: scope_of(case, step) for step in Step}
    opened = {
        step: {name: getattr(scope, name) for name in OPTIONAL if getattr(scope, name)}
        for step, scope in scopes.items()
    }
    everything = {name: value for each in opened.values() for name, value in each.items()}
    assert set(everything) == OPTIONAL
    for step, scope in scopes.items():
        given = read(insurer, step, scope)
        assert read(insurer, step, scope.model_copy(update=everything)) == given
        for name in opened[step]:
            closed = scope.model_copy(update={name: Scope.model_fields[name].default})
            assert read(insurer, step, closed) != given, f"{step} has no use for {name}"


def test_an_agent_answers_the_same_from_only_the_findings_it_declares(insurer, case, monkeypatch):
    def answer(step):
        agent = agents(insurer.settings)[step]
        outcome = attempt(insurer.database, step, agent, scope_of(case, step))
        assert outcome.failure is None
        return outcome.envelope

    findings_at = envelopes.findings_at
    for step, expected in {step: answer(step) for step in Step}.items():

        def declared(*arguments, kinds=INPUTS[step].findings + INPUTS[step].implied):
            return [finding for finding in findings_at(*arguments) if finding.kind in kinds]

        monkeypatch.setattr(envelopes, "findings_at", declared)
        assert answer(step) == expected, step


@pytest.mark.parametrize(
    "news",
    [
        lambda insurer: insurer.add("The floor is ruined too."),
        lambda insurer: insurer.add(files={"invoice.txt": b"Tax invoice. Total $310.00"}),
        lambda insurer: insurer.handling().itemise([Item(description="floor")]),
    ],
    ids=["message", "document", "items"],
)
def test_a_step_whose_tools_give_something_new_has_new_digests(insurer, case, news):
    def seen(case, step):
        given, _ = read(insurer, step, scope_of(case, step))
        given.pop("read_findings", None)  # only the declared kinds count
        return given

    before = {step: seen(case, step) for step in Step}
    news(insurer)
    after = insurer.case()
    changed = [step for step in Step if seen(after, step) != before[step]]
    assert changed
    for step in changed:
        assert input_digests(after, step) != input_digests(case, step), step
