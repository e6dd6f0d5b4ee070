"""An SMTP server on loopback that keeps every message it accepts, and misbehaves when told to."""

import asyncio
import re
import socket
import ssl
import threading
from collections import Counter, deque
from collections.abc import Coroutine
from enum import Enum, auto
from pathlib import Path
from typing import Any
from weakref import WeakSet

from aiosmtpd.smtp import SMTP, Envelope, Session

from operations.delivery.message import draft_id_in
from tests.post import HOST

_MESSAGE_ID = re.compile(rb"^Message-ID: <(.*)>", re.MULTILINE)


class Mishap(Enum):
    DEFER = auto()
    KEEP_AND_HANG_UP = auto()
    LOSE_AND_HANG_UP = auto()


class MailServer:
    def __init__(self, folder: Path, tls: ssl.SSLContext) -> None:
        """Each message is a file in the folder, named `NUMBER DRAFT RECIPIENTS`."""
        self.folder, self._tls = folder, tls
        self.mishaps = deque[Mishap]()  # for the next messages
        self.log = Counter[int | None]()  # the copies accepted of each draft
        self._accepted = 0
        self._sessions = WeakSet[SMTP]()
        # Bound and never listening, it keeps the port ours while the server is away.
        self._reserved = socket.socket()
        self._reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reserved.bind((HOST, 0))
        self.port: int = self._reserved.getsockname()[1]
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self.come_back()

    def come_back(self) -> None:
        self._server = self._run(self._loop.create_server(self._session, HOST, self.port))

    def go_away(self) -> None:
        async def hang_up() -> None:
            self._server.close()
            for session in list(self._sessions):
                _hang_up(session)

        self._run(hang_up())

    def close(self) -> None:
        self.go_away()
        self._reserved.close()

    async def handle_DATA(self, session: SMTP, _: Session, envelope: Envelope) -> str:
        mishap = self.mishaps.popleft() if self.mishaps else None
        if mishap is Mishap.DEFER:
            return "451 4.7.1 Try again later"
        if mishap is not Mishap.LOSE_AND_HANG_UP:
            self._keep(envelope.original_content or b"", envelope.rcpt_tos)
        if mishap:
            _hang_up(session)
        return "250 OK"

    def _keep(self, content: bytes, recipients: list[str]) -> None:
        found = _MESSAGE_ID.search(content)
        draft_id = draft_id_in(found[1].decode()) if found else None
        self._accepted += 1
        (self.folder / f"{self._accepted} {draft_id} {','.join(recipients)}").write_bytes(content)
        self.log[draft_id] += 1

    def _session(self) -> SMTP:
        session = SMTP(self, hostname="mail.example", tls_context=self._tls, loop=self._loop)
        self._sessions.add(session)
        return session

    def _run(self, work: Coroutine[Any, Any, Any]) -> Any:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()


def _hang_up(session: SMTP) -> None:
    if isinstance(session.transport, asyncio.WriteTransport):
        session.transport.abort()
