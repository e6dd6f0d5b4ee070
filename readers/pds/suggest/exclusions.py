"""A PDS's exclusions: which passages are read as one, and which of their rules are kept."""

import re
from collections.abc import Iterator, Sequence

from insurance.catalogue import catalogue
from insurance.vocabulary import Peril, Product
from readers.pds.mentions import Subject, is_item, subjects
from readers.pds.phrases import is_level, perils_named
from readers.pds.provisions import Provision
from readers.pds.suggest.excluded import excluded
from readers.pds.suggest.implied import duties, some_wear, with_write_backs, without_an_event
from readers.pds.suggest.policy import (
    NO_EVENT,
    Policy,
    Suggestion,
    suggest,
)
from readers.pds.suggest.thresholds import thresholds
from readers.pds.topics import Topic

# It holds only at the start of cover, so it is a threshold or else no rule at all.
_WAITING = re.compile(r"first \d+ hours|(exclusion|waiting) period|embargo")


def exclusions(policy: Policy) -> Iterator[Suggestion]:
    found: list[Suggestion] = []
    for topic, provision in policy.provisions(
        "general", "property", "event", "benefit", "liability", "other"
    ):
        special = list(thresholds(policy, topic, provision))
        found += special
        # Under a list of exclusions, a fragment completes the lead-in at the head of the list.
        fragment = topic.role == "general" and provision.stance == "neither"
        excludes = (provision.stance == "excludes" or fragment) and not is_level(provision.quote)
        excludes &= not _WAITING.search(provision.words)
        if excludes and not special and not provision.completed_by_entries:
            found += _whole_event(policy, topic, provision) or excluded(policy, topic, provision)
    found += without_an_event(policy, found)
    found += duties(policy, found)
    found += some_wear(found)
    yield from _once(list(with_write_backs(policy, _with_their_exceptions(found))))


def _whole_event(policy: Policy, topic: Topic, provision: Provision) -> list[Suggestion]:
    """As "we do not cover flood" is. Another section may yet grant it."""
    words = " ".join(each.words for each in (*provision.leads, provision))
    perils = set(perils_named(provision.words))
    perils &= {Peril.FLOOD, Peril.STORM_SURGE, Peril.EARTHQUAKE} - set(topic.perils)
    plain = all(subject == Subject() for subject in subjects(words, policy.product))
    granted = {p for each in policy.topics if each.role == "event" for p in each.perils}
    if topic.role not in ("general", "event") or not plain or provision.exception:
        return []
    if not (perils := perils - granted) or policy.product is Product.MOTOR:
        return []
    return [suggest(provision, perils=sorted(perils), then="not_granted")]


def _with_their_exceptions(found: Sequence[Suggestion]) -> list[Suggestion]:
    """Insects and vermin are one circumstance, so an exception for either holds back both."""

    def subject(s: Suggestion) -> tuple[object, ...]:
        return s.provision.unit, *(name for name in s.rule.names if name != "options")

    excepted = {subject(s) for s in found if s.provision.exception}
    return [
        s
        for s in found
        if s.provision.exception
        or s.then != "not_covered"
        or s.rule.perils == NO_EVENT
        or not s.rule.names
        or any(is_item(name) for name in s.rule.names if name in catalogue())
        or subject(s) not in excepted
    ]


def _once(found: Sequence[Suggestion]) -> Iterator[Suggestion]:
    """Where a passage is followed by others that say the same, as its examples do, only it."""
    seen = set()
    for suggestion in found:
        if (key := (suggestion.provision.unit, suggestion.rule)) not in seen:
            seen.add(key)
            yield suggestion
