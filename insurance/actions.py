"""How an action is declared, and the actions that the product's own parts record.

A handler's action is declared by its class, in `operations/commands`.
"""

from dataclasses import KW_ONLY, dataclass

from insurance.errors import Refusal


@dataclass(frozen=True)
class Action:
    """A kind of entry in the decision record: whether it may run unattended, and how it reads.

    A sentence shows only the details that it names, so a new one reaches no reader by accident.
    """

    name: str
    sentence: str = ""  # on the timeline
    deed: str = ""  # after a name, in what has changed since a page was drawn
    _: KW_ONLY
    summary: str = ""  # in `explain`, which otherwise lists the details
    reversible: bool = True
    visible: bool = True
    outward: bool = False
    adds_findings: bool = False
    for_customer: bool = False  # it is in the customer's copy of the file
    discreet: bool = False  # `explain` words it with nothing of flags, holds or contact
    safety_note: bool = False  # its reason bears on safety, whether or not a flag was raised

    def __str__(self) -> str:
        return self.name

    @property
    def unattended(self) -> bool:
        return self.reversible and self.visible and not self.outward


_DECLARED = (
    Action("lodge", "Lodged the claim", for_customer=True, discreet=True),
    Action("add", "Added a follow-up", "added a follow-up", for_customer=True),
    Action(
        "hold_email",
        "Kept an email for a person",
        "held an email",
    ),
    Action("supplier_reply", "Took in an email from {supplier}", "took in a supplier's email"),
    Action("keep_email", "Kept an automatic email, unread", "kept an automatic email"),
    Action("take_moved", "Took in what was moved from {moved_from}", "moved something here"),
    Action("carry_plea", "Carried over a merged claim's {received}"),
    Action("bind_thread"),
    Action("update_policy", "Took in a change to the policy or its wording", "updated the policy"),
    Action("add_postcode", "Took in the claim's postcode", "added the postcode"),
    Action("join_event", "Put the claim in event {event}", "put the claim in an event"),
    Action("leave_event", "Took the claim out of event {event}", "took the claim out of an event"),
    Action(
        "take_event",
        "Brought the claim's checklist and letters into line with its event",
        "took in a change to the event",
        adds_findings=True,
    ),
    Action("route", summary="next is {next}, because {rule}", discreet=True),
    Action("assess", "Drafted the {letter}", adds_findings=True, for_customer=True, discreet=True),
    Action(
        "fail",
        "Failed, and made no finding",
        "could not finish its step",
        summary="failed: {failure}",
    ),
    Action("hand_to_person", "Handed the claim to a person: {reasons}"),
    Action("resolve_incident", "Resolved incident {incident}"),
    Action("draft", "Drafted the {letter}", "drafted a letter"),
    Action(
        "release_letter",
        "Released the {letter}",
        "released the letter",
        reversible=False,
        outward=True,
        for_customer=True,
        discreet=True,
    ),
    Action(
        "propose_payment",
        "Proposed the {kind} payment of ${amount}",
        "proposed a payment",
        summary="proposed the {kind} payment of ${amount}, as proposal {proposal}",
        reversible=False,
        for_customer=True,
    ),
    Action(
        "withdraw_payment",
        "Withdrew the {kind} payment of ${amount}, as its letter never went",
        "withdrew a payment",
        summary="withdrew the {kind} payment of ${amount}, as its letter never went",
        reversible=False,
    ),
    # On the authority of whoever approved the letter.
    Action("deliver", "Sent the {letter}", reversible=False, outward=True, for_customer=True),
    Action("fail_delivery", "Did not send the {letter}", "could not send a letter"),
    Action("bounce", "Learnt that the {letter} had bounced", "learnt that a letter had bounced"),
    Action("export_file", "Exported a proposal", reversible=False, outward=True),
    Action(
        "erase",
        "Erased the claim's personal information",
        summary="erased the claim's personal information",
        reversible=False,
        for_customer=True,
    ),
)
ACTIONS = {action.name: action for action in _DECLARED}


def permit(action: Action | str, person: str | None) -> None:
    """Refuse an undeclared action, and one that needs a person behind it and has none."""
    declared = action if isinstance(action, Action) else ACTIONS.get(action)
    if declared is None:
        raise Refusal(f"`{action}` is not a declared action.", "Declare it in the list of actions.")
    if not ((person or "").strip() or declared.unattended):
        raise Refusal(f"`{action}` cannot run unattended.", "A named person must do it.")
