"""Which letter a claim is due, given its findings and what the customer has already been told."""

from insurance.answers import no_use_asking
from insurance.letters.plan import Brief, LetterKind, Plan
from insurance.position import Cover, Referral
from insurance.vocabulary import EvidenceState, Position

DECISIONS = {
    Position.COVERED: LetterKind.ACCEPTANCE,
    Position.PARTLY_COVERED: LetterKind.PART_ACCEPTANCE,
    Position.NOT_COVERED: LetterKind.DECLINE,
}
OUTSTANDING = (EvidenceState.ABSENT, EvidenceState.UNREADABLE)


def choose(brief: Brief) -> Plan | None:
    """The letter that is due, or None when the last decision sent still stands.

    The plan's brief has an empty `sent`: what matters of it is in the plan's own fields.
    """
    cover = _settled(brief.cover)
    decided = [plan.brief.cover for plan in brief.sent if plan.kind.decides]
    if cover and decided and same_decision(cover, decided[-1]):
        return None

    outstanding = _outstanding(brief)
    open_questions = _open_questions(cover, brief)
    asked = {question for plan in brief.sent for question in plan.questions}
    questions = tuple(question for question in open_questions if question not in asked)
    # Asking for evidence on a referral would suggest that the claim is going ahead.
    may_ask = cover is not None and cover.position is not Position.NOT_COVERED
    needs = tuple(need for need in outstanding if may_ask and _worth_asking(need, brief))

    if decision := _decision(cover, brief, open_questions):
        kind = decision
    elif needs or questions:
        kind = LetterKind.INFORMATION_REQUEST
    else:
        kind = LetterKind.PROGRESS_UPDATE if brief.sent else LetterKind.ACKNOWLEDGEMENT

    requested = {need for plan in brief.sent for need in plan.needs} - set(needs)
    return Plan(
        kind=kind,
        brief=brief.model_copy(update={"sent": ()}),
        needs=needs,
        questions=questions,
        first=not brief.sent,
        revisits=bool(decided),
        arrived=_arrived(brief),
        awaited=tuple(need for need in outstanding if need in requested and not kind.decides),
        unanswered=tuple(question for question in open_questions if question in asked),
        acknowledged=tuple(
            flag for flag in brief.flags if any(flag in plan.brief.flags for plan in brief.sent)
        ),
    )


def update(kind: LetterKind, brief: Brief) -> Plan:
    """A letter that only says where things stand. It asks for nothing that was not asked before."""
    requested = {need for plan in brief.sent for need in plan.needs}
    asked = {question for plan in brief.sent for question in plan.questions}
    return Plan(
        kind=kind,
        brief=brief.model_copy(update={"sent": ()}),
        numbered=True,
        first=not brief.sent,
        revisits=any(plan.kind.decides for plan in brief.sent),
        awaited=tuple(need for need in _outstanding(brief) if need in requested),
        unanswered=tuple(q for q in _open_questions(_settled(brief.cover), brief) if q in asked),
    )


def _outstanding(brief: Brief) -> list[str]:
    return [
        need
        for need, state in brief.evidence.items()
        if state in OUTSTANDING
        and need not in brief.unasked
        and not no_use_asking(state, brief.answers.get(need))
    ]


def _settled(cover: Cover | None) -> Cover | None:
    """The finding, unless the claim is still for a person to judge or has no policy."""
    if cover is None or cover.position is Position.REFER or Referral.NO_POLICY in cover.referrals:
        return None
    return cover


def same_decision(now: Cover, then: Cover | None) -> bool:
    """The position, its grounds and its sums are all as they were."""
    return then is not None and same_grounds(now, then) and _sums(now) == _sums(then)


def same_grounds(now: Cover, then: Cover | None) -> bool:
    """The same things are accepted and refused, by the same clauses, whatever the amount."""
    return then is not None and (now.position, _bearings(now)) == (then.position, _bearings(then))


def _sums(cover: Cover) -> object:
    """Without the specified values, which a stored estimate may not list."""
    return cover.estimate and cover.estimate.model_copy(update={"specified": ()})


def _bearings(cover: Cover) -> set[object]:
    """Item by item and without spans, since one stored ground may now be one for each passage."""
    return {
        (g.clause, g.effect, frozenset(g.facts.items()), g.amount, g.excess, item)
        for g in cover.grounds
        for item in g.items or [None]
    }


def _decision(cover: Cover | None, brief: Brief, open_questions: list[str]) -> LetterKind | None:
    """A decline waits for nothing. An acceptance waits for all the evidence, and the answers."""
    if cover is None or open_questions or (cover.waits_for and not _was_decided(brief)):
        return None
    kind = DECISIONS.get(cover.position)
    complete = all(state is EvidenceState.PRESENT for state in brief.evidence.values())
    return kind if complete or kind is LetterKind.DECLINE else None


def _open_questions(cover: Cover | None, brief: Brief) -> list[str]:
    """One that has had a reply is for a person to settle, and is never put again."""
    if cover is None or (cover.position is not Position.UNDETERMINED and _was_decided(brief)):
        return []
    asked = {question for plan in brief.sent for question in plan.questions}
    names = dict.fromkeys([*cover.waits_for, *(n for n in cover.optional if n not in asked)])
    return [name for name in names if name not in brief.answers]


def _was_decided(brief: Brief) -> bool:
    """The time for a handler's opening questions has passed."""
    return any(plan.kind.decides for plan in brief.sent)


def _worth_asking(need: str, brief: Brief) -> bool:
    """We ask once for a thing, and once for a copy that we can read."""
    when_asked = [plan.brief.evidence.get(need) for plan in brief.sent if need in plan.needs]
    if brief.evidence[need] is EvidenceState.UNREADABLE:
        return EvidenceState.UNREADABLE not in when_asked
    return not when_asked


def _arrived(brief: Brief) -> tuple[str, ...]:
    before = brief.sent[-1].brief.evidence if brief.sent else {}
    return tuple(
        need
        for need, state in brief.evidence.items()
        if state is EvidenceState.PRESENT and before.get(need) is not EvidenceState.PRESENT
    )
