"""What a text says of the size of a loss: its sums of money, and whether all was lost."""

import re
from collections.abc import Iterator
from decimal import Decimal

from readers.language.numbers import NUMBER, count

_NEARBY = 80  # characters
_SCALES = {"hundred": 100, "k": 10**3, "thousand": 10**3, "grand": 10**3}
_SCALES["hundred thousand"] = 10**5
_SCALES |= dict.fromkeys(("m", "mil", "mill", "million"), 10**6)
_SCALE = r"(?:hundred|thousand|grand|million)\b"
_WORD = rf"(?=[a-z]){NUMBER}"  # its only spaces are in brackets, so it suits a verbose pattern

_SUM = re.compile(
    rf"""(?P<sign>(?:\$|\baud\b\ ?\$?|\baud(?=\d))\ {{0,3}})?
    (?:(?(sign)|(?<![\w.,/#+]))
       (?P<digits>[1-9]\d{{0,2}}(?:,\ ?000|,\d{{3}}|\ 000|\.000){{1,3}}(?:\.\d\d?)?
                 |(?(sign)[1-9]\d{{0,2}}(?:\ \d{{3}}){{1,3}}(?!\.\d)|(?!))
                 |\d{{1,10}}(?:\.\d{{1,3}})?)(?!\d)
       (?:\ ?(?P<scale>k|m|mill?|million|(?:hundred\ )?thousand|grand)\b)?
      |(?P<words>\b(?:half\ a|a|{_WORD}(?:\ and\ a\ half)?)\ {_SCALE}
         (?:\ (?:and\ )?(?:{_SCALE}|{_WORD})){{0,8}}))
    (?P<currency>\ ?(?:dollars|bucks|aud)\b|\$(?!\ ?\d))?""",
    re.VERBOSE,
)
_ABOUT_COST = re.compile(
    r"\b(?:cost|quot|worth|valu|estimat|pric|total|bill|claim|rebuil|repair|replac|fix|damage"
    r"|los[st]|pa(?:y|id)|stole)"
)
_PRICED_AT = re.compile(
    r"\b(?:cost(?:s|ing)?|worth|quoted|valued|estimated?|total|amount|claiming|c[oa]mes? to)"
    r"(?:[ :]+(?:is|was|of|at|be|will|us|me|about|around|roughly|approx\w*|over|nearly))*[ :~]+$"
)
_MEASURES = re.compile(
    r" ?(?:k\.?ms?|ks|kilo\w+|l|lit\w+|gal\w*|kg|mm|sq\w*|m2|met\w+|miles|acres|btu|w|watts|volts"
    r"|people|homes|times|years|zone|an hour|on the (?:clock|odo\w*)|tv|tele\w+|pieces)\b|[/-]\d"
)
_SECTION = r"(?:buildings?|contents|home|house|car|vehicle)"
_POLICY_BEFORE = re.compile(
    r"\b(?:sums? insured|insured (?:\w+ )?for|insured (?:value|amount|sum)|agreed value|premium"
    rf"|(?<!in )excess|(?:policy|cover) limit|liability (?:insurance|cover)|public liability"
    rf"|(?:my|our|{_SECTION}) cover)(?:[ :(=-]+(?:is|are|was|of|at|for|on|only|just|about|up|to"
    rf"|(?:(?:the|my|our) )?{_SECTION})\b)*[ :(=-]*$"
)
_POLICY_AFTER = re.compile(
    rf" (?:{_SECTION} )?(?:sum insured|agreed value|excess|premium|public liability|(?:of|in) cover"
    rf"|(?<!\d )cover)\b(?! ?(?:is|was|of|:)? ?\$)"
)
_NEXT_SECTION = re.compile(rf"(?=.*{_SECTION})(?:[ :,(=-]+(?:and|for|on|{_SECTION})\b)*[ :(=-]*")

