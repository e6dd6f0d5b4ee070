"""Real mail servers on loopback, under a certificate authority of the tests' own."""

import asyncio
import socket
import ssl
import threading
from argparse import ArgumentParser
from base64 import b64encode
from contextlib import contextmanager
from email import message_from_bytes, policy

import pypdfium2
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import SMTP, AuthResult

HOST, USER, PASSWORD = "127.0.0.1", "claims", "a test password"


def certified(folder, name=HOST):
    """A server's TLS context, and the file of the authority that vouches for it."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(name).configure_cert(context)
    authority.cert_pem.write_to_path(folder / "ca.pem")
    return context, folder / "ca.pem"


def parsed(content):
    return message_from_bytes(content, policy=policy.default)


def words_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return " ".join(" ".join(p.get_textpage().get_text_range() for p in document).split())


class Smtp:
    """Takes every message, unless told how to answer. `after_taking` runs before it says so."""

    def __init__(self):
        self.taken, self.logins = [], 0
        self.to_sender = self.to_recipient = self.to_message = self.after_taking = None
        self.to_address = {}  # an answer for one recipient
        self.before = {}  # what to await before answering RCPT or DATA
        self.tokens = None  # the token server whose tokens it takes

    def authenticate(self, server, session, envelope, mechanism, given):
        self.logins += 1
        right = (given.login.decode(), given.password.decode()) == (USER, PASSWORD)
        return AuthResult(success=right, handled=False)

    async def auth_XOAUTH2(self, server, arguments):
        response = await server.challenge_auth("")
        if accepted := bool(self.tokens and self.tokens.accepts(response)):
            return AuthResult(success=accepted)
        await server.push("334 " + b64encode(b'{"status":"401"}').decode())
        assert await server._reader.readline() == b"\r\n"
        echo = b64encode(response).decode()[:200]
        return AuthResult(success=False, handled=False, message=f"535 5.7.3 Unsuccessful {echo}")

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return self.to_sender or "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        if wait := self.before.pop("RCPT", None):
            await wait()
        envelope.rcpt_tos.append(address)
        return self.to_address.get(address) or self.to_recipient or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.to_message:
            return self.to_message
        self.taken.append(envelope)
        if self.after_taking:
            await self.after_taking(server)
        return "250 OK"


class _Session(SMTP):
    line_length_limit = 12288  # for a token. A command is still held to 512.

    async def smtp_DATA(self, argument):
        if wait := self.event_handler.before.pop("DATA", None):
            await wait()
        await super().smtp_DATA(argument)


class _Controller(Controller):
    def factory(self):
        return _Session(self.handler, **self.SMTP_kwargs)


@contextmanager
def smtp_server(context, security="starttls"):
    """With no context, it offers no TLS and would take a password in the clear."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    server = Smtp()
    tls = {"ssl_context" if security == "tls" else "tls_context": context}
    controller = _Controller(
        server,
        HOST,
        port,
        server_hostname="mail.example",
        authenticator=server.authenticate,
        auth_require_tls=False,
        **tls,
    )
    controller.start()
    server.port = port
    try:
        yield server
    finally:
        controller.stop()


@contextmanager
def imap_server(context, security="tls"):
    """Yields the port of pymap, with one user and an empty inbox."""
    from proxyprotocol.reader import ProxyProtocolReader
    from pymap.backend.dict import DictBackend
    from pymap.imap import IMAPServer, IMAPService
    from pysasl.hashing import Cleartext  # its own hash costs each login a fifth of a second

    parser = ArgumentParser()
    parser.set_defaults(debug=False, passlib_cfg=None)
    IMAPService.add_arguments(parser)
    DictBackend.add_subparser("dict", parser.add_subparsers())
    login = ["dict", "--demo-user", USER, "--demo-password", PASSWORD]
    arguments = parser.parse_args(["--no-tls"] * (security == "tls") + login)

    async def start():
        backend, config = await DictBackend.init(
            arguments, ssl_context=context, hash_context=Cleartext()
        )
        at_once = context if security == "tls" else None
        serve = ProxyProtocolReader(config.proxy_protocol).get_callback(
            IMAPServer(backend.login, config)
        )
        return await asyncio.start_server(serve, HOST, 0, ssl=at_once)

    with asyncio.Runner() as runner:
        server, stop = runner.run(start()), threading.Event()
        thread = threading.Thread(target=runner.run, args=[asyncio.to_thread(stop.wait)])
        thread.start()
        try:
            yield server.sockets[0].getsockname()[1]
        finally:
            stop.set()
            thread.join()
            server.close()
