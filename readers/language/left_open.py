"""What an account leaves open without stating it, so that cover asks and does not assume."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date

from insurance.catalogue import catalogue
from insurance.findings import FactFinding, PerilFinding
from readers.language.other_times import at_the_loss
from readers.language.statements import Statement
from readers.language.terms import about_someone_else, affirmed

_I = re.IGNORECASE
_WORKS = re.compile(
    r"\b(?:mid|middle of|midst of|(?:half|part).?way through|during|undergoing|doing)[- ]"
    r"(?:\w+ ){0,3}(?:renos?|renovat\w+|extension|rebuild|building works?)\b"
    r"|\b(?:being|we(?: are| were|.?re)|i(?: am| was|.?m)) (?:currently |still )?"
    r"(?:renovat|remodell|rebuil|restump)\w+|\b(?:is|was|still) under (?:construction|renovation)"
    r"|\b(?:renos?|renovations?|extension|building works?) (?:\w+ ){0,2}(?:under ?way|in progress)",
    _I,
)
_COMPANY = re.compile(
    r"\b(?:had|having|held|hosted|hosting|threw|during (?:our|my)) (?:\w+ ){0,3}"
    r"(?:party|barbecue|bbq|sleepover|housewarming|gathering|open (?:house|inspection))\b"
    r"|\b(?:had|having) (?:\w+ ){0,3}(?:friends|mates|people|guests|visitors|tradies|tradesmen)"
    r" (?:over|a?round|staying|in)\b",
    _I,
)
_BREAK_IN = re.compile(r"\b(?:(?:broke|broken|break)[- ]in|forced|jemm|prised|burgl|smashed)", _I)
_BY_NOBODY_SEEN = re.compile(
    r"\b(?:(?:know|idea|sure|say|tell|saw|see) who|gone|missing|vanished|disappeared)\b", _I
)
_SIGN = re.compile(
    r"\b(?:stain|bubbl|blister|peel|damp|mould|mildew|musty|swell|swollen|warp|discolou?r)", _I
)
_OF_UNKNOWN_AGE = re.compile(
    r"\b(?:since when|(?:sure|know|idea|say|remember|recall) (?:\w+ )?(?:how long|when))\b", _I
)


def with_what_is_open(
    facts: Sequence[FactFinding],
    messages: Sequence[Sequence[Statement]],
    peril: PerilFinding,
    scope: Collection[str],
    lost_on: date | None,
) -> list[FactFinding]:
    """Only the first message's readings are changed, so a later answer still settles each."""
    if not (first := messages[0]):
        return list(facts)

    def without(name: str, value: bool) -> list[FactFinding]:
        later = [f for f in kept if any(c.ref != first[0].citation.ref for c in f.citations)]
        return [f for f in kept if (f.name, f.value) != (name, value) or f in later]

    kept = list(facts)
    # A leak inside a wall is not hidden if the wall may have shown it for months.
    if any(_SIGN.search(affirmed(s.text)) and _OF_UNKNOWN_AGE.search(s.text) for s in first):
        kept = without("leak_hidden", True)
    for name, said in _possible(first, peril, lost_on):
        if name in scope and not any(f.name == name and f.value for f in kept):
            if name == "by_resident_or_guest":  # that strangers came too does not clear the guests
                kept = without(name, False)
            if not any(fact.name == name for fact in kept):
                cited = (said.citation,)
                kept.append(FactFinding(name=name, value=True, firm=False, citations=cited))
    return kept


def _possible(
    message: Sequence[Statement], peril: PerilFinding, lost_on: date | None
) -> Iterator[tuple[str, Statement]]:
    """Each cause whose setting the message describes."""
    settings = {"building_works": _WORKS}
    guest = "by_resident_or_guest"
    if (
        {peril.peril, *peril.alternatives} & set(catalogue()[guest].perils)
        and any(_BY_NOBODY_SEEN.search(s.text) for s in message)
        and not any(_BREAK_IN.search(affirmed(s.text)) for s in message)
    ):
        settings[guest] = _COMPANY
    for name, setting in settings.items():
        for said in message:
            if (
                setting.search(said.text)
                and not about_someone_else(said.text)
                and setting.search(affirmed(at_the_loss(name, said.text, said.written, lost_on)))
            ):
                yield name, said
                break
