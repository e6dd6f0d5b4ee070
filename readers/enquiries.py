"""Whether a customer is asking how their claim is going.

A missed enquiry is a breach and a false one costs an update, so the phrases are generous.
"""

import re

from readers.language.sentences import sentences

_CLAIM = r"(?:claim|application|case|assessment|decision|payment|payout|settlement|repairs?)"
_NEWS = r"(?:updates?|news|progress|word|status|eta|movement|developments?|time ?(?:frame|line))"
_ASKS = re.compile(
    rf"""\b(?:
      any\ (?:\w+\ )?{_NEWS}
    | (?:like|want|need|get|have|give|send|provide|appreciate|after|for|request\w*|there)
        \ (?:me\ |us\ )?(?:with\ )?(?:an?|some)\ (?:\w+\ )?(?:update|eta|time\ ?(?:frame|line))
    | update\ (?:me|us|please|pls) | (?:status|progress)\ (?:of|on|with)\ (?:\w+\ ){{0,2}}{_CLAIM}
    | {_CLAIM}\ (?:status|progress)
    | what(?:s|\ is)\ (?:the\ )?(?:{_NEWS}|latest|hold\ ?up|delay|happening|going\ on|taking)
    | what\ is\ happening | what\ happens\ (?:next|now) | what\ stage | next\ steps?\ ?\?
    | where(?:s|\ is|\ are|\ am)?\ (?:[\w-]+\ ){{1,4}}(?:up\ to|at\b(?!\ \w)|stands?)
    | where(?:s|\ is)\ (?:my|our|the)\ (?:{_CLAIM}|money)
    | how(?:s|\ is|\ are)?\ (?:[\w-]+\ ){{1,4}}(?:going|progressing|tracking|coming\ along)
    | how\ much\ longer | how\ far\ (?:along|off|away)
    | how\ (?:long|soon)\ (?:will|until|till|before|does|do|is|should|can|(?:\w+\ ){{1,2}}will)
    | when\ (?:will|can|should|do|might|am|are|is)\ (?:i|we|you|it|this|some\w+|the|my|our|an?)
    | when\ (?:i|we)(?:ll|\ will|\ can|\ should|\ might)\ (?:hear|expect|know|get|be\ paid)
    | (?:havent|have\ not|not|never|yet\ to)\ (?:yet\ )?(?:heard?|had\ (?:a\ re\w+|an\ answer))
        (?:\ (?:back|from\ (?:you|any\w+)|anything\ (?:back|from|since|about|yet))
         | (?:\ anything|\ a\ thing)?\ ?(?:[.?!,]|$))
    | heard\ nothing\ (?:back|from|since) | still\ waiting\ (?:to\ hear|(?:for|on)\ (?:\w+\ )?
        (?:{_CLAIM}|{_NEWS}|answer|reply|response|outcome|you|assessor))
    | (?:following|chasing|checking)\ (?:up|in|on)\b(?:\ on)?(?:\ ?[.,?!]|$|\ (?:\w+\ ){{0,2}}{_CLAIM})
    | (?:follow|chase)\ up\ (?:on\ )?(?:my|our|the|this)\ {_CLAIM}
    | (?:has|have|is|if|whether)\ (?:[\w-]+\ ){{1,3}}(?:been|being)
        \ (?:approved|assessed|accepted|decided|processed|looked\ at|reviewed|finalised|made)
        (?=.*\?|\ yet)
    | (?:have|did)\ you\ (?:\w+\ )?(?:decided?|made\ a\ decision|looked\ at|had\ a\ chance)
    | is\ (?:my|our|the)\ {_CLAIM}\ (?:approved|accepted|ready|moving|progressing|still)
    )(?!\w)
    | ^(?:update|status|news|progress)\ ?\?""",
    re.VERBOSE,
)
_OWN_CLAIM = re.compile(r"\b(?:my|our) (?:\w+ )?claim\b")


def asks_about_progress(message: str) -> bool:
    return any(map(_ASKS.search, _plain_sentences(message)))


def document_asks_about_progress(page: str) -> bool:
    """Quotes and brochures ask such questions too, so the writer must speak of their own claim."""
    return bool(_OWN_CLAIM.search(_plain(page))) and asks_about_progress(page)


def _plain_sentences(text: str) -> list[str]:
    return [_plain(text[slice(*span)]) for span in sentences(text)]


def _plain(text: str) -> str:
    return " ".join(re.sub("['\u2019]", "", text).lower().split())
