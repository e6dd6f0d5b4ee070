"""Australian postcodes, as people and spreadsheets spell them."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from insurance.terms import ZONES
from readers.tables.fields import name_key, unstated
from readers.tables.value_parsers import words
from readers.text import quoted

_STATE = f"(?:{'|'.join(ZONES)})"
_SPELT = re.compile(
    rf"'?(?:(?:\D*\W)?{_STATE}[\s,.-]*)?(\d[, ]?\d{{3}}|[89]\d\d)(?:\.0*|,00?)?(?:[\s,]*{_STATE})?",
    re.ASCII | re.IGNORECASE,
)
_CODE = "(?:postcode|postalcode|pcode|zip|zipcode)"
# The nearest to where the loss was comes first. A mailing address's postcode is none of these.
_HEADINGS = [
    re.compile(f"{place}(?:address|location)?{_CODE}|{_CODE}(?:of)?{place}")
    for place in (
        "(?:loss|incident|damage)",
        "(?:risk|situation|property|site|location|garaging|garaged|garage)",
        "(?:insured|policy|address)?",
    )
]


def postcode(value: object) -> str:
    """Four digits, from such as 2000, 2000.0, NSW 2000, or the 800 that a spreadsheet left."""
    found = _SPELT.fullmatch(unicodedata.normalize("NFKC", words(value))[:200])
    digits = re.sub(r"\D", "", found[1]).zfill(4) if found else ""
    if digits < "0200":
        raise ValueError(f"{quoted(value)} is not a postcode, which has four digits")
    return digits


def postcodes(value: object) -> list[str]:
    """Each in a list such as "2000, 2010 2150-2155", with its ranges written out."""
    listed = re.sub(rf"(?i)\b{_STATE}\b", " ", words(value))
    found: list[str] = []
    for entry in re.findall(r"[^\s,;|]+", re.sub(r"\s?(?:[-\u2013]|\bto\b)\s?", "-", listed)):
        start, ranged, end = entry.partition("-")
        first, last = int(postcode(start)), int(postcode(end if ranged else start))
        if last < first:
            raise ValueError(f"the range {quoted(entry)} ends before it starts")
        found += (f"{number:04}" for number in range(first, last + 1))
    return found


@lru_cache(maxsize=1024)
def is_postcode_heading(heading: str) -> bool:
    return any(pattern.fullmatch(name_key(heading)) for pattern in _HEADINGS)


def postcode_in(cells: Mapping[str, object], notes: list[str]) -> str | None:
    """From the best of a row's headings. A bad one is noted, as it is no reason to lose the row."""
    given = [name for name in cells if is_postcode_heading(name) and not unstated(cells[name])]
    for heading in (name for each in _HEADINGS for name in given if each.fullmatch(name_key(name))):
        try:
            return postcode(cells[heading])
        except ValueError as error:
            notes.append(f"postcode: {error}, so it was not used.")
    return None
