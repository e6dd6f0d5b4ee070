"""Whether a message says thank you and nothing else.

No agent reads such a message, so each clause must be a stock phrase, or else be read as mere warmth
and have no word of business. Whatever is in doubt is more than thanks.
"""

import re
from collections.abc import Collection, Iterable
from functools import cache

from readers.flags.courtesy import is_warm
from readers.flags.ideas import ideas_in
from readers.language.spelling import standard, vocabulary
from readers.mail.pleas import pleas
from readers.mail.questions import find_questions
from readers.mail.signatures import without_signature

_THANKS = r"""(?:(?:many|a\ big|big|a\ huge|huge)\ )?(?:thanks|thank\ ?(?:you|u)|thx|ta|cheers)
    | (?:(?:i|we)\ )?(?:really\ |do\ |truly\ )?appreciate\ (?:it|that|this|(?:all\ )?your\ help)
    | (?:much|greatly|really)\ appreciated
    | (?:im|were|i\ am|we\ are)\ (?:so\ |very\ |most\ )?grateful | much\ obliged"""
_GOOD = r"""(?:great|good|wonderful|fantastic|brilliant|excellent|perfect|lovely|awesome|amazing
    |terrific|beautiful|helpful|kind|quick|prompt|speedy|fast)"""
_COURTESY = rf"""
      (?:so|very)\ much | a\ (?:lot|million|bunch) | heaps | again | kindly | and | oh
    | for\ (?:all\ )?(?:(?:your|the)\ )?(?:{_GOOD}\ )?(?:help|assistance|support|time|work|efforts?
        |update|news|email|letter|reply|response|service|payment|patience|kindness|everything
        |attention|advice|turnaround|understanding|that|this)
        (?:\ (?:with|on|to)\ (?:this(?:\ matter|\ one)?|it|(?:my|our|the)\ claim))?
    | for\ (?:letting\ (?:me|us)\ know|getting\ back\ to\ (?:me|us)|being\ so\ {_GOOD}
        |keeping\ (?:me|us)\ (?:informed|posted|updated|in\ the\ loop)
        |(?:explaining|sorting|handling|approving|accepting|processing|settling
          |looking\ (?:after|into))
          \ (?:it|this|that|us|me|everything|(?:my|our|the)\ claim)(?:\ all)?(?:\ out)?)
        (?:\ so\ (?:quickly|promptly|fast|clearly|well))?
    | (?:(?:thats|that\ is|this\ is|what|such)\ )?(?:an?\ )?
        (?:{_GOOD}(?:\ (?:news|service|result))?|(?:(?:huge|big|real)\ )?
          (?:relief|(?:weight|load)\ off(?:\ (?:my|our)\ minds?)?))
    | (?:youve|you\ have)\ (?:all\ )?been\ (?:so\ |very\ )?{_GOOD} | (?:youre\ a\ )?
        (?:legends?|lifesaver|star|champion)
    | (?:nothing|no)\ (?:further|more|else)\ from\ (?:me|us) | fair\ enough
    | ok | okay | noted | received | understood | got\ (?:it|that)
    | all\ good(?:\ (?:here|this\ end))? | no\ worries
    | (?:no|not\ a)\ problem(?:\ at\ all)? | with | to\ you
    | sir(?:(?:\ or\ |/)madam)? | mrs? | ms | x+
    | hi | hello | hey | dear | there | good\ (?:morning|afternoon|evening)
    | (?:to\ )?(?:you\ and\ )?(?:the\ )?(?:claims\ )?team | all | everyone | guys | mate
    | (?:(?:kind|kindest|warm|best)\ )?regards | (?:yours\ )?(?:sincerely|faithfully)
    | god\ bless | all\ the\ best
    | best\ wishes | take\ care | have\ a\ {_GOOD}\ (?:christmas|one)
    | merry\ christmas | happy\ new\ year | muchly | miss | dr | folks | love
    | (?:hope\ you\ )?(?:have\ an?\ {_GOOD}|enjoy\ (?:the|your))\ (?:rest\ of\ (?:the|your)\ )?
        (?:long\ )?(?:day|week|weekend|afternoon|evening|night|break|easter)
    | (?:stay|keep)\ (?:safe|well|dry|warm|cool) | sweet(?:\ as)? | too\ easy | righto | rightio
    | (?:you\ (?:little\ )?)?(?:beauty|ripper) | bonza | nice\ one | good\ (?:stuff|on\ you)
    | top\ (?:stuff|work|job) | (?:bloody|absolute)\ (?=legend|champion|{_GOOD})
    | (?:i\ am\ writing|just\ (?:writing|a\ (?:quick\ )?note))\ to(?:\ say)?(?=\ thank)
    | sent\ from\ my\ (?:samsung\ )?(?:iphone|ipad|phone|galaxy|android)(?:\ smartphone)?
    | (?:get|sent\ from)\ (?:outlook|yahoo\ mail|mail)\ for\ (?:android|ios|iphone|windows)"""
