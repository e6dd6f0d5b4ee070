"""The desk as a server of its own."""

import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import uvicorn
from fastapi.concurrency import contextmanager_in_threadpool

from desk import rounds
from desk.office import Office
from desk.web.app import create_app
from desk.web.pages import see
from insurance.errors import Refusal


def serve(office: Office, listener: socket.socket, ready: Callable[[], object]) -> None:
    """Until it is interrupted. It keeps no access log, since a search puts a name in an address."""

    @asynccontextmanager
    async def with_rounds(_: object) -> AsyncIterator[None]:
        async with contextmanager_in_threadpool(rounds.running(office)):
            ready()
            yield

    app = create_app(office)
    app.router.lifespan_context = with_rounds
    # Not in the app itself, because under `langgraph dev` the root is that server's.
    app.add_route("/", lambda _: see("/desk/"), include_in_schema=False)
    config = uvicorn.Config(
        app,
        access_log=False,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=10,
    )
    logging.getLogger("uvicorn.error").addFilter(_without_messages)
    uvicorn.Server(config).run([listener])


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, UnicodeError, TypeError) as error:
        why = str(getattr(error, "strerror", None) or error).split(" (")[0]
        cause = f"Port {port} of {host} cannot be used: {why}."
        raise Refusal(cause, "Choose another --port or --host.") from None


def _without_messages(record: logging.LogRecord) -> bool:
    if record.exc_info and (fault := record.exc_info[1]):
        rounds.log_fault("A request", fault)
        return False
    return True
