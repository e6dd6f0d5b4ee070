"""Routes for an event's batch of first letters, and for one action on many claims."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field, create_model

from cases.letters.batches import eligible_letters
from desk.api.acting import MAX_ACTION_MB
from desk.api.remedies import for_the_api
from desk.api.replies import Refused
from desk.api.wire import JSON, Route, json_body, takes
from desk.server.access import ApiHandler, Caller, bearing_token, needing
from insurance.claim import Contact
from insurance.errors import NotFound, Refusal
from insurance.letters.slots import filled
from operations.commands.batches import Approved, ReleaseBatch, approved_batch
from operations.commands.claim import Assign
from operations.commands.command import Command, Fields, Hash
from operations.commands.many import MANY, Selection

router = APIRouter(route_class=Route, tags=["Many claims"])

_Releaser = Annotated[Caller, Depends(needing(ReleaseBatch.right, bearing_token))]


class EligibleLetter(BaseModel):
    claim_id: str
    draft_hash: str
    batch: str
    recipient: Contact
    text: str


class EligibleLetters(BaseModel):
    batch: str = Field(description="The hash of the whole list.")
    letters: list[EligibleLetter]
    left_out: dict[str, int] = Field(description="How many, by the reason.")


class BatchHash(Fields):
    batch: Hash = Field(description="The hash of the whole list, or its start.")


class BatchStanding(BaseModel):
    batch: str
    approved_by: str
    letters: int
    stages: dict[str, int] = Field(description="How many are `approved`, `lapsed`, or in the post.")


class RefusedClaim(Refused):
    claim_id: str


class ManyReport(BaseModel):
    done: list[str]
    unchanged: list[str]
    refused: list[RefusedClaim]
    remaining: list[str] = Field(description="Not tried, for lack of time. Send these again.")


async def _release_body(request: Request, _: _Releaser) -> dict[str, Any]:
    return await json_body(request, MAX_ACTION_MB, "Send only the batch's hash.")


async def _many_body(request: Request, _: ApiHandler) -> dict[str, Any]:
    return await json_body(request, MAX_ACTION_MB, "Name fewer claims.")


@router.get("/events/{code}/letters", operation_id="list_event_letters")
def list_letters(caller: ApiHandler, code: str) -> EligibleLetters:
    """The event's plain first letters, which can be released together."""
    with caller.app.database.connect() as connection:
        batch = eligible_letters(connection, code)
    whole = batch.hash
    letters = [
        EligibleLetter(
            claim_id=each.claim_id,
            draft_hash=each.draft_hash,
            batch=whole,
            recipient=each.recipient,
            text=filled(each.wording, each.values),
        )
        for each in batch.letters
    ]
    left_out = {why.name.lower(): count for why, count in batch.left_out.items()}
    return EligibleLetters(batch=whole, letters=letters, left_out=left_out)


@router.post(
    "/events/{code}/release", operation_id="release_batch", openapi_extra=takes({JSON: BatchHash})
)
def release(
    caller: _Releaser,
    code: str,
    fields: Annotated[dict[str, Any], Depends(_release_body)],
    response: Response,
) -> BatchStanding | None:
    """Approve exactly the listed letters. The answer is 202 and null while that is under way."""
    command = ReleaseBatch.of({"event": code, "batch": BatchHash.of(fields).batch})
    if approved := caller.release(command):
        return _standing(approved)
    response.status_code = 202
    return None


@router.get("/events/{code}/batches/{batch}", operation_id="read_batch")
def read_batch(caller: ApiHandler, code: str, batch: str) -> BatchStanding:
    """How the letters of an approved batch stand."""
    with caller.app.database.connect() as connection:
        if approved := approved_batch(connection, code, BatchHash.of({"batch": batch}).batch):
            return _standing(approved)
    raise NotFound("No such batch has been approved.", "Release it, which is safe to repeat.")


def _standing(approved: Approved) -> BatchStanding:
    return BatchStanding(
        batch=approved.batch,
        approved_by=approved.approved_by,
        letters=len(approved.letters),
        stages=approved.stages,
    )


def _add_many_route(name: str, command: type[Command]) -> None:
    both = create_model(f"{name.capitalize()}Many", __base__=(command, Selection))

    @router.post(
        f"/many/{name}",
        operation_id=f"{name}_many",
        summary=f"{name.capitalize()} on many claims",
        description=command.__doc__,
        openapi_extra=takes({JSON: both}),
    )
    def act(
        caller: ApiHandler, fields: Annotated[dict[str, Any], Depends(_many_body)]
    ) -> ManyReport:
        selection = Selection.of({k: fields.pop(k) for k in Selection.model_fields if k in fields})
        if command is Assign and "login" not in fields:
            raise Refusal("login is missing.", "Give a handler's login, or null for nobody.")
        report = caller.act_on_many(command.of(fields), selection.claim_ids(caller.app))
        refused = [
            RefusedClaim(claim_id=claim_id, cause=why.cause, fix=for_the_api(why).fix)
            for claim_id, why in report.refused.items()
        ]
        return ManyReport(
            done=report.done,
            unchanged=report.unchanged,
            refused=refused,
            remaining=report.remaining,
        )


for _name, _command in MANY.items():
    _add_many_route(_name, _command)
