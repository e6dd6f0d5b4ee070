"""Commands that change what is found of a claim. A person's finding outranks a machine's."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from cases import disputes
from cases.adjustments import lapse_with_the_items, propose_reserve
from cases.deadlines.deadline_events import ClockEffect
from cases.status import decision_rests_on
from insurance.actions import Action
from insurance.checklist import checklist, evidence_states, needed, waived
from insurance.claim import MAX_ITEMS, Item, Line
from insurance.cover.assessment import Basis
from insurance.cover.decision import decide
from insurance.errors import Refusal
from insurance.findings import (
    AdjustmentFinding,
    Citation,
    CoverFinding,
    DisputeFinding,
    EvidenceFinding,
    FactFinding,
    Finding,
    FlagFinding,
    LossTimeFinding,
    PerilFinding,
    WaiverFinding,
)
from insurance.knowledge import with_make_safe
from insurance.vocabulary import EvidenceState, Flag, ItemKind, Peril, Position, Step
from operations.commands import corrections
from operations.commands.command import CaseCommand, Context, Detail
from operations.commands.contact import relink
from operations.commands.events import CorrectPostcode
from readers.tables.claims import parse_items
from readers.tables.fields import name_key, snake_name
from state.claims import envelopes, proposals, statements
from state.products import wordings


class Correct(CaseCommand):
    """Correct peril, loss_date, policy_number, postcode, item_N, an item's kind, a fact or flag."""

    action = Action(
        "correct",
        "Corrected {corrected}",
        "corrected a finding",
        adds_findings=True,
        for_customer=True,
    )
    clock_effect = ClockEffect.INFORMS

    name: Line
    value: Line

    def perform(self, on: Context) -> bool:
        """A postcode bears on no finding, so correcting it undoes nothing."""
        if name_key(self.name) == "postcode":
            return CorrectPostcode.of({"postcode": self.value, "reason": self.reason}).perform(on)
        return super().perform(on)

    def apply(self, on: Context) -> Detail:
        """A decision on cover that the correction undercuts is withdrawn."""
        change = on.change
        if (corrected := snake_name(self.name)) == "policy_number":
            relink(on, corrections.policy(change, self.value))
        else:
            finding = corrections.finding(change, corrected, self.value)
            if _lowers_family_violence(finding) and not self.reason.strip():
                cause = "The family violence flag is lowered only with a reason."
                raise Refusal(cause, "Say how you know that it was raised by mistake.")
            if isinstance(finding, PerilFinding | LossTimeFinding | FactFinding):
                disputes.settle(change, finding)
            else:
                envelopes.add_findings(change, with_make_safe([finding]))
            corrected = finding.key
        if not corrected.startswith("flag:"):
            envelopes.withdraw_decision(change)
        redraft_if_rejected(on)
        return {"corrected": corrected}


class Choose(CaseCommand):
    """Settle a dispute by choosing the earlier or the later statement."""

    action = Action(
        "choose",
        "Chose the {side} statement on {corrected}",
        "settled a dispute",
        adds_findings=True,
        for_customer=True,
    )
    clock_effect = ClockEffect.INFORMS

    name: Line
    side: Literal["earlier", "later"]

    def apply(self, on: Context) -> Detail:
        open_ = {dispute.name: dispute for dispute in on.case.known.all(DisputeFinding)}
        if (dispute := open_.get(snake_name(self.name))) is None:
            fix = f"Use one of: {', '.join(open_)}." if open_ else "Correct a finding instead."
            raise Refusal(f"{on.case.id} has no dispute about that.", fix)
        chosen = dispute.earlier if self.side == "earlier" else dispute.later
        theirs: dict[str, object] = {"citations": (Citation(source="person", ref="choose"),)}
        if not isinstance(chosen, LossTimeFinding):
            theirs["firm"] = getattr(chosen, "peril", None) is not Peril.UNKNOWN
        disputes.settle(on.change, chosen.model_copy(update=theirs))
        redraft_if_rejected(on)
        return {"corrected": dispute.about, "side": self.side}


def _lowers_family_violence(finding: Finding) -> bool:
    if not isinstance(finding, FlagFinding):
        return False
    return finding.flag is Flag.FAMILY_VIOLENCE and not finding.raised


def _items(listed: object) -> object:
    """An amount may be spelled as in a claim, such as $4,200."""
    objects = isinstance(listed, list) and all(isinstance(each, dict) for each in listed)
    return parse_items(listed) if objects else listed


