"""Every command by its name, and every kind of entry in the record, found from the classes."""

from collections.abc import Callable, Mapping
from typing import get_origin

from pydantic.alias_generators import to_snake

from insurance.actions import ACTIONS, Action
from insurance.errors import NotFound
from operations.commands import (
    amounts,
    claim,
    clocks,
    complaints,
    contact,
    delivery,
    events,
    findings,
    letters,
    mail,
    moving,
    questions,
    quotes,
    settling,
    suppliers,
    working_file,
)
from operations.commands.command import Command

_CLASSES = [
    each
    for module in (
        letters,
        findings,
        quotes,
        amounts,
        questions,
        contact,
        claim,
        mail,
        moving,
        clocks,
        complaints,
        delivery,
        suppliers,
        working_file,
        settling,
        events,
    )
    for each in vars(module).values()
    if isinstance(each, type) and issubclass(each, Command) and each.__module__ == module.__name__
    if hasattr(each, "action")
]
_ENTRIES = ACTIONS | {each.action.name: each.action for each in _CLASSES}

# `SafeContact` is `safe-contact`, in the API's routes, the pages' forms and `claimsdesk do`.
COMMANDS: Mapping[str, type[Command]] = {
    to_snake(each.__name__).replace("_", "-"): each for each in _CLASSES if each.listed
}


def named(name: str) -> type[Command]:
    if name not in COMMANDS:
        raise NotFound("There is no such action.", f"Use one of {', '.join(COMMANDS)}.")
    return COMMANDS[name]


def typed_fields(command: type[Command], values: Callable[[str], list[str]]) -> dict[str, object]:
    """A command's fields, from the words typed under each name. A blank is no value."""
    fields: dict[str, object] = {}
    for field, about in command.model_fields.items():
        if given := [value for value in values(field) if value.strip()]:
            fields[field] = given if get_origin(about.annotation) in (list, tuple) else given[0]
    return fields


def declared(action: str) -> Action:
    """What is declared of an entry in the record. One that nothing declares reads as its name."""
    return _ENTRIES.get(action) or Action(action)
