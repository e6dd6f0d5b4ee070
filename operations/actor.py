"""Who is acting or reading, and what they may do. Every way in builds one of these."""

from dataclasses import dataclass, replace

from insurance.errors import Forbidden, Refusal
from insurance.names import resembles, spellings
from state.audit import record
from state.db.connection import Row
from state.db.database import Database
from state.people import users
from state.people.users import Right, Role, User

_UNCHECKED = "an operator on the command line who is no registered user, so no role is checked"
_MOST_NAMED = 5


@dataclass(frozen=True)
class Actor(record.Actor):
    """A name and a permission for the record, with the rights that go with them."""

    rights: frozenset[Right] = frozenset()
    role: Role | None = None

    @classmethod
    def of(cls, user: User, way: str) -> "Actor":
        """`way` says how they came in."""
        recorded, rights = user.actor(way), frozenset(filter(user.may, Right))
        return cls(recorded.name, recorded.permission, recorded.is_person, rights, user.role)

    @classmethod
    def operator(cls, name: str, permission: str = _UNCHECKED) -> "Actor":
        """A person who has the database and no role, and so every right."""
        return cls(record.Actor.person(name, permission).name, permission, True, frozenset(Right))

    @classmethod
    def named(cls, database: Database, name: str) -> "Actor":
        """The user with this login or name, however spelt, held to their role.

        A name that is nearly a user's is refused. Anybody else is an operator.
        """
        operator = cls.operator(name)
        with database.connect() as connection:
            found = _users_called(operator.name, users.listed(connection))
        if not found:
            return operator
        active = [row for row in found if not row["disabled"]]
        if not active:
            raise Forbidden(f"The user {found[0]['login']} is disabled.", "Ask another user.")
        if len(active) > 1:
            raise Refusal(f"More than one user is called {operator.name}.", "Give your login.")
        user = User.model_validate({field: active[0][field] for field in User.model_fields})
        return cls.of(user, "on the command line")

    @property
    def sees_safety(self) -> bool:
        """Only those who deal with the customer need to know of violence or vulnerability."""
        return self.may(Right.HANDLE)

    def may(self, right: Right) -> bool:
        return right in self.rights

    def require(self, right: Right) -> None:
        if not self.may(right):
            who = "a senior handler" if right is Right.OVERSEE else "a handler"
            raise Forbidden(f"The {self.role} role may not do this.", f"Ask {who}.")

    def only_reading(self) -> "Actor":
        """The same person, shown no more than the role that is shown least."""
        return replace(self, rights=self.rights & {Right.READ})


def _users_called(name: str, everyone: list[Row]) -> list[Row]:
    """Those with the closest match. Refuses a near miss, which would escape that user's limits."""
    given, spelt = name.casefold(), spellings(name)
    found = (
        [user for user in everyone if user["login"] == given]
        or [user for user in everyone if user["name"].casefold() == given]
        or [user for user in everyone if spelt & known_as(user)]
    )
    if found:
        return found
    near = [u for u in everyone if resembles(name, u["name"]) or resembles(name, u["login"])]
    if near:
        who = " or ".join(f"{user['name']} ({user['login']})" for user in near[:_MOST_NAMED])
        fix = "If that is you, give your login. If not, give your full name, or add a user."
        raise Refusal(f"No user is called {name}, but that is close to {who}.", fix)
    return []


def known_as(user: Row) -> set[str]:
    """The spellings of a user's name and login."""
    return spellings(user["name"]) | spellings(user["login"])
