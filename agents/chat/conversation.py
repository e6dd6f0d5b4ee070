"""The bounded tool loop that all four agents share."""

import hashlib
import json
import time
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel, Field, ValidationError, field_validator

from agents.chat.data import delimited
from agents.chat.models import Model
from insurance.errors import Refusal
from tools.permissions import Toolbox

MAX_CALLS = 5  # to the model, in one step, the repair included
MAX_TOOL_CALLS = 20  # in one reply

# Any other reason to stop (length, a guardrail, a filter, a refusal) leaves an answer that may
# still parse, and must not be believed.
_FINISHED = {"tool_use", "end_turn", "tool_calls", "stop"}


class Answer(BaseModel):
    """Give your answer. Call this once, by itself."""

    rationale: str = Field("", description="A sentence or two for the claims handler.")

    @field_validator("*", mode="before")
    @classmethod
    def _unpacked(cls, value: object) -> object:
        """Models sometimes send a list or an object as a string of JSON."""
        if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
            return json.loads(value)
        return value


A = TypeVar("A", bound=Answer)
T = TypeVar("T")


class Conversation:
    """One step's dealings with a model."""

    def __init__(self, model: Model, tools: Toolbox) -> None:
        self._model, self._tools = model, tools
        self._spent = {"model_calls": 0, "input_tokens": 0, "output_tokens": 0, "model_ms": 0}
        self.rationale = ""
        self._account()

    def ask(
        self, prompt: str, shown: Mapping[str, object], form: type[A], accept: Callable[[A], T]
    ) -> T:
        """`accept` checks an answer, or raises Refusal. A bad one gets one repair, and no more.

        What the agent always reads is `shown` at the outset, which saves a call.
        """
        instructions, version = _prompt(prompt)
        self._tools.note(prompt=version)
        opening = "\n\n".join(delimited(name, value) for name, value in shown.items())
        messages: list[BaseMessage] = [SystemMessage(instructions), HumanMessage(opening)]
        repaired = False
        for _ in range(MAX_CALLS):
            reply = self._call(messages, form)
            try:
                _require_whole(reply)
                if answers := [call for call in reply.tool_calls if call["name"] == "answer"]:
                    answer = _parse(form, answers[0]["args"])
                    self.rationale = answer.rationale[:2000]
                    return accept(answer)
                messages += self._use_tools(reply)
            except Refusal as fault:
                if repaired:
                    cause = f"The model's answer was unusable twice: {fault.cause}"
                    raise Refusal(cause, "Retry the claim, or decide it.") from None
                repaired = True
                # The bad reply is not sent back: a blank or half-finished one would be rejected.
                messages.append(HumanMessage(_REPAIR + delimited("fault", str(fault))))
        raise Refusal(f"The model gave no answer in {MAX_CALLS} calls.", "Retry the claim.")

    def _call(self, messages: list[BaseMessage], form: type[Answer]) -> AIMessage:
        offered: list[Any] = [*self._tools.tools.values(), _answer_tool(form)]
        choice = "any" if self._model.must_call_a_tool else None
        started = time.monotonic()
        self._spent["model_calls"] += 1
        try:
            # With no callbacks, the customer's words reach no trace and no client's stream.
            bound = self._model.client.bind_tools(offered, tool_choice=choice)
            reply = bound.invoke(messages, {"callbacks": []})
            if usage := reply.usage_metadata:
                self._spent["input_tokens"] += usage["input_tokens"]
                self._spent["output_tokens"] += usage["output_tokens"]
            return reply
        finally:
            self._spent["model_ms"] += round(1000 * (time.monotonic() - started))
            self._account()

    def _use_tools(self, reply: AIMessage) -> list[BaseMessage]:
        results = [
            ToolMessage(
                delimited(call["name"], self._tools.call(call["name"], **call["args"])),
                tool_call_id=call["id"],
            )
            for call in reply.tool_calls
        ]
        return [AIMessage("", tool_calls=reply.tool_calls), *results]

    def _account(self) -> None:
        spent, reasoning, cost = self._spent, self._model.reasoning, None
        if reasoning.input_price is not None and reasoning.output_price is not None:
            cost = spent["input_tokens"] * reasoning.input_price
            cost = (cost + spent["output_tokens"] * reasoning.output_price) / Decimal(10**6)
        self._tools.note(reasoner=reasoning.reasoner, model=self._model.name, cost=cost, **spent)


_REPAIR = "Your last answer could not be used, for this reason. Call `answer` again, in full.\n"


def _require_whole(reply: AIMessage) -> None:
    stop = reply.response_metadata.get("stopReason") or reply.response_metadata.get("finish_reason")
    if stop not in _FINISHED:
        raise Refusal(f"It stopped early ({stop}).", "Be brief.")
    if reply.invalid_tool_calls or not 0 < len(reply.tool_calls) <= MAX_TOOL_CALLS:
        raise Refusal("It was not a well-formed tool call.", "Reply only by calling a tool.")
    if len(reply.tool_calls) > 1 and any(call["name"] == "answer" for call in reply.tool_calls):
        raise Refusal("It called `answer` along with something else.", "Call it once, by itself.")


def _parse(form: type[A], arguments: Mapping[str, Any]) -> A:
    try:
        return form.model_validate(arguments)
    except ValidationError as error:
        raise Refusal.of(error, "Keep to the schema.") from None


@cache
def _answer_tool(form: type[Answer]) -> dict[str, Any]:
    tool = convert_to_openai_tool(form)
    tool["function"] |= {"name": "answer", "description": Answer.__doc__}
    return tool


@cache
def _prompt(name: str) -> tuple[str, str]:
    """Its text, and a version that changes whenever the text does."""
    folder = files("agents.chat") / "prompts"
    text = "\n".join((folder / f"{part}.md").read_text("utf-8") for part in ("shared", name))
    return text, f"{name}@{hashlib.sha256(text.encode()).hexdigest()[:10]}"
