"""Our own letter in a customer's attachment, which is not theirs to be read for facts or flags.

Only its words are left out, so a note written on it, or a quote scanned with it, is still read.
"""

import re
from collections.abc import Sequence

from readers.attachments.extracted import ExtractedDocument
from readers.mail.quotations import Letters, words

Spans = Sequence[Sequence[int]]  # each a start and an end in one page

# A letter may repeat a line of a quote, so a few shared words do not make a document ours.
_PASSAGE = 40  # words of ours with none of another's between them


def find_our_words(pages: Sequence[str], letters: Letters) -> list[Spans]:
    """For each page. The list is empty unless the document holds a whole passage of ours."""
    found = [_joined(page, letters) for page in pages]
    passages = (page[a:b] for page, spans in zip(pages, found, strict=True) for a, b in spans)
    return found if any(len(words(passage)) >= _PASSAGE for passage in passages) else []


def without_our_words(scan: ExtractedDocument, ours: Sequence[Spans]) -> ExtractedDocument:
    """They become spaces, so that a citation of the rest still points into the whole text."""
    if not ours:
        return scan
    pages = tuple(_blanked(page, spans) for page, spans in zip(scan.pages, ours, strict=True))
    return scan.model_copy(update={"pages": pages, "form": "text"})  # a letter is not a photo


def _joined(page: str, letters: Letters) -> Spans:
    spans: list[list[int]] = []
    for quoted in letters.quoted_in(page, history=0):
        if spans and not words(page[spans[-1][1] : quoted.start]):
            spans[-1][1] = quoted.end
        else:
            spans.append([quoted.start, quoted.end])
    return spans


def _blanked(page: str, spans: Spans) -> str:
    parts, at = [], 0
    for start, end in spans:
        parts += [page[at:start], re.sub(r"\S", " ", page[start:end])]
        at = end
    return "".join(parts) + page[at:]
