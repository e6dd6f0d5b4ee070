"""Who may answer a claim's complaint: nobody who decided the claim, or released that decision."""

from collections.abc import Sequence

from insurance.errors import Forbidden
from insurance.names import spellings
from operations.actor import Actor, known_as
from state.claims import complaints
from state.db.connection import Connection, Row
from state.people import users
from state.people.users import Right

# As the record names them. Whoever changes the amount has a part in the decision.
DECIDING = ("decide", "set_amount", "adjust_line", "add_excess", "waive_excess")
_MOST_NAMED = 5


def bar_to_answering(connection: Connection, claim_id: str, actor: Actor) -> Forbidden | None:
    """Why this person may not answer, and who may. None if they may."""
    if not (deciders := complaints.deciders(connection, claim_id, DECIDING)):
        return None
    everyone = users.listed(connection)
    barred = {
        spelling
        for each in deciders
        for spelling in _every_spelling(each["actor"], each["permission"], everyone)
    }
    if not barred & _every_spelling(actor.name, actor.permission, everyone):
        return None
    roles = users.roles_with(Right.HANDLE)
    others = [
        user["name"]
        for user in everyone
        if user["role"] in roles and not user["disabled"] and not barred & known_as(user)
    ]
    fix = "Any other handler or senior who had no part in the decision can"
    return Forbidden(
        f"{actor.name} made or released a decision on {claim_id}, so cannot answer its complaint.",
        f"{fix}, such as {' or '.join(others[:_MOST_NAMED])}." if others else f"{fix}.",
    )


def require_independence(connection: Connection, claim_id: str, actor: Actor) -> None:
    if bar := bar_to_answering(connection, claim_id, actor):
        raise bar


def _every_spelling(name: str, permission: str, everyone: Sequence[Row]) -> set[str]:
    """A user goes by both name and login. So does an operator who gave either, however spelt."""
    given, login = spellings(name), users.login_in(permission)
    same = [u for u in everyone if (u["login"] == login if login else given & known_as(u))]
    return given.union(*map(known_as, same))
