"""Each answer in one message. It is a pure function of the message and what it had been asked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from insurance.catalogue import core_facts
from insurance.checklist import checklist
from insurance.claim import Asked, Message
from insurance.findings import Citation, FactFinding, Finding, PerilFinding, ReferenceFinding
from insurance.letters.phrases import phrases
from insurance.own_facts import OwnFact
from insurance.position import Doubt
from insurance.vocabulary import Answered, Fact
from readers.answers import requests
from readers.answers.causes import read_cause
from readers.answers.facts import Context, Reading, read_fact
from readers.answers.patterns import expected_words
from readers.answers.placing import place
from readers.answers.polarity import does_not_know, stems, yes_or_no
from readers.corrections.days import times_the_loss
from readers.language.encoder import encode, together
from readers.language.examples import WHEN
from readers.language.loss_time import read_loss_time
from readers.language.model import shipped_model
from readers.language.sentences import Span, sentences
from readers.language.spelling import standard, vocabulary
from readers.language.statements import Statement, read_facts

_ANSWERED_BY_A_DAY = {"leak_known", "unoccupied_days"}
_LONGEST = 6_000  # characters in which answers are looked for; the rest is read as any account is


@dataclass(frozen=True)
class Answer:
    asked: Asked
    outcome: Answered
    citations: tuple[Citation, Citation]  # the words, and the question
    finding: Finding | None = None  # what it establishes
    conflicting: bool = False  # its words point both ways


@lru_cache(maxsize=2048)
def read_answers(
    message: Message, own: tuple[OwnFact, ...] = (), lost_on: date | None = None
) -> tuple[Answer, ...]:
    """`own` are the wordings' own facts. `lost_on` turns a date into a number of days."""
    return tuple(_Reply(message, own, lost_on).answers()) if message.asked else ()


