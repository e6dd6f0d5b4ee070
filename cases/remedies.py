"""A refusal's remedy, as the command or option that carries it out."""

from collections.abc import Iterator
from contextlib import contextmanager

from insurance.errors import Refusal, Remedy

_REMEDIES = {
    Remedy.SEE_CLAIM: "See `claimsdesk show {claim}`.",
    Remedy.SEE_DRAFT: "See the current one with `claimsdesk show {claim}`.",
    Remedy.SEE_ITEMS: "See its items with `claimsdesk show {claim}`.",
    Remedy.SEE_EMAILS: "See `claimsdesk emails {claim}`.",
    Remedy.SEE_PROPOSALS: "See the open ones with `claimsdesk proposals`.",
    Remedy.NAME_CLAUSE: "Name it with --clause.",
    Remedy.NAME_ITEMS: "Decide that, or use --item for each part that is not covered.",
    Remedy.GIVE_ADDRESS: "Give --email or --address.",
    Remedy.CONFIRM_SAFE_CHANNEL: "Confirm a safe channel with"
    " `claimsdesk safe-contact {claim} --email EMAIL --as NAME --reason TEXT`.",
    Remedy.CONFIRM_RECIPIENT: "Do so with `claimsdesk safe-contact {claim} --as NAME`.",
    Remedy.CONFIRM_SENDER: "Say who wrote with"
    " `claimsdesk confirm-sender {claim} WHO --policy NUMBER --as NAME --reason TEXT`.",
    Remedy.CHOOSE_CHANNEL: "Give a new --email or --address, or --keep-address if it is safe.",
    Remedy.SAY_HOW_SAFE: "Ask the customer where it is safe to write, and say how you confirmed it"
    " with --reason.",
    Remedy.RESUME: "Bring it up to date with `claimsdesk resume {claim}`.",
}


def for_the_command_line(refusal: Refusal, claim: str = "CLAIM") -> Refusal:
    return refusal.worded({each: words.format(claim=claim) for each, words in _REMEDIES.items()})


@contextmanager
def about(claim: str) -> Iterator[None]:
    """A command that a refusal suggests will name this claim."""
    try:
        yield
    except Refusal as refusal:
        raise for_the_command_line(refusal, claim) from None
