"""What a term does not have, where that is why a rule excludes a loss."""

from collections.abc import Mapping, Sequence

from insurance import conditions
from insurance.position import NotHeld
from insurance.terms import Term
from insurance.wording import Rule


def not_held(
    rule: Rule, rules: Sequence[Rule], values: Mapping[str, object], term: Term
) -> NotHeld | None:
    """The options, or the level of cover, but for which another of the clause's rules would apply.

    Where some option would give cover, those that would only change the reason are left out.
    """

    def applied(**changed: object) -> Rule | None:
        return next((each for each in rules if each.holds({**values, **changed})), None)

    if applied() is not rule:
        return None
    words = sorted({word for each in rules if each.when for word in conditions.words(each.when)})
    instead = {word: applied(options=(*term.options, word)) for word in words}
    options = [word for word, other in instead.items() if other is not rule]
    granting = [word for word in options if (other := instead[word]) and other.then == "covered"]
    # A rule may name the levels that it refuses, so one that it does not name is tried too.
    on_level = any(applied(cover_level=word) is not rule for word in (*words, ""))
    level = term.cover_level if on_level else None
    return NotHeld(options=tuple(granting or options), level=level) if options or level else None
