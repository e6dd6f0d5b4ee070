"""The cause that a later message gives, and any that it denies."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from insurance.disputes import Restatement
from insurance.findings import Citation, PerilFinding
from insurance.vocabulary import Peril
from readers.corrections.cues import CORRECTS, denial, lead_in
from readers.language.examples import CHATTER
from readers.language.model import shipped_model
from readers.language.spelling import vocabulary
from readers.language.terms import affirmed

_SURE, _LIKELY = 0.9, 0.5  # the classifier's chance, without and with a word of correction

_NAMES = {
    peril: re.compile(rf"\b(?:{words})\b", re.IGNORECASE)
    for peril, words in {
        Peril.STORM: r"(?:thunder)?storms?(?! surge)|rain|weather|winds?|cyclone|run-?off",
        Peril.HAIL: r"hail\w*",
        Peril.FLOOD: r"(?:creek|river|lake|dam|canal)(?! (?:st|street|rd|road)\b)|flood(?:water)?",
        Peril.STORM_SURGE: r"storm surge|sea ?water|tide",
        Peril.ESCAPE_OF_LIQUID: r"pipes?|hose|leak\w*|plumbing|water main|hot water (?:system|tank)"
        r"|washing machine|dishwasher|cistern|flexi|(?:bath|tap) running",
        Peril.FIRE: r"(?:bush)?fire",
        Peril.LIGHTNING: r"lightning",
        Peril.EARTHQUAKE: r"(?:earth)?quake",
        Peril.THEFT: r"stole|stolen|theft|burgl\w+|thie(?:f|ves)|break-in|robbe\w+",
        Peril.MALICIOUS_DAMAGE: r"vandal\w*|on purpose|deliberately",
        Peril.COLLISION: r"crash\w*|collision|collided|(?:ran|reversed|backed|drove) into",
        Peril.ACCIDENTAL_DAMAGE: r"dropped|spil[lt]\w*",
        Peril.NO_EVENT: r"termites?|wear and tear|rust|rot|mislaid|misplaced",
    }.items()
}
_GIVES_CAUSE = re.compile(
    r"\b(?:cause[ds]?|due to|because of|did (?:it|the damage)|(?:came|come|coming|is|was) (?:\w+ )?"
    r"from|(?:ruined|damaged|broken) by|it was (?:an?|the|our|my) (?:\w+ ){0,2}(?:that|which)"
    r"|its banks)\b",
    re.IGNORECASE,
)
# All that may stand between "not" and a cause for it to be denied: not "not the first break-in".
_FILLER = re.compile(
    r"(?:\s|\b(?:an?|the|any|in|from|by|of|was|were|really|actually|even|been|caused|due|to|do"
    r"|with|because|burst|broken|rain or|storm or|flood or)\b)*",
    re.IGNORECASE,
)
_THESE_DAYS = re.compile(r" (?:now|any ?more|since|today|yet|lately|this week)\b", re.IGNORECASE)
_DENIED_AFTER = re.compile(
    r" (?:had nothing to do|(?:was|is)(?: not|n['\u2019]?t) (?:the cause|to blame)"
    r"|did(?: not|n['\u2019]?t) (?:cause|do|flood)|(?:is|was) fine)",
    re.IGNORECASE,
)


@cache
def cause_words() -> frozenset[str]:
    return vocabulary(pattern.pattern for pattern in (*_NAMES.values(), _GIVES_CAUSE, CORRECTS))


def read_cause(
    sentences: Sequence[tuple[str, Citation]], among: Collection[str]
) -> Iterator[Restatement]:
    """One for the message, if it speaks of the cause. `among` has the product's perils."""
    denied = {cited: [p for p, so in _named(text) if so is False] for text, cited in sentences}
    denies = tuple(dict.fromkeys(peril for perils in denied.values() for peril in perils))
    corrects = any(CORRECTS.search(text) for text, _ in sentences)
    given = {
        cited: [p for p in _given(text, among, bool(denies) or corrects) if p not in denies]
        for text, cited in sentences
    }
    perils = list(dict.fromkeys(peril for each in given.values() for peril in each))
    if Peril.STORM in perils and {Peril.FLOOD, Peril.HAIL, Peril.STORM_SURGE} & {*perils}:
        perils.remove(Peril.STORM)  # it is what brought the other
    if perils or denies:
        peril, *others = perils or [Peril.UNKNOWN]
        citations = tuple(cited for cited in given if given[cited] or denied[cited])
        found = PerilFinding(peril=peril, alternatives=tuple(others), citations=citations)
        yield Restatement(finding=found, corrects=corrects, denies=denies)


def _named(text: str) -> Iterator[tuple[Peril, bool | None]]:
    """Each cause, with whether it is affirmed, denied, or neither."""
    for peril, pattern in _NAMES.items():
        for found in pattern.finditer(text):
            before = lead_in(text, found.start())
            if _THESE_DAYS.match(text, found.end()):
                yield peril, None
            elif _DENIED_AFTER.match(text, found.end()):
                yield peril, False
            elif (between := denial(before)) is not None:
                yield peril, False if _FILLER.fullmatch(between) else None
            elif not re.search(r"\b(?:said|told you|thought|like an?|near an?)( \w+)? $", before):
                yield peril, True


def _given(text: str, among: Collection[str], corrects: bool) -> list[Peril]:
    """A cause's name is not enough: "the rain has stopped" gives none."""
    named = [peril for peril, so in _named(text) if so and peril in among]
    chances = shipped_model().perils.choose(affirmed(text), {*among, CHATTER})
    best = next(iter(chances))
    if corrects or _GIVES_CAUSE.search(text):
        sure = best in list(Peril) and best != Peril.UNKNOWN and chances[best] >= _SURE
        likely = [peril for peril in named if chances.get(peril, 0) >= _LIKELY]
        return likely or named or ([Peril(best)] if sure else [])
    return [peril for peril in named if chances.get(peril, 0) >= _SURE]
