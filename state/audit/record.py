"""The append-only decision record: what was done, by what, and under which permission."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from insurance.actions import Action, permit
from insurance.errors import Refusal
from insurance.values import Value
from state.db.connection import Connection, jsonb

_APPEND = Path(__file__).with_suffix(".sql").read_text("utf-8")
DECIDING_PACKAGES = (
    "insurance",
    "readers",
    "state",
    "tools",
    "agents",
    "cases",
    "graph",
    "operations",
)


@dataclass(frozen=True)
class Actor:
    name: str
    permission: str
    is_person: bool = False

    @classmethod
    def person(cls, name: str, permission: str) -> "Actor":
        name = " ".join(name.split())
        if not 0 < len(name) <= 100 or not name.isprintable():
            raise Refusal("That is not a person's name.", "Give one of 1 to 100 characters.")
        return cls(name, permission, is_person=True)


@dataclass(frozen=True)
class Moves:
    """What changes on the case's row with an entry, which spares the row a second write."""

    status: str | None = None
    versions: int = 0
    dispatches: int = 0


STAYS = Moves()


class Entry(Value):
    id: int
    at: datetime
    case_version: int
    action: str
    actor: str
    permission: str
    code_version: str
    detail: dict[str, Any]
    rationale: str | None
    erased: bool  # its detail and rationale are gone


def append(
    connection: Connection,
    claim_id: str,
    case_version: int,
    actor: Actor,
    action: Action | str,
    key: str,
    detail: dict[str, Any],
    rationale: str = "",
    moves: Moves = STAYS,
) -> bool:
    """False if this key is already recorded. Refuses an action that the actor may not take."""
    permit(action, actor.name if actor.is_person else None)
    entry = connection.value(
        _APPEND,
        {
            "case": claim_id,
            "key": key,
            "version": case_version,
            "action": str(action),
            "actor": actor.name,
            "permission": actor.permission,
            "code": code_version(),
            "detail": jsonb(detail),
            "rationale": rationale or "",
            **vars(moves),
        },
    )
    return entry is not None


def entries(connection: Connection, claim_id: str) -> list[Entry]:
    rows = connection.rows(
        "select id, at, case_version, action, actor, permission, code_version, detail,"
        " text as rationale, salt is null as erased"
        " from record left join rationales on record_id = id where case_id = %s order by id",
        [claim_id],
    )
    return [Entry.model_validate(row) for row in rows]


def route(connection: Connection, claim_id: str) -> list[str]:
    """The steps that committed, in order."""
    steps = connection.column(
        "select case action when 'release_letter' then 'release' else actor end"
        " from record where case_id = %s"
        " and action in ('assess', 'hand_to_person', 'release_letter') order by id",
        [claim_id],
    )
    return ["intake", *steps]


@cache
def code_version(root: Path = Path(__file__).parents[2]) -> str:
    """The release, and a hash of the code and rules installed under `root`.

    A model's weights are left out: each step records the model that it read with.
    """
    content = hashlib.sha256()
    for package in DECIDING_PACKAGES:
        if not (root / package / "__init__.py").is_file():
            raise ModuleNotFoundError(f"The package {package} is not in {root}.", name=package)
        for path in sorted((root / package).rglob("*")):
            if path.suffix in (".py", ".sql", ".yaml", ".txt"):
                name = path.relative_to(root).as_posix().encode()
                content.update(name + hashlib.sha256(path.read_bytes()).digest())
    return f"{version('claimsdesk')}+{content.hexdigest()[:10]}"
