"""The sums in a passage, and limits on kinds of property."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import product
from typing import Any

from insurance.passages import one_line
from insurance.vocabulary import ItemKind, Product
from insurance.wording import Rule
from readers.pds.mentions import is_item, named
from readers.pds.phrases import plain
from readers.pds.provisions import Provision
from readers.pds.suggest.policy import SECTIONS, Policy, Suggestion, stated, suggest
from readers.pds.topics import Topic

NO_EXCESS = re.compile(
    r"no excess|(not|without) (\w+ ){0,4}pay(ing)? (an|any|your) excess|excess.free|free of excess"
    r"|excess (does|will) not apply"
)

_SUM = re.compile(r"\$ ?(\d{1,3}(?:,\d{3}){0,2}|\d{1,8})(?:\.\d\d)?(?![\d,]*\d| ?(?:m\b|million))")
_A_DAY = re.compile(r"^\W*(?:(?:a|per|each|for each) (?:day|night)|daily|nightly|/ ?day)")
_A_WEEK = re.compile(r"^\W*(?:a|per|each) week")
_EACH = re.compile(
    r"^\W*(?:each\b|(?:to \w+ |limit )?(?:per|an?|for (?:each|any one|a single|every)|each) "
    r"(?!claim|incident|event|policy|period|year|total|\w+ (?:driver )?(?:collision|claim)))"
)
_EACH_BEFORE = re.compile(r"(?:any one|each|per|single) (?:item|article|piece)[^$]{0,40}$")
_DAYS = re.compile(r"\b(\d{1,3}|two|three|four|five|six|seven|ten) (?:\w+ )?(?:day|night)s")
_WORDED = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "ten": 10}
_SHARE = re.compile(r"\b(\d{1,2}(?:\.\d)?) ?(?:%|per ?cent) of ((?:[\w']+ ){0,4})sums? insured")
_NO_LIMIT = re.compile(
    r"for example|^if you have a motorcycle|\b(any|an|the|your) excess (and|or|of|is)|bond"
    r"|\bworth\b"
)
_CAPS = re.compile(
    r"up to|most we|maximum|limit|in total|exceed|no more than|\bper\b|\beach\b|^[$\d]"
)
_BARE = re.compile(r"^\W*(?:limited to |up to |maximum (?:of )?)?(?:a total of )?(?:\$|\d+ ?%)")
_ASIDE = re.compile(r"\(|\b(?:including|such as)\b")
_FOR_THESE = re.compile(r"\b(?:parts|accessories)\b.*\b(?:for|of)(?: the following)?:$")
_ROW = 60  # points: the furthest that a table's label is from the sum that it shares with others


def figures(words: str, policy: Policy, section: str | None = None) -> dict[str, Any]:
    """The fields of a rule that the sums in a passage amount to."""
    words = re.split(r"\W+for example", words)[0]
    if _NO_LIMIT.search(words) or not _CAPS.search(words):
        return {}
    found: dict[str, Any] = {}
    totals = []
    for sum_ in _SUM.finditer(words):
        amount, after = Decimal(sum_[1].replace(",", "")), words[sum_.end() :]
        if _A_DAY.search(after):
            found = found or {"limit": amount, "per": "day"}
        elif _A_WEEK.search(after):
            return {}
        elif _EACH.search(after) or (_EACH_BEFORE.search(words[: sum_.start()]) and not found):
            found = found or {"limit": amount, "per": "item"}
        else:
            totals.append(amount)
    if found.get("per") == "day" and (days := _DAYS.search(words)):
        found["max_days"] = _WORDED.get(days[1]) or int(days[1]) or None
    if totals:
        found["in_total" if found else "limit"] = totals[0]
    if (share := _SHARE.search(words)) and Decimal(share[1]):
        found |= {"percent": Decimal(share[1]), "of": _sum_insured(share[2], policy, section)}
    return found


def _sum_insured(words: str, policy: Policy, section: str | None) -> str:
    if policy.product is Product.MOTOR:
        return "vehicle_value"
    if re.search("building|home(?! contents)", words):
        return "sum_insured_building"
    return f"sum_insured_{'contents' if 'contents' in words else section or policy.sections[0]}"


def limits(policy: Policy) -> Iterator[Suggestion]:
    """On kinds of property at a home, whether in a sentence or a table."""
    if policy.product is Product.MOTOR:
        return
    seen: set[str] = set()
    # The section on what is insured outranks a summary of it.
    rows = (*policy.provisions("property"), *policy.provisions("other"))
    # And a thing's own row outranks one that only mentions it.
    for in_passing, (topic, provision) in product((False, True), rows):
        if provision.stance == "excludes" or provision.words.startswith("for example"):
            continue
        if provision.lead and _FOR_THESE.search(provision.lead.words):
            continue  # under "spare parts for:", the limit is on the parts
        label = re.split(r"\$|\d+ ?%", provision.words)[0] or topic.title
        things = [n for n in named(label, policy.product) if is_item(n) and n not in seen]
        if not in_passing and not any(map(is_item, named(_ASIDE.split(label)[0], policy.product))):
            continue
        limiting = topic.role == "property" or re.search(r"most we|limit", f"{topic.title} {label}")
        if things and limiting and (priced := _priced(provision, topic, policy)):
            seen.update(things)
            yield from _limit(provision, things, *priced, policy)
    yield from _shared_fence(policy)


def _priced(
    label: Provision, topic: Topic, policy: Policy
) -> tuple[dict[str, Any], Sequence[Provision]] | None:
    """Its own sums, or those beside it in a table, or those on the next line."""
    if own := figures(_up_to_the_next_thing(label.in_full, policy), policy, "contents"):
        return own, [label]
    if len(label.words.split()) > 30 or not re.search(r"limit|most we", f"{topic.headings}"):
        return None
    line = label.paragraph.lines[0]
    sums = [p for p in topic.provisions if _BARE.search(p.words) and p.paragraph.page == line.page]
    beside = [p for p in sums if p.paragraph.lines[0].left > line.right]
    at = topic.provisions.index(label)

    def distance(other: Provision) -> float:
        return abs(other.paragraph.lines[0].base - line.base)

    if beside and distance(nearest := min(beside, key=distance)) < _ROW:
        if re.match(r"\W*up to", nearest.words) and nearest is not beside[0]:
            nearest = beside[beside.index(nearest) - 1]  # the second line of its cell
    elif (nearest := next(iter(topic.provisions[at + 1 :]), label)) not in sums:
        return None
    cell = topic.provisions[topic.provisions.index(nearest) :][:2]
    cell = cell[: 2 if re.match(r"\W*(and )?up to", cell[-1].words) else 1]
    found = figures(" ".join(plain(p.quote) for p in cell), policy, "contents")
    return (found, [label, *cell]) if found else None


def _up_to_the_next_thing(words: str, policy: Policy) -> str:
    """In "$900 for each ring, and money to $300", the second sum is no limit on rings."""
    first = _SUM.search(words)
    for gap in re.finditer(r"[,;] (?:and )?([^$,;]+)\$", words):
        if (
            first
            and gap.start() > first.start()
            and any(map(is_item, named(gap[1], policy.product)))
        ):
            return words[: gap.start()]
    return words


def _limit(
    label: Provision,
    things: Sequence[str],
    limit: dict[str, Any],
    cell: Sequence[Provision],
    policy: Policy,
) -> Iterator[Suggestion]:
    quote = one_line(" ".join(each.quote for each in cell))
    specified = {"or_specified": limit.get("per") == "item"}
    if kinds := [ItemKind(name) for name in things if name in set(ItemKind)]:
        yield Suggestion(label, Rule(items=tuple(kinds), **limit, **specified), quote)
    if when := stated(things):
        items = SECTIONS["contents"] if "open_air" in things else ()
        yield Suggestion(label, Rule(when=when, items=items, **limit, **specified), quote)


def _shared_fence(policy: Policy) -> Iterator[Suggestion]:
    """The owners of a dividing fence share its cost equally, unless the PDS gives a figure."""
    for topic, provision in policy.provisions("property", "other", "process", "benefit", "event"):
        words = provision.words
        shares = re.search(r"\bhalf\b|(\d\d) ?%|your (\w+ )?(share|proportion|portion)", words)
        if shares and "shared_fence" in named(f"{topic.title} {words}", policy.product):
            percent = int(shares[1] or 0) or 50
            yield suggest(provision, when="stated(shared_fence)", percent=percent, of="cost")
            return
