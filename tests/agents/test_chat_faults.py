"""The real clients, against a service that fails in each way that a real one does."""

import logging
import time
from functools import partial

import pytest

from agents.chat.conversation import MAX_CALLS
from agents.chat.models import connect
from agents.reasoners import chatting as agent
from graph.attempt import attempt
from insurance.vocabulary import Step
from state.db.access_tokens import Scope
from tests.agents.answers import CABINETS, CAUSE, TRIAGE
from tests.agents.service import SILENCE, Error, Reply
from tests.insurer import BURST_HOSE

MARKER = "Zqxmarker"
both = pytest.mark.parametrize("reasoner", ["bedrock", "openai"])

BAD_ANSWERS = [
    (Reply(TRIAGE, stop="max_tokens"), "cut short"),
    (Reply(TRIAGE, tokens=4096), "cut short"),
    (Reply(TRIAGE, stop="refusal"), "refused"),
    (Reply(text="I would rather not.", stop="end_turn"), "well-formed"),
    (Reply(TRIAGE, stop="guardrail_intervened"), "stopped it"),
    (Reply(text="", stop="content_filtered"), "filter"),
    (Reply(TRIAGE, stop="malformed_tool_use"), "well-formed"),
    (Reply(TRIAGE, stop="a_new_reason"), "did not finish"),
    (Reply([MARKER]), "well-formed"),
    (Reply({}, tool=MARKER), "does not have"),
    (Reply({"document": 1}, tool="read_document"), "does not have"),
    (Reply({"name": MARKER}, tool="read_account"), "read_account was refused"),
    ({"cause": CAUSE | {"words": f"{MARKER} lit a fire"}}, "not in the account"),
    (TRIAGE | {"things": '[{"kind": "buil'}, "schema"),
    (TRIAGE | {MARKER: []}, "schema"),
    (TRIAGE | {"facts": [{"name": MARKER, "value": 1, "certain": 1, "words": "hose"}]}, "list"),
]


@pytest.fixture
def triage(insurer, service, reasoning):
    """Runs triage against a script. Gives the outcome, and how many requests it made."""
    case = insurer.case(insurer.lodge(description=f"{BURST_HOSE['description']} {MARKER} saw it."))
    scope = Scope(claim_id=case.id, version=case.version, zone=case.zone, product=case.product)

    def triage(reasoner, *script, **settings):
        service.scripts["triage"], service.requests["triage"] = list(script), []
        model = connect(reasoning(reasoner, **settings))
        outcome = attempt(insurer.database, Step.TRIAGE, partial(agent, Step.TRIAGE, model), scope)
        return outcome, len(service.requests["triage"])

    return triage


@pytest.fixture
def waits(monkeypatch):
    """The pauses between attempts, which are not sat through."""
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    return waits


def assert_failed(outcome, told):
    assert told in outcome.failure
    assert MARKER not in f"{outcome.failure} {outcome.fault} {outcome.envelope.rationale}"
    assert (outcome.envelope.findings, outcome.envelope.proposals) == ((), ())


@both
def test_a_bad_answer_gets_one_repair_and_then_the_step_fails(triage, reasoner):
    sound, _ = triage(reasoner, TRIAGE)
    for bad, told in BAD_ANSWERS:
        repaired, requests = triage(reasoner, bad, TRIAGE)
        assert (repaired.failure, requests) == (None, 2), bad
        assert repaired.envelope.findings == sound.envelope.findings
        failed, requests = triage(reasoner, bad, bad, TRIAGE)
        assert requests == 2, bad
        assert_failed(failed, told)


@both
def test_a_list_sent_as_a_string_of_json_is_read_as_the_list(triage, reasoner):
    things = '[{"kind": "building", "words": "kitchen cabinets", "certain": true}]'
    cause = CAUSE | {"other_readings": "[]"}
    sent = {"cause": cause, "things": things, "flags": None, "rationale": "[1] A hose."}
    outcome, requests = triage(reasoner, sent)
    assert (outcome.digest, requests) == (triage(reasoner, TRIAGE)[0].digest, 1)


@pytest.mark.parametrize(
    ("reasoner", "model"),
    [
        ("openai", "local"),
        ("bedrock", "au.anthropic.claude-sonnet-4-6"),
        ("bedrock", "au.anthropic.claude-opus-4-7"),  # no temperature
        ("bedrock", "au.anthropic.claude-sonnet-5-5"),  # thinks, and cannot be forced
        ("bedrock", "apac.amazon.nova-pro-v1:0"),
    ],
)
def test_a_repair_after_a_tool_call_is_a_request_the_service_accepts(triage, reasoner, model):
    miscited = TRIAGE | {"things": [CABINETS | {"words": "the piano"}]}
    script = Reply({}, tool="read_product"), miscited, Reply({}, tool="read_account"), TRIAGE
    outcome, requests = triage(reasoner, *script, model=model)
    assert (outcome.failure, requests) == (None, 4)


@both
def test_a_model_that_never_answers_is_stopped(triage, reasoner):
    outcome, requests = triage(reasoner, Reply({}, tool="read_account"))
    assert requests == MAX_CALLS
    assert_failed(outcome, "no answer")


@both
def test_throttling_and_outages_are_retried_after_a_pause(triage, reasoner, waits):
    for error, told in [
        (Error(429, "ThrottlingException"), "quota"),
        (Error(408, "ModelTimeoutException"), "timeout"),
        (Error(503, "ServiceUnavailableException"), "failing"),
    ]:
        waits.clear()
        outcome, requests = triage(reasoner, error, error, error, TRIAGE)
        assert (outcome.failure, requests, len(waits)) == (None, 4, 3), error
        assert all(wait > 0 for wait in waits)
        outcome, requests = triage(reasoner, error)
        assert (requests, outcome.outage) == (4, True)
        assert_failed(outcome, told)


