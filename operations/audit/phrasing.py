"""Plain words for what the record stores under code names."""

import re
from collections.abc import Mapping
from typing import Any

from agents.supervisor import Task
from operations.commands.claim import Assign
from operations.commands.clocks import CONTACT
from state.db.connection import Connection
from state.people import users

_NAMES: dict[str, str] = {
    Task.REFERRAL: "cover needs judgement",
    Task.STEP_FAILED: "a step failed",
    Task.DRAFT_REJECTED: "the draft was rejected",
    Task.QUESTION: "the customer has asked a question",
    Task.UNANSWERED: "the customer wrote after the decision",
    Task.ANSWER_UNSETTLED: "a reply does not settle what we asked",
    Task.UNKNOWN_SENDER: "an email is held unread",
    Task.ADJUSTMENT_LAPSED: "an adjustment to the amount no longer applies",
    Task.CHOOSE_QUOTES: "it is not clear which quotes count",
    Task.NO_AMOUNT: "the claim has no amount, and its event asks for none",
    Task.UNREAD_DOCUMENT: "a document was not read in full",
    Task.UNDELIVERED: "a letter may not have arrived",
    Task.SUPPLIER_WROTE: "a supplier has written",
    Task.TRANSITION_CAP: "assessment took too many steps",
    "hand_to_person": "a person",
    "loss_time": "the date of loss",
    "loss_date": "the date of loss",
    "policy_number": "the policy number",
    "water_source": "where the water came from",
}
_CONTACTS = {
    "call": "a call with the customer",
    "letter": "a letter to the customer",
    "email": "an email to the customer",
    "enquiry": "an enquiry from the customer",
    "complaint": "a complaint",
}
_CODE_NAME = re.compile(r"(?<![\w.-])[a-z0-9]+(?:_[a-z0-9]+)+(?![\w-]|\.\w)")  # not a file's
_PARTS = {"hand_to_person": "supervisor", "clocks": "deadline clock", "delivery": "mail sender"}


def user_names(connection: Connection) -> dict[str, str]:
    """By login, disabled users too."""
    return {row["login"]: row["name"] for row in users.listed(connection)}


def deed(action: str, detail: Mapping[str, Any], names: Mapping[str, str]) -> str | None:
    """What was done, to follow a person's name, for the actions whose details decide that."""
    if action == CONTACT.name:
        logged = _CONTACTS.get(detail.get("received") or detail.get("channel", ""))
        return logged and f"logged {logged}"
    if action == Assign.action.name and "login" in detail:
        login = detail["login"]
        return f"assigned the claim to {names.get(login, login) if login else 'nobody'}"
    return None


def doer(component: str) -> str:
    """A person's name, or that of a part of the product."""
    return f"The {_PARTS[component]}" if component in _PARTS else sentence(component)


def topic(key: str) -> str:
    """What a finding's key is about. Keys count items from 0, and people from 1."""
    match key.split(":"):
        case ["item", index] if index.isdecimal():
            return f"the kind of item {int(index) + 1}"
        case ["fact", name, index]:
            return f"{words(name)} for item {int(index) + 1}"
        case ["adjustment", *_]:
            return "an adjustment"
        case ["flag", name]:
            return f"the {words(name)} flag"
        case ["fact" | "item" | "evidence", name]:
            return words(name)
        case parts:
            return " ".join(map(words, parts))


def words(name: object) -> str:
    return _NAMES.get(str(name)) or str(name).replace("_", " ")


def reworded(text: str) -> str:
    """The product's own sentence, with each code name in it put into words."""
    return _CODE_NAME.sub(lambda found: words(found[0]), text)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
