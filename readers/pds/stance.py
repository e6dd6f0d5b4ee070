"""Whether each passage of a clause gives cover or takes it away, going by the lead-in above it."""

import re
from collections.abc import Iterator
from typing import Literal

from insurance.passages import one_line, passages
from insurance.wording import Clause

# "liability" is about claims by other people, and says nothing of the customer's own loss.
Stance = Literal["grants", "excludes", "liability", "neither"]

_OPENS_AS: dict[str, Stance] = {"cover": "grants", "exclusion": "excludes"}
_CUE = re.compile(
    r"""
      (?P<liability> \b(?:cover|pay)\ (?:for\ )?(?:your\ |any\ )?(?:legal\ )?liability\b
                   | ^(?:the|any|your)\ (?:legal\ )?liability\b )
    | (?P<excludes> \b(?:don't|do\ not|won't|will\ not)(?:\ also)?\ (?=cover|pay|insure|provide)
                  | \bnot\ (?:covered|insured) | \bno\ cover | \bdoes(?:n't|\ not)\ include )
    | (?P<grants> \bwe(?:'ll|\ will|\ do)?(?:\ also)?\ (?=(?:cover|insure)\b)
                | \byou(?:'re|\ are)\ (?:also\ )?(?:covered|insured) | ^covered\b )
    """,
    re.VERBOSE,
)
# "Not this, but we will cover that" is still an exclusion of this.
_EXCEPTION = re.compile(r"(?<=.)\b(?:but|however|unless|except)\b")
_LABEL_WORDS = 4  # as in "We don't cover", standing alone above a list


def stances(clause: Clause) -> Iterator[tuple[str, Stance]]:
    standing = _OPENS_AS.get(clause.kind, "neither")
    for passage in passages(clause.text):
        words = plain(passage)
        yield passage, _cue(main_part(words)) or standing
        if words.endswith(":") or len(words.split()) <= _LABEL_WORDS:
            standing = _cue(_EXCEPTION.split(words)[-1]) or _cue(words) or standing


def plain(text: str) -> str:
    return one_line(text).lower().replace("\u2019", "'").replace("\u2018", "'")


def main_part(words: str) -> str:
    """Without the exception that it ends with."""
    return _EXCEPTION.split(words, maxsplit=1)[0]


def _cue(words: str) -> Stance | None:
    found = {name for cue in _CUE.finditer(words) for name, hit in cue.groupdict().items() if hit}
    order: tuple[Stance, ...] = ("liability", "excludes", "grants")
    return next((stance for stance in order if stance in found), None)
