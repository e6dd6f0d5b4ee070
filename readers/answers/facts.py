"""The value that an answer gives a fact.

A yes or no, the words after it and the reader of accounts are three witnesses. Where they disagree
there is no reading, and one that hedges is a close call, which never supports an adverse position.
"""

import re
from dataclasses import dataclass
from datetime import date, datetime

from insurance.catalogue import cue
from insurance.vocabulary import Fact, FactValue
from readers.answers.patterns import Question, any_of, patterns
from readers.answers.polarity import hedges, mentions, negates, opening, stems, yes_or_no
from readers.answers.quantities import read_number, read_threshold
from readers.language.terms import about_someone_else

_POLAR = re.compile(
    r"(?:as far as [^,]*, |before [^,]*, )?(?:is|was|were|are|do|does|did|has|have|had)\b[^?]*\?$",
    re.I,
)
_QUALIFIED = re.compile(r"\b(?:but|although|though|however|except|unless)\b", re.IGNORECASE)
_ANOTHER_TIME = re.compile(
    r"\b(?:now|since|afterwards|later|usually|normally|sometimes|used to|years ago|last year|if)\b",
    re.I,
)
_NOTHING = re.compile(
    r"no (?:signs?|evidence|tests?|such)\b|(?:nobody|no[- ]?one|nothing|never|none)\b", re.I
)
_PARTS = re.compile(r"(?<=[.;!\n])(?!\d)|(?=\bbut\b)")
_UNMARKED_NO = re.compile(r"no +(?=\w)", re.I)
_DENIES_NEXT = re.compile(r"(?:way|chance)\b", re.I)
_HAS_A_VERB = re.compile(
    r"no(?: [\w']+){1,3} (?:is|was|were|are|has|have|had|got|shut|\w+ed)\b", re.I
)
_PLACE_ALONE = re.compile(
    r"(?P<owner>(?:the|my|our|his|her) )?(?P<place>[\w']+(?: [\w']+){0,2})(?P<rest>[.,!\n].*|\s*)",
    re.I | re.S,
)
_ELSEWHERE = re.compile(r"\b(?:in|inside|on|at|under|which|left|or|but|not|no|\w+n'?t)\b", re.I)
_TERSE = 3  # words
_ECHOED = 0.5  # the share of a question's words that an answer repeats
_SAME_WAY = 0.6


@dataclass(frozen=True)
class Reading:
    value: FactValue | None  # None where the witnesses disagree
    firm: bool = False


@dataclass(frozen=True)
class Context:
    written: datetime
    lost_on: date | None
    placed: bool  # the words are known to answer this question, so a bare yes or figure counts


def read_fact(
    name: str, fact: Fact, text: str, context: Context, heard: Reading | None, *, own: bool
) -> Reading | None:
    """`heard` is what the reader of accounts made of the same words. None if they say nothing."""
    name = "" if own else name  # a wording's own fact is not the catalogue's of that name
    if fact.type == "number":
        number = read_number(name, text, context.written, context.lost_on, bare=context.placed)
        if number is None:
            return heard
        return Reading(number[0], number[1] and (heard is None or heard.value == number[0]))
    if name.startswith("driver_"):
        text = " ".join(part for part in _PARTS.split(text) if not about_someone_else(part))
    question = own_question(fact) if own else patterns().questions.get(name, Question())
    bare = _bare(name, question, text) if context.placed else None
    stated = {*_stated(question, text)}
    if context.placed and question.asks_where and not stated:
        stated = {*_place_named(question, text)}
    measured = read_threshold(name, text, context.written, context.lost_on)
    # A leak that was noticed long ago may not have been let go on, nor a recent one stopped.
    inferred = name == "leak_known" and not stated
    if measured is not None and name != "leak_known":
        stated = {measured}
    elif measured is not None and (measured or inferred):
        stated.add(measured)
    echoed = None if stated else _echoed(fact, question, text)
    if echoed is not None and (bare is None or echoed != question.yes_means):
        stated, inferred = {echoed}, True
    if len(witnesses := {*stated, *([] if bare is None else [bare])}) != 1:
        if witnesses:
            return Reading(None)
        return heard and Reading(heard.value, heard.firm and not hedges(text))
    [value] = witnesses
    supported = heard is not None and heard.value == value
    opposed = heard is not None and not supported
    if heard and opposed and heard.firm and not (stated and bare is not None):
        return Reading(None)
    if not value:
        return Reading(False, not hedges(text))
    plain = bare is not None or supported or (context.placed and not inferred)
    doubted = hedges(text) or _QUALIFIED.search(text) or _ANOTHER_TIME.search(text)
    return Reading(True, plain and not doubted and not (opposed and (inferred or not stated)))