class _Reply:
    def __init__(self, message: Message, own: Sequence[OwnFact], lost_on: date | None) -> None:
        self._message, self._lost_on = message, lost_on
        self._text = message.text[:_LONGEST].replace("\u2019", "'")
        self._own = {(fact.name, fact.declared): fact for fact in own}
        self._asked = [
            asked
            if not asked.span or asked.span[1] <= _LONGEST
            else asked.model_copy(update={"span": None})
            for asked in message.asked
        ]
        self._expected = expected_words() | vocabulary(map(self._question, self._asked))
        self._placing = place(self._text, self._asked)
        self._open = [
            asked
            for asked in self._asked
            if not (asked.request or asked.answered or asked.number in self._placing.placed)
        ]

    def answers(self) -> Iterator[Answer]:
        for asked in self._asked:
            span = self._placing.placed.get(asked.number)
            if asked.request:
                found = self._to_request(asked, span)
            elif span:
                found = self._to_question(asked, span, placed=True)
                found = found or self._answer(asked, span, Answered.UNCLEAR)
            else:
                found = self._in_prose(asked) if asked in self._open else None
            if found:
                yield found

    def _in_prose(self, asked: Asked) -> Answer | None:
        """Sentences that no number or place ties to a question, read by what they are about."""
        prose = [span for span in self._placing.prose if not self._is_aside(span)]
        if len({each.number for each in self._open}) == 1 and not self._placing.placed:
            led = [span for span in prose if yes_or_no(self._words(span)) is not None]
            if runs := _runs([span for span in prose if span >= (led or prose)[0]], self._text):
                found = (self._to_question(asked, run, placed=run is runs[0]) for run in runs)
                return next(filter(None, found), self._answer(asked, runs[0], Answered.UNCLEAR))
            return None
        about = [span for span in prose if self._topic(span) == asked.number]
        found = (
            self._to_question(asked, s, placed=s in about) for s in dict.fromkeys(about + prose)
        )
        read = [a for a in found if a and (a.finding or a.citations[0].span in about)]
        if len({getattr(a.finding, "value", None) for a in read if a.finding}) > 1:
            return replace(read[0], outcome=Answered.UNCLEAR, finding=None, conflicting=True)
        if read:
            return max(read, key=lambda a: (bool(a.finding), getattr(a.finding, "firm", False)))
        loose = [span for span in prose if self._topic(span) is None]
        if unknown := [span for span in loose if does_not_know(self._words(span))]:
            return self._answer(asked, unknown[0], Answered.UNKNOWN)
        unread = about or [span for span in loose if yes_or_no(self._words(span)) is not None]
        return self._answer(asked, unread[0], Answered.UNCLEAR) if unread else None

    def _is_aside(self, span: Span) -> bool:
        """A question of their own, or word of the evidence that we asked for."""
        words = self._words(span)
        if words.endswith("?") and len(words.split()) > 3:
            return True
        needs = [asked.name for asked in self._asked if asked.request]
        lacks = any(requests.cannot_supply(need, words, placed=False) for need in needs)
        terse = len(words.split()) <= 12 and not words.count(",") > 1
        return terse and (lacks or requests.is_about_evidence(words))

    def _topic(self, span: Span) -> int | None:
        """The one question with which the words have most in common."""
        said, shared = stems(self._words(span)), {}
        for asked in self._asked:
            if not asked.request:
                shared[asked.number] = len(said & stems(self._question(asked)))
        best = [number for number, count in shared.items() if count == max(shared.values()) > 0]
        return best[0] if len(best) == 1 else None

    def _to_request(self, asked: Asked, span: Span | None) -> Answer | None:
        spans = [span] if span else self._placing.prose
        need = checklist().get(asked.name)
        if need and need.or_reference:
            for number in filter(None, (requests.police_number(self._text, s) for s in spans)):
                answer = self._answer(asked, number, Answered.GIVEN)
                return replace(answer, finding=ReferenceFinding(citations=answer.citations))
        for each in spans:
            if requests.cannot_supply(asked.name, self._words(each), placed=span is not None):
                return self._answer(asked, each, Answered.UNAVAILABLE)
            if requests.says_it_is_sent(asked.name, self._words(each), placed=span is not None):
                return self._answer(asked, each, Answered.GIVEN)
        return None

    def _to_question(self, asked: Asked, span: Span, *, placed: bool) -> Answer | None:
        words, answer = self._words(span), self._answer(asked, span, Answered.GIVEN)
        finding: Finding | None = None
        if asked.name in (Doubt.WATER_SOURCE, Doubt.CAUSE):
            perils, firm = read_cause(
                words, of_water=asked.name == Doubt.WATER_SOURCE, placed=placed
            )
            if len(perils) > 1 and asked.name == Doubt.WATER_SOURCE:
                answer = replace(answer, outcome=Answered.UNCLEAR, conflicting=True)
            elif len(perils) == 1:
                finding = PerilFinding(peril=perils[0], firm=firm, citations=answer.citations)
        elif asked.name in (Doubt.LOSS_DATE, Doubt.LOSS_TIME):
            day = self._lost_on if asked.name == Doubt.LOSS_TIME else None
            said = [Statement(words, answer.citations[0], {WHEN: 1}, self._message.received_at)]
            when = read_loss_time([[], said], shipped_model().tags, day, (), gradual=False)
            if when and (placed or self._dates_nothing_else(span)):
                return replace(
                    answer, finding=when.model_copy(update={"citations": answer.citations})
                )
        elif fact := self._fact(asked):
            own = self._own.get((asked.name, asked.declared or ""))
            context = Context(self._message.received_at, self._lost_on, placed)
            heard = None if own else self._heard(asked.name, span)
            reading = read_fact(asked.name, fact, words, context, heard, own=bool(own))
            if reading and reading.value is None:
                answer = replace(answer, outcome=Answered.UNCLEAR, conflicting=True)
            elif reading and reading.value is not None:
                finding = FactFinding(
                    name=asked.name,
                    value=reading.value,
                    firm=reading.firm,
                    declared=asked.declared,
                    citations=answer.citations,
                )
        if does_not_know(words) and not _knows_enough(asked.name, words, finding):
            return replace(answer, outcome=Answered.UNKNOWN, conflicting=False)
        if finding and does_not_know(words) and getattr(finding, "value", True) is not False:
            finding = finding.model_copy(update={"firm": False})
        return replace(answer, finding=finding) if finding or answer.conflicting else None

    def _dates_nothing_else(self, span: Span) -> bool:
        """Whether a day in prose is that of the loss, though other questions are open too."""
        facts = [asked for asked in self._open if asked.name in core_facts()]
        if not facts:
            return True
        words, written = self._words(span), self._message.received_at
        return (
            times_the_loss(words, words, written, written)
            and not any(asked.name in _ANSWERED_BY_A_DAY for asked in facts)
            and self._topic(span) not in [asked.number for asked in facts]
            and not any(self._to_question(asked, span, placed=False) for asked in facts)
        )

    def _heard(self, name: str, span: Span) -> Reading | None:
        """What the reader of accounts makes of the words, if there are more than a yes or no."""
        tags, words = shipped_model().tags, self._words(span)
        texts = [words[a:b] for a, b in sentences(words) if len(words[a:b].split()) > 2]
        if not texts:
            return None
        cited = self._cite(span)
        said = [
            Statement(text, cited, together(tags.tag(text), encoded), self._message.received_at)
            for text, encoded in zip(texts, encode(texts).sentences, strict=True)
        ]
        found = next(read_facts([said], {name}, tags, lost_on=self._lost_on), None)
        return Reading(found.value, found.firm) if found else None

    def _fact(self, asked: Asked) -> Fact | None:
        if asked.declared is None:
            return core_facts().get(asked.name)
        own = self._own.get((asked.name, asked.declared))
        return own.fact if own else None

    def _question(self, asked: Asked) -> str:
        fact = self._fact(asked)
        return fact.question if fact else str(phrases()["doubts"].get(asked.name, ""))

    def _answer(self, asked: Asked, span: Span, outcome: Answered) -> Answer:
        return Answer(
            asked, outcome, (self._cite(span), Citation(source="question", ref=asked.ref))
        )

    def _cite(self, span: Span) -> Citation:
        return Citation(source="message", ref=str(self._message.number), span=span)

    def _words(self, span: Span) -> str:
        return standard(self._text[slice(*span)], self._expected)


def _knows_enough(name: str, words: str, finding: Finding | None) -> bool:
    """As in "No. I don't know how they got in", or "I didn't know about it until then"."""
    if finding is None:
        return False
    led = yes_or_no(words) is not None and not does_not_know(
        words.partition(",")[0].partition(".")[0]
    )
    return (
        led
        or " but " in words
        or (name == "leak_known" and any(w in words for w in ("until", "about it", "was leaking")))
    )


def _runs(spans: Sequence[Span], text: str) -> list[Span]:
    """Sentences joined where nothing else, and no blank line, comes between them."""
    runs: list[Span] = []
    for start, end in spans:
        between = text[runs[-1][1] : start] if runs else ""
        if runs and not between.strip() and between.count("\n") < 2:
            runs[-1] = (runs[-1][0], end)
        else:
            runs.append((start, end))
    return runs
