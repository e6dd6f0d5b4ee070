"""The lines under a sign-off that say only who is writing, and how to reach them."""

import re
from collections.abc import Collection

from readers.language.spelling import is_word

_SIGN_OFF = re.compile(
    r"\b(?:regards|cheers|thanks|thank you|sincerely|faithfully|wishes|best)\W*$", re.IGNORECASE
)
_CONTACT = re.compile(
    r"""(?:(?:[mptew]|ph|mob|mobile|phone|tel|email|web)\b[.:\ ]*)?
    (?: (?:\+61\ ?|\(?0)\d\)?(?:[\ -]?\d){8} | [\w.+-]+@[\w.-]+ | www\.[\w.-]+ )""",
    re.IGNORECASE | re.VERBOSE,
)
# A job or a firm. With a small word in it, it may be a sentence: "Get Me The Manager".
_POSITION = re.compile(
    r"""(?!.*\b(?:I|Me|My|Our|We|You|Your|The|A|An|To|Is|For|With|No|Not|New)\b)
    (?:(?:[A-Z][\w']*|&)\ ){0,4}
    (?: Manager|Director|Officer|Coordinator|Consultant|Assistant|Administrator|Teacher|Nurse|Owner
      | Accountant|Analyst|Ltd\.?|Limited|Group|Services|School|College|University )""",
    re.VERBOSE,
)
_TITLE = re.compile(r"\(?\b(?:Mrs?|Ms|Miss|Dr)\b\.?\)?")


def without_signature(text: str, names: Collection[str]) -> str:
    """`names` are lower case. The text is whole if any line after the writer's name says more."""
    lines = [line.strip() for line in text.strip().splitlines() if line.strip()]
    for at in range(1, len(lines)):
        signs = _is_name(lines[at], names, signed_off=bool(_SIGN_OFF.search(lines[at - 1])))
        parts = (part.strip() for line in lines[at + 1 :] for part in re.split(r"[|,]", line))
        if signs and all(_CONTACT.fullmatch(p) or _POSITION.fullmatch(p) for p in parts if p):
            return "\n".join(lines[:at])
    return text


def _is_name(line: str, names: Collection[str], *, signed_off: bool) -> bool:
    """A name that we know, alone or with a partner's, or a nickname under a sign-off."""
    line = _TITLE.sub("", line).strip()
    words = line.replace(".", " ").split()
    others = [word for word in words if word.casefold() not in names]
    if len(words) > len(others):
        return not others or bool(re.fullmatch(r"(?:and|&) [A-Z][a-z]+", " ".join(others)))
    if not signed_off or not re.fullmatch(r"[A-Z][a-z]{2,5}", line):
        return False
    shortens = any(name.startswith(line.casefold()[:2]) for name in names)
    return shortens and (not is_word(line) or any(n.startswith(line.casefold()) for n in names))
