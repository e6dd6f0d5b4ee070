"""Find our letters in a reply, word by word, however a mail program has laid them out.

A customer may echo a few of our words in an answer, so only whole sentences and long runs count.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

# Some phones join lines with no space, so a capital or a figure starts a word. Links are rewritten
# on the way, and are no word at all.
LINK = re.compile(
    r"<(?:mailto:|tel:|https?://)[^<>]{0,2000}>|\[(?:cid:|image:|https?://)[^\[\]]{0,2000}\]"
    r"|(?:https?://|www\.)[^\s<>]*[\w/]"
)
_WORD = re.compile(rf"{LINK.pattern}|(?P<word>[A-Z]+[a-z]*|[a-z]+|\d+|[^\W\d_A-Za-z]+)")
_STOP = re.compile(r"[.?!:]\W*\s|\n")
_KEY = 3  # words that find a place in a letter
_PLACES = 16  # tried for each key, so that the cost does not grow with the number of letters
_INSERTED = 120  # words that may be typed in the middle of a sentence of ours
_SENTENCE, _SENTENCE_END, _LONG = 4, 6, 12  # words that make each kind of run ours


class Word(NamedTuple):
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Quotation:
    """A stretch of the reply that is ours, and the place in our letter where it stops."""

    start: int
    end: int
    letter: int
    reached: int


def words(text: str) -> list[Word]:
    return [Word(m["word"].casefold(), *m.span()) for m in _WORD.finditer(text) if m["word"]]


class Letters:
    """What we sent, oldest first, indexed by every three words."""

    def __init__(self, letters: Sequence[str]) -> None:
        self._words: list[str] = []
        self._ends: list[tuple[int, int]] = []  # each word's letter, and its end there
        self._breaks: list[int] = []  # the words that start a sentence, in order
        for number, letter in _distinct(letters):
            before = None
            for word in words(letter):
                if before is None or _ends_sentence(letter, before, word):
                    self._breaks.append(len(self._words))
                self._words.append(word.text)
                self._ends.append((number, word.end))
                before = word
            self._breaks.append(len(self._words))
            self._words.append("")  # so that no run passes into the next letter
            self._ends.append((number, len(letter)))
        self._starts = set(self._breaks)
        self._places: dict[tuple[str, ...], dict[tuple[str, ...], int]] = {}
        for at in reversed(range(len(self._words))):
            places = self._places.setdefault(tuple(self._words[at : at + _KEY]), {})
            if len(places) < _PLACES:
                places.setdefault(tuple(self._words[at : at + _LONG]), at)

    def quoted_in(self, reply: str, history: int) -> Iterator[Quotation]:
        """In order. Before `history`, where the quoted mail starts, it takes more to be ours."""
        found = words(reply) if self._words else []
        said = [word.text for word in found]
        at, expected = 0, None
        while at < len(said):
            places = [*self._places.get(tuple(said[at : at + _KEY]), {}).values()]
            runs = [
                (self._run(said, at, place, place == expected), place == expected, place)
                for place in (*places, *([] if expected is None else [expected]))
            ]
            # The end of the sentence that has just gone by, said again, is an answer to it.
            runs = [
                (length, continues, place)
                for length, continues, place in runs
                if place in self._starts or not place < (expected or 0) <= place + length
            ]
            length, continues, place = max(runs, default=(0, False, 0))
            if length and (
                continues
                or found[at].start >= history
                or _stands_alone(reply, found[at], found[at + length - 1], length)
            ):
                expected = place + length
                yield Quotation(
                    found[at].start, found[at + length - 1].end, *self._ends[expected - 1]
                )
                at += length
            else:
                at += 1

    def _run(self, said: list[str], at: int, place: int, continues: bool) -> int:
        """How many words from `at` are those of ours from `place`. None, if they only echo it."""
        same = self._same(said, at, place)
        sentence = self._breaks[bisect_right(self._breaks, place + same) - 1]
        begun = place + same - max(sentence, place)
        if begun and begun < _LONG and not self._resumes(said, at + same, place + same, begun):
            same -= begun
        if continues:
            return same
        if place in self._starts:
            return same if same >= _SENTENCE or (same == begun and same >= _KEY) else 0
        return same if same >= (_SENTENCE_END if place + same in self._starts else _LONG) else 0

    def _same(self, said: list[str], at: int, place: int) -> int:
        same = 0
        while at + same < len(said) and said[at + same] == self._words[place + same]:
            same += 1
        return same

    def _resumes(self, said: list[str], at: int, place: int, begun: int) -> bool:
        """Our sentence goes on after some words of theirs, and does not start over."""
        left = self._breaks[bisect_right(self._breaks, place)] - place
        rest, start = (
            self._words[place : place + min(left, _KEY)],
            self._words[place - begun : place],
        )
        for later in range(at + 1, min(at + _INSERTED, len(said))):
            if said[later] == rest[0] and said[later : later + len(rest)] == rest:
                return begun + len(rest) > _KEY and said[later - begun : later] != start
        return False


def _distinct(letters: Sequence[str]) -> list[tuple[int, str]]:
    """Without those that a later letter repeats, as most of a long thread's updates are."""
    latest = {letter: number for number, letter in enumerate(letters)}
    return sorted((number, letter) for letter, number in latest.items())


def _ends_sentence(letter: str, before: Word, word: Word) -> bool:
    """An initial, or the number of a question, ends none."""
    between = letter[before.end : word.start]
    is_label = len(before.text) == 1 or (before.text.isdigit() and len(before.text) == 2)
    return "\n" in between or (not is_label and bool(_STOP.search(between)))


def _stands_alone(reply: str, first: Word, last: Word, length: int) -> bool:
    """A short statement may be the customer's own, though we have made it too."""
    line = reply[max(first.start - 12, 0) : first.start]
    marked = re.search(r"(?:^|\n)[ \t]*[>\-*\u2022][> \-*]*$", line)
    return length >= _LONG or reply[last.end : last.end + 1] in ("?", ":") or bool(marked)