_PHRASE = re.compile(rf"\b(?:{_THANKS}|{_COURTESY})\b", re.VERBOSE)
_FRIENDLY_MARKS = re.compile(
    r":-?\)|[.,!\-\u2013\u2014\ufe0f\N{THUMBS UP SIGN}\N{PERSON WITH FOLDED HANDS}"
    r"\N{SMILING FACE WITH SMILING EYES}\N{SLIGHTLY SMILING FACE}\N{HEAVY BLACK HEART}"
    r"\N{PERSON RAISING BOTH HANDS IN CELEBRATION}\N{BOUQUET}\N{OK HAND SIGN}"
    r"\N{PARTY POPPER}\N{CLAPPING HANDS SIGN}\N{GRINNING FACE}\U0001f3fb-\U0001f3ff]"
)
_ACKNOWLEDGES = re.compile(
    rf"""\b(?:{_THANKS} | noted | received | understood | acknowledg\w+ | appreciat\w+ | gratitude
    | got\ (?:it|that|your) | legends? | lifesaver | relief | (?:great|good|wonderful|best)\ news)\b
    | \N{{THUMBS UP SIGN}} | \N{{PERSON WITH FOLDED HANDS}}""",
    re.VERBOSE,
)
# Warm idioms, which borrow a word of business.
_IDIOM = re.compile(
    r"""\b(?:(?:cant|cannot|couldnt|could\ not)\ (?:thank|fault|be\ happier|have\ (?:asked|been))
    | (?:no|nothing)\ (?:further|more|else)(?:\ questions)? | no\ (?:complaints|dramas?|offence)
    | (?:please\ )?(?:pass|give|send)\ (?:on\ )?(?:my|our)\ (?=thanks|best|regards)
    | please\ (?=thank) | wanted\ to\ (?=say|thank) | when\ (?:i|we)\ (?:read|saw|got|opened)
    | no\ need\ to\ (?:reply|respond) | ten\ out\ of\ ten | five\ stars | sorry\ for\ being)""",
    re.VERBOSE,
)
# A turn, a denial, a request, a figure, money, a day, or anything about the loss.
_BUSINESS = re.compile(
    r"""[^a-z\ ] | \b(?:but|however|though|although|except|unless|until|if|when|once|whether|still
      | yet|also|actually|only|instead|btw|ps|anyway|another|other|else|new|forg[eo]t\w*|sorry
      | no|not|nothing|never|nobody|(?:ca|wo|do|did|does|is|was|has|have|are|could|would)nt|cannot
      | mistake|incorrect|missing|low|short|less|review|reconsider|reopen|cancel\w*|withdraw\w*
      | please|pls|plz|need\w*|want\w*|would|id|wed|should|prefer\w*|rather|a?wait\w*|help|advance
      | expect(?:ing)?|forward|send\w*|ring|call|contact|post|attach\w*|enclos\w+|chang\w+|accept
      | two|twice|three|four|five|six|seven|eight|nine|ten|hundred|thousand|grand|dollars?|half
      | pay|excess|bank|account|cash|money|quotes?|invoices?|receipts|address|number|refund|choose
      | (?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|soon|asap|urgent\w*|mornings
      | hurry|stop|start|hold|fix|finish|proceed|ahead|book|check|tell|close|open|return|replace|use
      | move\ (?:on|it)|get\ (?:on|it|back|moving|going|cracking)|(?:speed|chase|follow|step)\ \w+
      | damag\w+|leak\w*|broke\w*|ruin\w*|stole\w*|found|crack\w*|police|crash|accident)\b""",
    re.VERBOSE,
)
_BUSINESS_IDEAS = {
    "grievance", "escalation", "harm", "treatment", "machinery", "dwelling", "outbuilding", "ruin",
    "hazard", "displaced", "penniless", "going_without", "violence", "menace",
}  # fmt: skip
# The classifier is unsure of a terse clause, such as a bare order, so it must have a warm word too.
_WARMTH = re.compile(
    r"""\b(?:thank\w*|appreciat\w+|grat\w+|great|good|best|love\w*|nice\w*|kind\w*|happ[iy]\w*
      | glad|pleased|pleasure
      | wonderful|fantastic|brilliant|excellent|terrific|marvellous|amazing|awesome|perfect\w*|fault
      | delighted|thrilled|stoked|rapt|moon|relie\w+|cried|teary?|sleep|breathe|made\ (?:my|our|it)
      | gem|angels?|stars?|legends?|champions?|beauty|ripper|medal|bless\w*|recommend\w*|faith|means
      | patient|helpful|friendly|gentleman|eas(?:y|ier)|smooth\w*|(?:was|so|much)\ (?:quick|fast)\w*
      | clear|sense|underst\w+|noted|received|got|read|sorted|fine|dreading|busy|complaints|dramas?
      | enjoy|wish\w*|merry|greetings|holidays?|hope\ you|well|bye|wow|phew|yay|yep|muchly)\b""",
    re.VERBOSE,
)
_LETTERS_DATE = re.compile(r"(?<=your letter) (?:of|dated) \d\d?\w* [A-Z]\w+(?: \d{4})?")
# Thanks end a clause too, or they would lend their warmth to whatever runs on from them.
_CLAUSE_END = re.compile(
    rf"""[.,!;\n\u2013\u2014] | \ -\  | \ (?:and|so|as|because)\ (?=(?:i|we|my|our|it)\b)
    | (?<!our\ )(?<!my\ )\b(?:{_THANKS})\b(?:\ (?:so\ much|very\ much|heaps|a\ lot|again))?+
      (?!\ (?:for|from|to|enough)\b)""",
    re.VERBOSE | re.IGNORECASE,
)
_LONGEST = 600


