"""Every action that the product can take, declared once, with what makes it safe to leave alone."""

from dataclasses import dataclass

from insurance.errors import Refusal


@dataclass(frozen=True)
class Action:
    reversible: bool = True
    visible: bool = True
    outward: bool = False

    @property
    def unattended(self) -> bool:
        return self.reversible and self.visible and not self.outward


_INTERNAL = Action()
_FINAL = Action(reversible=False)
_OUTWARD = Action(reversible=False, outward=True)

ACTIONS = {
    "lodge": _INTERNAL,
    "add": _INTERNAL,
    "hold_email": _INTERNAL,
    "set_email_aside": _INTERNAL,
    "bind_thread": _INTERNAL,
    "update_policy": _INTERNAL,
    "route": _INTERNAL,
    "assess": _INTERNAL,
    "fail": _INTERNAL,
    "hand_to_person": _INTERNAL,
    "correct": _INTERNAL,
    "itemise": _INTERNAL,
    "decide": _INTERNAL,
    "waive": _INTERNAL,
    "edit": _INTERNAL,
    "reject": _INTERNAL,
    "retry": _INTERNAL,
    "close": _INTERNAL,
    "reopen": _INTERNAL,
    "resolve_incident": _INTERNAL,
    "assign": _INTERNAL,
    "draft": _INTERNAL,
    "log_contact": _INTERNAL,
    "extend": _INTERNAL,
    "fail_delivery": _INTERNAL,
    "resolve_delivery": _FINAL,
    "deliver": _OUTWARD,  # on the authority of whoever approved the letter
    "export_file": _OUTWARD,
    "confirm_contact": _FINAL,
    "erase": _FINAL,
    "approve": _FINAL,
    "release_letter": _OUTWARD,
    "release_proposal": _OUTWARD,
}


def permit(action: str, person: str | None) -> None:
    """Refuse an undeclared action, and one that needs a person behind it and has none."""
    if action not in ACTIONS:
        raise Refusal(f"`{action}` is not a declared action.", "Declare it in the list of actions.")
    if not ((person or "").strip() or ACTIONS[action].unattended):
        raise Refusal(f"`{action}` cannot run unattended.", "A named person must do it.")
