"""Each agent, with the reasoner that the settings give it. Nothing falls back to another."""

from collections.abc import Callable, Mapping
from functools import partial

from agents.chat.conversation import Conversation
from agents.chat.models import Model, connect
from agents.correspondence import correspondence
from agents.cover import cover
from agents.evidence import evidence
from agents.triage import triage
from insurance.envelope import Envelope
from insurance.vocabulary import Step
from readers.language.model import model_name
from state.reasoning import Reasoning
from state.settings import Settings
from tools.permissions import Toolbox

Agent = Callable[[Toolbox], Envelope]

# Each takes its toolbox and, for the chat reasoner, a conversation.
AGENTS: Mapping[Step, Callable[..., Envelope]] = {
    Step.TRIAGE: triage,
    Step.COVER: cover,
    Step.EVIDENCE: evidence,
    Step.CORRESPONDENCE: correspondence,
}


def agents(settings: Settings) -> dict[Step, Agent]:
    return {step: partial(_as_set, step, settings.reasoning(step)) for step in Step}


def embedded(step: Step, tools: Toolbox) -> Envelope:
    tools.note(reasoner="embedded", model=model_name())
    return AGENTS[step](tools)


def chatting(step: Step, model: Model, tools: Toolbox) -> Envelope:
    chat = Conversation(model, tools)
    envelope = AGENTS[step](tools, chat)
    return envelope.model_copy(
        update={"rationale": f"{envelope.rationale} {chat.rationale}".strip()}
    )


def _as_set(step: Step, reasoning: Reasoning, tools: Toolbox) -> Envelope:
    if reasoning.reasoner == "embedded":
        return embedded(step, tools)
    tools.note(reasoner=reasoning.reasoner, model=reasoning.model, role=reasoning.role_arn)
    return chatting(step, connect(reasoning), tools)
