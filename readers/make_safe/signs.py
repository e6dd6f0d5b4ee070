"""The words that tell for and against making safe. They need no model."""

import re
from functools import partial

from insurance.vocabulary import Product
from readers.language.sentences import clauses

_words = partial(re.compile, flags=re.IGNORECASE | re.VERBOSE)
_NOT = r"(?:not|cannot|never|\w+n['\u2019]t|(?:ca|wo|is|was|has|have|did|does|do|could|would)nt)"
_FEW = r"\W+(?:\w+\W+){0,3}?"
_BROKEN = r"(?:smash|shatter|caved|blown\ (?:in|out)|blew\ (?:in|out))\w*"

SIGNS = {
    Product.HOME: _words(
        rf"""\b(?:
          (?:holes?|gap|opening|through|thru|punctur\w+|daylight){_FEW}(?:roof|ceiling|skyli\w+)s?
        | (?:roof\w*|tiles|sheets|capping){_FEW}(?:off|gone|missing|leak\w*|holed?|open|peeled)
        | (?:lost|missing|broken?|smashed){_FEW}(?:roof|roof\ tiles)
        | (?:water|rain){_FEW}(?:com|get|pour|runn|leak|dripp)ing\ (?:in|into|inside|through|thru)
        | water\ (?:ingress|entering) | leaking\ roof | buckets | tarp\w* | make[\ -]?safe
        | {_BROKEN}{_FEW}(?:sky\ ?li\w+|windows) | (?:sky\ ?li\w+|windows){_FEW}{_BROKEN}
        | (?:windows?|panes?)\W+(?:\w+\W+){{0,5}}?(?:is|are)\ (?:gone|out|missing)
        | (?:went|came|crashed|flew)\ (?:\w+\ )?(?:through|thru){_FEW}(?:windo\w*|glass|wall)
        | (?:windows?|doors?){_FEW}(?:blown|blew|torn|ripped|hanging|off\ (?:its|the)\ hinges)
        | (?:through|hole\ in)\ the\ (?:front\ |side\ |back\ |outside\ )wall
        | (?:tree|gum|limb|branch){_FEW}(?:on|onto|through|thru|into)\ \w+\ (?:house|home|\w*room)
        | ceilings?{_FEW}(?:sag\w*|bulg\w+|collaps\w+|caved|fell|fallen|came\ down)
        | sagging\ ceilings? | {_NOT}\ (?:lock|shut|secure|be\ (?:locked|shut|secured))
        | (?:live|bare|exposed|sparking)\ (?:wir\w+|cables?) | (?:power|service)\ ?lines?
        | (?:wires|cables?){_FEW}(?:down|hanging|dangling|arcing) | sparking | asbestos
        | smell\w*\ (?:of\ )?gas | gas\ leak\w* | (?:see|seeing)\ (?:the\ )?(?:sky|daylight)
        | (?:tin|iron|sheeting|slates){_FEW}(?:off|lifted|peeled) | unroofed | boarded\ up
        | (?:peeled|lifted|ripped|tore|torn|blew){_FEW}(?:roof|tin|iron)
        | (?:took|taken|knocked)\ out{_FEW}windows? | doors?{_FEW}(?:kicked|smashed|bashed)\ in
        | (?:walls?|chimney|balcony|floors?){_FEW}(?:leaning|collaps\w+|toppled|(?:gave|given)\ way)
        | gutted | burn(?:t|ed)\ (?:down|to\ the\ ground) | condemned | un(?:inhabit|live?)able
        | (?:flood\w*|river|creek|metres?\ of\ water){_FEW}(?:through|thru|in|inside){_FEW}house
        )\b"""
    ),
    Product.MOTOR: _words(
        rf"""\b(?:
          towed | towie | tow\ truck | tilt\ tray | (?:un|non-?|{_NOT}\ )(?:drive?able|roadworthy)
        | {_NOT}\ (?:be\ |safe\ to\ |to\ )?(?:drive\ it|driven|start\w*|restart|turn\ over|move)
        | {_BROKEN}{_FEW}wind(?:screen|shield) | wind(?:screen|shield){_FEW}{_BROKEN}
        | airbags{_FEW}(?:off|deployed) | submerged | burnt\ out
        | flat\ ?bed | need\w*\ a\ tow | radiator | axle | sump | stranded | conked | pinned
        | (?:crush|flatten|squash)\w+{_FEW}(?:car|ute|cab|cabin) | rolled\ (?:it|over|the\ car)
        )\b"""
    ),
}
# Said anywhere in a message, these outweigh all but the plainest sentence.
REASSURES = {
    Product.HOME: _words(
        rf"""\b(?:
          (?:no|nil)\ (?:\w+\ )?(?:leaks?|water|rain|holes?)\b(?!\ (?:or|and)\ power)
        | {_NOT}\ (?:\w+\ )?leak\w* | nothing\ (?:is\ )?(?:leak|com|gett)ing
        | (?:is|['\u2019]s|its|now|all|still)\ (?:water|weather)(?:tight|proof)
        | (?:has|have)\ (?:since\ |already\ |now\ )*(?:been\ )?(?:fixed|repaired|replaced|reglazed)
        | (?:house|home|place)\ (?:itself\ )?is\ (?:\w+ly\ )?(?:fine|ok\w*|safe|undamaged)
        )\b"""
    ),
    Product.MOTOR: _words(
        rf"""\b(?:
          still\ (?:drives|drive?able|driving) | (?:drives|runs)\ (?:fine|ok\w*|well|normally)
        | (?:is|it['\u2019]?s)\ drive?able | drove\ (?:it|mine|my\ \w+)\ (?:home|away)
        | (?:I|we)\ (?:both\ )?drove\ (?:home|away|off|on)(?=\ to\b|\ after|\W*$)
        | {_NOT}\ need\ (?:a\ |to\ be\ )?tow\w*
        )\b"""
    ),
}
# Water from these is not the weather, so only the danger that it leaves counts.
PLUMBING = _words(r"\b(?:hoses?|taps?|pipes?|washing\ machine|dishwasher|hot\ water|toilet|bath)\b")
WEATHER = _words(r"(?<!like\ a\ )\b(?:hail\w*|(?<!rain\ )storms?|winds?|cyclone|rain\w*|trees?)\b")
DANGER = _words(r"\b(?:sag+\w*|bulg\w+|collaps\w+|caved|fell|fallen|came\ down|wir\w+|spark\w+)\b")
# In a sign's own clause, these make it a denial, a fear, old news, or not the home or the car.
_NOT_SO = _words(
    rf"\b(?:no|nil|none|nothing|without|{_NOT}|thought|worried|feared|nearly|almost|if|in\ case)\b"
)
_BESIDE_THE_POINT = _words(
    r"""\b(?:
      (?:last|previous)\ year | years\ (?:ago|back) | back\ in\ \w+ | previously
    | neighbou?r['\u2019]?s?\ (?!tree|gum)\w+ | (?<!from\ )next\ door(?!['\u2019]?s\ (?:tree|gum))
    | other\ (?:car|vehicle|driver|houses)
    | (?:his|hers|theirs)\ (?:car\ |ute\ |van\ )?(?:was|had|got)
    | shed|garage|carport|pergola|patio|verandah?|awning|gazebo|cubby|fence|fly\ ?screens?
    | aerial|antenna|chook\w*|kennel|aviary|greenhouse|shade\ ?(?:sail|cloth)s?|streets\ over
    | (?:retaining|garden)\ walls?
    )\b"""
)
_ALL_CLEAR = _words(
    r"""\b(?:house|home|place|building|structure|roof|walls?)\ (?:is|was|are|were)\ (?:\w+ly\ )?
        (?:sound|solid|safe|secure|stable)\b"""
)
_A_HOME = _words(
    r"""\b(?: (?P<where>(?:at|outside|near|from|front\ of|behind|beside)\ )?
              (?:our|my|the)\ (?:house|home|unit|flat|place|cottage)
            | \w*(?:bed|bath)rooms? | kitchen | lounge | ceilings?
            | (?:live|living|sleep)\ (?:t?here|in)
            | house\ (?:is|was|has) | homeless | un(?:inhabit|live?)able )\b"""
)


def states_a_sign(sentence: str, product: Product) -> bool:
    for clause in (sentence[slice(*span)] for span in clauses(sentence)):
        found = SIGNS[product].search(clause)
        denied = found and _NOT_SO.search(clause, 0, found.start())
        if found and not (denied or _BESIDE_THE_POINT.search(clause)):
            return True
    return False


def has_signs(text: str) -> bool:
    """It errs towards yes, since it takes no notice of a denial."""
    return any(signs.search(text) for signs in SIGNS.values())


def is_beside_the_point(sentence: str) -> bool:
    """It tells of an outbuilding, another's loss, old news or an all-clear."""
    return bool(_BESIDE_THE_POINT.search(sentence) or _ALL_CLEAR.search(sentence))


def tells_of_a_home(text: str) -> bool:
    """As more than where the car was."""
    return any(not found["where"] for found in _A_HOME.finditer(text))
