"""The one app that `claimsdesk serve` runs and `langgraph dev` mounts."""

from pathlib import Path
from urllib.parse import urlencode

import psycopg
from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from desk import api
from desk.api.remedies import for_the_api
from desk.pages import (
    declaring,
    event_letters,
    files,
    lodge,
    mail,
    many,
    overview,
    reports,
    sign_on,
    signin,
)
from desk.pages.claim import page as claim
from desk.pages.events import page as events
from desk.pages.queue import page as queue
from desk.pages.record import page as record
from desk.pages.rendering import page, see, status_of
from desk.pages.wordings import published as wordings
from desk.server.guard import Guard
from desk.server.parameters import refuse_unknown
from insurance.errors import Refusal
from operations.app import App


def create_app(app: App) -> FastAPI:
    # FastAPI's own pages for the schema load scripts from a CDN, so they are off.
    web = FastAPI(
        title="Claimsdesk",
        version="1",
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    web.state.app = app
    strict = [Depends(refuse_unknown)]
    web.include_router(api.router, dependencies=strict)
    signed_in = (queue, events, claim, files, record, lodge, mail, wordings, overview, reports)
    for pages in (signin, sign_on, declaring, event_letters, many, *signed_in):
        web.include_router(pages.router, dependencies=strict, include_in_schema=False)
    web.mount("/desk/static", StaticFiles(directory=Path(__file__).parents[1] / "pages" / "static"))
    web.add_middleware(Guard)
    web.add_exception_handler(Refusal, _refused)
    web.add_exception_handler(psycopg.OperationalError, _unreachable)
    return web


def _unreachable(request: Request, _: Exception) -> Response:
    refusal = Refusal("The database cannot be reached.", "Send the same again in a moment.")
    response = _refused(request, refusal)
    response.status_code, response.headers["retry-after"] = 503, "5"
    return response


def _refused(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    status = status_of(refusal)
    if request.url.path.startswith("/api"):
        challenge = {"www-authenticate": "Bearer"} if status == 401 else None
        refusal = for_the_api(refusal)
        return JSONResponse({"cause": refusal.cause, "fix": refusal.fix}, status, challenge)
    if status == 401 and request.method == "GET":
        then = f"{request.url.path}?{request.url.query}".rstrip("?")
        return see(f"/desk/sign-in?{urlencode({'then': then})}")
    return page("refused.html", None, status, refusal=refusal, signed_out=status == 401)
