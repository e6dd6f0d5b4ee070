"""Claims from files and from mappings.

Where JSON nests, a table's cell holds either that JSON or the following:

| claimant    | A. Sample <a@example.com>, or columns claimant_name, _email and _address |
| items       | cabinets=4200|flooring (the amount is optional)                          |
| answers     | prior_cover=yes|driver_age=19, or columns such as answers.prior_cover    |
| attachments | quote.pdf|photos/sink.jpg                                                |

A `loss_date` at 00:00 with no zone is the whole day, since that is how exports write a date.
A `received_at` with no time is the end of that day, so that no loss on the day comes after it.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter, ValidationError

from insurance.catalogue import core_facts
from insurance.claim import MAX_ITEMS, Claim, ClaimId, Item
from insurance.errors import Refusal
from insurance.terms import DEFAULT_ZONE
from insurance.vocabulary import NAME, FactValue
from readers import phones
from readers.attachments.files import Attachment, load_all
from readers.tables.fields import (
    Reading,
    entries,
    name_key,
    pair,
    pairs,
    snake_name,
    sort_fields,
    unknown_note,
    unpacked,
    unstated,
)
from readers.tables.postcodes import is_postcode_heading, postcode_in
from readers.tables.rows import ColumnMap, read_rows
from readers.tables.value_parsers import fact_value, moment, money, number, words, yes_no
from readers.text import quoted, transcript

_REQUIRED = ("policy_number", "description")
_CONTACT = ("name", "email", "address")
FIELDS = (*Claim.model_fields, "attachments", *(f"claimant_{part}" for part in _CONTACT))
_ANSWER_COLUMN = re.compile(r"\s*answers?[\W_]+(.+)", re.IGNORECASE)
_ANSWERS: dict[str, Callable[[object], FactValue]] = {"yes_no": yes_no, "number": number}
_NOT_ANSWERED = {"unknown", "unsure", "notsure", "dontknow"}
_CLAIM_ID: TypeAdapter[str] = TypeAdapter(ClaimId)
_FIX = "Correct the claim and lodge it again."


@dataclass(frozen=True)
class Lodgement:
    """A claim as it arrived, valid or not."""

    where: str
    raw: str  # what was lodged, as storable text
    claim_id: str | None  # if a usable one was given, even when the rest is invalid
    claim: Claim | Refusal
    attachments: tuple[Attachment, ...] = ()
    notes: tuple[str, ...] = ()
    written_at: datetime | None = None  # of a description that was forwarded to us later


def read_claims(path: Path | str, columns: ColumnMap | None = None) -> Iterator[Lodgement]:
    """A lodgement for each row, with the files that it names, relative to the claim file.

    Raises Refusal, before the first lodgement, only if the whole file cannot be read.
    """
    dates = ("loss_date", "received_at", "last_contact")
    for row in read_rows(path, _REQUIRED, FIELDS, columns=columns, dates=dates):
        lodged = _lodge({**row.fields, **row.unknown}, row.where, row.raw)
        if row.refusal:
            yield Lodgement(row.where, row.raw, lodged.claim_id, row.refusal, notes=row.notes)
            continue
        yield replace(
            lodged,
            attachments=_attachments(row.fields.get("attachments"), Path(path).parent),
            notes=row.notes + lodged.notes,
        )


def lodgement(fields: Mapping[str, object], where: str) -> Lodgement:
    """A lodgement with no file behind it. Never raises, and never reads a path that it names."""
    if not isinstance(fields, Mapping):
        refusal = Refusal("The claim is not an object with named fields.", _FIX, where)
        return Lodgement(where, transcript(fields), None, refusal)
    lodged = _lodge(fields, where, transcript(dict(fields)))
    if any(name_key(str(name)) == "attachments" and not unstated(fields[name]) for name in fields):
        note = "The attachments were not read, because only the command line reads paths."
        return replace(lodged, notes=(*lodged.notes, note))
    return lodged


def parse_claim(fields: Mapping[str, object]) -> Claim:
    """The claim, however it is spelled, or a raised Refusal. Empty is absent. Reads no paths."""
    return _parse(fields, notes=[])


def parse_items(listed: object) -> tuple[Item, ...]:
    """A list of items alone, spelled as in a claim, or a raised Refusal."""
    read, fix = Reading(), "Give each item a description and, where it is known, an amount."
    unknown: list[str] = []
    items = _items(listed, read, unknown)
    if read.faults or unknown:
        raise Refusal(read.cause if read.faults else unknown[0], fix)
    try:
        return tuple(map(Item.model_validate, items))
    except ValidationError as error:
        raise Refusal.of(error, fix) from None


def _lodge(fields: Mapping[str, object], where: str, raw: str) -> Lodgement:
    claim_id = None
    with suppress(ValueError):
        given, _ = sort_fields(fields.items(), ["claim_id"])
        claim_id = _CLAIM_ID.validate_python(words(given.get("claim_id")))
    notes: list[str] = []
    claim: Claim | Refusal
    try:
        claim = _parse(fields, notes)
    except Refusal as refusal:
        claim = refusal.at(where)
    return Lodgement(where, raw, claim_id, claim, notes=tuple(dict.fromkeys(notes)))


def _attachments(listed: object, folder: Path) -> tuple[Attachment, ...]:
    try:
        names = [] if unstated(listed) else [words(entry) for entry in entries(listed)]
    except ValueError:
        return (Attachment("attachments", b"", "The attachments are not a list of file names."),)
    return load_all([folder / name.replace("\\", "/") for name in names])


def _parse(given: Mapping[str, object], notes: list[str]) -> Claim:
    try:
        fields, others = sort_fields(given.items(), FIELDS)
    except ValueError as error:
        raise Refusal(f"{error}.", _FIX) from None
    read = Reading()
    answers = read.optional("answers", fields.get("answers"), pairs) or []
    for heading, value in others.items():
        if column := _ANSWER_COLUMN.fullmatch(heading):
            answers.append((column[1], value))
        elif not (phones.is_phone_heading(heading) or is_postcode_heading(heading)):
            notes.append(unknown_note(heading))
    claimant, unplaced = _claimant(fields, read, notes)
    claim = {
        "claim_id": read.optional("claim_id", fields.get("claim_id"), _claim_id),
        **{name: read.required(name, fields.get(name), words) for name in _REQUIRED},
        "loss_date": read.optional("loss_date", fields.get("loss_date"), _loss_date),
        "received_at": read.optional("received_at", fields.get("received_at"), _received_at),
        "claimant": claimant,
        "phones": tuple(
            dict.fromkeys(n for cells in (unplaced, given) for n in phones.in_cells(cells, notes))
        ),
        "postcode": postcode_in({**fields, **others}, notes),
        "amount": read.optional("amount", fields.get("amount"), money),
        "items": _items(fields.get("items"), read, notes),
        "answers": _answers(answers, read),
    }
    claim["last_contact"] = read.optional(
        "last_contact", fields.get("last_contact"), partial(_last_contact, claim["received_at"])
    )
    if read.faults:
        raise Refusal(read.cause, _FIX)
    try:
        return Claim.model_validate(claim)
    except ValidationError as error:
        raise Refusal.of(error, _FIX) from None


def _claim_id(value: object) -> str:
    try:
        return _CLAIM_ID.validate_python(words(value))
    except ValidationError:
        raise ValueError(
            f"{quoted(value)} is not an id, which starts with a letter or digit and has "
            "up to 64 letters, digits and . _ / # -"
        ) from None


def _loss_date(value: object) -> date | datetime:
    found = moment(value)
    if isinstance(found, datetime) and found.tzinfo is None and found.time() == time.min:
        return found.date()
    return found


def _received_at(value: object) -> datetime:
    found = moment(value)
    return found if isinstance(found, datetime) else datetime.combine(found, time(23, 59, 59))


def _last_contact(received: object, value: object) -> date:
    """A wrong one would hide a breach, so one that cannot be right is refused."""
    found = moment(value)
    day = found.date() if isinstance(found, datetime) else found
    if day > datetime.now(ZoneInfo(DEFAULT_ZONE)).date():
        raise ValueError(f"{day} has not come yet")
    if isinstance(received, datetime) and day < received.date():
        raise ValueError(f"{day} is before the claim was received, on {received.date()}")
    return day


def _claimant(
    fields: Mapping[str, object], read: Reading, notes: list[str]
) -> tuple[Mapping[str, object], Mapping[str, object]]:
    """The contact, and whatever else was given with it."""
    columns = [(part, fields.get(f"claimant_{part}")) for part in _CONTACT]
    try:
        given = _contact(fields.get("claimant", {}))
        contact, unknown = sort_fields([*given.items(), *columns], _CONTACT)
    except ValueError as error:
        read.faults.append(f"claimant: {error}.")
        return {}, {}
    notes.extend(
        unknown_note(f"claimant.{heading}")
        for heading in unknown
        if not phones.is_phone_heading(heading)
    )
    if unstated(contact.get("email")):
        contact["email"] = None
    parts = {p: read.optional(f"claimant.{p}", contact.get(p), words) for p in _CONTACT}
    return parts, unknown


def _contact(value: object) -> Mapping[str, object]:
    if isinstance(value := unpacked(value), Mapping):
        return value
    spelled = words(value)
    if both := re.fullmatch(r"([^<>]*)<([^<>]*)>", spelled):
        return {"name": both[1].strip(' "'), "email": both[2]}
    return {"email" if "@" in spelled else "name": spelled}


def _items(value: object, read: Reading, notes: list[str]) -> list[dict[str, object]]:
    def parts(entry: object) -> dict[str, object]:
        names = ("description", "amount")
        given = (
            entry.items() if isinstance(entry, Mapping) else zip(names, pair(entry), strict=True)
        )
        found, unknown = sort_fields(given, names)
        notes.extend(unknown_note(f"items.{heading}") for heading in unknown)
        return found

    listed = read.optional("items", value, entries) or []
    if len(listed) > MAX_ITEMS:
        read.faults.append(f"items: there are more than {MAX_ITEMS:,}.")
        return []
    items: list[dict[str, object]] = []
    for index, entry in enumerate(listed, 1):
        name = f"items.{index}"
        if item := read.optional(name, entry, parts):
            description = read.required(f"{name}.description", item.get("description"), words)
            amount = read.optional(f"{name}.amount", item.get("amount"), money)
            items.append({"description": description, "amount": amount})
    return items


def _answers(given: list[tuple[str, object]], read: Reading) -> dict[str, FactValue]:
    facts = core_facts()
    names = {name_key(name): name for name in facts}
    answers: dict[str, FactValue] = {}
    for spelled, value in given:
        name = names.get(name_key(spelled)) or snake_name(spelled)
        if not re.fullmatch(NAME, name):
            read.faults.append(f"answers: {quoted(spelled)} is not a name like prior_cover.")
        elif not (isinstance(value, str) and name_key(value) in _NOT_ANSWERED):
            kind = facts[name].type if name in facts else ""
            answer = read.optional(f"answers.{name}", value, _ANSWERS.get(kind, fact_value))
            if answer is not None and answers.setdefault(name, answer) != answer:
                read.faults.append(f"answers.{name} is given twice, with different values.")
    return answers