class Itemise(CaseCommand):
    """List all that is claimed, in place of the claim's items and amount."""

    action = Action(
        "itemise",
        "Listed the items claimed",
        "listed the items claimed",
        adds_findings=True,
        for_customer=True,
    )
    clock_effect = ClockEffect.INFORMS

    items: Annotated[list[Item], BeforeValidator(_items)]

    def apply(self, on: Context) -> Detail:
        change, case = on.change, on.case
        if not self.items:
            raise Refusal("No item is listed.", "Give each thing claimed, with its amount.")
        if tuple(self.items) == case.form.items and case.form.amount is None:
            raise Refusal("Those are the claim's items already.", "Change one, or add one.")
        statements.itemise(change, self.items)
        envelopes.withdraw_findings(change, ["amount", "cover"])
        lapse_with_the_items(change)
        corrections.follow_items(change, self.items)
        redraft_if_rejected(on)
        return {"items": len(self.items), "withdrew_decision": case.decided}


class Decide(CaseCommand):
    """Decide the position on cover."""

    action = Action(
        "decide",
        "Decided on cover: {position}",
        "decided cover",
        summary="decided that the claim is {position}",
        adds_findings=True,
        for_customer=True,
        discreet=True,
    )
    clock_effect = ClockEffect.INFORMS

    position: Position
    clauses: list[Line] = Field([], max_length=200)
    items: list[Annotated[int, Field(ge=1, le=MAX_ITEMS)] | ItemKind] = Field(
        [], max_length=MAX_ITEMS, description="The parts not covered; items count from 1."
    )

    def apply(self, on: Context) -> Detail:
        change, case = on.change, on.case
        disputes.close_by_decision(change)
        basis = Basis(
            case.known,
            statements.load(change.connection, case.id, case.version, case.zone),
            case.pinning,
            {stored.id: stored.term for stored in case.terms},
            wordings.load(change.connection, case.pinning.wordings),
        )
        items = [item - 1 if isinstance(item, int) else item for item in self.items]
        cover = decide(basis, self.position, self.clauses, items)
        cited = [Citation(source="person", ref="decide")]
        cited += [Citation(source="clause", ref=str(ground.clause)) for ground in cover.grounds]
        envelopes.add_findings(change, [CoverFinding(cover=cover, citations=tuple(cited))])
        envelopes.withdraw(change, Step.COVER)
        if case.known.one(AdjustmentFinding):
            propose_reserve(change)
        else:
            proposals.withdraw_open(change, "set_reserve")
        named = {"clauses": self.clauses, "items": self.items}
        return named | {"position": self.position, "terms": decision_rests_on(case)}


class Waive(CaseCommand):
    """Do without a piece of evidence."""

    action = Action(
        "waive",
        "Waived the {need}",
        "waived a piece of evidence",
        adds_findings=True,
        for_customer=True,
        discreet=True,
    )
    clock_effect = ClockEffect.INFORMS

    need: Line

    def apply(self, on: Context) -> Detail:
        need = _need(on, self.need)
        cited = (Citation(source="person", ref="waive"),)
        envelopes.add_findings(on.change, [WaiverFinding(need=need, citations=cited)])
        return {"need": need}


class Received(CaseCommand):
    """Record that you have a piece of evidence, which came another way or was not recognised."""

    action = Action(
        "received",
        "Received the {need}",
        "recorded a piece of evidence as received",
        adds_findings=True,
        for_customer=True,
        discreet=True,
    )
    clock_effect = ClockEffect.INFORMS

    need: Line

    def apply(self, on: Context) -> Detail:
        need, known = _need(on, self.need), on.case.known
        if need not in checklist():
            raise Refusal("That document is already on the claim.", "Read it, then waive this.")
        if need in waived(known):
            raise Refusal(f"The claim's {need} was waived.", "Nothing more is needed for it.")
        if evidence_states(known)[need] is EvidenceState.PRESENT:
            raise Refusal(f"The claim already has its {need}.", "Nothing more is needed for it.")
        cited = (Citation(source="person", ref="received"),)
        held = EvidenceFinding(need=need, state=EvidenceState.PRESENT, citations=cited)
        envelopes.add_findings(on.change, [held])
        return {"need": need}


def _need(on: Context, typed: str) -> str:
    needs = needed(on.case.known)
    if (need := snake_name(typed)) not in needs:
        fix = f"It needs {', '.join(needs) or 'no evidence'}."
        raise Refusal(f"{on.case.id} does not need {need}.", fix)
    return need


def redraft_if_rejected(on: Context) -> None:
    if on.case.last_draft and on.case.last_draft.state == "rejected":
        envelopes.withdraw(on.change, Step.CORRESPONDENCE)
