"""The questions that a customer puts to us in a follow-up, with or without a question mark.

A wish to be rung, or to drop the claim, counts as one, since only a person can answer it.
A needless one costs the handler a glance, so only what is plainly rhetorical is left out.
"""

import re

from readers.language.sentences import Span, sentences

_LINK = re.compile(r"https?://\S+")
_OPENING = r"""(?:^|[,;:]\ |\ -\ )
    (?:(?:hi|hey|hello|so|and|but|now|also|just|ok|okay|oh|btw|sorry|thanks|please|pls)\ )*"""
_VERB = r"(?:is|are|am|was|were|do|does|did|has|have|can|could|will|would|should|shall|may)(?:nt)?"
_ASKS = re.compile(
    rf"""\? | {_OPENING}(?:
        (?:what|when|where|who|why|which|how)(?:s|\ {_VERB}|\ happens|\ about|\ if|\ pays)
      | how\ (?:long|much|many|soon|come) | (?:what|which)\ (?!(?:a|an|i|we|you)\b)\w+\ {_VERB}
      | {_VERB}\ (?:i|we|you|u|there|they|he|she|someone|somebody|anyone)
      | (?:is|are|does|has|will|would|can|should)\ (?:it|that|this|the|my|our|your)
      | any\ (?:news|updates?|word|idea|chance|progress)
    )\b
    | \b(?:wonder(?:ing|ed)?\ (?:if|whether|wh\w+|how|about)
      | (?:let\ (?:me|us)\ know|tell\ (?:me|us))\ (?:if|whether|wh\w+|how|the)
      | (?:please|pls|kindly)\ (?:advise|confirm|explain|clarify)
      | (?:like|want|wanted|need|keen|love|hoping|curious)\ to\ (?:know|find\ out|check|ask)
      | (?:not\ sure|unsure|dont\ know)\ (?:if|whether|what|how|where|who)\ (?:\w+\ )?
          (?:to|you|(?:i|we)\ (?:should|need|can|have\ to)|(?:im|were)\ (?:meant|supposed))
      | (?:can|could|would)\ (?:you|u)\ (?:please|pls|tell|let|send|confirm|call|ring)
      | (?:do|should)\ (?:i|we)\ (?:need|have\ to|pay|get|send)
      | (?:please|pls)\ (?:call|ring|phone)\ (?:me|us)
      | (?:cancel|withdraw|drop|close)\w*\ (?:\w+\ ){{0,2}}claim
      | (?:not|dont|wont|no\ longer)\ (?:\w+\ ){{0,3}}(?:go(?:ing)?\ ahead|proceed\w*|to\ claim)
    )\b""",
    re.VERBOSE,
)
# What looks like a question and wants no answer.
_RHETORICAL = re.compile(
    r"""\b(?:
      (?:can|could|would)\ you\ (?:believe|imagine|credit) | guess\ what | you\ know\ what
    | who\ (?:knew|knows|does\ that|would(?:ve|\ have)?\ (?:thought|guessed|do))
    | what\ (?:are|were)\ the\ (?:odds|chances)(?!\ (?:of|that|you|we|i)\b)
    | what\ (?:can|do)\ (?:i|you)\ say | what\ can\ you\ do(?=\W*$) | why\ (?:me|us)
    | what\ (?:is|s)\ (?:wrong\ with\ people|the\ world) | where\ (?:do|should)\ i\ (?:even\ )?begin
    | how\ (?:good|lucky|unlucky|silly|stupid|embarrassing)\ (?:is|was|am|are|can)
    | how\ are\ (?:you|things)(?:\ going|\ today)?(?=\W*$) | isnt\ (?:it|that)\ (?:always|typical)
    | (?:let\ (?:me|us)\ know|tell\ (?:me|us)|advise)\ if\ (?:you\ (?:need|want|require|have)|there)
        \ (?:is\ )?(?:any|more|some)\w*
    )\b[^,;?]*\??
    | ,\ (?:hey|eh|huh)\?""",
    re.VERBOSE,
)


def find_questions(follow_up: str) -> list[Span]:
    """Each as a slice of the text, in order."""
    return [span for span in sentences(follow_up) if _asks(follow_up[slice(*span)])]


def _asks(sentence: str) -> bool:
    plain = " ".join(re.sub("['\u2019]", "", _LINK.sub("", sentence)).lower().split())
    return bool(_ASKS.search(_RHETORICAL.sub("", plain)))
