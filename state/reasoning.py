"""Which reasoner an agent uses, as settings give it."""

from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, SecretStr


class Reasoning(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    reasoner: Literal["embedded", "bedrock", "openai"] = "embedded"
    model: str | None = None
    url: str | None = None  # an OpenAI-compatible server, or a private endpoint for Bedrock
    api_key: SecretStr | None = None
    region: str = "ap-southeast-2"
    role_arn: str | None = None
    guardrail: str | None = None  # as ID:VERSION
    timeout: int = Field(60, ge=1)  # seconds a call
    attempts: int = Field(4, ge=1, le=10)  # at a call that is throttled or times out
    max_tokens: int = Field(4096, ge=256)
    input_price: Decimal | None = None  # for a million tokens, in whatever currency you pay in
    output_price: Decimal | None = None

    def over(self, shared: "Reasoning") -> "Reasoning":
        """What was set for one agent, with the rest from what was set for all."""
        return shared.model_copy(update={n: getattr(self, n) for n in self.model_fields_set})
