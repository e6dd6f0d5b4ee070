"""What changed between two editions of a wording, heading by heading and passage by passage."""

import re
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from itertools import chain, combinations
from typing import Literal

from insurance.passages import passages
from insurance.values import Value
from insurance.vocabulary import Peril
from insurance.wording import Clause, Wording

_ALIKE = 0.5  # the share of their words that two texts have in common, if one became the other
_SPELT_OUT = {"won't": "will not", "can't": "cannot", "n't": " not", "'ll": " will", "'re": " are"}


class Extract(Value):
    """A passage of a clause, or one of its rules in words."""

    clause: str
    kind: str
    page: int | None
    text: str
    quote: str | None = None  # the words that a rule states


class Change(Value):
    heading: str
    perils: tuple[Peril, ...]
    of: Literal["rule", "text"]
    before: Extract | None  # none: added
    after: Extract | None  # none: removed


def changes(old: Wording, new: Wording) -> list[Change]:
    """Rules first, then text. Layout, pages and contractions are not changes."""
    before, after = _by_heading(old), _by_heading(new)
    dropped = {h: _words(*(c.text for c in before[h])) for h in before if h not in after}
    added = {h: _words(*(c.text for c in after[h])) for h in after if h not in before}
    was = {h: h for h in after if h in before} | _paired(added, dropped)
    pairs = [(before[was[h]] if h in was else [], after[h]) for h in after]
    pairs += [(before[h], []) for h in dropped if h not in was.values()]
    kept = _rules(old.clauses).keys() & _rules(new.clauses).keys()  # under whichever heading
    sections = [_section(*pair, kept) for pair in pairs]
    sections.sort(key=lambda found: not any(change.of == "rule" for change in found))
    return sorted(chain.from_iterable(sections), key=lambda change: change.of != "rule")


def _section(old: Sequence[Clause], new: Sequence[Clause], kept: set[str]) -> list[Change]:
    found: list[tuple[Literal["rule", "text"], Extract | None, Extract | None]] = []
    before, after = _rules(old), _rules(new)
    gone, come = _missing(before, kept), _missing(after, kept)
    if any((b, a) in _precedence(new) for a, b in _precedence(old) - _precedence(new)):
        gone, come = before, after
    found += [("rule", rule, None) for rule in gone.values()]
    found += [("rule", None, rule) for rule in come.values()]

    before, after = _passages(old), _passages(new)
    gone, come = _missing(before, after), _missing(after, before)
    was = _paired(*({key: _words(e.text) for key, e in side.items()} for side in (come, gone)))
    found += [("text", each, None) for key, each in gone.items() if key not in was.values()]
    found += [("text", None, each) for key, each in come.items() if key not in was]
    found += [("text", gone[was[key]], each) for key, each in come.items() if key in was]

    heading = (new or old)[0].topic
    perils = tuple(dict.fromkeys(peril for clause in (*old, *new) for peril in clause.perils))
    return [Change(heading=heading, perils=perils, of=of, before=b, after=a) for of, b, a in found]


def _by_heading(wording: Wording) -> dict[str, list[Clause]]:
    grouped = defaultdict(list)
    for clause in wording.clauses:
        grouped[_plain(clause.topic)].append(clause)
    return dict(grouped)


def _rules(clauses: Sequence[Clause]) -> dict[str, Extract]:
    stated = [
        _extract(c, c.explain(rule), rule.quote or c.text) for c in clauses for rule in c.rules
    ]
    return {rule.text: rule for rule in stated}


def _precedence(clauses: Sequence[Clause]) -> set[tuple[str, str]]:
    """Which rule comes before which in a clause, since the first that holds applies."""
    return {pair for c in clauses for pair in combinations(map(c.explain, c.rules), 2)}


def _passages(clauses: Sequence[Clause]) -> dict[str, Extract]:
    return {f"{c.kind} {_plain(p)}": _extract(c, p) for c in clauses for p in passages(c.text)}


def _extract(clause: Clause, text: str, quote: str | None = None) -> Extract:
    return Extract(clause=clause.id, kind=clause.kind, page=clause.page, text=text, quote=quote)


def _missing(ours: Mapping[str, Extract], theirs: Container[str]) -> dict[str, Extract]:
    return {key: extract for key, extract in ours.items() if key not in theirs}


def _paired(new: Mapping[str, set[str]], old: Mapping[str, set[str]]) -> dict[str, str]:
    """For each new text that has one, the old text that it most likely replaced."""
    alike = [
        (share, ours, theirs)
        for ours, a in new.items()
        for theirs, b in old.items()
        if (share := len(a & b) / (len(a | b) or 1)) >= _ALIKE
    ]
    pairs: dict[str, str] = {}
    for _, ours, theirs in sorted(alike, reverse=True):
        if ours not in pairs and theirs not in pairs.values():
            pairs[ours] = theirs
    return pairs


def _words(*texts: str) -> set[str]:
    return {word for text in texts for word in _plain(text).split()}


def _plain(text: str) -> str:
    text = text.casefold().replace("\u2019", "'")
    for short, full in _SPELT_OUT.items():
        text = text.replace(short, full)
    return " ".join(re.findall(r"\$?\d+(?:[.,]\d+)*%?|\w+", text))
