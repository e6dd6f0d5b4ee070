"""Routes that declare and amend an event. They answer before any draft is redone."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request

from desk.api.acting import MAX_ACTION_MB
from desk.api.wire import JSON, Route, json_body, takes
from desk.server.access import Caller, bearing_token, needing
from operations.commands.declaring import AmendEvent, Declared, DeclareEvent, EventCommand, declare

router = APIRouter(route_class=Route, tags=["Events"])

Entitled = Annotated[Caller, Depends(needing(EventCommand.right, bearing_token))]


async def _body(request: Request, _: Entitled) -> dict[str, Any]:
    return await json_body(request, MAX_ACTION_MB, "Give the postcodes as ranges.")


Sent = Annotated[dict[str, Any], Depends(_body)]


@router.post("/events", operation_id="declare_event", openapi_extra=takes({JSON: DeclareEvent}))
def declare_event(caller: Entitled, fields: Sent) -> Declared:
    """Declare an event, which matching claims join. Sending the same again changes nothing."""
    return declare(DeclareEvent.of(fields), caller.actor, caller.app)


@router.post(
    "/event-amendments", operation_id="amend_event", openapi_extra=takes({JSON: AmendEvent})
)
def amend_event(caller: Entitled, fields: Sent) -> Declared:
    """Amend an event. Perils and postcodes are added, and whatever is not sent stays as it is."""
    return declare(AmendEvent.of(fields), caller.actor, caller.app)
