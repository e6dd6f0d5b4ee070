"""Which passages bear on a claim, though no rule says how.

One bears on it if it names a circumstance that the claim states and no rule does, or if it has no
rule and is very like something that the customer said. Every storm exclusion resembles every storm
claim, so the event itself is discounted.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np

from insurance.catalogue import catalogue
from insurance.cover.assessment import Basis, assess
from insurance.cover.in_force import in_force
from insurance.findings import FactFinding, ItemFinding
from insurance.position import ClauseRef, Cover, Excerpt, Referral
from insurance.vocabulary import About, Flag, ItemKind, Peril, Position, Product
from insurance.wording import Clause, vocabulary
from readers.language.embedding import Floats, embed
from readers.language.sentences import sentences
from readers.language.terms import affirmed
from readers.pds.likeness import resemblance, worded
from readers.pds.mentions import Subject, named, subjects
from readers.pds.phrases import phrases, plain, without_events
from readers.pds.stance import stances

SHOWN = 3
_ALIKE = 0.55  # the likeness from which a passage is relevant
_LOOSER = 0.1  # two passages of policy language are that much alike to begin with
_COMPARED = 30  # those that share most words with the claim. To embed them all would take seconds.


@dataclass(frozen=True, eq=False)
class _Passage:
    excerpt: Excerpt
    gist: str
    stems: frozenset[str]
    ruled: bool
    excludes: bool  # or limits, and is about whether a loss is covered
    product: Product

    @cached_property
    def words(self) -> frozenset[str]:
        return _words(self.gist)

    @cached_property
    def subjects(self) -> list[Subject]:
        return [subject for subject in subjects(self.gist, self.product) if subject.groups]


def screen(claim: Basis) -> tuple[list[Excerpt], list[Excerpt]]:
    """Those that look relevant, then the nearest unruled others. Both are likeliest first."""
    if not any(clause.unruled for clause in claim.bearing.values()):
        return [], []
    so_far = assess(claim)
    stated = {fact.name for fact in claim.known.all(FactFinding) if fact.value is True}
    unruled = {name for name in stated - _ruled(claim) if _can_exclude(name)}
    firm = {fact.name for fact in claim.known.all(FactFinding) if fact.firm}
    unheard_of = (unruled & firm).difference(*(in_force(w).names for w in claim.wordings.values()))
    unusual = any(catalogue()[name].seldom_covered for name in unheard_of)
    ungranted = unusual or Referral.NO_CLAUSE in so_far.referrals
    ungranted = ungranted or _has_unruled_extra(claim, so_far)
    injured = Peril.LIABILITY in claim.perils and Flag.INJURY in claim.known.flags
    said = _said(claim) + ["injury"] * injured
    theirs, words = _beyond_the_event(said, claim), _words(" ".join(said))

    def by_words(passage: _Passage) -> float:
        return float((theirs @ _vector(passage.gist)).max(initial=0))

    def by_facts(passage: _Passage) -> float:
        for subject in passage.subjects:
            if unruled.intersection(subject.names):
                return float(all(stated.intersection(group) for group in subject.groups))
        likeness = (resemblance(_vector(passage.gist), name) - _LOOSER for name in unruled)
        return max(likeness, default=0)

    def bears(passage: _Passage) -> bool:
        unnamed = not (passage.ruled or passage.subjects)
        spoken_of = passage.words <= words or (injured and "injur" in passage.stems)
        alike = unnamed and (spoken_of or by_words(passage) >= _ALIKE)
        return passage.excludes and (alike or by_facts(passage) >= _ALIKE)

    sought = [*said, *(text for name in unruled for text in worded(name))]
    ranked = sorted(
        _sharing_words(_candidates(claim), frozenset().union(*map(_stems, sought))),
        key=lambda passage: -max(by_words(passage), by_facts(passage)),
    )
    relevant = [passage for passage in ranked if bears(passage)]
    if so_far.position is Position.NOT_COVERED:
        relevant = []
    elif ungranted:
        relevant = list(dict.fromkeys([*relevant, *ranked]))
    nearest = [each for each in ranked if not (each.ruled or each in relevant[:SHOWN])]
    return [each.excerpt for each in relevant[:SHOWN]], [each.excerpt for each in nearest[:SHOWN]]


def _ruled(claim: Basis) -> set[str]:
    """The facts on which the wording has spoken, for this peril or by sparing it."""
    rules = (rule for clause in claim.bearing.values() for rule in clause.rules if rule.confirmed)
    return {name for rule in rules for name in rule.names}


def _can_exclude(name: str) -> bool:
    return name in catalogue() and catalogue()[name].about is not About.DETAIL


def _has_unruled_extra(claim: Basis, so_far: Cover) -> bool:
    """An item that is a cost beyond the damage, such as a hire car, on which no rule has spoken."""
    facts = vocabulary(list(claim.wordings.values()))
    relied = {name for ground in so_far.grounds for name in ground.facts}
    listed = (item for item in claim.known.all(ItemFinding) if item.index is not None)
    nameless = {item.index for item in listed if item.item_kind is ItemKind.OTHER}
    return bool(nameless - claim.known.of_items().keys()) or any(
        any(fact.name in facts and facts[fact.name].about is About.EXTRA for fact in item)
        and not relied.intersection(fact.name for fact in item)
        for item in claim.known.of_items().values()
    )


def _product(claim: Basis) -> Product:
    return next(iter(claim.terms.values())).product


def _candidates(claim: Basis) -> Iterator[_Passage]:
    # What a benefit with no rule leaves out says nothing of a claim that is not for that benefit.
    clauses = claim.bearing.values()
    benefits = {c.topic for c in clauses if c.kind == "cover" and not (c.perils or c.rules)}
    product, liable = _product(claim), Peril.LIABILITY in claim.perils
    for ref, clause in claim.bearing.items():
        aside = not (clause.perils or clause.applies) and clause.topic in benefits
        yield from _passages(ref, clause, product, aside=aside, liable=liable)


@lru_cache(maxsize=20_000)
def _passages(
    ref: ClauseRef, clause: Clause, product: Product, *, aside: bool, liable: bool
) -> list[_Passage]:
    """Those that take cover away, are about one event, or name what is seldom covered."""
    found = {}
    operative = clause.kind not in ("definition", "other")
    for text, stance in stances(clause):
        words = plain(text)
        gist = " ".join(phrases().stock.sub(" ", phrases().excepts.split(words)[0]).split())
        limits = clause.kind == "limit" and "$" in words
        if not liable and re.search(r"cover (your )?(legal )?liability", words):
            continue
        bears = operative and (stance == "excludes" or limits or clause.perils)
        if (stems := _stems(gist)) and (bears or _names_the_unusual(gist, product)):
            excludes = limits or (stance == "excludes" and clause.kind != "condition")
            excludes &= operative and not (aside or text.endswith(":"))
            ruled = text not in clause.unruled
            if span := clause.span(text):
                excerpt = Excerpt(clause=ref, span=span)
                found[span] = _Passage(excerpt, gist, stems, ruled, excludes, product)
    return list(found.values())


def _names_the_unusual(gist: str, product: Product) -> bool:
    """A layout can part an entry from the heading that says that it is not covered."""
    return any(
        name in catalogue() and catalogue()[name].seldom_covered for name in named(gist, product)
    )


def _said(claim: Basis) -> list[str]:
    """Without what the customer says was not so."""
    told = (affirmed(m.text[a:b]) for m in claim.account.messages for a, b in sentences(m.text))
    return [*told, *(item.description for item in claim.account.items)]


def _sharing_words(passages: Iterable[_Passage], stems: frozenset[str]) -> list[_Passage]:
    def shared(passage: _Passage) -> float:
        return float(len(passage.stems & stems) / len(passage.stems) ** 0.5)

    return sorted(passages, key=shared, reverse=True)[:_COMPARED]


def _beyond_the_event(said: list[str], claim: Basis) -> Floats:
    """Not rescaled, so that words which say nothing but the event resemble nothing."""
    axes = _event_axes(claim.perils)
    vectors = embed(said)
    beyond: Floats = vectors - vectors @ axes @ axes.T
    return beyond


@lru_cache(maxsize=256)
def _event_axes(perils: tuple[Peril, ...]) -> Floats:
    events = [peril.replace("_", " ") for peril in perils]
    axes: Floats = np.linalg.qr(embed([*events, "damage to the house or car"]).T)[0]
    return axes


@lru_cache(maxsize=20_000)
def _vector(gist: str) -> Floats:
    vector: Floats = embed([gist])[0]
    return vector


def _stems(text: str) -> frozenset[str]:
    return frozenset(word[:5] for word in _words(text))


def _words(text: str) -> frozenset[str]:
    words = set(re.findall(r"[a-z]{3,}", without_events(text.lower())))
    return frozenset(word.removesuffix("s") for word in words - _ordinary())


@cache
def _ordinary() -> frozenset[str]:
    return frozenset(phrases().ordinary.split())
