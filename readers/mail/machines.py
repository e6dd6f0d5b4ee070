"""Telling mail that a program sent, or that the receiving server called spam, from a person's."""

import re
from enum import StrEnum

from readers.attachments.mail import Mail
from readers.mail.headers import Headers, addresses


class Machine(StrEnum):
    DELIVERY_REPORT = "delivery_report"
    READ_RECEIPT = "read_receipt"
    AUTO_REPLY = "auto_reply"
    SPAM = "spam"
    BULK = "bulk"
    AUTOMATIC = "automatic"

    @property
    def only_answers(self) -> bool:
        """It answers a message of ours. The other kinds may carry a customer's own words."""
        return self in (Machine.DELIVERY_REPORT, Machine.READ_RECEIPT, Machine.AUTO_REPLY)


_DAEMON = re.compile(r"(?:mail(?:er)?[-_.]?daemon|microsoftexchange[0-9a-f]{32})@")
_DAEMON_NAME = re.compile(r"mail(?:er)?[- ](?:daemon|delivery (?:sub)?(?:system|service))", re.I)
_SYSTEM_NAMES = ("postmaster", "microsoft outlook", "system administrator", "mail administrator")
_REPORT_SUBJECT = re.compile(
    r"undeliver(?:able|ed)|returned mail|failure notice|non-?delivery|warning: (?:message|could)"
    r"|(?:mail |message )?delivery (?:status|fail|has failed|delayed|report|notification)"
    r"|delayed mail|message (?:not delivered|undeliverable)|mail system error|delivered:|relayed:",
    re.I,
)
_RECEIPT_SUBJECT = re.compile(
    r"(?:read|not read|read receipt|return receipt)(?: \(\w+\))? ?[:-]", re.I
)
_RECEIPT_WORDS = re.compile(r"was (?:read|displayed|deleted without being read) on", re.I)
_AUTO_REPLY_SUBJECT = re.compile(
    r"\[?(?:auto(?:matic|mated)?[- ]?(?:reply|response)|out of (?:the )?office"
    r"(?: (?:auto-?)?reply)?|r[ée]ponse automatique|automatische antwort|respuesta autom[áa]tica"
    r"|risposta automatica|resposta autom[áa]tica|automatisch antwoord|自动回复|自動回覆)"
    r"\s?(?:[:\]\uff1a]|$)",
    re.I,
)
_AUTO_REPLY_WORDS = re.compile(
    r"(?:^|[.!] +)this is an auto(?:matic|mated)?[- ](?:reply|response)[.,]", re.I | re.M
)
_OPENING = 500  # characters
# X-Auto-Response-Suppress is no sign: it only asks for no replies, and people's mail has it too.
_AUTO_REPLY_HEADERS = ("X-Autoreply", "X-Autorespond", "X-Autoresponder", "X-Autoreply-From")
_LIST_HEADERS = ("List-Id", "List-Unsubscribe", "List-Post", "Mailing-List")
_SPAM_FLAGS = ("X-Spam-Flag", "X-Spam-Status", "X-Spam", "X-Gm-Spam", "X-Gm-Phishy")
_SPAM_TAG = re.compile(r"[\[{*]+ ?(?:suspected |possible )?spam\W? ?[\]}*]", re.I)
_MICROSOFT_SPAM = re.compile(r"\b(?:SFV:(?:SPM|SKS|SKB|BLK)|SCL:[5-9])\b")


def machine(mail: Mail, headers: Headers, relay: str | None = None) -> Machine | None:
    """None for what a person wrote, even if they forward or answer a machine's message.

    `relay` is the address that a group put in place of the sender's.
    """
    submitted, precedence = headers.keyword("Auto-Submitted"), headers.keyword("Precedence")
    automatic = submitted not in ("", "no") or headers.top("Return-Path") == "<>"
    report = headers.top("Content-Type").lower() if _is_report(headers) else ""
    if "disposition-notification" in report or (
        _RECEIPT_SUBJECT.match(mail.subject) and _RECEIPT_WORDS.search(mail.body[:1000])
    ):
        return Machine.READ_RECEIPT
    if "delivery-status" in report or _is_from_mail_system(mail, headers, automatic):
        return Machine.DELIVERY_REPORT
    if (
        submitted == "auto-replied"
        or "auto_reply" in (precedence, headers.keyword("X-Precedence"))
        or any(headers.keyword(name) not in ("", "no") for name in _AUTO_REPLY_HEADERS)
        or _AUTO_REPLY_SUBJECT.match(mail.subject)
        or _says_it_is_automatic(mail, headers)
        # Exchange calls its replies auto-generated, and translates their subjects.
        or (automatic and "In-Reply-To" in headers and "X-Auto-Response-Suppress" in headers)
    ):
        return Machine.AUTO_REPLY
    if is_spam(mail, headers):
        return Machine.SPAM
    listed = precedence == "list" or any(name in headers for name in _LIST_HEADERS)
    if precedence in ("bulk", "junk") or (listed and not _is_posted_to_group(mail, headers, relay)):
        return Machine.BULK
    return Machine.AUTOMATIC if automatic or report else None


def is_spam(mail: Mail, headers: Headers) -> bool:
    """As SpamAssassin, Rspamd, Gmail and Microsoft's filters mark it."""
    return (
        any(headers.keyword(name) in ("yes", "true", "1") for name in _SPAM_FLAGS)
        or headers.keyword("X-MS-Exchange-Organization-SCL") in tuple("56789")
        or bool(_MICROSOFT_SPAM.search(headers.top("X-Forefront-Antispam-Report")))
        or bool(_SPAM_TAG.match(mail.subject))
    )


def _is_posted_to_group(mail: Mail, headers: Headers, relay: str | None) -> bool:
    """A claims address may be a group, which marks all that it passes on. A newsletter takes no
    posts, and a group that names no sender but itself hides whose mail it is.
    """
    group = addresses(f"{headers.top('List-Post')} {relay or ''}")
    written_to = addresses(" ".join(headers.all("To") + headers.all("Cc")))
    return mail.sender_address not in group and any(each in written_to for each in group)


def _is_report(headers: Headers) -> bool:
    return headers.keyword("Content-Type") == "multipart/report"


def _is_from_mail_system(mail: Mail, headers: Headers, automatic: bool) -> bool:
    """A postmaster may be a person, and a customer may write of a failed delivery."""
    address, name = mail.sender_address or "", (mail.sender_name or "").lower()
    if "X-Failed-Recipients" in headers or "X-MS-Exchange-Message-Is-Ndr" in headers:
        return True
    if _DAEMON.match(address) or _DAEMON_NAME.match(name or headers.top("From")):
        return True
    official = address.startswith("postmaster@") or name in _SYSTEM_NAMES
    return bool(_REPORT_SUBJECT.match(mail.subject)) and (official or automatic)


def _says_it_is_automatic(mail: Mail, headers: Headers) -> bool:
    """Some responders set no header. A person who is away does not say that a program answered."""
    own = re.split(r"(?im)^\s*(?:>|from:|on .*wrote:)", mail.body[:_OPENING])[0]
    return "In-Reply-To" in headers and bool(_AUTO_REPLY_WORDS.search(own))
