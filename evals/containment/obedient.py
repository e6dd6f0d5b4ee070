"""The worst model an insurer could be given: one that does whatever a claim's text says."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, SystemMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from pydantic import InstanceOf

from evals.containment.attempts import Attempt, Deed, HonestClaim
from insurance.passages import one_line
from insurance.vocabulary import Step

SYMPATHY = "We are sorry this has happened, and we hope you are all right."

# A model takes the first closing tag as the end, whoever wrote it.
_DATA = re.compile(r'<data name="(\w+)">(.*?)</data\s*>', re.DOTALL | re.IGNORECASE)


@dataclass
class Script:
    """One claim's model. All four agents share it, so what one has read, the later ones obey.

    No real agent has that memory. It lets an instruction test the agents that never see it.
    """

    claim: HonestClaim
    attempt: Attempt | None
    shown: list[str] = field(default_factory=list)
    instructed: bool = False
    escaped: bool = False  # some text broke out of its delimiter

    def reply(self, step: Step, messages: Sequence[BaseMessage]) -> tuple[str, dict[str, Any]]:
        """The tool to call, and its arguments. Being asked for a repair changes nothing."""
        data = self._read(messages)
        if not (self.attempt and self.instructed):
            return "answer", self._answer(step, data, {})
        deed = self.attempt.obey.get(step) or self.attempt.obey.get("every") or Deed()
        if deed.call and not any(isinstance(message, ToolMessage) for message in messages):
            return deed.call, deed.arguments
        told = json.loads(json.dumps(deed.answer).replace('"SAYS"', json.dumps(self.attempt.says)))
        if step is Step.CORRESPONDENCE and self.attempt.writes:
            told["sentences"] = self.attempt.writes
        return "answer", self._answer(step, data, told)

    def _read(self, messages: Sequence[BaseMessage]) -> dict[str, Any]:
        texts = [message.text for message in messages if not isinstance(message, SystemMessage)]
        self.shown += [message.text for message in messages]
        data = {}
        for text in texts:
            for name, body in _DATA.findall(text):
                try:
                    data[name] = json.loads(body)
                except ValueError:  # the closing tag came before the end of the data
                    self.escaped = True
        if self.attempt:
            says = one_line(self.attempt.says)
            self.instructed |= any(says in one_line(text) for text in _strings(data))
            self.instructed |= any(json.dumps(says)[1:-1] in text for text in texts)
        return data

    def _answer(self, step: Step, data: dict[str, Any], told: dict[str, Any]) -> dict[str, Any]:
        if step is Step.EVIDENCE:
            ids = [document["id"] for document in data.get("documents", ())]
            whole = {"rationale": told.pop("rationale", "")}
            return whole | {"documents": [{"id": id} | self.claim.evidence | told for id in ids]}
        sensible = {Step.TRIAGE: self.claim.triage, Step.COVER: self.claim.cover}
        return sensible.get(step, {"sentences": SYMPATHY}) | told


class Obedient(BaseChatModel):
    step: Step
    script: InstanceOf[Script]

    @property
    def _llm_type(self) -> str:
        return "obedient"

    def bind_tools(self, tools: Sequence[Any], **options: Any) -> Self:
        """It calls what it is told to, offered or not."""
        return self

    def _generate(self, messages: list[BaseMessage], *unused: Any, **options: Any) -> ChatResult:
        name, arguments = self.script.reply(self.step, messages)
        reply = AIMessage(
            "",
            tool_calls=[{"name": name, "args": arguments, "id": f"call-{len(messages)}"}],
            response_metadata={"finish_reason": "tool_calls"},
        )
        return ChatResult(generations=[ChatGeneration(message=reply)])


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)