_WHOLE = (
    r"(?:house|home|property|building|dwelling|unit|apartment|flat|townhouse|place|everything"
    r"|car|vehicle|ute|van|truck|4wd|suv|wagon|sedan|motorbike)"
)
_RUINED = (
    r"(?:total(?:l?ed| loss)|writ(?:e|ten|ing)[- ]?(?:it )?off|wrote (?:it )?off|destroyed|gutted"
    r"|burn(?:t|ed)[- ](?:down|out)|razed|flattened|levell?ed|collapsed|(?:washed|swept) away"
    r"|beyond (?:economic(?:al)? )?repair|(?:un|ir)repairable|demolished|condemned|stolen|gone)"
)
_BEEN = (
    r"(?:(?:['\u2019]s)?(?: (?:is|was|were|has|have|had|been|got|will|must|to|be|being|now|a|all"
    r"|and|contents|declared|deemed|\w+ly)){0,5}) "
)
# The word ends its phrase, so it is not the first half of "home theatre" or "car keys".
_ITSELF = (
    r"(?= ?(?:$|[^\w\s'\u2019-]|- |\d)| (?:and|but|so|or|in|on|at|to|from|with|while|when|after"
    r"|before|during|because|as|by|of|off|out|outside|which|that|where|we|i|it|they|is|was|will|too"
    r"|last|this|yesterday|today|tonight|overnight|early|about|around|within|along|down|\w+ly)\b)"
)
_TOTAL_LOSS = re.compile(
    rf"\b(?P<subject>{_WHOLE}){_BEEN}{_RUINED}\b"
    rf"|\b(?:{_RUINED}|lost|stole|rebuild|nothing (?:is |was )?left of) (?:the|my|our)"
    rf" (?:whole |entire |family )?(?P<object>{_WHOLE}){_ITSELF}"
    r"|\b(?P<razed>burn(?:t|ed) to the ground)"
    r"|\blost everything(?! (?:in|from|on|inside) (?:the|my|our) (?!\w*fire|flood|storm|blaze"
    r"|cyclone|house|home))"
    r"|\b(?:complete|full|total) rebuild"
)
_VEHICLE = re.compile(r"car|vehicle|ute|van|truck|4wd|suv|wagon|sedan|motorbike")
# What comes before a word for the whole, and makes it one thing or only the place of one.
_ONE_THING = re.compile(
    r"\b(?:a/?c|outdoor|indoor|outside|external|water|heating|evaporative|solar|inverter|tv"
    r"|entertainment|wall|vanity|storage|shelving|control|head|cubby|dog|hen|chook|green|tree"
    r"|doll'?s?|pool|pump"
    r"|(?:from|in|inside|on|at|behind|beside|outside|under|near) (?:the|my|our))[ -]$"
)
_APPLIANCE = re.compile(r"\b(?:air[- ]?con|split[- ]system|compressor|condenser|heat pump)")
_OUTBUILDING = re.compile(
    r"\b(?:shed|garage|carport|fence|pergola|cubby|gazebo|deck|hedge)s?(?: \w+){0,2} $"
)
# Said of a car by its make, or as "it".
_WRITTEN_OFF = re.compile(
    r"\b(?:total(?:l?ed| loss)|writ(?:e|ten|ing)[- ]?(?:it )?off|wrote (?:\w+ ){0,2}off"
    r"|burn(?:t|ed)[- ]out|beyond (?:economic(?:al)? )?repair|(?:not|never) (?:been )?recovered)\b"
)
_DENIED = re.compile(r"(?:\bnot|n['\u2019]t|\bnearly|\balmost) (?:(?:a|be|been) )*$")


def amounts(text: str) -> Iterator[Decimal]:
    """Each sum of money, leaving out the policy's own: a sum insured, an excess or a premium.

    A number with no currency counts only among words about cost, and never as part of a reference.
    """
    policy_sum_ended = None
    text = _plain(text)
    for found in _SUM.finditer(text):
        start, end = found.span()
        before, after = text[max(start - _NEARBY, 0) : start], text[end : end + _NEARBY]
        if not _is_money(found, before, after):
            continue
        follows = policy_sum_ended and _NEXT_SECTION.fullmatch(text[policy_sum_ended:start])
        if follows or _POLICY_BEFORE.search(before) or _POLICY_AFTER.match(after):
            policy_sum_ended = end
        else:
            policy_sum_ended = None
            yield _value(found)


def is_total_loss(text: str, *, motor: bool) -> bool:
    """Whether it says that the home or the vehicle is lost altogether, and not just one thing."""
    text = _plain(text)
    return any(
        not _DENIED.search(text[max(found.start() - _NEARBY, 0) : found.start()])
        and not re.search(r"\bnearly\b", found[0])
        and not _is_one_thing(found, motor=motor)
        for pattern in (_TOTAL_LOSS, *[_WRITTEN_OFF] * motor)
        for found in pattern.finditer(text)
    )


def _is_one_thing(found: re.Match[str], *, motor: bool) -> bool:
    """Such as an air conditioner's unit, a shed, or a car on a claim for a home."""
    said, before = found.groupdict(), found.string[max(found.start() - _NEARBY, 0) : found.start()]
    whole = said.get("subject") or said.get("object")
    if whole == "unit" and _APPLIANCE.search(found.string):
        return True
    if whole and not motor and _VEHICLE.fullmatch(whole):
        return True
    if said.get("razed"):
        return bool(_OUTBUILDING.search(before)) and not re.search(rf"\b{_WHOLE} and ", before)
    return bool(said.get("subject") and _ONE_THING.search(before))


def _plain(text: str) -> str:
    """On one line, with figures that were on different lines kept apart."""
    return " ".join(re.sub(r"(?<=\d)[ \r]*[\n\t]\s*(?=\d)", " ; ", text).casefold().split())


def _is_money(found: re.Match[str], before: str, after: str) -> bool:
    if found["sign"] or found["currency"] or found[0].endswith("grand"):
        return True
    digits = found["digits"] or ""
    if found["scale"] == "m" or digits[:1] == "0" or after[:1].isalpha() or _MEASURES.match(after):
        return False
    if found["words"] or found["scale"] or "," in digits:
        return bool(_ABOUT_COST.search(f"{before} {after}"))
    # Eight digits or more, or digits in groups, are a phone number or some other reference.
    if "." not in digits and re.match(r" \d", after):
        return False
    return 100 <= _value(found) < 10**7 and bool(_PRICED_AT.search(before))


def _value(found: re.Match[str]) -> Decimal:
    if found["digits"]:
        digits = re.sub(r"[, ]|\.(?=000)", "", found["digits"])
        return Decimal(digits) * _SCALES.get(found["scale"], 1)
    total = group = Decimal(0)
    for word in re.findall(r"half a|a half|\w+", found["words"].replace(" and ", " ")):
        if word == "hundred":
            group *= 100
        elif word in _SCALES:
            total, group = total + group * _SCALES[word], Decimal(0)
        else:
            group += Decimal("0.5") if "half" in word else int(count(word))
    return total + group
