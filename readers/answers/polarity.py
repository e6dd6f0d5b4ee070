"""Yes, no and "I don't know", as people write them."""

import re
from collections.abc import Iterator

from readers.language.terms import words

_I = re.IGNORECASE
_WHO = r"(?:i|we|it|he|she|they|there|that|this)"
_DOES = r"(?:is|was|were|are|am|do|does|did|has|have|had|can|could)"
_OPENER = re.compile(
    r"(?:[\W_]*(?:(?:heavens|god|gosh|goodness|lord|hell|crikey|[gj]eez)\b(?! not\b)"
    r"|(?:hi|hello|hey|dear|g'?day|good \w+)\b(?: \w+){0,2}(?=[,.!:\n-])|h?u+m+\b"
    r"|[ou]h\b|ah\b|lol\b|(?:ha)+h?\b|omg\b|e+rm?\b|hmm+\b|strewth\b"
    r"|well\b|look\b|so\b|ok(?:ay)?\b|and\b|also\b|but\b|sorry\b|honestly\b|actually\b|mate\b|hi\b"
    r"|unfortunately\b|sadly\b|thankfully\b|luckily\b|to be (?:honest|fair)\b|tbh\b|(?:a|ans"
    r"|answer) ?:"
    r"|(?:the|my|short) (?:short )?answer(?: to (?:that|your question))? is\b|(?:that's"
    r"|it's) a\b(?= (?:yes|no)\b)"
    r"|(?:in (?:answer|reply|response) to|to answer|re|regarding|as (?:for|to)) (?:your|the) "
    r"(?:question|query|letter|email)s?\b|(?:i'?m|i am) afraid\b(?! (?:so|not)\b)))*[\W_]*",
    _I,
)
_NO = re.compile(
    r"(?:yeah?,? nah?|no+pe?|nah+|na(?= +\w)|nup|naw|negative|incorrect|false"
    r"|not (?:at all|really|so|ever|once)"
    r"|(?:absolutely|definitely|certainly|of course|course|(?:i'?m |i am )?afraid|god|hell"
    r"|heavens) not?"
    r"|no+ (?:bloody )?(?:way|chance|fear)|not on your (?:life|nelly)"
    r"|not in the (?:least|slightest)"
    r"|not a (?:chance|drop|thing|bit|skerrick|sip|sausage)|that(?:'s| is) (?:not|in) ?(?:right"
    r"|correct|true))\b"
    r"|(?:n|never|hardly|none|nil|neither|nothing|nobody|no[- ]?one)"
    r"(?=\s*(?:[,.!;\n]|$|at all|like that))"
    # "No" before a noun is not an answer: "no worries", "no plumber has been".
    rf"|no+(?=\s*(?:[,.!;:(\n\u2013\u2014-]|$)(?!\s?\d{{4}})|\s+(?:{_WHO}|its|the|my|our|his|her"
    rf"|not|no|never"
    r"|no(?:body|thing|ne)|to|but|and|just|only|all|every\w+|sir|mate|sorry|definitely|of course|as"
    r"|love|darl|we're|they're|there's|theres|thats"
    r"|because|been|was|wasn'?t|did|didn'?t|had|hadn'?t|im|ive|hes|shes|thanks? (?:god"
    r"|goodness))\b)",
    _I,
)
_YES = re.compile(
    r"(?:nah,? yeah?|ye+s+|yea+h*|ye|yeh+|ya|yah|yea?p+|ye+p+|yup|aye"
    r"|(?:bloody|my|blood) oath|correct|affirmative|indeed|guilty"
    r"|that(?:'s| is) (?:right|correct|true|so)|(?:i'?m |i am )?afraid so|sure (?:did|was|is|do"
    r"|does|have))\b"
    r"|(?:y|true|sure|absolutely|definitely|certainly|of course|too right|you bet|for sure|spot on"
    r"|100 ?(?:%|percent))"
    rf"(?=\s*(?:[,.!;\n]|$|yes\b|{_WHO}\b))",
    _I,
)
_ECHO = re.compile(
    rf"(?:{_WHO}\s+(?:(?:certainly|definitely|sure|really)\s+)?{_DOES}|it's|he's|she's|i'm)"
    r"(?P<negated>n'?t|\s+not|\s+never)?(?:,? (?P<said>yes|no))?\s*(?:[,.!;\n]|$)",
    _I,
)
_THINKS = re.compile(
    r"(?P<no>(?:i|we) (?:do not|don'?t|wouldn'?t) (?:think|believe|reckon|say) so|don'?t think so"
    r"|i doubt it"
    r"|(?:i|we) (?:think|believe|guess) not|probably not|not (?:that|as far as|to (?:my|our)))"
    r"|(?:(?:i|we) )?(?:think|believe|guess|suppose|reckon) so|probably(?=\W*$|,? yes)"
    r"|most likely\W*$",
    _I,
)
_TRAILING = re.compile(
    r"(?:,|\s[\u2013-]|\bso|:)\s*(?:that's a )?(?P<said>yes|no|nope|yep)\W*$", _I
)
_BOTH_WAYS = re.compile(
    r"\W*(?:yes\W*(?:and|or|/)\W*no\b|no\W*(?:or|/)\W*yes\b|sort of|kind of)", _I
)
_SCOFFS = re.compile(r"(?:yeah?|yeh),? (?:right|sure)\b|y\w+\W+as if\b", _I)
_POLITE = re.compile(
    r"(?:yes|no),? (?:please|thanks|thank you|worries|problem|rush|hurry"
    r"|(?:(?:i|we)(?: have|'ve)? )?(?:got|received|read|saw) (?:your|the) (?:letter|e-?mail"
    r"|message))\b",
    _I,
)
_UNKNOWN = re.compile(
    r"\b(?:(?:do|did|would)(?: not|n'?t)(?: \w+ly)? (?:know|recall|remember|have (?:a clue"
    r"|any idea|the \w+est))"
    r"|dunno|idk|no (?:idea|clue|way (?:of|to) (?:know|tell)\w*)|not (?:a clue|known)"
    r"|haven'?t (?:got )?(?:a clue|the \w+est)"
    r"|(?:not|n't)(?: \w+ly| too| quite| 100%?| at all)? (?:sure|certain)|unsure|uncertain|unknown"
    r"|who knows"
    r"|(?:can(?:not|'?t| not)|could(?: not|n'?t)|unable to|hard to"
    r"|impossible to)(?: \w+ly)? (?:say|tell|recall|remember|be sure|answer)"
    r"|(?:nobody|no[- ]?one) (?:\w+ly )?knows|your guess|beats me|wish i knew|(?:have"
    r"|need) to (?:check|ask|find out)"
    r"|(?:will|'ll) (?:check|ask|find out))\b",
    _I,
)
_HEDGE = re.compile(
    r"\b(?:maybe|perhaps|possibly|probably|might|may have|could have|think|guess|suppose|reckon"
    r"|presum\w+|assum\w+|apparently|likely|doubt|pretty sure|fairly sure|not really)\b",
    _I,
)
_NEGATORS = frozenset(
    {
        "no",
        "not",
        "never",
        "nobody",
        "none",
        "nothing",
        "neither",
        "nor",
        "without",
        "cannot",
        "nowhere",
    }
)
_CLAUSE = re.compile(
    r"[.;:!?,()\n]| [\u2013\u2014-] |\b(?:but|and|so|because|although|though|just|only|until|when"
    r"|except)\b"
    r"|(?<!think)(?<!believe)(?<!sure)(?<!that)(?<!if)(?<!say)(?<!reckon) (?=it (?:was|came|is)\b)",
    _I,
)
_RULED_OUT = re.compile(
    r"(?:rather|other) than|instead of|(?:miles|kms?|kilomet\w+|far|long way|well)(?: away)? from",
    _I,
)
_DENIED_AFTER = re.compile(
    r"(?: \w+){0,2}? (?:(?:did|was|is|had|has|does|were)(?: not|n'?t)|never|had nothing"
    r"|(?:was|is|were|are|stayed) (?:fine|ok|okay|low|dry|nowhere|miles|far|a long way|\d+ ?k\w*"
    r"|kilomet\w+|well (?:below|within"
    r"|inside)))\b",
    _I,
)
_SMALL = frozenset(
    [
        "the",
        "and",
        "was",
        "were",
        "are",
        "has",
        "have",
        "had",
        "did",
        "does",
        "you",
        "your",
        "our",
        "with",
        "for",
        "that",
        "this",
        "from",
        "any",
        "such",
        "time",
        "what",
        "when",
        "where",
        "how",
        "who",
        "there",
        "their",
        "been",
        "being",
        "before",
        "happen",
        "happened",
        "caused",
        "cause",
        "damage",
        "loss",
        "about",
        "can",
        "could",
        "tell",
        "not",
        "its",
        "they",
        "them",
        "into",
        "out",
        "other",
        "someone",
        "something",
        "person",
        "example",
    ]
)


