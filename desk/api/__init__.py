"""The JSON API. It takes a token and never a cookie, and reads no body until it knows the token."""

from fastapi import APIRouter

from desk.api import acting, batches, declaring, events, lodging, mail, reading, reports, suppliers
from desk.api.replies import Refused

router = APIRouter(
    prefix="/api",
    responses={
        "4XX": {"model": Refused, "description": "Refused, with the cause and the fix."},
    },
)
for part in (lodging, reading, acting, batches, mail, reports, suppliers, events, declaring):
    router.include_router(part.router)
