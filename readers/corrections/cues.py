"""Words that show whether a sentence corrects, denies or only supposes."""

import re

CORRECTS = re.compile(
    r"""\b(?: actually | (?:was|were|but)\ really
      | (?:to|must)\ admit | since\ (?:learn\w+|found\ out)
      | in\ fact | turn(?:s|ed)\ out | after\ all | correct(?:ion|ed)?
      | wrong | incorrect | mistake\w* | mixed\ (?:\w+\ )?up | muddled | mis-?(?:typed|remember\w*)
      | i\ meant | i\ lied | typo | truth | to\ be\ honest | come\ clean | on\ reflection
      | scra(?:p|tch)\ that | now\ (?:know|told|realis\w+) | real\ cause | amend | instead
      | (?:stuffed|mucked|messed|buggered)\ up\ (?:the|my)\ (?:dates?|days?|story)
      | (?:dates?|days?)\ (?:confused|stuffed\ up) | confused\ (?:the|my)\ (?:dates?|days?)
      | wires\ crossed | (?:ignore|disregard|forget)\ (?:what\ i|my\ (?:last|earlier|first))
      | (?:wh?oops|oops|my\ bad)\W+(?:it|that)\ was
      | should\ (?:be|read|say|have\ (?:been|said)) | change\ the
      | i\ (?:said|put|wrote|told\ you)\b.{1,40}\bbut )\b""",
    re.IGNORECASE | re.VERBOSE,
)
# A question, a supposition, something still to come, or another occasion altogether.
ASIDE = re.compile(
    r"""\?\s*$ | \b(?: if | whether | unless | in\ case | worried | afraid | might | will | could
      | going\ to | (?:is|are)\ (?:coming|booked|forecast) | last\ year | years\ ago | previous\w*
      | once\ before | neighbou?r['\u2019]?s['\u2019]?\ (?:car|house|place|home) )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_ASKS_TO_CHANGE = re.compile(r"\b(?:amend|change|correct|update)\b", re.IGNORECASE)
_CLAUSE = re.compile(r"[,;:.]| - |\b(?:but|and|just|only|because|so|when)\b", re.IGNORECASE)
_DENIAL = re.compile(
    r"\b(?:not|no|never|nothing|nor|neither|rather than|instead of|(?:was|were|is|did)nt)\b"
    r"|n['\u2019]t\b|\bwrong to blame\b",
    re.IGNORECASE,
)


def is_aside(sentence: str) -> bool:
    return bool(ASIDE.search(sentence)) and not _ASKS_TO_CHANGE.search(sentence)


def lead_in(sentence: str, at: int) -> str:
    """The words of its clause that come before a place in the sentence."""
    return _CLAUSE.split(sentence[:at])[-1]


def denial(words: str) -> str | None:
    """What follows the last word of denial, or None if there is none."""
    *denied, rest = _DENIAL.split(words)
    return rest if denied else None