def opening(text: str) -> str:
    """Without a greeting or a throat-clearing."""
    found = _OPENER.match(text)
    return text[found.end() :] if found else text


def yes_or_no(text: str) -> bool | None:
    """What the words open with, or end on. None if that is neither."""
    text = opening(text)
    if _BOTH_WAYS.match(text) or _POLITE.match(text) or _SCOFFS.match(text):
        return None
    if thinks := _THINKS.match(text):
        return not thinks["no"]
    for value, pattern in ((False, _NO), (True, _YES)):
        if found := pattern.match(text):
            return None if _takes_back(text[found.end() :], value) else value
    if echo := _ECHO.match(text):
        return not echo["negated"]
    trailing = _TRAILING.search(text)
    return trailing["said"].lower().startswith("y") if trailing else None


def _takes_back(rest: str, value: bool) -> bool:
    """As "No, it was" and "Yes, sorry, I mean no" do."""
    echo = _ECHO.match(opening(rest))
    other = "no" if value else "yes"
    means = re.search(rf"\b(?:meant?|actually|wait|make that)\W+{other}\b(?!\s+\w)", rest, _I)
    return bool(means or (echo and bool(echo["negated"]) == value))


def does_not_know(text: str) -> bool:
    return bool(_UNKNOWN.search(text))


def hedges(text: str) -> bool:
    return bool(_HEDGE.search(text) or _THINKS.match(opening(text)) or text.rstrip().endswith("?"))


def negates(text: str) -> bool:
    return not _NEGATORS.isdisjoint(words(text))


def mentions(pattern: re.Pattern[str], text: str, *, either_side: bool = False) -> Iterator[bool]:
    """For each match, whether its clause affirms it. A thing may be denied on `either_side`."""
    for found in pattern.finditer(text):
        before = _CLAUSE.split(text[max(found.start() - 70, 0) : found.start()])[-1]
        denied_after = either_side and _DENIED_AFTER.match(text, found.end())
        yield not (negates(before) or denied_after or _RULED_OUT.search(before))


def stems(text: str) -> set[str]:
    """The starts of the words that say what a sentence is about."""
    kept = (w for w in words(text) if len(w) > 2 and w not in _SMALL and w not in _NEGATORS)
    return {re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s)$", "", word)[:6] for word in kept}
