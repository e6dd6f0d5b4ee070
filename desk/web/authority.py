"""Which letters only a senior may release."""

from decimal import Decimal

from desk.web.access import Caller
from graph.release import named_draft
from insurance.errors import Forbidden
from insurance.letters.plan import LetterKind
from state import casefile, letters
from state.casefile import Draft
from state.connection import Connection
from state.users import Right


def needs_senior(connection: Connection, draft: Draft, authority: Decimal) -> str | None:
    """Why a handler may not release this draft, if they may not."""
    if draft.kind is LetterKind.DECLINE:
        return "Only a senior releases a decline."
    cover = letters.plan_of(connection, draft).brief.cover if draft.kind.decides else None
    if cover and cover.estimate and cover.estimate.amount > authority:
        return f"Only a senior releases a decision for more than ${authority:,}."
    return None


def require_authority(caller: Caller, claim_id: str, draft_hash: str) -> str:
    """Returns the whole hash. A draft never changes, so what is checked is what gets approved."""
    with caller.office.database.connect() as connection:
        draft = named_draft(casefile.load(connection, claim_id), draft_hash)
        why = needs_senior(connection, draft, caller.office.settings.authority)
    if why and not caller.user.may(Right.OVERSEE):
        raise Forbidden(why, "Assign the claim to one.")
    return draft.hash
