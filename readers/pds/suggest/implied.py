"""Rules that follow from the exclusions already found, or from the customer's duties."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from insurance.catalogue import catalogue
from insurance.vocabulary import About, Peril, Product
from readers.pds.mentions import about, is_item, named
from readers.pds.phrases import perils_named, phrases
from readers.pds.suggest.policy import (
    NO_EVENT,
    Policy,
    Suggestion,
    stated,
    suggest,
)
from readers.pds.suggest.thresholds import thresholds

_SOON_AFTER = re.compile(r"(?:within|no more than|no later than) [\w-]+ hours (?:of|after)\b(.*)")


def without_an_event(policy: Policy, found: Sequence[Suggestion]) -> Iterator[Suggestion]:
    """A cause that one event's section excludes is also why a mishap is outside cover.

    "Scorching" is under fire, though to a customer it is an accident.
    """
    if policy.product is Product.MOTOR:
        mishaps: tuple[Peril, ...] = NO_EVENT
    else:
        mishaps = (Peril.NO_EVENT, Peril.ACCIDENTAL_DAMAGE, Peril.GLASS)
    seen = {
        name
        for s in found
        if not s.rule.perils and s.then == "not_covered" and not _in_passing(s)
        for name in s.rule.names
    }
    for suggestion in found:
        rule = suggestion.rule
        if not rule.perils or rule.then not in ("not_covered", "refer") or not rule.names:
            continue
        names = [name for name in rule.names if name in catalogue()]
        if not names or seen.intersection(names) or Peril.ACCIDENTAL_DAMAGE in rule.perils:
            continue
        entries = [catalogue()[name] for name in names]
        causes = all(
            entry.about in (About.CAUSE, About.CONTRIBUTOR)
            and Peril.ACCIDENTAL_DAMAGE in (entry.perils or Peril)
            for entry in entries
        )
        glass = rule.perils == (Peril.GLASS,) and rule.then == "not_covered"
        if (causes or glass) and Peril.LIABILITY not in rule.perils:
            seen.update(names)
            if perils := tuple(p for p in mishaps if p not in rule.perils):
                update = {
                    "perils": perils,
                    "then": rule.then if policy.all_risks else "not_granted",
                }
                yield replace(suggestion, rule=rule.model_copy(update=update))


def _in_passing(suggestion: Suggestion) -> bool:
    """An exclusion for poor repair lists many causes, and is not the passage about any of them."""
    return bool(re.search("condition|maintain|repair", suggestion.provision.in_full))


def with_write_backs(policy: Policy, found: Sequence[Suggestion]) -> Iterator[Suggestion]:
    """A cause that one passage covers soon after an event is declined by no other after it.

    Nothing in the catalogue says how soon it came, so a person decides.
    """
    given: dict[str, set[Peril]] = {}
    for topic, provision in policy.provisions("general", "event"):
        giving = provision.words if provision.stance == "grants" else provision.exception
        if soon := _SOON_AFTER.search(giving):
            for name in named(provision.words, policy.product):
                if about(name) is About.CAUSE:
                    given.setdefault(name, set()).update(perils_named(soon[1]) or topic.perils)
    for suggestion in found:
        rule = suggestion.rule
        reach = rule.perils or (*policy.events, Peril.LIABILITY, Peril.NO_EVENT)
        back = {peril for name in rule.names for peril in given.get(name, ())}
        of_items = rule.items or any(is_item(name) for name in rule.names if name in catalogue())
        if rule.then != "not_covered" or of_items or back.isdisjoint(reach):
            yield suggestion
            continue
        for then, is_back in (("not_covered", False), ("refer", True)):
            if perils := tuple(peril for peril in reach if (peril in back) is is_back):
                update = {"perils": perils, "then": then}
                yield replace(suggestion, rule=rule.model_copy(update=update))


def some_wear(found: Sequence[Suggestion]) -> Iterator[Suggestion]:
    """A customer may say that the thing was in a bad way, and not in what way."""
    for name in ("disrepair", "wear_and_tear"):
        general = [s for s in found if s.rule.perils == NO_EVENT and name in s.rule.names]
        for suggestion in general[:1]:
            when = "stated(wear_contributed) and not stated(faulty_workmanship or design_defect)"
            yield suggest(suggestion.provision, when=when, then="refer")


def duties(policy: Policy, found: Sequence[Suggestion]) -> Iterator[Suggestion]:
    """What is said only among the customer's duties, or in how a claim is settled."""
    seen = {name for s in found if Peril.LIABILITY not in s.rule.perils for name in s.rule.names}
    for topic, provision in policy.provisions("process", "general", "other", "excess"):
        words = " ".join(each.words for each in (*provision.leads, provision))
        if "unoccupied_days" not in seen and (
            special := list(thresholds(policy, topic, provision))
        ):
            seen.update(name for each in special for name in each.rule.names)
            yield from special
        for name in named(provision.words, policy.product):
            if name in seen or name not in catalogue() or provision.completed_by_entries:
                continue
            if about(name) is About.CONDUCT and phrases().duty.search(words):
                seen.add(name)
                yield suggest(provision, when=stated([name]), then="refer")
            elif name == "matching_undamaged" and provision.stance == "excludes":
                seen.add(name)
                then = "refer" if provision.exception else "not_covered"
                yield suggest(provision, when=stated([name]), then=then)
