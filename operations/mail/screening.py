"""Looking for danger, family violence and complaints in mail that no agent will read.

It is done once the mail is kept, with no lock held. Taking the mail again repeats it harmlessly.
"""

from cases import held_mail
from cases.intake import INTAKE
from operations.mail.reasons import BOUNCE, NEW_LOSS, UNCONFIRMED
from readers.mail.emails import Email
from readers.mail.machines import Machine
from state.claims import emails, letters
from state.claims.change import case_transaction
from state.db.database import Database
from state.products import policies
from state.transfers import unfiled_mail

CUSTOMERS = (NEW_LOSS, UNCONFIRMED)  # held, though nothing says that the customer did not send it


def screen_held_files(database: Database, claim_id: str, email: Email) -> None:
    """If it waits on this claim, its files' flags join those of its words."""
    with database.connect() as connection:
        if not emails.waiting(connection, claim_id, email):
            return
        ours = letters.released_on_policy(connection, claim_id)
    from readers.mail.pleas import pleas_in_files

    flags = pleas_in_files(email.attachments, ours)
    with case_transaction(database, claim_id) as change:
        held = emails.waiting(change.connection, claim_id, email)
        if held and set(flags) - set(held["flags"]):
            theirs = held["reason"] in CUSTOMERS
            held_mail.raise_flags(change, held["id"], flags, from_customer=theirs)
            change.count_event(INTAKE)


def screen_unfiled(database: Database, number: int, email: Email) -> None:
    """Its words and its files, unless it is a mail system's notice, or a stranger's junk."""
    with database.connect() as connection:
        kept, sender = unfiled_mail.get(connection, number), email.sender.email
        known = kept.claim_id or (sender and policies.held_by(connection, sender))
    notice = kept.reason == BOUNCE or (email.machine and email.machine.only_answers)
    junk = email.machine in (Machine.SPAM, Machine.BULK) and not known
    if kept.state != "waiting" or notice or junk:
        return
    from readers.mail.pleas import pleas, pleas_in_files

    with database.connect() as connection:
        ours = letters.released_on_policy(connection, kept.claim_id) if kept.claim_id else []
    flags = list(dict.fromkeys((*pleas(email.text), *pleas_in_files(email.attachments, ours))))
    with database.connect() as connection:
        unfiled_mail.set_flags(connection, number, flags)
