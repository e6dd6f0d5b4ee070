"""The chat models: Amazon Bedrock, or any OpenAI-compatible server."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from langchain_core.language_models import BaseChatModel

from insurance.errors import Refusal
from state.reasoning import Reasoning

# An `au.` inference profile keeps requests within Australia.
DEFAULT_BEDROCK_MODEL = "au.anthropic.claude-sonnet-4-5-20250929-v1:0"


@dataclass(frozen=True)
class Model:
    client: BaseChatModel
    name: str
    reasoning: Reasoning
    must_call_a_tool: bool = True  # some models cannot be made to


@cache
def connect(reasoning: Reasoning) -> Model:
    return _bedrock(reasoning) if reasoning.reasoner == "bedrock" else _openai(reasoning)


def _bedrock(reasoning: Reasoning) -> Model:
    from botocore.config import Config
    from langchain_aws import ChatBedrockConverse

    name, session = reasoning.model or DEFAULT_BEDROCK_MODEL, aws_session(reasoning)
    config = Config(
        retries={"mode": "standard", "total_max_attempts": reasoning.attempts},
        connect_timeout=min(reasoning.timeout, 10),
        read_timeout=reasoning.timeout,
    )
    guardrail, _, version = (reasoning.guardrail or "").rpartition(":")
    client = ChatBedrockConverse(
        model_id=name,
        region_name=reasoning.region,
        client=session.client("bedrock-runtime", endpoint_url=reasoning.url, config=config),
        bedrock_client=session.client("bedrock", config=config),
        max_tokens=reasoning.max_tokens,
        guardrail_config={"guardrailIdentifier": guardrail, "guardrailVersion": version}
        if guardrail
        else None,
        disable_streaming=True,
    )
    if (client.profile or {}).get("temperature"):
        client.temperature = 0
    return Model(client, name, reasoning, "any" in (client.supports_tool_choice_values or ()))


def aws_session(reasoning: Reasoning) -> Any:
    """With a role, its credentials are fetched on first use and renewed before they expire."""
    import boto3
    from botocore.credentials import AssumeRoleCredentialFetcher, DeferredRefreshableCredentials

    own = boto3.Session(region_name=reasoning.region)
    if not reasoning.role_arn:
        return own
    fetcher = AssumeRoleCredentialFetcher(
        own.client, own.get_credentials(), reasoning.role_arn, {"RoleSessionName": "claimsdesk"}
    )
    assumed = boto3.Session(region_name=reasoning.region)
    # botocore offers no public way to give a session credentials that refresh.
    assumed._session._credentials = DeferredRefreshableCredentials(
        fetcher.fetch_credentials, "assume-role"
    )
    return assumed


def _openai(reasoning: Reasoning) -> Model:
    from langchain_openai import ChatOpenAI
    from pydantic import SecretStr

    if not (reasoning.url and reasoning.model):
        raise Refusal(
            "An OpenAI-compatible reasoner has no default server.", "Set its url and model."
        )
    client = ChatOpenAI(
        model=reasoning.model,
        base_url=reasoning.url,
        api_key=reasoning.api_key or SecretStr("none"),
        timeout=reasoning.timeout,
        max_retries=reasoning.attempts - 1,
        max_completion_tokens=reasoning.max_tokens,
        disable_streaming=True,
    )
    return Model(client, reasoning.model, reasoning)
