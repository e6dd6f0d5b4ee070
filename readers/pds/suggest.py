"""Rules that a clause's words suggest. The phrases are in suggestions.yaml."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from importlib.resources import files
from typing import Any

import yaml
from pydantic import ValidationError

from insurance.passages import passages
from insurance.values import Value
from insurance.vocabulary import Peril, Product
from insurance.wording import Clause, Rule
from readers.pds.stance import Stance, plain, stances


class _Pattern(Value):
    product: Product | None = None
    stance: Stance | None = None
    title: str = ""
    heading: str = ""
    says: tuple[str, ...]
    unless: str | None = None
    once: bool = False
    rules: tuple[dict[str, Any], ...]


class _Event(Value):
    named: str
    perils: tuple[Peril, ...]
    when: str | None = None  # at a home

    def patterns(self, granted_by: str) -> Iterator[_Pattern]:
        name = rf"^({self.named})\W*$"
        at_home = {"perils": self.perils, "when": self.when, "then": "covered"}
        # Which level of cover a list belongs to is a matter of layout, so a person must say.
        on_the_road = at_home | {"when": 'cover_level == "comprehensive"'}
        grant = partial(_Pattern, stance="grants", once=True)
        yield grant(product=Product.HOME, heading=name, says=(granted_by,), rules=(at_home,))
        yield grant(product=Product.MOTOR, says=(name,), rules=(on_the_road,))


class _Phrases(Value):
    patterns: tuple[_Pattern, ...]
    granted_by: str
    events: tuple[_Event, ...]


@cache
def _phrases() -> _Phrases:
    listed = yaml.safe_load(files("readers.pds").joinpath("suggestions.yaml").read_bytes())
    return _Phrases.model_validate(listed)


def with_suggestions(clauses: Sequence[Clause], title: str, product: Product) -> list[Clause]:
    """The same clauses, with an unconfirmed rule for each passage that plainly states one."""
    phrases = _phrases()
    grants = (p for event in phrases.events for p in event.patterns(phrases.granted_by))
    patterns = [
        pattern
        for pattern in (*phrases.patterns, *grants)
        if pattern.product in (None, product) and re.search(pattern.title, plain(title))
    ]
    return [c.model_copy(update={"rules": (*c.rules, *_suggest(c, patterns))}) for c in clauses]


def _suggest(clause: Clause, patterns: Sequence[_Pattern]) -> Iterator[Rule]:
    if clause.kind in ("definition", "other") or clause.perils == (Peril.LIABILITY,):
        return
    headings, read = plain(clause.heading).split(": "), list(stances(clause))
    for pattern in patterns:
        if not any(re.search(pattern.heading, part) for part in headings):
            continue
        for passage, stance in read:
            figures = _match(pattern, passage) if pattern.stance in (None, stance) else None
            if figures is not None:
                yield from _rules(pattern, figures, passage, clause)
                if pattern.once:
                    break


def _match(pattern: _Pattern, passage: str) -> dict[str, str] | None:
    words = plain(passage)
    found = [match for says in pattern.says if (match := re.search(says, words))]
    if len(found) < len(pattern.says) or (pattern.unless and re.search(pattern.unless, words)):
        return None
    return {k: v.replace(",", "") for match in found for k, v in match.groupdict("").items()}


def _rules(
    pattern: _Pattern, figures: dict[str, str], quote: str, clause: Clause
) -> Iterator[Rule]:
    for template in pattern.rules:
        fields = {k: v.format(**figures) if isinstance(v, str) else v for k, v in template.items()}
        try:
            rule = Rule(**fields, quote=quote, confirmed=False)
        except ValidationError:  # a figure that is no amount of money
            continue
        perils = tuple(p for p in rule.perils if clause.touches(p))
        if perils or not rule.perils:
            # What only repeats the clause is left out, for whoever has to read the draft.
            scope = () if perils == clause.perils else perils
            part = None if passages(clause.text) == (quote,) else quote
            yield rule.model_copy(update={"perils": scope, "quote": part})