def test_a_fault_that_bedrock_puts_down_to_the_model_gets_one_repair(triage):
    garbled = Error(424, "ModelErrorException")
    outcome, requests = triage("bedrock", garbled, TRIAGE)
    assert (outcome.failure, requests) == (None, 2)
    assert_failed(triage("bedrock", garbled, garbled, TRIAGE)[0], "well-formed")


@both
def test_a_silent_service_is_an_outage_and_holds_the_claim_for_one_timeout(triage, reasoner):
    outcome, requests = triage(reasoner, SILENCE, TRIAGE, timeout=1)
    assert (outcome.outage, requests) == (True, 1)
    assert_failed(outcome, "Raise the agent's timeout")


@both
def test_a_failure_says_what_to_mend_and_not_what_the_customer_said(triage, reasoner, caplog):
    caplog.set_level(logging.DEBUG)
    unsigned = 403 if reasoner == "bedrock" else 401
    for error, told in [
        (Error(unsigned, "UnrecognizedClientException"), "credentials"),
        (Error(403, "AccessDeniedException"), "IAM policy"),
        (Error(404, "ResourceNotFoundException"), "no such model"),
        (Error(400, "ValidationException"), "rejected"),
    ]:
        outcome, requests = triage(reasoner, error, TRIAGE)
        assert (requests, outcome.outage) == (1, False), error
        assert_failed(outcome, told)
        assert told in caplog.text
    assert MARKER not in caplog.text


@both
def test_a_context_overflow_is_named_in_any_servers_words(triage, reasoner):
    for status, said in [
        (400, "Input is too long for requested model."),
        (400, "This model's maximum context length is 4096 tokens. However, you requested 5000."),
        (400, "The decoder prompt (length 5000) is longer than the maximum model length of 4096."),
        (400, "the request exceeds the available context size, try increasing it"),
        (500, "Context size has been exceeded."),
        (400, "the input length exceeds the context length"),
        (400, "The number of tokens to keep from the prompt is greater than the context length"),
        (400, "input length and `max_tokens` exceed context limit: 199000 + 4096 > 200000"),
        (400, "The input token count (5000) exceeds the maximum number of tokens allowed (4096)."),
        (422, "`inputs` tokens + `max_new_tokens` must be <= 4096."),
    ]:
        outcome, requests = triage(reasoner, Error(status, "ValidationException", said), TRIAGE)
        assert (requests, outcome.outage) == (1, False), said
        assert_failed(outcome, "too long for the model's context")
    busy = Error(429, "ThrottlingException", "Too many tokens, please wait before trying again.")
    assert_failed(triage(reasoner, busy, attempts=1)[0], "quota")


@both
@pytest.mark.parametrize(
    "said",
    [
        "The model returned the following errors: `temperature` is deprecated for this model.",
        "Unsupported value: 'temperature' does not support 0 with this model.",
        "This model doesn't support the temperature field.",
        "invalid temperature: only 1 is allowed for this model",
    ],
)
def test_a_model_that_refuses_a_temperature_is_sent_one_only_once(triage, service, reasoner, said):
    service.refuses = {"temperature": said}
    assert [triage(reasoner, TRIAGE, attempts=1)[0].failure for _ in range(2)] == [None, None]
    assert service.requests["refused"] == ["temperature"]


def test_the_limit_is_sent_as_max_tokens_unless_the_server_refuses_that(triage, service):
    def sent():
        assert triage("openai", TRIAGE)[0].failure is None
        body = service.requests["triage"][0].body
        return [body.get(name) for name in ("max_tokens", "max_completion_tokens", "temperature")]

    assert sent() == [4096, None, 0]
    service.refuses = {"max_tokens": "Unsupported parameter: 'max_tokens' is not supported."}
    assert sent() == [None, 4096, 0]
    service.refuses["temperature"] = "Unsupported parameter: 'temperature'"
    assert sent() == sent() == [None, 4096, None]
    assert service.requests["refused"] == ["max_tokens", "temperature"]


def test_a_prompt_that_the_server_cut_fails_the_step(triage, service):
    counts = []
    service.count = lambda tokens: counts.append(tokens) or tokens
    assert triage("openai", TRIAGE)[0].failure is None
    slightly = (counts[0] - 4) // 512 * 512
    for limit in (333, slightly, slightly - 1, slightly + 2):
        service.count = partial(min, limit)
        outcome, requests = triage("openai", TRIAGE)
        assert (requests, outcome.outage) == (1, False)
        assert_failed(outcome, f"read only {limit} tokens")


def test_a_message_dropped_from_a_later_call_fails_the_step(triage, service):
    counts = iter([3300, 3200])
    service.count = lambda _: next(counts)
    assert_failed(triage("openai", Reply({}, tool="read_account"), TRIAGE)[0], "read only 3200")


def test_a_low_round_or_missing_count_is_not_taken_for_a_cut(triage, service):
    counts = iter([4096, 4113])
    for count in (lambda tokens: tokens * 2 // 3, lambda _: next(counts), lambda _: 0):
        service.count = count
        assert triage("openai", TRIAGE)[0].failure is None


def test_a_role_that_cannot_be_assumed_is_not_replaced_by_the_hosts_own(triage, service):
    service.trusts = False
    outcome, requests = triage("bedrock", TRIAGE, role_arn="arn:aws:iam::111122223333:role/triage")
    assert requests == 0
    assert_failed(outcome, "trust policy")
