"""Who wrote mail that a group or a forwarder passed on under its own address."""

import re
from dataclasses import replace
from email.utils import getaddresses

from readers.attachments.mail import Mail
from readers.mail.headers import Headers, addresses

_VIA = re.compile(r"[\s(]via\s", re.I)
_WRITERS = ("X-Original-From", "X-Original-Sender", "Reply-To")


def as_written(mail: Mail, headers: Headers) -> Mail | None:
    """The mail with its writer as its sender. None unless From was rewritten and one is named.

    Anybody can write these headers, so nothing confirms that writer.
    """
    groups = [mail.sender_address, *(posted_to := addresses(headers.top("List-Post")))]
    name, *via = _VIA.split(mail.sender_name or "", maxsplit=1)
    if not (via or mail.sender_address in posted_to):
        return None
    for header in _WRITERS:
        named = getaddresses(headers.all(header))
        writers = {each for _, address in named for each in addresses(address)} - set(groups)
        if len(writers) == 1:
            own_name = name.strip("'\" ") if via else None
            return replace(mail, sender_name=own_name or None, sender_address=writers.pop())
    return None
