"""Who issued a document, and their ABN, as distinct from the customer's."""

import re
from collections.abc import Iterator, Sequence

from stdnum.au import abn as abn_checksum

from readers.attachments.fields.rows import Found, Row

_LETTERHEAD = 10  # rows
_ABN_LABEL = re.compile(r"\bA\.? ?B\.? ?N(?![a-z])|australian business n", re.I)
_ELEVEN_DIGITS = re.compile(r"(?<![\d+])\d(?:[ .-]{0,2}\d){10}(?!\d)")
_CUSTOMER = re.compile(
    r"\b(?:(?:bill(?:ed)?|ship|sold|invoice|quote|deliver|issued) to|(?:prepared|quote) for|attn|"
    r"attention|billing address)\b|^(?:to|for)\W*(?::|$)|"
    r"^(?:customer|client|buyer|insured|insurer|your)(?:'s)?(?: name| details)?\W*(?::|$|abn)",
    re.I,
)
_SELLER = re.compile(r"(?:sold by|supplier|seller|vendor|issued by|from) ?: ?", re.I)
_COMPANY = re.compile(
    r"(?:[A-Z\d(&][\w.'\u2019()&-]*,? |(?:and|of|the) ){1,8}"
    r"(?i:pty\.? ?l(?:imi)?te?d|p/l|ltd|limited|inc(?=\.?$)|llc|gmbh|sdn\.? ?bhd|s/b)\b"
)
_NAME = re.compile(r"[A-Z][\w.'\u2019()&-]*(?: [\w.'\u2019()&-]+){0,6}")
_TITLE = re.compile(r"invoice|receipt|quot(?:e|ation)|estimate|report|valuation|welcome", re.I)
_NOT_A_NAME = re.compile(
    rf"{_TITLE.pattern}|\b(?:bill|certificate|date|page|"
    r"copy|thanks?|total|details|address|number|no|abn|phone|tel|street|st|road|rd)\b|\d{3}",
    re.I,
)
_CONTACT = re.compile(
    r"\bA\.?[BC]\.?N|\w@\w|www\.|\b(?:ph|phone|tel|lic|licence|reg|po box)\b|"
    r"^(?:shop|unit|lot|level|no)\W*\d|^\d[\d/-]{0,6},? [A-Za-z]+ [A-Za-z]",
    re.I,
)


def abn(rows: Sequence[Row]) -> Found[str] | None:
    """The first labelled ABN that passes its checksum and is not the customer's."""
    for row in rows:
        for number in _ELEVEN_DIGITS.finditer(row.text):
            labels = row.beside(number.start()), *row.above(*number.span())
            digits = re.sub(r"\D", "", number[0])
            if (
                any(_ABN_LABEL.search(label[-30:]) for label in labels)
                and abn_checksum.is_valid(digits)
                and not _customers(row, *number.span())
            ):
                return row.found(digits, *number.span())
    return None


def supplier(rows: Sequence[Row]) -> Found[str] | None:
    """Whoever is labelled as the seller, or heads the first page, or is the only company named."""
    for row in rows:
        for cell in row.cells():
            if label := _SELLER.match(cell[0]):
                rest = row.text[cell.start() + label.end() :]
                start = len(row.text) - len(rest.lstrip())
                if name := _COMPANY.match(row.text, start) or _NAME.match(row.text, start):
                    return row.found(name[0], *name.span())
    top = rows[:_LETTERHEAD]
    for index, row in enumerate(top):
        if found := next(_companies(row), None) or _over_contacts(row, top[index + 1 : index + 3]):
            return found
    named = [company for row in rows for company in _companies(row)]
    return named[0] if len({company.value.split()[0].lower() for company in named}) == 1 else None


def _companies(row: Row) -> Iterator[Found[str]]:
    for cell in row.cells():
        name = _COMPANY.match(row.text, *cell.span())
        if name and not _customers(row, *name.span()):
            yield row.found(name[0], *name.span())


def _over_contacts(row: Row, below: Sequence[Row]) -> Found[str] | None:
    """A name with an address, a phone number or an ABN after it or straight underneath."""
    for cell in row.cells():
        words = re.split(r",? ?[|(,-]? ?(?=A\.?B\.?N)", cell[0])[0]
        start, end = cell.start(), cell.start() + len(words)
        if len(words) < 3 or not _NAME.fullmatch(words) or _NOT_A_NAME.search(words):
            continue
        under = next(filter(None, (lower.at(start, end) for lower in below)), "")
        # Under any words but a title, it may be a slogan, a suburb or half of the name.
        over = (
            words for words in row.above(start, end, _LETTERHEAD) if re.search("[A-Za-z]{3}", words)
        )
        alone = all(_TITLE.search(words) for words in over)
        contacts = _CONTACT.search(under) or _ABN_LABEL.search(cell[0])
        if contacts and alone and not _COMPANY.match(under) and not _customers(row, start, end):
            return row.found(words, start, end)
    return None


def _customers(row: Row, start: int, end: int) -> bool:
    """These words are in the block that the document is addressed to."""
    cell = next(cell for cell in row.cells() if cell.end() > start)
    for label in (cell[0], *row.above(cell.start(), end, reach=4)):
        if _SELLER.match(f"{label}:"):
            return False
        if _CUSTOMER.search(label):
            return True
    beside = row.beside(cell.start())
    return beside.endswith(":") and bool(_CUSTOMER.search(beside))
