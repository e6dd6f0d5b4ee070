"""What a tradesperson's report, a quote or a letter says about the cause and the customer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from insurance.catalogue import catalogue
from insurance.findings import Citation, Finding
from insurance.vocabulary import About, Flag
from readers.flags.reading import raised_flags
from readers.language.encoder import encode, together
from readers.language.model import shipped_model
from readers.language.sentences import Span, sentences
from readers.language.statements import Statement, read_facts, read_flags

FLAGS = (Flag.COMPLAINT, Flag.FAMILY_VIOLENCE, Flag.VULNERABILITY, Flag.URGENT_NEED)

MAX_SENTENCES = 3000  # about 100 pages of prose
_STATED = 0.7  # stricter than for a customer's words, which are what the model learnt from
_MIN_WORDS = 3
# Terms, advice and advertising speak of what might happen, not of what did.
_GENERAL = re.compile(
    r"\b(?:if (?:you|any|the customer)|should you|in the event|unless|warrant\w*|guarantee\w*"
    r"|exclu\w+|terms|liab\w+|responsib\w+|not cover\w*|does not include|subject to|recommend\w*"
    r"|speciali[sz]\w*|discounts?|call us|contact us|ask us|we offer|our services|can cause"
    r"|may (?:be charged|apply|cause|exist)|(?:is|are) available|pty|ltd|abn)\b",
    re.IGNORECASE,
)
# A flag is about a person, not about "victims" or "customers" at large.
_SOMEONE = re.compile(
    r"\b(?:i|me|my|we|he|she|his|her|mrs?|ms|customer|client|insured|owner|resident|occupant"
    r"|tenant|victim|patient)\b",
    re.IGNORECASE,
)


def read_report(document: int, pages: Sequence[str]) -> list[Finding]:
    """Cause facts and flags, each cited to a page (from 1) and a span of that page's text."""
    tags = shipped_model().tags
    read = prose(document, pages)
    raised = raised_flags([text for text, _ in read], _STATED)
    statements = [
        Statement(text, cited, tags.tag(text), flags=flags)
        for (text, cited), flags in zip(read, raised, strict=True)
    ]
    particular = [s for s in statements if not _GENERAL.search(s.text)]
    believed = [s for s in particular if not s.instructs]
    encoded = encode([s.text for s in believed]).sentences
    believed = [
        replace(s, chances=together(s.chances, scores))
        for s, scores in zip(believed, encoded, strict=True)
    ]
    return [
        *read_facts([believed], _causes(), tags, _STATED),
        *read_flags([s for s in particular if _SOMEONE.search(s.text)], FLAGS),
        *read_flags(statements, [Flag.INSTRUCTIONS]),
    ]


def flags_stated(pages: Sequence[str]) -> set[Flag]:
    """For a file that no agent reads. Its dangers count too, since nothing else tells of them."""
    read = [text for text, _ in prose(0, pages)]
    return {
        flag
        for text, flags in zip(read, raised_flags(read, _STATED), strict=True)
        for flag in flags
        if not _GENERAL.search(text) and (flag not in FLAGS or _SOMEONE.search(text))
    }


def prose(document: int, pages: Sequence[str]) -> list[tuple[str, Citation]]:
    """Each sentence to be read. One that `is_too_long` gives its ends, where conclusions are."""
    found = list(_sentences(pages))
    if len(found) > MAX_SENTENCES:
        found = found[: MAX_SENTENCES // 2] + found[-MAX_SENTENCES // 2 :]
    return [
        (
            pages[number - 1][slice(*span)],
            Citation(source="document", ref=str(document), page=number, span=span),
        )
        for number, span in found
    ]


def is_too_long(pages: Sequence[str]) -> bool:
    return sum(1 for _ in _sentences(pages)) > MAX_SENTENCES


def _sentences(pages: Sequence[str]) -> Iterator[tuple[int, Span]]:
    for number, page in enumerate(pages, 1):
        for span in sentences(page):
            if len(re.findall(r"[^\W\d_]{2,}", page[slice(*span)])) >= _MIN_WORDS:
                yield number, span


def _causes() -> list[str]:
    """A document may name things and people that are no part of the claim, so only causes count."""
    causes = (About.CAUSE, About.CONTRIBUTOR)
    return [
        *(n for n, e in catalogue().items() if e.about in causes),
        "leak_hidden",
        "motor_age_years",
    ]
