"""Finds the commitments among the sentences that a handler or a chat model added to a letter."""

from pathlib import Path

from insurance.letters.accepted import acceptance_behind, approves_unlisted, beyond_the_acceptance
from insurance.letters.adjustments import beyond_the_workings
from insurance.letters.check import unvouched
from insurance.letters.complaints import without_restatements
from insurance.letters.plan import Particulars, Plan
from insurance.letters.render import Draft, render
from insurance.letters.signature import SLOT
from readers.commitments.reading import Verdict, read
from readers.language.sentences import sentences


def commitments(
    text: str,
    plan: Plan,
    particulars: Particulars,
    own: Path | None = None,
    drafted: Draft | None = None,
) -> dict[str, Verdict]:
    """Each added sentence that is not fine, in order. What the templates wrote is not read.

    The answer to a complaint may restate the decision that was released, and any letter may
    repeat what an acceptance bears out. `drafted` is as for `check`.
    """

    def split(letter: str) -> list[str]:
        paragraphs = unvouched(SLOT.sub("\n\n", letter), plan, particulars, own)
        return [each[start:end] for each in paragraphs for start, end in sentences(each)]

    def judge(added: str) -> Verdict:
        rest = beyond_the_acceptance(added, acceptance_behind(plan))
        found = read(without_restatements(rest, plan.restates.kind) if plan.restates else rest)
        unsure = approves_unlisted(added, (*particulars.items, *particulars.quoted))
        return Verdict.NEEDS_SENIOR if found is Verdict.FINE and unsure else found

    if drafted and not (plan.words or plan.prose):
        frame = drafted.text
    else:
        frame = render(plan.model_copy(update={"words": "", "prose": ""}), particulars, own)
    doubtful = _doubtful_reasons(frame, particulars)
    if text == frame:
        return doubtful
    framed = set(split(frame))
    verdicts = {added: judge(added) for added in split(text) if added not in framed}
    return doubtful | {
        added: verdict for added, verdict in verdicts.items() if verdict is not Verdict.FINE
    }


def _doubtful_reasons(letter: str, particulars: Particulars) -> dict[str, Verdict]:
    """A reason for an adjustment must speak of money, so the most that it needs is a senior."""
    reasons = (" ".join(reason.split()) for reason in particulars.adjustment_reasons.values())
    said = (r[start:end] for r in reasons if f": {r}\n" in letter for start, end in sentences(r))
    return {each: Verdict.NEEDS_SENIOR for each in said if doubts_reason(each)}


def doubts_reason(sentence: str) -> bool:
    """Whether a sentence of the reason for an adjustment may do more than explain the figure."""
    if read(sentence) is Verdict.FINE:
        return False
    return any(read(each) is not Verdict.FINE for each in beyond_the_workings(sentence))
