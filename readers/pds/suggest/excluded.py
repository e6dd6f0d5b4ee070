"""The rules for one excluding passage, with what its exception gives back.

A rule declines only where the whole passage was understood. One that turns on conduct, that only
contributed to an insured event, or that is narrowed by words outside the catalogue, refers
(Insurance Contracts Act ss 46 and 54).
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from insurance.catalogue import catalogue
from insurance.vocabulary import About, ItemKind, Peril
from readers.pds.mentions import Subject, about, is_item, named
from readers.pds.phrases import perils_named
from readers.pds.provisions import Provision
from readers.pds.suggest.policy import (
    NO_EVENT,
    SECTIONS,
    Policy,
    Suggestion,
    all_of,
    has_option,
    negated,
    stated,
    suggest,
)
from readers.pds.suggest.reach import Scope, scope_of, subjects_of
from readers.pds.topics import Topic

_ALONE = re.compile(
    r"\bonly (?:\w+ )?damage|(?:if|unless|no|where|when).{0,50}other (?:parts|damage)"
    r"|otherwise undamaged"
    r"|\bonly\W*$|same (?:incident|accident)"
)
_SOURCE = re.compile(
    r"(?:^|\b(?:result of|caused by|due to|from) )((?:(?!\b(?:to|by|of|from)\b)[\w ,/]){1,60}?)"
    r" (?:overflow|leak|burst)ing\b"
)
_ANY_EVENT = re.compile(
    r"(insured|listed|defined|covered) (event|incident)|(event|incident) (we|that we) cover"
)


def excluded(policy: Policy, topic: Topic, provision: Provision) -> Iterator[Suggestion]:
    for whole in subjects_of(policy, topic, provision):
        subject = _without_its_source(whole, provision, policy)
        if not (scope := scope_of(policy, topic, provision, subject)):
            continue
        if topic.role == "benefit" and set(subject.names) & set(topic.benefits):
            others = tuple(g for g in subject.groups if not set(g) & set(topic.benefits))
            if not others:
                continue
            when = all_of(scope.when, stated(topic.benefits))
            subject, scope = Subject(others, subject.narrowed), Scope(when=when)
        if conduct := [g for g in subject.groups if all(about(n) is About.CONDUCT for n in g)]:
            subject = replace(subject, groups=tuple(conduct[-1:]))  # a person weighs the rest
        first, *rest = subject.groups
        if "deliberate_act" in first:  # whoever it goes on to name, it is about the act
            first = tuple(name for name in first if about(name) is About.CONDUCT)
        by_sort: dict[object, list[str]] = {}
        for name in first:
            sort = "kind" if name in set(ItemKind) else "item" if is_item(name) else about(name)
            by_sort.setdefault(sort, []).append(name)
        for names in by_sort.values():
            yield from _rules(
                policy, topic, provision, replace(subject, groups=(tuple(names), *rest)), scope
            )


def _without_its_source(subject: Subject, provision: Provision, policy: Policy) -> Subject:
    """In "damage caused by a bath overflowing", the bath is not what is claimed for."""
    causes = [name for name in subject.names if about(name) is About.CAUSE]
    said = (each.words for each in (*provision.leads, provision))
    sources = {n for s in said for m in _SOURCE.findall(s) for n in named(m, policy.product)}
    dropped = [g for g in subject.groups if all(is_item(n) and n in sources for n in g)]
    if not causes or not dropped:
        return subject
    meant = {n for c in causes for n in named(catalogue()[c].meaning.lower(), policy.product)}
    # Unless the cause is by its meaning about that thing, a person must see that it was the source.
    narrowed = subject.narrowed or not all(meant.intersection(group) for group in dropped)
    return Subject(tuple(g for g in subject.groups if g not in dropped), narrowed)


def _rules(
    policy: Policy, topic: Topic, provision: Provision, subject: Subject, scope: Scope
) -> Iterator[Suggestion]:
    sorts = {about(name) for name in subject.names}
    of_items = any(map(is_item, subject.names))
    if topic.role == "property" and not of_items:
        return  # "insects" in a list of what is not contents are pets, not a cause of damage
    if sorts == {About.DETAIL} and scope.perils != (Peril.LIABILITY,):
        return
    if of_items and scope.perils == (Peril.LIABILITY,) and "fines" not in subject.names:
        return
    kinds = tuple(ItemKind(n) for n in subject.names if n in set(ItemKind))
    if sections := [kind for kind in kinds if kind in SECTIONS]:  # the other policy's to cover
        if topic.role == "property" and sections[0] not in policy.sections:
            yield suggest(provision, items=SECTIONS[sections[0]], then="not_granted")
        return
    items = tuple(k for k in kinds if k in scope.items or not scope.items) if kinds else scope.items
    if kinds and not items:
        return
    if subject.names == [ItemKind.FOOD] and re.search("spoil", topic.title):
        return  # which only repeats what the section is about
    exception = provision.exception
    if any(_rules_out(name, exception) for name in subject.names):
        exception = ""
    alone = (
        of_items
        and len(subject.groups) == 1
        and _ALONE.search(f"{provision.in_full} {provision.exception}")
    )
    facts = [name for name in subject.names if name not in set(ItemKind)]
    when = all_of(scope.when, *map(stated, subject.groups))
    if (alone and facts) or subject.names == ["tyres"]:  # which a crash may damage with the rest
        when, exception = all_of(scope.when, " or ".join(f"only({name})" for name in facts)), ""
        subject = replace(subject, narrowed=False)
    if option := _option_excepted(policy, subject, provision.exception):
        when = all_of(when, negated(option))
    plain = (
        not subject.narrowed and About.CONDUCT not in sorts and "defect_known" not in subject.names
    )
    perils = scope.perils
    reached = {
        p for n in subject.groups[0] for p in (n in catalogue() and catalogue()[n].perils) or Peril
    }
    if not perils and reached != set(Peril) and not sorts & {About.CAUSE, About.CONTRIBUTOR}:
        perils = tuple(peril for peril in Peril if peril in reached)
    elif topic.role == "event" and sorts == {About.EXTRA} and plain and not exception:
        # No other event's section would pay for it either, unless it said so.
        yield suggest(provision, when=when, then="not_granted")
        return
    elif topic.role == "event" and sorts == {About.CAUSE} and perils and not reached & set(perils):
        yield suggest(
            provision, perils=(*NO_EVENT, *sorted(reached)), when=when, then="not_granted"
        )
        return
    if "pests" in subject.names and perils == (Peril.IMPACT,):
        when = all_of(when, "not stated(wild_animal)")  # which is the event that this is under
    if perils == (Peril.LIABILITY,) and "own_property_hit" in subject.names:
        perils = (Peril.LIABILITY, Peril.COLLISION)
        items = tuple(kind for kind in ItemKind if kind is not ItemKind.VEHICLE)

    if (
        not of_items
        and not perils
        and sorts & {About.CAUSE, About.CONTRIBUTOR}
        and topic.role != "benefit"
    ):
        # With no insured event there is nothing for an exception to give back.
        causes = [g for g in subject.groups if about(g[0]) in (About.CAUSE, About.CONTRIBUTOR)]
        bare = all_of(scope.when, *map(stated, causes))
        if plain and sorts == {About.CAUSE} and not exception and reached == set(Peril):
            yield suggest(provision, when=when, then="not_covered")
            return
        yield suggest(provision, perils=NO_EVENT, when=bare, then="not_covered")
        given_back = list(perils_named(exception))
        perils = tuple(peril for peril in policy.events if peril in reached)
        if _ANY_EVENT.search(exception) and not given_back:
            return
        if given_back and "hours" not in exception:
            perils, exception = tuple(p for p in perils if p not in given_back), ""
        if not perils:
            return
    contributed = About.CONTRIBUTOR in sorts and not of_items
    declines = plain and not exception.strip() and not contributed
    if option and not subject.narrowed and About.CONDUCT not in sorts:
        declines = not contributed
    if "lost_water" in subject.names:  # what firefighters draw is commonly a benefit of its own
        when = all_of(when, "not stated(bushfire)")
    if "hidden_rust" in named(exception, policy.product):
        when = all_of(when, "not stated(hidden_rust)")
    then = "not_covered" if declines and perils != (Peril.LIABILITY,) else "refer"
    if declines and sorts == {About.EXTRA} and _given_with_an_event(policy, subject):
        then = "refer"  # the two passages have to be read together
    elif (
        declines
        and of_items
        and topic.role in ("benefit", "property")
        and _granted(policy, subject)
    ):
        then = "not_granted"
    if when or items:
        yield suggest(provision, perils=perils, items=items, when=when, then=then)


def _granted(policy: Policy, subject: Subject) -> bool:
    """Some benefit gives cover for it."""
    return any(set(topic.benefits) & set(subject.names) for topic in policy.topics)


def _given_with_an_event(policy: Policy, subject: Subject) -> bool:
    return any(
        provision.stance == "grants"
        and set(named(provision.words, policy.product)) & {*subject.names}
        for _, provision in policy.provisions("event")
    )


def _rules_out(name: str, exception: str) -> bool:
    patterns = catalogue()[name].rules_out if name in catalogue() else ()
    return any(re.search(pattern, exception) for pattern in patterns)


def _option_excepted(policy: Policy, subject: Subject, exception: str) -> str | None:
    for topic in policy.topics:
        if topic.optional and subject.groups[0][0] == "rideshare" and "rideshare" in topic.benefits:
            return policy.holds_option(topic)
    if re.search(r"option|selected|chosen|added|you have", exception):
        if "accidental damage" in exception:
            return has_option("accidental_damage")
        if re.search(r"ride.?shar", exception):
            return has_option("rideshare")
    return None
