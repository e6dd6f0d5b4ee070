"""Why a model could not be used, in words for whoever operates the product."""

from insurance.errors import Refusal


class ModelFailure(Refusal):
    """Code wrote every word of it, so it is fit for the decision record and for logs."""


_CREDENTIALS = (
    "The model service did not accept the credentials, or there are none.",
    "Renew the host's AWS credentials, or set the agent's api_key.",
)
_ROLE = (
    "The agent's IAM role could not be assumed.",
    "Check its role_arn, the host's credentials and policy, and the role's trust policy.",
)
_ACCESS = (
    "Access to the model was denied.",
    "Allow the model in the agent's IAM policy or key, and enable it for the account.",
)
_THROTTLED = (
    "The model service throttled every attempt.",
    "Raise the quota, or run fewer claims at once.",
)
_SLOW = ("The model did not answer in time.", "Raise the agent's timeout, or try again later.")
_AWAY = ("The model service could not be reached.", "Check the agent's url, region and network.")
_UNKNOWN_MODEL = ("The service has no such model.", "Check the agent's model, region and url.")
_TOO_LONG = ("The claim is too long for the model.", "Use a model with a larger context.")
_REJECTED = (
    "The model service rejected the request.",
    "Check the agent's model, max_tokens and guardrail, and that the model can call tools.",
)
_BROKEN = ("The model service is failing.", "Try again later, or use the embedded reasoner.")

# By an AWS error code or an exception's class, so that neither client library need be imported.
_BY_NAME = {
    "ContextOverflowError": _TOO_LONG,
    **dict.fromkeys(("Throttling", "ThrottlingException"), _THROTTLED),
    **dict.fromkeys(("ReadTimeoutError", "APITimeoutError"), _SLOW),
    **dict.fromkeys(("ConnectionError", "HTTPClientError", "APIConnectionError"), _AWAY),
    **dict.fromkeys(
        (
            *("NoCredentialsError", "PartialCredentialsError", "CredentialRetrievalError"),
            *("ProfileNotFound", "SSOError", "TokenRetrievalError", "InvalidClientTokenId"),
            *("ExpiredToken", "ExpiredTokenException"),
            *("UnrecognizedClientException", "InvalidSignatureException"),
        ),
        _CREDENTIALS,
    ),
}
_BY_STATUS = {401: _CREDENTIALS, 403: _ACCESS, 404: _UNKNOWN_MODEL, 408: _SLOW, 429: _THROTTLED}


def diagnosed(error: Exception) -> ModelFailure:
    """The service's own message is left out, because it may repeat the request."""
    response = getattr(error, "response", None)
    aws = response if isinstance(response, dict) else {}
    status = aws.get("ResponseMetadata", {}).get("HTTPStatusCode", getattr(error, "status_code", 0))
    names = [aws.get("Error", {}).get("Code"), *(kind.__name__ for kind in type(error).__mro__)]
    if known := next((_BY_NAME[name] for name in names if name in _BY_NAME), None):
        cause, fix = known
    elif getattr(error, "operation_name", None) == "AssumeRole":
        cause, fix = _ROLE
    elif status:
        cause, fix = _BY_STATUS.get(status, _REJECTED if status in (400, 413, 422) else _BROKEN)
    else:
        cause, fix = "The model's client failed.", "Check the agent's settings and url."
    seen = f"{type(error).__name__}, HTTP {status}" if status else type(error).__name__
    return ModelFailure(f"{cause.removesuffix('.')} ({seen}).", f"{fix} Then retry the claim.")
