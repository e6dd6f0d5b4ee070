"""The sums of money on a bill, each with the part that its label gives it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto

from readers.attachments.fields.rows import Found, Row


class Part(Enum):
    FINAL = auto()  # a total that says nothing more is to be added
    TOTAL = auto()
    DUE = auto()  # the total, less anything already paid
    SUBTOTAL = auto()
    TAX = auto()
    ROUNDING = auto()
    DISCOUNT = auto()
    DEPOSIT = auto()
    PAID = auto()
    CHANGE = auto()
    ASIDE = auto()  # a count, a rate or a row of a tax summary
    ITEM = auto()


@dataclass(frozen=True)
class Amount:
    found: Found[Decimal]
    part: Part
    negative: bool
    bare: bool  # labelled "Total", and not as the total of something
    in_column: bool

    @property
    def value(self) -> Decimal:
        return self.found.value


_CURRENCY = r"(?:(?:AU?|US|NZ)?[$€£₹]|(?<![a-z])(?:AUD|USD|NZD|RM|Rs\.?))"
_MONEY = re.compile(
    rf"(?P<minus>-)?(?:(?P<currency>{_CURRENCY}) ?(?P<less>-)?|(?<![\d,/])(?<!\d[.:]))"
    r"(?P<whole>\d{1,3}(?:,\d{3}){1,2}|\d{1,3}(?:\.\d{3}){1,2}(?=,\d\d)|\d{1,3}(?: \d{3}){1,2}"
    r"(?=[.,]\d\d)|\d{1,9}|(?<![\w.])(?=\.))(?:(?:\. ?|,)(?P<cents>\d\d))?"
    r"(?!\d|[.,/]\d| ?%|[km]\b)",
    re.I,
)
_TOTAL = r"(?:[ti7][o0u][ti7]a[l1i]|\btota|\botal|\bttl\b)"  # as OCR reads worn print
_TAX = r"(?:\bg\.?s\.?[ti]|gst|\bvat|\btax)"
# The first that matches decides.
_LABELS = [
    (part, re.compile(pattern, re.I))
    for part, pattern in (
        (Part.ASIDE, r"\b(?:qty|quantity|points|hours|liability|excess)\b|items?\W*(?:s\W*)?$"),
        (Part.SUBTOTAL, rf"\bsub\W*(?:{_TOTAL}|t)|\b(?:ex|excl\w*|before|plus)\W*(?:of )?{_TAX}"),
        (Part.CHANGE, r"\bchange"),
        (Part.DEPOSIT, r"deposit|progress pay|part pay|prepa|previous|\bless (?:amount )?pa[iy]"),
        (Part.FINAL, rf"(?:grand|\bnett?|final|round.*|invoice|quoted?)\W*{_TOTAL}(?!\W*{_TAX})"),
        (Part.FINAL, rf"{_TOTAL}.*(?:rounded|after|\bto pay)|\+ ?{_TAX} ?="),
        (Part.ROUNDING, r"\br\w{1,2}nd|\brnd|\badj"),
        (Part.DISCOUNT, r"\bdisc|\bsav(?:ed|ing)|voucher|rebate"),
        (Part.TAX, rf"{_TAX}.*(?:\bincl|\bin {_TOTAL})|^\W*inc\w*\W*{_TAX}"),
        (Part.FINAL, rf"(?:{_TOTAL}|amount|price).*(?:\b(?:inc|with)|incl)"),
        (Part.TAX, rf"{_TAX}(?! ?invoice)"),
        (Part.DUE, r"\b(?:due|payable|owing|balance|outstanding|to pay)\b"),
        (Part.PAID, r"\b(?:cash|tender\w*|paid|payments?|received|eft\w*|visa|master\w*|amex)\b"),
        (Part.TOTAL, rf"{_TOTAL}|(?:replacement|appraised|insurance) value|valued at"),
        (Part.TOTAL, r"(?:quoted?|estimated?|invoice|nett?) (?:price|cost|amount|amt)"),
        (Part.PAID, r"\b(?:card|credit|debit)\b"),
    )
]
_ROUND_TOTAL = re.compile(r"\s*total[\s:]+[1-9]\d{0,2},?\d{2,3}\s*", re.I)  # too large for a count
_TAX_TABLE = re.compile(rf"{_TAX}\W*(?:summ|analysis)", re.I)
_PLUS_TAX = re.compile(rf"\W{{0,3}}(?:\+|plus|ex|excl\w*)\W*{_TAX}", re.I)
_RATE = re.compile(r" ?(?:/ ?[a-z]|per\b|an hour|each\b|deposit|excess)", re.I)


def amounts_in(rows: Sequence[Row]) -> list[Amount]:
    """In reading order. Of several figures after one label, the last is the one it names."""
    amounts = []
    tax_table = 0  # rows of it still to come
    for row in rows:
        tax_table = 5 if _TAX_TABLE.search(row.text) else max(tax_table - 1, 0)
        several = len(list(_figures(row))) > 1
        for label, figure in _labelled(row):
            part = _part(label, row.text[figure.end() :])
            if tax_table and (several or part in (Part.ITEM, Part.TAX)):
                part = Part.ASIDE
            value = Decimal(f"0{re.sub(r'[., ]', '', figure['whole'])}.{figure['cents'] or '00'}")
            negative = bool(figure["minus"] or figure["less"])
            bare = bool(re.fullmatch(rf"\W*{_TOTAL}\W*", label, re.I))
            in_column = row.text[: figure.start()].endswith(("  ", "\t"))
            amounts.append(
                Amount(row.found(value, *figure.span()), part, negative, bare, in_column)
            )
    return amounts


def _figures(row: Row) -> Iterator[re.Match[str]]:
    for figure in _MONEY.finditer(row.text):
        # "1 250.00" may be a quantity and a price, unless a currency sign comes first.
        priced = figure["cents"] and " " not in figure["whole"]
        if priced or (figure["currency"] and figure["whole"]) or _ROUND_TOTAL.fullmatch(row.text):
            yield figure


def _labelled(row: Row) -> list[tuple[str, re.Match[str]]]:
    labelled: list[tuple[str, re.Match[str]]] = []
    edge = 0
    worded = re.search("[A-Za-z]{4}|GST", row.text)
    for figure in _figures(row):
        between = re.sub(_CURRENCY, "", row.text[edge : figure.start()], flags=re.I)
        edge = figure.end()
        cells = [cell for cell in re.split(r"\s\s+|\t", between) if re.search("[A-Za-z]{3}", cell)]
        if not cells and labelled and worded:
            labelled[-1] = labelled[-1][0], figure
        elif not cells:
            above = "".join(row.above(*figure.span()))
            # A column's heading names the figure under it, but not an item's price.
            labelled.append(
                ("" if between.strip() or re.search(r"\d(?!\d?%)", above) else above, figure)
            )
        else:
            # OCR may part "Total" from "incl. GST", but the cell before is often unrelated.
            parted = len(cells) > 1 and re.fullmatch(rf"\W*(?:sub|{_TOTAL})\W*", cells[-2], re.I)
            labelled.append((" ".join(cells[-2:] if parted else cells[-1:])[-60:], figure))
    return labelled


def _part(label: str, after: str) -> Part:
    if _PLUS_TAX.match(after):
        return Part.SUBTOTAL
    if _RATE.match(after):
        return Part.ASIDE
    label = re.sub(r"\(?\b(?:for )?\d+ items?\b\)?", "", label, flags=re.I).strip()
    return next((part for part, words in _LABELS if words.search(label)), Part.ITEM)
