"""Policy terms from an extract of the policy system, one to a row."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from datetime import datetime, time
from decimal import Decimal
from functools import lru_cache, partial
from itertools import filterfalse
from pathlib import Path
from typing import TypeVar
from zoneinfo import ZoneInfo

from pydantic import ValidationError

from insurance.claim import localise
from insurance.errors import Refusal
from insurance.terms import ZONES, PolicyTerm, State
from insurance.vocabulary import NAME, Product
from readers import phones
from readers.tables.fields import (
    Reading,
    entries,
    name_key,
    pairs,
    snake_name,
    unknown_note,
    unpacked,
    unstated,
)
from readers.tables.postcodes import is_postcode_heading, postcode_in
from readers.tables.rows import ColumnMap, read_rows
from readers.tables.term_names import EXCESSES, LEVELS, OPTIONS, spelling_key, usual_name
from readers.tables.value_parsers import moment, money, words
from readers.text import quoted

T = TypeVar("T")

CHANGEOVER = time(16)
MAX_NOTES = 1_000

_TIMES = ("inception", "term_start", "term_end")
_SUMS = ("sum_insured_building", "sum_insured_contents", "vehicle_value")
_REQUIRED = ("policy_number", "state", "product", "wording", *_TIMES, "excess")
_OPTIONAL = (
    "insured_name", "email", "address", "cancelled_at", "cover_level", *_SUMS, "options",
    "specified_items", "excesses", "postcode",
)  # fmt: skip
FIELDS = (*_REQUIRED, *_OPTIONAL)
_EXCESS_BREAK = re.compile(r";|,(?=\s*[^\W\d_])")  # not the comma of $1,000
_FIX = "Correct the row and import the extract again."

_STATES: dict[str, State] = {state.lower(): state for state in ZONES} | {
    "australiancapitalterritory": "ACT",
    "newsouthwales": "NSW",
    "northernterritory": "NT",
    "queensland": "QLD",
    "southaustralia": "SA",
    "tasmania": "TAS",
    "victoria": "VIC",
    "westernaustralia": "WA",
}
_PRODUCTS = {
    **dict.fromkeys(("home", "house", "building", "buildings", "contents"), Product.HOME),
    **dict.fromkeys(("homebuilding", "homecontents", "buildingcontents"), Product.HOME),
    **dict.fromkeys(("motor", "car", "vehicle", "motorvehicle", "privatemotor"), Product.MOTOR),
}


def read_policies(
    path: Path | str,
    note: Callable[[str], object] | None = None,
    changeover: time = CHANGEOVER,
    columns: ColumnMap | None = None,
    named_by: Callable[[str], Collection[str]] = lambda _: (),
) -> Iterator[tuple[str, PolicyTerm | Refusal]]:
    """Each row's place, and its term or why it was refused.

    A time with no zone is local to the row's state. A date with no time is `changeover` there:
    4pm, when most Australian terms begin and end. `note` hears once of that assumption, and once
    of each unknown column. Raises Refusal only if the whole file cannot be read.

    A level, option or excess gets its usual name, unless the row's wording knows it only as it is
    spelt. `named_by` gives the names that a wording's rules use.
    """
    noted: set[str] = set()
    any_options, dates = False, (*_TIMES, "cancelled_at")
    for row in read_rows(path, _REQUIRED, _OPTIONAL, columns=columns, dates=dates):
        any_options = any_options or "options" in row.fields
        unknown = filterfalse(
            is_postcode_heading, filterfalse(phones.is_phone_heading, row.unknown)
        )
        notes = [*row.notes, *map(unknown_note, unknown)]
        beside = {
            "phones": phones.in_cells(row.unknown, notes),
            "postcode": postcode_in({"postcode": row.fields.get("postcode"), **row.unknown}, notes),
        }
        try:
            term = row.refusal or _term(row.fields, beside, changeover, notes, named_by)
        except Refusal as refusal:
            term = refusal.at(row.where)
        for text in notes:
            if note and text not in noted and len(noted) < MAX_NOTES:
                noted.add(text)
                note(f"{row.where}: {text}")
        yield row.where, term
    if note and not any_options:  # a column left out of the export would decline every flood
        note(
            f"{Path(path).name}: No row has options, so no term has flood or other optional cover."
        )


def _remembered(read: Callable[[object], T]) -> Callable[[object], T]:
    """An extract repeats its dates, sums and names down the rows, and reading them is slow."""
    known = lru_cache(maxsize=2**14)(read)
    return lambda value: known(value) if isinstance(value, str) else read(value)


_moment, _money = _remembered(moment), _remembered(money)


def _term(
    fields: Mapping[str, object],
    beside: Mapping[str, object],
    changeover: time,
    notes: list[str],
    named_by: Callable[[str], Collection[str]],
) -> PolicyTerm:
    read = Reading()
    policy_number = read.required("policy_number", fields.get("policy_number"), words)
    state = read.required("state", fields.get("state"), _state)
    days = {name: read.required(name, fields.get(name), _moment) for name in _TIMES}
    days["cancelled_at"] = read.optional("cancelled_at", fields.get("cancelled_at"), _moment)
    email = None if unstated(fields.get("email")) else fields["email"]
    holder = {
        "name": read.optional("insured_name", fields.get("insured_name"), words),
        "email": read.optional("email", email, words),
        "address": read.optional("address", fields.get("address"), words),
    }
    product = read.required("product", fields.get("product"), _product)
    wording = read.required("wording", fields.get("wording"), words)
    named = named_by(wording) if wording else ()
    level = read.optional("cover_level", fields.get("cover_level"), _level)
    options = read.optional("options", fields.get("options"), _options) or ()
    excesses = read.optional("excesses", fields.get("excesses"), partial(_excesses, named))
    term = {
        "state": state,
        "product": product,
        "wording": wording,
        "cover_level": level and usual_name(level, LEVELS, named),
        **{name: read.optional(name, fields.get(name), _money) for name in _SUMS},
        "excess": read.required("excess", fields.get("excess"), _excess),
        "excesses": excesses or {},
        "options": tuple(dict.fromkeys(usual_name(name, OPTIONS, named) for name in options)),
        "specified_items": read.optional("specified_items", fields.get("specified_items"), _items)
        or {},
    }
    if read.faults or state is None:
        raise Refusal(read.cause, _FIX)

    zone, instants = ZoneInfo(ZONES[state]), {}
    for name, day in days.items():
        if isinstance(day, datetime):
            instants[name] = localise(day, zone)
        elif day is not None:
            instants[name] = datetime.combine(day, changeover, zone)
            notes.append(f"Where {name} has no time, it is taken as {changeover:%H:%M} local time.")
    if days["inception"] == instants["term_start"].date():  # a bare date: the first term
        instants["inception"] = instants["term_start"]
    try:
        return PolicyTerm.model_validate(
            {
                "policy_number": policy_number,
                "holder": holder,
                "term": term | instants,
                **beside,
            }
        )
    except ValidationError as error:
        raise Refusal.of(error, _FIX) from None


@_remembered
def _state(value: object) -> State:
    if state := _STATES.get(name_key(words(value))):
        return state
    raise ValueError(f"{quoted(value)} is not one of {', '.join(ZONES)}")


@_remembered
def _product(value: object) -> Product:
    if product := _PRODUCTS.get(spelling_key(words(value))):
        return product
    raise ValueError(f"{quoted(value)} is not {' or '.join(Product)}")


@_remembered
def _excess(value: object) -> Decimal:
    return money(0 if name_key(words(value)) == "nil" else value)


def _name(value: object, example: str) -> str:
    if not re.fullmatch(NAME, name := snake_name(words(value))):
        raise ValueError(f"{quoted(value)} is not a name like {example}")
    return name


@_remembered
def _level(value: object) -> str:
    return _name(value, "comprehensive")


@_remembered
def _options(value: object) -> tuple[str, ...]:
    listed = (part for entry in entries(value) for part in re.split(r"[,;]", words(entry)))
    return tuple(_name(part, "motor_burnout") for part in listed if part.strip())


@_remembered
def _listed_excesses(value: object) -> list[tuple[str, Decimal]]:
    if isinstance(value, str) and isinstance(unpacked(value), str):
        value = _EXCESS_BREAK.sub("|", re.sub(r"\s*[:=][\s=]*", "=", value))
    return [(_name(name, "age"), _excess(amount)) for name, amount in pairs(value)]


def _excesses(named: Collection[str], value: object) -> dict[str, Decimal]:
    excesses: dict[str, Decimal] = {}
    for spelt, amount in _listed_excesses(value):
        if excesses.setdefault(name := usual_name(spelt, EXCESSES, named), amount) != amount:
            raise ValueError(f"the {name} excess is given twice, with different amounts")
    return excesses


def _items(value: object) -> dict[str, Decimal]:
    items: dict[str, Decimal] = {}
    for name, amount in pairs(value):
        if not name or name in items:
            raise ValueError(f"each item needs a name of its own, and {quoted(name)} is not one")
        items[name] = money(amount)
    return items