def own_question(fact: Fact) -> Question:
    """A yes counts only if the question is put in the words of the fact, or of its denial."""
    asks = stems(fact.question)
    if (
        _POLAR.match(fact.question)
        and not re.search(r", or \w+ (?:\w+ )?(?:it|else)\b", fact.question)
        and asks
    ):
        for sentence, value in ((fact.if_yes, True), (fact.meaning, True), (fact.if_no, False)):
            says = stems(sentence)
            opposite = any(f"un{stem}"[:6] in says ^ asks for stem in says ^ asks)
            if len(asks & says) >= _SAME_WAY * len(asks) and not opposite:
                return Question(yes_means=value == (negates(sentence) == negates(fact.question)))
    return Question(yes_means="nothing")


def _bare(name: str, question: Question, text: str) -> bool | None:
    """From a yes or no, or from what stands for one: "nobody has said so", "rats"."""
    denies = question.no_means
    if denies is None:
        denies = "nothing" if question.yes_means == "nothing" else not question.yes_means
    if (said := yes_or_no(text)) is not None:
        means = question.yes_means if said else denies
        return None if means == "nothing" else means
    if denies is False and _NOTHING.match(opening(text)):
        return False
    named = (
        name and name not in patterns().questions and (words := cue(name)) and words.search(text)
    )
    return True if named and len(text.split()) <= _TERSE and not negates(text) else None


def _stated(question: Question, text: str) -> list[bool]:
    text = opening(text)
    if not (leading := _UNMARKED_NO.match(text)):
        return _matched(question, text)
    if yes_or_no(text) is False and not _DENIES_NEXT.match(text, leading.end()):
        return _matched(question, f"no, {text[leading.end() :]}")
    # "No doors were locked" may lack a comma, so unless both readings agree there is none.
    as_written = _matched(question, text)
    if not _HAS_A_VERB.match(text) or question.yes_means == "nothing":
        return as_written
    return [*as_written, *([not question.yes_means] if as_written else [])]


def _place_named(question: Question, text: str) -> list[bool]:
    """From a place alone, such as "My handbag", if nothing after it says where that was."""
    found = _PLACE_ALONE.fullmatch(opening(text))
    if not found or negates(found["place"]) or _ELSEWHERE.search(found["rest"]):
        return []
    owner, place = found["owner"] or "the ", found["place"]
    phrases = [f"{at} {owner}{place}" for at in ("in", "on", "at")]
    return [
        value
        for value, words in ((True, question.holds), (False, question.fails))
        if any(map(any_of(words).fullmatch, phrases))
    ]


def _matched(question: Question, text: str) -> list[bool]:
    """A denial inside a match, as in "couldn't be seen", turns it as one before it does."""
    values = []
    for value, words in ((True, question.holds), (False, question.fails)):
        pattern = any_of(words)
        for found, affirmed in zip(pattern.finditer(text), mentions(pattern, text), strict=True):
            turned = re.match(r"could(?:n'?t| not)", found[0], re.IGNORECASE)
            values.append(value == (affirmed and not turned))
    return values


def _echoed(fact: Fact, question: Question, text: str) -> bool | None:
    """The question, said back as a statement."""
    asks = stems(fact.question)
    if question.yes_means == "nothing" or negates(fact.question) or text.rstrip().endswith("?"):
        return None
    shared = max(_PARTS.split(text), key=lambda part: len(stems(part) & asks))
    # To deny one of its words is to say no. To say yes takes more of them.
    if negates(shared):
        denied = not all(mentions(_words_of(asks), shared, either_side=True))
        return not question.yes_means if denied else None
    return question.yes_means if len(stems(shared) & asks) >= max(_ECHOED * len(asks), 1) else None


def _words_of(asks: set[str]) -> re.Pattern[str]:
    return any_of(
        [rf"{re.escape(stem)}\w*" for stem in sorted(asks - {"car", "hom", "driv", "item"})]
    )
