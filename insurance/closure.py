"""Which endings a claim's record bears out."""

from insurance.endings import Closure
from insurance.errors import Refusal
from insurance.position import Cover
from insurance.vocabulary import Position


def fitting(told: Cover | None, now: Cover | None) -> Closure | None:
    """Given the last decision released and the present one. None if they end differently."""
    if told is None:
        return Closure.WITHDRAWN
    return _ending(told) if _ending(now) in (None, _ending(told)) else None


def closure(asked: Closure | None, told: Cover | None, now: Cover | None) -> Closure:
    """The outcome asked for, or else the one that fits. A contradiction is refused."""
    fits = fitting(told, now)
    if fits is None and asked in (None, Closure.DECLINED, Closure.UNDER_EXCESS):
        cause = "The decision has changed since the customer was told it."
        raise Refusal(cause, "Release the new one first, or name another outcome.")
    fix = f"Close it as {fits}, or give no outcome."
    if asked is Closure.DECLINED and fits is not asked:
        raise Refusal("The customer has not been told that the claim is declined.", fix)
    if asked is Closure.UNDER_EXCESS and fits is not asked:
        raise Refusal("The customer has not been told that the claim is under the excess.", fix)
    if asked is Closure.SETTLED and fits is Closure.DECLINED:
        raise Refusal("The claim was declined, so it has not been settled.", fix)
    return asked or fits or Closure.WITHDRAWN


def _ending(cover: Cover | None) -> Closure | None:
    if cover and cover.position is Position.NOT_COVERED:
        return Closure.DECLINED
    if cover is None or not cover.accepts:
        return None
    nil = cover.estimate and not cover.estimate.amount and cover.estimate.excess
    return Closure.UNDER_EXCESS if nil else Closure.SETTLED
