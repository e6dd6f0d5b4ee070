"""Where mail waits: a folder or an IMAP mailbox. Nothing in either is moved, marked or deleted."""

import math
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from time import sleep, time
from typing import Any, Protocol

from insurance.errors import Refusal
from operations.mail import oauth
from readers.attachments.isolation import Unavailable
from readers.attachments.limits import MAX_FILE_MB, MB
from readers.mail.emails import Email, read_email
from readers.tables.rows import MAX_FILE_BYTES
from readers.text import file_content, storable
from state.settings.mail import Inbox

_SUFFIXES = (".eml", ".msg")
_SETTLING = 1.0  # seconds for which a file must have stayed as it is
_NO_ACCESS = "authenticated but not connected"  # Exchange Online, of a mailbox that is not ours
_NOT_THE_MESSAGE = re.compile(rf"{_NO_ACCESS}|AccessTokenExpired|throttled|\bUNAVAILABLE\b", re.I)


@dataclass(frozen=True)
class Fetched:
    name: str
    content: bytes = field(repr=False)
    arrived_at: datetime | None = None  # by the mail server's clock
    saved_at: datetime | None = None  # of a file

    def read(self) -> Email | None:
        return read_email(self.content, self.name, self.arrived_at, self.saved_at)


class Mailbox(Protocol):
    name: str
    host: str | None  # of its server, if it has one

    def listed(self) -> list[str]:
        """A key for each message, which lasts for as long as the message does."""

    def oldest_first(self, keys: list[str]) -> list[str]: ...

    def label(self, key: str) -> str:
        """How a person finds the message."""

    def fetch(self, key: str) -> Fetched:
        """Raises Unavailable if the fault is not the message's."""


class Folder:
    host: str | None = None

    def __init__(self, path: Path) -> None:
        self._path, self._files = path.resolve(), dict[str, Path]()
        self.name = storable(str(self._path))

    def listed(self) -> list[str]:
        """A file that is still being written is left for next time: half of one reads as whole."""
        first = self._look()
        newest = max((written for _, written in first.values()), default=0)
        sleep(min(max(newest + _SETTLING - time(), 0), _SETTLING))
        self._files = {key: path for key, (path, _) in self._look().items() if key in first}
        return list(self._files)

    def oldest_first(self, keys: list[str]) -> list[str]:
        return sorted(keys, key=self._received)

    def label(self, key: str) -> str:
        return storable(self._files[key].name)

    def fetch(self, key: str) -> Fetched:
        path = self._files[key]
        content = file_content(path, MAX_FILE_BYTES)
        saved_at = datetime.fromtimestamp(path.stat().st_mtime, UTC)
        return Fetched(self.label(key), content, saved_at=saved_at)

    def _look(self) -> dict[str, tuple[Path, float]]:
        try:
            paths = sorted(self._path.iterdir())
        except OSError as error:
            raise Refusal(f"{error.strerror}.", "Name a folder of emails.", self.name) from None
        found = {}
        for path in paths:
            if path.suffix.lower() in _SUFFIXES and not path.name.startswith("."):
                with suppress(OSError):  # it has just been moved
                    stat = path.stat()
                    found[f"{path.name!a} {stat.st_size} {stat.st_mtime_ns}"] = path, stat.st_mtime
        return found

    def _received(self, key: str) -> float:
        with suppress(Exception):  # reading it again gives the cause
            if email := self.fetch(key).read():
                return email.received_at.timestamp()
        return math.inf


class Imap:
    """Goes by each message's UID, and not by whether somebody has read it."""

    def __init__(self, inbox: Inbox, client: Any) -> None:
        self._inbox, self._client = inbox, client
        client.normalise_times = False  # or they would lose their zones
        self.host = inbox.host
        self.name = f"{inbox.mailbox} of {inbox.user} on {inbox.host}"

    def listed(self) -> list[str]:
        since = self._inbox.since
        with _talking(self._inbox):
            selected = self._client.select_folder(self._inbox.mailbox, readonly=True)
            uids = self._client.search(["SINCE", since] if since else "ALL")
        return [f"{selected[b'UIDVALIDITY']}:{uid}" for uid in uids]

    def oldest_first(self, keys: list[str]) -> list[str]:
        return sorted(keys, key=_uid)

    def label(self, key: str) -> str:
        return f"message {_uid(key)}.eml"

    def fetch(self, key: str) -> Fetched:
        from imapclient import exceptions  # type: ignore[import-untyped]

        # One byte past the limit: such an email is still lodged, without its files.
        wanted = f"BODY.PEEK[]<0.{MAX_FILE_MB * MB + 1}>"
        with _talking(self._inbox):
            try:
                parts = self._client.fetch([_uid(key)], [wanted, "INTERNALDATE"]).get(_uid(key), {})
            except exceptions.IMAPClientAbortError:
                raise
            except exceptions.IMAPClientError as error:
                if _NOT_THE_MESSAGE.search(str(error)):
                    raise
                cause = f"The server would not hand it over: {error}."
                raise Refusal(cause, "Open it in a mail program.") from None
        content = next((body for name, body in parts.items() if name.startswith(b"BODY[")), None)
        if content is None:
            raise Refusal("It has left the mailbox.", "Put it back if it is for a claim.")
        return Fetched(self.label(key), content, parts.get(b"INTERNALDATE"))


@contextmanager
def imap(inbox: Inbox) -> Iterator[Imap]:
    """A password or token is sent only once the server's certificate has been checked."""
    with ExitStack() as closing:
        with _talking(inbox):
            if inbox.token_url:
                client = oauth.sign_in(inbox, lambda s: _show_token(_connect(inbox, closing), s))
            else:
                client = _connect(inbox, closing)
                client.login(inbox.user, inbox.password and inbox.password.get_secret_value())
        yield Imap(inbox, client)


def _connect(inbox: Inbox, closing: ExitStack) -> Any:
    from imapclient import IMAPClient

    tls, at_once = inbox.tls(), inbox.security == "tls"
    client = IMAPClient(inbox.host, inbox.port, ssl=at_once, ssl_context=tls, timeout=inbox.timeout)
    closing.enter_context(client)
    if not at_once:
        client.starttls(tls)
    return client


def _show_token(client: Any, response: str) -> Any:
    from imapclient import exceptions

    answers = iter([response])  # a second challenge is an error, and takes an empty answer
    try:
        client.sasl_login("XOAUTH2", lambda _: next(answers, ""))
    except exceptions.LoginError as error:
        raise oauth.TokenRefused(str(error)) from None
    return client


@contextmanager
def _talking(inbox: Inbox) -> Iterator[None]:
    from imapclient import exceptions

    fix = "Check the CLAIMSDESK_INBOX__ settings, and run it again. No mail is lost."
    try:
        yield
    except UnicodeEncodeError:  # which would quote the password
        raise Unavailable("An IMAP login must be in ASCII.", fix, str(inbox.host)) from None
    except exceptions.LoginError:
        raise Unavailable("The server refused the login.", fix, str(inbox.host)) from None
    except (OSError, UnicodeError, exceptions.IMAPClientError) as error:
        cause = f"The mailbox cannot be read: {str(error).rstrip('.')}."
        if _NO_ACCESS in cause:
            fix = f"Give the application full access to {inbox.user}, and turn IMAP on for it."
        raise Unavailable(cause, fix, str(inbox.host)) from None


def _uid(key: str) -> int:
    return int(key.partition(":")[2])
