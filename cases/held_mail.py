"""Which of a customer's emails wait for a person, and what cannot wait in any that does."""

from collections.abc import Sequence

from cases.replies import as_reply
from insurance.findings import LossTimeFinding, PerilFinding
from insurance.vocabulary import Flag, Peril
from readers.mail.emails import Email
from readers.mail.references import claim_mentions
from state.claims import customers, emails
from state.claims.change import Change


def tells_of_new_loss(change: Change, email: Email) -> bool:
    """One that is older than the claim is taken to be its first telling, unless it names the claim.

    A claim with no time of receipt counts from the end of its day, so a reply can seem the older.
    """
    from readers.new_loss import reading

    case = change.case
    if email.received_at < case.received_at and case.id.upper() not in claim_mentions(email.whole):
        return False
    found = case.known.one(PerilFinding)
    peril = found.peril if found else Peril.UNKNOWN
    known = reading.KnownLoss(case.received_at, case.zone, peril, case.known.one(LossTimeFinding))
    return reading.tells_of_new_loss(
        as_reply(change, email.text, email.whole).text, email.received_at, known
    )


def screen(change: Change, number: int, email: Email, *, from_customer: bool) -> None:
    """Its words. Its files take longer, and are screened once it is safely kept."""
    from readers.mail.pleas import pleas

    flags = pleas(as_reply(change, email.text, email.whole).text)
    raise_flags(change, number, flags, from_customer=from_customer)


def raise_flags(change: Change, number: int, flags: Sequence[Flag], *, from_customer: bool) -> None:
    """They move the claim up the queue. Only what the customer may have sent holds contact."""
    emails.add_flags(change, number, flags)
    if from_customer and Flag.FAMILY_VIOLENCE in flags:
        customers.hold(change, [f"email:{number}"])