def is_only_thanks(text: str, names: Iterable[str] = ()) -> bool:
    """`names` are those that it may greet, be signed with, or give as its reference."""
    if len(text) > _LONGEST or find_questions(text):
        return False
    allowed = {word for name in names for word in _plain(name).split()}
    allowed |= {word[0] for word in allowed}  # initials
    if _ACKNOWLEDGES.search(_unmarked(text)) and _is_stock(text, allowed):
        return True
    said = standard(without_signature(text, allowed), _expected())
    if not _ACKNOWLEDGES.search(_unmarked(said)):
        return False
    if _is_stock(said, allowed):
        return not pleas(text)
    clauses = _CLAUSE_END.split(_LETTERS_DATE.sub("", said))
    chatty = [clause.strip() for clause in clauses if not _is_stock(clause, allowed)]
    return all(_is_chat(clause, allowed) for clause in chatty) and not pleas(text)


@cache
def _expected() -> frozenset[str]:
    """With the words of business, so that a slip in one of those is not mended into a courtesy."""
    return vocabulary([_THANKS, _COURTESY, _BUSINESS.pattern])


def _is_stock(text: str, names: Collection[str]) -> bool:
    return all(word in names for word in _PHRASE.sub(" ", _plain(text)).split())


def _is_business(clause: str, names: Collection[str]) -> bool:
    words = _PHRASE.sub(" ", _IDIOM.sub(" ", _plain(clause))).split()
    rest = " ".join(word for word in words if word not in names)
    return bool(_BUSINESS.search(rest) or ideas_in(rest) & _BUSINESS_IDEAS)


def _is_chat(clause: str, names: Collection[str]) -> bool:
    if _is_business(clause, names) or not _WARMTH.search(_plain(clause)):
        return False
    # A name means nothing to the classifier, but an initial may be "I" or "a".
    said = [w for w in clause.split() if len(w) == 1 or _plain(w) not in names]
    return is_warm(" ".join(said))


def _unmarked(text: str) -> str:
    return " ".join(re.sub("['\u2019]", "", text).casefold().split())


def _plain(text: str) -> str:
    return _unmarked(_FRIENDLY_MARKS.sub(" ", text))
