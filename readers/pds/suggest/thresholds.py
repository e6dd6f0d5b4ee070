"""Rules that turn on a number, an option or how long a leak ran, which no one term can state."""

import re
from collections.abc import Iterator

from insurance.vocabulary import Peril, Product
from readers.pds.mentions import named
from readers.pds.phrases import perils_named, plain
from readers.pds.provisions import Provision
from readers.pds.suggest.policy import SECTIONS, Policy, Suggestion, all_of, stated, suggest
from readers.pds.topics import Topic

_HOURS = {"twenty-four": "24", "forty-eight": "48", "seventy-two": "72"}
_WAITING = re.compile(
    rf"(?:first|within) (\d{{2,3}}|{'|'.join(_HOURS)}) hours?\b(?: \(.*?\))?"
    r"(?= (?:of|after|from) (?:\w+ ){0,4}(?:cover|start|policy|insurance|inception|take out"
    r"|commenc|buy|bought|purchas))"
)
_EMPTY = re.compile(
    r"unoccupied|vacant|no.?(one|body).{0,20} liv|not (\w+ ){0,4}(lived in|occupied)"
)
_DAYS = re.compile(r"\b(\d{2,3}) (?:\w+ )?days")
_MOTOR_UNDER = re.compile(
    r"(?:less than|under|up to|no more than|younger than) (\d{1,2}) years"
    r"|(\d{1,2}) years (?:old )?or (?:less|under)"
)
_MOTOR_OVER = re.compile(
    r"(?:more than|over|older than) (\d{1,2}) years|(\d{1,2}) years (?:old "
    r"|of age )?or (?:more|older|over)"
)
_NO_FLOOD = re.compile(
    r"^[\w ]{0,30}flood.{0,20} (if|unless|where) (you|this option|it|your).{0,30}(remov|not"
    r"|opt|chosen|selected|added|shown|shows)"
)
_UNDER_WORKS = re.compile(
    r"(?<!new )\b(?:buildings?|homes?|houses?) (?:\w+ ){0,3}"
    r"(?:(?:under|undergoing|course of) (?:construction|renovation)|being (?:built|renovated))"
)
_AWARE = re.compile(r"aware|knew|known|visible|notice|hidden|conceal")
_LEAK = (Peril.ESCAPE_OF_LIQUID,)


def thresholds(policy: Policy, topic: Topic, provision: Provision) -> Iterator[Suggestion]:
    words, excludes = provision.words, provision.stance == "excludes"
    if excludes and (hours := _WAITING.search(words)):
        yield from _waiting_period(topic, provision, _HOURS.get(hours[1], hours[1]))
    if policy.product is Product.MOTOR or topic.role == "benefit":
        return
    if (
        _EMPTY.search(words)
        and (days := _DAYS.search(words))
        and "excess" not in f"{topic.title} {words}"
    ):
        if excludes or re.search(r"may not be covered|reduce|refuse", words):
            named_ = list(perils_named(words))
            when = f"unoccupied_days > {days[1]}"
            yield suggest(provision, perils=named_ or topic.perils, when=when, then="refer")
    elif excludes and topic.role == "property" and _UNDER_WORKS.search(words):
        # It turns on the state of the home, and often the value of the work, and not on a cause.
        items = SECTIONS[topic.section] if topic.section else ()
        yield suggest(provision, items=items, when=stated(["building_works"]), then="refer")
    elif topic.perils == (Peril.MOTOR_BURNOUT,) and "years" in words:
        if age := (_MOTOR_OVER if excludes else _MOTOR_UNDER).search(words):
            at_it = bool(age[2]) if excludes else bool(re.match("less|under|younger", age[0]))
            when = f"motor_age_years {'>=' if at_it else '>'} {age[1] or age[2]}"
            yield suggest(provision, perils=topic.perils, when=when, then="not_covered")
    elif (
        excludes
        and _NO_FLOOD.search(plain(provision.quote))
        and Peril.FLOOD in (topic.perils or Peril)
    ):
        when = '"flood" not in options'
        yield suggest(provision, perils=(Peril.FLOOD,), when=when, then="not_covered")
    elif (
        excludes
        and topic.role == "general"
        and "storm surge" in words
        and "hour" not in words
        and not any(
            Peril.STORM_SURGE in each.perils for each in policy.topics if each.role == "event"
        )
        and not provision.exception
    ):
        sea = stated(["actions_of_sea"])
        yield suggest(provision, perils=(Peril.STORM_SURGE,), then="not_covered")
        yield suggest(provision, when=sea, then="not_covered")
    else:
        yield from _gradual_leak(policy, topic, provision)


def _waiting_period(topic: Topic, provision: Provision, hours: str) -> Iterator[Suggestion]:
    words = provision.words
    perils = list(perils_named(words)) or list(topic.perils)
    if "storm" in words and "storm surge" in words:
        perils += [Peril.STORM, Peril.HAIL]
    early = f"hours_since_inception < {hours}"
    uninsured = "not stated(prior_cover) and not stated(just_bought)"
    narrower = {Peril.FIRE: "bushfire" if re.search("(bush|grass) ?fire", words) else None}
    if "cyclone" in words and not re.search(r"\bstorms?\b", words):
        narrower |= dict.fromkeys((Peril.STORM, Peril.HAIL), "cyclone")
    for fact in dict.fromkeys(narrower.get(peril) for peril in perils):
        its = tuple(dict.fromkeys(peril for peril in perils if narrower.get(peril) == fact))
        when = all_of(early, stated([fact] if fact else []))
        none = all_of(when, "not prior_cover and not just_bought")
        yield suggest(provision, perils=its, when=none, then="not_covered")
        yield suggest(provision, perils=its, when=all_of(when, uninsured), then="ask")


def _gradual_leak(policy: Policy, topic: Topic, provision: Provision) -> Iterator[Suggestion]:
    said = " ".join(each.words for each in (*provision.leads, provision))
    aware = _AWARE.search(f"{provision.in_full} {provision.exception}")
    names = named(said, policy.product)
    leak = "gradual_leak" in names or (topic.perils == _LEAK and "gradual" in provision.words)
    if not leak or provision.completed_by_entries or "shower_leak" in names:
        return
    perils = (*_LEAK, Peril.NO_EVENT)
    if provision.stance == "excludes" and not aware:
        yield suggest(provision, perils=perils, when="stated(gradual_leak)", then="not_covered")
    elif aware:
        known = "gradual_leak and leak_known"
        unsettled = "gradual_leak and not stated(leak_hidden)"
        hidden = "gradual_leak and leak_hidden"  # so that the letter cites why a slow leak is paid
        yield suggest(provision, perils=perils, when=known, then="not_covered")
        yield suggest(provision, perils=_LEAK, when=unsettled, then="ask")
        yield suggest(provision, perils=_LEAK, when=hidden, then="allowed")
