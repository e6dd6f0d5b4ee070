"""Which clauses that code cannot evaluate look as if they bear on a claim.

Every storm exclusion resembles every storm claim, and every exclusion resembles the rest. So each
passage is cut down to the phrases particular to it, and the event itself is discounted.
"""

import re
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
import yaml

from insurance.claim import Account
from insurance.cover.assessment import Basis, assess
from insurance.position import ClauseRef, Referral
from insurance.values import Value
from insurance.vocabulary import Peril, Position
from insurance.wording import Clause
from readers.language.embedding import Floats, embed
from readers.language.sentences import clauses, sentences
from readers.pds.stance import main_part, plain, stances

_RELEVANT = 0.47  # the likeness of a clause's phrase to one of the account's
_SAME_WORDS = 0.25  # added where the customer used all of the phrase's own words
_BY_CHANCE = 0.15  # taken off where no word is shared with one of the many general clauses
_ASIDE = 0.35  # taken off a clause about process, or one that only narrows some extra benefit
_MOST_CLAUSES = 5

_JOINT = re.compile(r"[,;:\u2013]|\.(?!\d)|\b(?:including|such as|for example)\b")
_POINTER = re.compile(r"\b(?:see|on) (?:pages?|section) \d")
_RESTRICTS = re.compile(r"\b(?:only|unless|provided|as long as|must)\b|\$\d")
_CONDITIONAL = re.compile(r"\bonly (?:if|when|while)\b|\b(?:refuse|reduce|decline)\b")
_INSURED = re.compile(r"\b(?:building|contents|home|vehicle|car|general|events?)\b")
_DENIAL = re.compile(r"\b(?:no|nobody|nothing|without)\b[^,.;]*", re.IGNORECASE)


class _Words(Value):
    stock: tuple[str, ...]
    ordinary: str
    asides: str
    events: dict[Peril, str]


def relevant(claim: Basis) -> list[ClauseRef]:
    """Likeliest first."""
    found = likeness(claim)
    ranked = sorted(found, key=lambda ref: -found[ref])
    return [ref for ref in ranked if found[ref] >= _RELEVANT][:_MOST_CLAUSES]


def likeness(claim: Basis) -> dict[ClauseRef, float]:
    """For each unruled clause with something particular to say about this peril."""
    if not (unruled := claim.unruled()) or not (said := _said(claim.account)):
        return {}
    so_far = assess(claim)
    # Only what could change the position matters: a grant to a loss that lacks one, and so on.
    lacking = so_far.position.adverse or Referral.NO_CLAUSE in so_far.referrals
    standing = so_far.position is not Position.NOT_COVERED
    benefits = {_topic(c) for c in unruled.values() if c.kind == "cover" and not c.perils}
    events = [_words().events.get(peril, peril.replace("_", " ")) for peril in claim.perils]
    axes = np.linalg.qr(embed([*events, "damage to the house"]).T)[0]
    # Not rescaled, so that words which say nothing but the event resemble nothing.
    theirs = embed(said)
    theirs -= theirs @ axes @ axes.T
    stems = [_particular(part) for part in said]

    found = {}
    for ref, clause in unruled.items():
        if phrases := _phrases(clause, lacking, standing, Peril.LIABILITY in claim.perils):
            alike = np.array([_vector(phrase) for phrase in phrases]) @ theirs.T
            own = [_particular(phrase) for phrase in phrases]
            alike += _SAME_WORDS * np.array([[words <= s for s in stems] for words in own])
            if not clause.perils:
                alike -= _BY_CHANCE * np.array([[not words & s for s in stems] for words in own])
            topic = _topic(clause)
            benefit = topic in benefits and not _INSURED.search(topic)
            aside = benefit or bool(re.search(_words().asides, topic))
            found[ref] = float(alike.max()) - _ASIDE * aside
    return found


def _said(account: Account) -> list[str]:
    """Its sentences and their parts, without what the customer says was not so."""
    whole = [_DENIAL.sub("", m.text[a:b]) for m in account.messages for a, b in sentences(m.text)]
    parts = [sentence[a:b] for sentence in whole for a, b in clauses(sentence)]
    parts += [item.description for item in account.items]
    return [part for part in dict.fromkeys([*whole, *parts]) if _particular(part)]


@lru_cache(maxsize=20_000)
def _phrases(clause: Clause, grants: bool, exclusions: bool, liability: bool) -> tuple[str, ...]:
    unruled, found = clause.unruled, []
    general = not (clause.perils or clause.items)
    grants &= not any(rule.confirmed and rule.then == "covered" for rule in clause.rules)
    for passage, stance in stances(clause):
        words = main_part(re.sub(r"\([^()]*\)", "", plain(passage)))
        restricts = stance != "grants" or _RESTRICTS.search(words)
        if passage not in unruled or _POINTER.search(words):
            continue
        if stance == "liability" and not liability:
            continue
        # A general clause that takes nothing away is about process, and binds every claim alike.
        if general and stance in ("grants", "neither") and not _CONDITIONAL.search(words):
            continue
        if not (exclusions if restricts else grants):
            continue
        gist = " ".join(_stock().sub(" ", words).split())
        parts = [part.strip() for part in _JOINT.split(gist)]
        parts += [each for part in parts if len(part.split()) <= 8 for each in part.split(" or ")]
        found += [re.sub(r"^(?:(?:or|and|to|by)\b\W*)+", "", part) for part in parts]
    if general and not _INSURED.search(_topic(clause)):
        # One word from a string of near synonyms means little, unless the heading has it too.
        named = _particular(clause.heading)
        found = [phrase for phrase in found if " " in phrase or _particular(phrase) & named]
    return tuple(dict.fromkeys(filter(_particular, found)))


def _topic(clause: Clause) -> str:
    return plain(clause.topic)


@lru_cache(maxsize=50_000)
def _particular(text: str) -> frozenset[str]:
    return _stems(text) - _stems(_words().ordinary)


@lru_cache(maxsize=16)
def _stems(text: str) -> frozenset[str]:
    words = re.findall(r"[^\W\d_]{2,}", text.lower())
    return frozenset(re.sub(r"(?<=...)(?:ie|ing|ed|e|y)?s?$", "", word) for word in words)


@lru_cache(maxsize=50_000)  # 75 MB when full, and a PDS has a few thousand phrases
def _vector(phrase: str) -> Floats:
    vector: Floats = embed([phrase])[0]
    return vector


@cache
def _stock() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(_words().stock)})\b")


@cache
def _words() -> _Words:
    listed = yaml.safe_load(files("readers").joinpath("relevance.yaml").read_bytes())
    return _Words.model_validate(listed)
