"""Commands that draft, change, reject and release a letter."""

from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from cases import paying
from cases.letters import drafting, merging, side_plans
from cases.letters.withdrawn_edits import SavedEdit, withdrawn_edits
from cases.status import progress
from graph.release import is_current, named_draft, obstacle_to_release
from insurance.actions import ACTIONS, Action
from insurance.errors import Refusal, Remedy
from insurance.letters.plan import ComplaintOutcome, LetterKind, Plan, Subject
from insurance.values import Money
from insurance.vocabulary import Flag, Step
from operations.commands.authority import require_authority
from operations.commands.command import CaseCommand, Command, Context, Detail, Hash, Id, Prose
from operations.commands.complaints import ChosenIssue, ClassifyComplaint
from operations.commands.independence import require_independence
from readers.tables.value_parsers import money
from state.claims import letters
from state.claims.casefile import CaseFile, Draft

Sum = Annotated[Money, Field(gt=0), BeforeValidator(money)]

_WHICH = "The draft's hash, or its start. Null means the letter about the claim itself."


class Release(Command):
    """Approve a draft's exact text, and release it."""

    action = Action(
        "approve", "Approved the {letter}", "approved the letter", reversible=False, discreet=True
    )
    delivers = True
    resumes: ClassVar[bool] = True

    draft: Hash

    def perform(self, on: Context) -> bool:
        """The approval is of this text on what is known now. The graph's release step follows."""
        draft = named_draft(on.case, self.draft)
        _require_may_answer(on, draft)
        require_authority(on, draft)
        if obstacle := obstacle_to_release(on.case, draft):
            raise obstacle
        if outdated := paying.outdated(on.change.connection, on.case, draft):
            raise outdated
        aside = draft.subject is not Subject.CLAIM
        cover = None if aside else on.case.cover
        detail = {
            "draft": draft.hash,
            "not_evaluated": [str(ref) for ref in cover.not_evaluated] if cover else [],
            "nearest": [each.model_dump(mode="json") for each in cover.nearest] if cover else [],
        }
        self.record(on, detail, draft.id)
        letters.approve(on.change, draft, on.actor.name)
        on.change.count_event(on.actor, aside=aside, resume=self.resumes)
        return True


class ApproveOnly(Release):
    """Approve a draft's exact text, and leave a client of the graph to resume the thread."""

    listed = False
    delivers = False
    resumes = False


class Edit(CaseCommand):
    """Replace a draft's text. It must pass the letter check."""

    action = Action("edit", "Edited the {letter}", "edited the letter")

    draft: Hash | None = Field(description=_WHICH)
    text: Prose

    def subject(self, case: CaseFile) -> Subject:
        return _subject(case, self.draft)

    def apply(self, on: Context) -> Detail:
        """The draft may be open or rejected. The new text needs an approval of its own."""
        change, case, draft = on.change, on.case, _meant(on.case, self.draft)
        if draft is None or draft.state == "released" or not is_current(case, draft):
            raise Refusal(f"{case.id} has no current draft.", Remedy.SEE_CLAIM)
        if draft.kind.to_supplier:
            fix = "To change the job or the site, appoint them again."
            raise Refusal("A letter to a supplier cannot be edited.", fix)
        replaced = (case.open_on(draft.subject) or case.latest(draft.subject)) != draft
        if replaced or not draft.hash.startswith(self.draft or ""):
            raise Refusal("The draft has changed since you read it.", "Edit the current one.")
        _require_may_answer(on, draft)
        plan, text = letters.plan_of(change.connection, draft), _typed(self.text) + "\n"
        drafting.require_sound(text, plan, case, on.settings)
        letters.withdraw(change, draft)
        edited = letters.add_draft(change, case, plan, text, draft.subject)
        put_in, taken_out = merging.added(draft.text, text), merging.added(text, draft.text)
        words = {"words_added": " … ".join(put_in), "words_removed": " … ".join(taken_out)}
        return words | {"replaces": draft.hash, "draft": edited}


class RestoreEdit(Command):
    """Put back a handler's words from a withdrawn draft. They must pass the letter check."""

    action = Edit.action

    edit: Id = Field(description="Its `id` among the claim's `withdrawn_edits`.")

    def perform(self, on: Context) -> bool:
        on.case.require_accepted()
        kept = withdrawn_edits(on.change.connection, on.case)
        saved = next((each for each in kept if each.draft.id == self.edit), None)
        if saved is None:
            cause = f"{on.case.id} has no edit {self.edit} to restore."
            raise Refusal(cause, Remedy.SEE_CLAIM)
        if saved.whole:
            _Rewrite(saved=saved, reason=self.reason).perform(on)
            draft = on.change.reread().open_on(saved.draft.subject)
        elif (draft := saved.target(on.case)) is None:
            raise Refusal(f"{on.case.id} has no draft to put the words in.", Remedy.SEE_CLAIM)
        if draft and (text := saved.made_in(draft.text)).split() != draft.text.split():
            fields = {"draft": draft.hash, "text": text, "restores": self.edit}
            _Reapply.of(fields | {"reason": self.reason}).perform(on)
        return True


