import re
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

import pytest
from langchain_core.utils.function_calling import convert_to_openai_tool

from agents.reasoners import AGENTS
from cases.step_inputs import scope_of
from graph.attempt import attempt
from insurance.errors import Refusal
from insurance.findings import Citation
from insurance.vocabulary import Step
from state.claims import documents
from state.db.access_tokens import Scope, issue_token
from tests.insurer import BURST_HOSE
from tools.call_log import ToolCallLog
from tools.permissions import PERMISSIONS, Toolbox

QUOTE = {"quote.txt": b"Quote for cabinets. Total $4,200.00"}


@contextmanager
def toolbox_of(insurer, agent, **changes):
    case = insurer.case()
    scope = {"claim_id": case.id, "version": case.version, "zone": case.zone} | changes
    with issue_token(insurer.database, agent, Scope(**scope)) as token:
        yield Toolbox(call_log := ToolCallLog(token)), call_log


def cite(source, ref, **narrowed):
    return Citation(source=source, ref=str(ref), **narrowed)


def test_no_tool_can_be_pointed_at_a_case_claim_or_policy():
    arguments = {
        argument
        for permission in PERMISSIONS.values()
        for tool in permission.tools
        for argument in convert_to_openai_tool(tool)["function"]["parameters"]["properties"]
    }
    assert "document" in arguments
    assert not [name for name in arguments if re.search("case|claim|polic|config", name, re.I)]


def test_a_tool_or_argument_that_the_agent_lacks_is_refused(insurer):
    insurer.lodge()
    with toolbox_of(insurer, Step.EVIDENCE) as (tools, _):
        assert tools.call("list_documents") == {}
        with pytest.raises(Refusal, match="no tool read_account"):
            tools.call("read_account")
        with pytest.raises(Refusal, match="takes no arguments"):
            tools.call("list_documents", claim_id="CL-2")
        with pytest.raises(Refusal, match="takes document"):
            tools.call("read_document", document="the quote")


def test_a_lapsed_pass_is_a_failure_and_never_an_empty_list(insurer, monkeypatch):
    insurer.lodge(QUOTE)
    monkeypatch.setattr("graph.attempt.issue_token", partial(issue_token, lifetime=timedelta(0)))
    scope = scope_of(insurer.case(), Step.EVIDENCE)
    outcome = attempt(insurer.database, Step.EVIDENCE, AGENTS[Step.EVIDENCE], scope)
    assert "outlasted" in outcome.failure
    assert outcome.envelope.findings == ()


def test_a_citation_of_the_account_resolves_only_to_what_was_read(insurer):
    insurer.lodge()
    length = len(BURST_HOSE["description"])
    sound = [cite("message", 0, span=(0, length)), cite("form", "amount")]
    unsound = [
        *(cite("message", 0, span=span) for span in [None, (0, length + 1), (-1, 3), (3, 3)]),
        cite("message", 1, span=(0, 3)),
        cite("form", "amount", page=2),
        cite("form", "items.0"),
        cite("person", "decide"),
    ]
    with toolbox_of(insurer, Step.TRIAGE) as (tools, call_log):
        assert not any(map(call_log.resolves, sound))
        tools.call("read_account")
        assert list(filter(call_log.resolves, sound + unsound)) == sound
        assert "flexi" not in str(call_log.calls)


def test_a_clause_resolves_only_in_the_pinned_wording_and_on_its_own_page(insurer):
    insurer.run()
    with toolbox_of(insurer, Step.COVER, pinning=insurer.case().pinning) as (tools, call_log):
        clause = tools.call("read_wording")["HOME-2026"].clauses[0]
        assert call_log.resolves(cite("clause", f"HOME-2026/{clause.id}", page=clause.page))
        assert not call_log.resolves(cite("clause", f"HOME-2026/{clause.id}", page=clause.page + 1))
        assert not call_log.resolves(cite("clause", f"HOME-2025/{clause.id}"))


def test_only_this_claims_documents_at_this_version_can_be_read_and_cited(insurer):
    insurer.lodge(QUOTE)
    version = insurer.case().version
    insurer.add(files={"later.txt": b"A later invoice"})
    documents.open_new_files(insurer.database, insurer.lodge(QUOTE, claim_id="CL-2"))
    mine, later, theirs = (r["id"] for r in insurer.rows("select id from documents order by id"))
    with toolbox_of(insurer, Step.EVIDENCE, version=version) as (tools, call_log):
        assert tools.call("list_documents") == {mine: mine}
        assert not call_log.resolves(cite("document", mine))
        assert "cabinets" in tools.call("read_document", document=mine).pages[0]
        assert call_log.resolves(cite("document", mine, page=1, span=(0, 5)))
        assert not call_log.resolves(cite("document", mine, page=2))
        for document in (later, theirs, 10**30):
            with pytest.raises(Refusal, match="no document"):
                tools.call("read_document", document=document)
            assert not call_log.resolves(cite("document", document))
