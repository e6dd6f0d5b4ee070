"""What kind of document an attachment is, and the words that show it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from insurance.findings import Citation, DocumentFinding
from insurance.vocabulary import DocumentClass
from readers.scan import Scan

# A document says what it is early. Further in, a long one mentions every other kind.
_PAGES, _CHARACTERS = 2, 10_000
_HEADING = 90  # characters
_DENIED = re.compile(r"\b(?:not|without)(?: an?| valid as an?)? $", re.IGNORECASE)
_LEADS = re.compile(r"(?:^|[-\u2013\u2014|/:]|\s\s|\t)[\W_]*$")
_NUMBERED = re.compile(r"[\s:#.-]*(?:(?:no|number|id|ref|reference|date)\b|[a-z/-]*\d)", re.I)
_CONTINUES = re.compile(r"\s*[-\u2013\u2014|/:(]|\s\s|\t|\s(?:for|from|and|&)\s", re.IGNORECASE)


@dataclass(frozen=True)
class _Words:
    document_class: DocumentClass
    page: int
    span: tuple[int, int]


@dataclass(frozen=True)
class _Cues:
    title: re.Pattern[str]
    signs: tuple[re.Pattern[str], ...]


def examine(document: int, scan: Scan) -> DocumentFinding:
    """The document's class, which is None if it is unreadable.

    A heading decides, and failing that two signs in the body. Merely mentioning a quote or a
    report does not make a document one. A photo, or `other`, cites the document as a whole.
    """
    deciding: Sequence[_Words] = ()
    if scan.problem or scan.form is None:
        document_class = None
    elif scan.form == "picture":
        document_class = DocumentClass.PHOTO
    else:
        pages = [page[:_CHARACTERS] for page in scan.pages[:_PAGES]]
        headings = sorted(_headings(pages), key=lambda h: (h[0], h[1].page, h[1].span))
        deciding = [headings[0][1]] if headings else _signs(pages)
        document_class = deciding[0].document_class if deciding else DocumentClass.OTHER
    ref = str(document)
    cited = [Citation(source="document", ref=ref, page=w.page, span=w.span) for w in deciding]
    return DocumentFinding(
        document=document,
        document_class=document_class,
        citations=tuple(cited or [Citation(source="document", ref=ref)]),
    )


def _headings(pages: Sequence[str]) -> Iterator[tuple[int, _Words]]:
    """Each title that is used as one, with its rank: the lowest is the surest."""
    for number, page in enumerate(pages, 1):
        for document_class, cues in _cues().items():
            for title in cues.title.finditer(page):
                above, _, before = page[: title.start()].rpartition("\n")
                after = page[title.end() :].partition("\n")[0]
                rank = _rank(before, title[0], after.rstrip(), first=not above.strip())
                denied = _DENIED.search(f"{above[-30:].rstrip()} {before[-30:]}")
                if rank is not None and not denied:
                    yield rank, _Words(document_class, number, title.span())


def _rank(before: str, title: str, after: str, *, first: bool) -> int | None:
    """0 for a heading; 1 for a label such as 'Quote no. 12', which an invoice may carry too."""
    if after.endswith("?"):
        return None
    leads = len(before.strip()) < _HEADING and bool(_LEADS.search(before[-_HEADING:]))
    shouts = title.isupper() and not (before + after).isupper()
    if _NUMBERED.match(after):
        if leads and re.match(r"(?i)tax ", title):
            return 0
        return 1 if leads or title[0].isupper() else None
    if len(before.strip()) + len(after) > _HEADING or (
        title.islower() and (before.strip() or not first)
    ):
        return None
    if not any(map(str.isalnum, after)):
        if after.startswith(":"):
            return 1 if leads else None
        named = all(word[0].isupper() or not word[0].isalpha() for word in before.split())
        return 0 if leads or shouts or (named and not after) else None
    return 0 if shouts or (leads and _CONTINUES.match(after)) else None


def _signs(pages: Sequence[str]) -> list[_Words]:
    """The signs of the class that shows the most, if it shows two and no other shows as many."""
    shown: list[list[_Words]] = []
    for document_class, cues in _cues().items():
        shown.append([])
        for sign in cues.signs:
            for number, page in enumerate(pages, 1):
                if found := sign.search(page):
                    shown[-1].append(_Words(document_class, number, found.span()))
                    break
    most, runner_up, *_ = sorted(shown, key=len, reverse=True)
    return most if len(most) >= 2 and len(most) > len(runner_up) else []


@cache
def _cues() -> dict[DocumentClass, _Cues]:
    def pattern(source: str) -> re.Pattern[str]:
        return re.compile(rf"\b(?:{source})\b", re.IGNORECASE)

    listed = yaml.safe_load(files("readers.attachments").joinpath("classes.yaml").read_bytes())
    return {
        DocumentClass(name): _Cues(
            pattern("|".join(cues["titles"])), tuple(map(pattern, cues["signs"]))
        )
        for name, cues in listed.items()
    }
