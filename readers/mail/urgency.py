"""Whether a message should be read ahead of the others in a backlog.

This only orders the queue, before any agent has read the claim. It raises no flag, so it is quick
and errs towards yes.
"""

import re

from insurance.clocks.rules import rules
from insurance.vocabulary import Flag
from readers.make_safe.signs import has_signs

_PRESSING = re.compile(
    r"""\b(?:
      urgent\w* | emergency | desperate\w* | hardship | homeless | evict\w* | arrears | skint
    | (?:no|n[o']?t\ (?:have|got)\ (?:any|the)|out\ of)\ (?:money|cash|food|income|savings|funds)
    | (?:can[' ]?n?o?t|unable\ to)\ (?:afford|pay|buy|feed|eat|stay|live|go\ (?:home|back))
    | no\ ?where | somewhere\ to\ (?:stay|sleep|live|go) | essentials | groceries | nappies
    | (?:sleep|slept|liv)\w*\ (?:rough|in\ \w+\ car) | medic\w+ | insulin | motel | accom\w*
    | evacuat\w+ | unsafe | danger\w* | (?:un|not\ )\w*(?:habitable|live?able)
    | (?:not|\w+n'?t)\ (?:safe|fit) | make\ ?safe | collaps\w+ | caved | condemned | gutted
    | asbestos | sewage | spark\w+ | arcing | live\ wires? | power\ ?lines?
    | (?:smell|leak)\w*\ (?:of\ )?gas | gas\ (?:leak|smell)\w*
    | no\ (?:power|water|roof|electricity|heating|working)
    | injur\w+ | hurt\w* | hospital\w* | ambulance | ambos? | paramedics? | stitches | whiplash
    | bruis\w+ | fractur\w+ | concuss\w+ | bleed\w* | scald\w+ | inhalation | sprain\w* | physio\w*
    | (?:broke|cut|burn\w*|twisted)\ (?:my|his|her)\ (?:arm|leg|hand|wrist|ankle|foot|head|nose)s?
    | violen\w+ | abus\w+ | assault\w* | threat\w+ | stalk\w+ | (?:hits?|kill)\ me | refuge
    | afraid | scared | frighten\w+ | terrified | (?:my|her|his)\ (?:ex|former|estranged) | ex-\w+
    | a?dvo | [ai]vo | (?:restraining|protection|intervention)\ order
    )\b""",
    re.VERBOSE | re.IGNORECASE,
)


def urgency(text: str) -> int:
    """Level with a claim that is known to be in urgent need or to need making safe, or zero."""
    if _PRESSING.search(text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")):
        return rules().danger[Flag.URGENT_NEED]
    return rules().danger[Flag.MAKE_SAFE] if has_signs(text) else 0
