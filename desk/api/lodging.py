"""Lodging a claim, and adding to it. Sending the same again changes nothing."""

from collections.abc import Iterable
from dataclasses import replace

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from cases import intake
from desk.api.claims import claim_result
from desk.api.replies import Received
from desk.api.sending import Sending, WithAttachments, WithUploads
from desk.api.wire import JSON, MEND, MULTIPART, Route, takes
from desk.server.access import ApiLodger, Caller
from insurance.claim import MAX_TEXT, Claim, Line
from insurance.errors import Outdated, Refusal
from operations.commands.mail import FollowUpWithFiles
from readers.attachments.files import Attachment
from readers.tables.claims import Lodgement, lodgement

router = APIRouter(route_class=Route, tags=["Lodging"])


class ClaimFields(Claim):
    """Spellings that a claim file allows, such as 14/08/2026 or $4,200, are read here too."""

    policy_number: Line


class NewClaim(WithAttachments, ClaimFields):
    """A claim, with its files in base64."""


class NewClaimForm(WithUploads):
    claim: ClaimFields


class Said(BaseModel):
    model_config = ConfigDict(extra="forbid")

    message: str | None = Field(None, max_length=MAX_TEXT, description="What the customer wrote.")


class NewFollowUp(WithAttachments, Said):
    """A message, files in base64, or both."""


class NewFollowUpForm(WithUploads, Said):
    """A message, uploads, or both."""


@router.post(
    "/claims",
    operation_id="lodge",
    status_code=201,
    responses={200: {"model": Received, "description": "It was lodged already."}},
    openapi_extra=takes({JSON: NewClaim, MULTIPART: NewClaimForm}),
)
def lodge(caller: ApiLodger, sent: Sending, response: Response, wait: bool = True) -> Received:
    """Lodge a claim and run it to its first stop. With no `claim_id`, its content gives it one.

    With `wait=false` it is left to a worker, and the answer comes as soon as it is stored.
    """
    fields, files = sent.opened("claim")
    arrived = replace(lodgement(fields, ""), attachments=files)
    lodged, is_new = _lodge(caller, arrived)
    if lodged.refusal and lodged.clashes:
        fix = "Give this one its own id, or send a follow-up."
        raise Outdated(lodged.refusal.cause, fix)
    if wait:
        caller.app.advance(lodged.claim_id)
    if lodged.refusal:
        kept = f"What was sent is kept as {lodged.claim_id}, without its files."
        raise Refusal(lodged.refusal.cause, f"{lodged.refusal.fix} {kept}")
    response.status_code = 201 if is_new else 200
    return _received(caller, lodged.claim_id, files, [*arrived.notes, *filter(None, [lodged.note])])


@router.post(
    "/follow-ups/{claim_id:path}",
    operation_id="add_follow_up",
    openapi_extra=takes({JSON: NewFollowUp, MULTIPART: NewFollowUpForm}),
)
def add_follow_up(caller: ApiLodger, claim_id: str, sent: Sending) -> Received:
    """Add what the customer sent, and reassess. It reopens a closed claim."""
    fields, files = sent.opened()
    try:
        message = Said.model_validate(fields).message
    except ValidationError as error:
        raise Refusal.of(error, MEND) from None
    added = caller.act(FollowUpWithFiles(message=message, files=files), claim_id)
    return _received(caller, claim_id, files, [] if added else ["The claim had all of it already."])


def _lodge(caller: Caller, arrived: Lodgement) -> tuple[intake.Lodged, bool]:
    with caller.app.database.connect() as connection, connection.transaction():
        return intake.lodge_as(connection, arrived, caller.actor, "api")
    return intake.Lodged(intake.claim_id_of(arrived)), False  # the record had it already


def _received(
    caller: Caller, claim_id: str, files: Iterable[Attachment], notes: Iterable[str]
) -> Received:
    unread = (f"{file.name}: {file.problem}" for file in files if file.problem)
    return Received(**dict(claim_result(caller, claim_id)), notes=[*notes, *unread])