class _Reapply(Edit):
    """An edit whose entry names the withdrawn one that it restores."""

    listed = False

    restores: Id

    def apply(self, on: Context) -> Detail:
        return super().apply(on) | {"restores": self.restores}


class _Rewrite(CaseCommand):
    """Draft again a letter that a handler wrote, on what is known now."""

    action = ACTIONS["draft"]
    listed = False

    saved: SavedEdit

    def subject(self, case: CaseFile) -> Subject:
        return self.saved.draft.subject

    def apply(self, on: Context) -> Detail:
        draft = self.saved.draft
        words, outcome = draft.plan.words, draft.plan.outcome
        if outcome:
            goodwill = draft.plan.payment.amount if draft.plan.payment else None
            detail = AnswerComplaint(outcome=outcome, reasons=words, goodwill=goodwill).apply(on)
        else:
            detail = Write(text=words).apply(on)
        return detail | {"restores": draft.id}


class Reject(CaseCommand):
    """Reject a draft."""

    action = Action("reject", "Rejected the {letter}", "rejected the letter")

    draft: Hash | None = Field(description=_WHICH)

    def subject(self, case: CaseFile) -> Subject:
        return _subject(case, self.draft)

    def apply(self, on: Context) -> Detail:
        draft = named_draft(on.case, self.draft) if self.draft else on.case.last_draft
        if draft is None or draft.state != "open":
            fix = "A released letter cannot be recalled."
            raise Refusal(f"{on.case.id} has no open draft.", fix)
        letters.reject(on.change, draft)
        return {"draft": draft.hash}


class Write(CaseCommand):
    """Draft a general letter."""

    action = ACTIONS["draft"]

    text: Prose

    def subject(self, case: CaseFile) -> Subject:
        return Subject.GENERAL

    def apply(self, on: Context) -> Detail:
        """Code adds the reference, the greeting and the sign-off."""
        if not (text := _typed(self.text)):
            raise Refusal("The letter is empty.", "Write what you want to tell the customer.")
        plan = side_plans.general(on.change.connection, on.case, text)
        return add_draft(on, Subject.GENERAL, plan)


class AnswerComplaint(CaseCommand):
    """Draft the response to a complaint."""

    action = ACTIONS["draft"]

    outcome: ComplaintOutcome
    reasons: Prose
    goodwill: Sum | None = Field(None, description="Releasing the letter proposes this payment.")
    issue: ChosenIssue = None

    def subject(self, case: CaseFile) -> Subject:
        return Subject.COMPLAINT

    def apply(self, on: Context) -> Detail:
        """It takes the place of any acknowledgement that has not gone."""
        case = on.case
        require_independence(on.change.connection, case.id, on.actor)
        if not (reasons := _typed(self.reasons)):
            raise Refusal("A complaint is answered with reasons.", "Say what you found, and why.")
        if Flag.COMPLAINT not in case.known.flags and progress(case, Step.TRIAGE) == "done":
            fix = "If the customer has made one, correct the complaint flag to yes."
            raise Refusal(f"No complaint is recorded on {case.id}.", fix)
        if self.issue:
            ClassifyComplaint(issue=self.issue).perform(on)
        plan = side_plans.response(on.change.connection, case, self.outcome, reasons, self.goodwill)
        return {"outcome": self.outcome, **add_draft(on, Subject.COMPLAINT, plan)}


def add_draft(on: Context, subject: Subject, plan: Plan) -> Detail:
    """Draft a handler's letter, in place of one that the product drafted on the same subject."""
    change, case = on.change, on.case
    text = drafting.sound_text(plan, case, on.settings)
    if waiting := case.open_on(subject):
        if waiting.kind.by_handler:
            cause = f"{case.id} already has a {subject} letter waiting, {waiting.hash[:12]}."
            raise Refusal(cause, "Edit, release or reject that one first.")
        letters.withdraw(change, waiting)
    detail = {"kind": plan.kind, "draft": letters.add_draft(change, case, plan, text, subject)}
    return detail | ({"amount": plan.payment.amount} if plan.payment else {})


def _require_may_answer(on: Context, draft: Draft) -> None:
    if draft.kind is LetterKind.COMPLAINT_RESPONSE:
        require_independence(on.change.connection, on.case.id, on.actor)


def _meant(case: CaseFile, start: str | None) -> Draft | None:
    """The draft whose hash starts like this, or else the claim's own."""
    named = (draft for draft in reversed(case.drafts) if start and draft.hash.startswith(start))
    return next(named, case.last_draft)


def _subject(case: CaseFile, start: str | None) -> Subject:
    return draft.subject if (draft := _meant(case, start)) else Subject.CLAIM


def _typed(text: str) -> str:
    return "\n".join(text.strip().splitlines())
