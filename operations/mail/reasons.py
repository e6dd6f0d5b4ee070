"""Why an email was not read, in words for a person."""

from readers.mail.machines import Machine

UNVERIFIED, UNREADABLE, BOUNCE = "unverified", "unreadable", "bounce"
NEW_LOSS, NO_CLAIM = "new_loss", "no_claim"
UNCONFIRMED, UNVOUCHED, SUPPLIER = "unconfirmed", "unvouched", "supplier"

_WORDS: dict[str | None, str] = {
    None: "It is not from the claim's address",
    UNVERIFIED: "It failed the mail server's check of its sender, and may be forged",
    UNCONFIRMED: "It gives the claim's address, but the mail server did not check that",
    NEW_LOSS: "It seems to tell of a new loss",
    NO_CLAIM: "It is from a stranger, and seems to be about no claim or loss",
    UNVOUCHED: "It gives a supplier's address, but the mail server did not confirm that",
    SUPPLIER: "It is from a supplier, and names no claim",
    UNREADABLE: "It could not be read",
    BOUNCE: "It reports that a message was not delivered",
    Machine.DELIVERY_REPORT: "It is a mail system's notice",
    Machine.READ_RECEIPT: "It is a read receipt",
    Machine.AUTO_REPLY: "It is an automatic reply",
    Machine.SPAM: "The mail server marked it as spam",
    Machine.BULK: "It is list or bulk mail",
    Machine.AUTOMATIC: "A program sent it, such as a web form",
}


def in_words(reason: str | None) -> str:
    return _WORDS[reason]
