"""A run's mail: the server that letters go to, and the IMAP mailbox that customers write to."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from imapclient import IMAPClient  # type: ignore[import-untyped]

from chaos.mail_server import MailServer
from chaos.stories import OUR_ADDRESS
from state.settings.mail import Inbox
from tests import post

_EVERY = 3  # seconds between each worker's looks


@dataclass(frozen=True)
class Mail:
    server: MailServer
    environment: dict[str, str]
    _mailbox: Any

    def arrive(self, email: bytes, at: datetime) -> None:
        self._mailbox.append("INBOX", email, msg_time=at)


@contextmanager
def mail(home: Path) -> Iterator[Mail]:
    (home / "received").mkdir()
    tls, authority = post.certified(home)  # type: ignore[no-untyped-call]
    with ExitStack() as stack:
        server = stack.enter_context(closing(MailServer(home / "received", tls)))
        port = stack.enter_context(post.imap_server(tls))
        client = IMAPClient(post.HOST, port, ssl_context=Inbox(ca_file=authority).tls())
        stack.enter_context(client).login(post.USER, post.PASSWORD)
        both = {"HOST": post.HOST, "CA_FILE": authority}
        login = {"USER": post.USER, "PASSWORD": post.PASSWORD}
        settings = {
            "MAIL": both | {"PORT": server.port, "SENDER": OUR_ADDRESS},
            "INBOX": both | login | {"PORT": port, "EVERY": _EVERY},
        }
        environment = {
            f"CLAIMSDESK_{group}__{name}": str(value)
            for group, values in settings.items()
            for name, value in values.items()
        }
        yield Mail(server, environment, client)
