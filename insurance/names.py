"""Whether two names or logins are one person's, or so nearly the same that they may be."""

import re
import unicodedata

_TITLES = {"mr", "mrs", "ms", "miss", "mx", "dr"}


def spellings(name: str) -> set[str]:
    """Two names or logins that share one of these are taken for the same person's.

    Case, accents, spacing, punctuation, a title and the order of the words do not count.
    """
    words = _words(name)
    forms = {"".join(order) for each in (words, _untitled(words)) for order in (each, sorted(each))}
    return forms - {""} or {name}


def resembles(given: str, known: str) -> bool:
    """It differs by a slip of a key, by initials or short forms, or by words left out or added.

    So Kim Lea, K. Lee, Kim and Kim J. Lee all resemble Kim Lee, and Bao Lee does not.
    """
    typed, words = _untitled(_words(given)), _untitled(_words(known))
    if len(typed) == 1 and _is_slip(typed[0], "".join(words)):
        return True
    if len(typed) > len(words) == 1:  # one word, such as "handler", says too little of who it is
        return False
    return _all_found(*sorted((typed, words), key=len), sure=False)


def _all_found(fewer: list[str], more: list[str], *, sure: bool) -> bool:
    """Each word has its like among the others, and at least one is more than an initial."""
    if not fewer:
        return sure
    word, *rest = fewer
    for place, other in enumerate(more):
        whole = len(word) > 1 and (word == other or _is_slip(word, other))
        if (whole or word.startswith(other) or other.startswith(word)) and _all_found(
            rest, more[:place] + more[place + 1 :], sure=sure or whole
        ):
            return True
    return False


def _is_slip(one: str, other: str) -> bool:
    """A letter added, dropped, changed or moved. Another first letter makes Kim into Tim."""
    longest = max(len(one), len(other))
    if longest < 3 or (longest == 3 and one[:1] != other[:1]):
        return False
    return not _less_one(one).isdisjoint(_less_one(other))


def _less_one(word: str) -> set[str]:
    return {word[:place] + word[place + 1 :] for place in range(len(word) + 1)}


def _words(name: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", name).casefold()
    plain = "".join(c for c in plain if not unicodedata.combining(c) and c not in "'\u2019\u02bc")
    return re.findall(r"[^\W_]+", plain)


def _untitled(words: list[str]) -> list[str]:
    return [word for word in words if word not in _TITLES]
