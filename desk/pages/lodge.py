"""The form for a claim taken by phone."""

import re
import secrets
from dataclasses import dataclass, replace
from itertools import zip_longest

from fastapi import APIRouter, Response
from starlette.datastructures import FormData

from cases import intake
from desk.pages.rendering import claim_path, page, see
from desk.server import uploads
from desk.server.access import Caller, Lodger, Posted
from insurance.claim import MAX_FILES, MAX_ITEMS, MAX_TEXT
from insurance.errors import Outdated, Refusal
from insurance.terms import ZONES
from readers.attachments.limits import MAX_FILE_MB
from readers.tables.claims import Lodgement, parse_claim
from readers.text import storable, transcript
from state.db.connection import Connection, Row
from state.lists import search

router = APIRouter()

MATCHES = 8
SPARE_ITEMS = 3
UNMATCHED = "?"  # no policy's number, since one has a letter or a digit

# The form's fields, as a refusal names them and as the page does.
LABELS = {
    "description": "What happened",
    "loss_date": "Date of loss",
    "amount": "Amount claimed",
    "postcode": "Postcode of the loss",
    "claimant.name": "Caller's name",
    "claimant.email": "Caller's email",
    "claimant.phone": "Caller's phone",
    "claimant.address": "Caller's postal address",
}
_NAMED = re.compile(
    rf"(?:^|(?<=\. ))(?:items\.(\d+)\.(description|amount)|({'|'.join(map(re.escape, LABELS))}))\b"
)


@dataclass(frozen=True)
class Typed:
    """The claim's id is made with the form, so sending one form twice lodges one claim."""

    claim_id: str
    fields: dict[str, str]
    items: list[tuple[str, str]]
    policy: str = ""  # what was searched for
    choice: str = ""

    @classmethod
    def of(cls, form: FormData) -> "Typed":
        def texts(name: str) -> list[str]:
            given = (value for value in form.getlist(name) if isinstance(value, str))
            return [storable(value).replace("\r\n", "\n").strip() for value in given]

        def text(name: str) -> str:
            return next(iter(texts(name)), "")

        items = zip_longest(texts("item"), texts("item_amount"), fillvalue="")
        policy = text("policy")[:200]
        # A choice among the matches for other words would lodge on somebody else's policy.
        choice = text("policy_number") if text("searched") == policy else ""
        fields = {name: text(name) for name in LABELS}
        return cls(text("claim_id"), fields, [item for item in items if any(item)], policy, choice)


@router.get("/desk/lodge")
def blank(caller: Lodger) -> Response:
    return _form(caller, Typed(_new_id(), dict.fromkeys(LABELS, ""), []))


@router.post("/desk/lodge")
def lodge(caller: Lodger, form: Posted) -> Response:
    typed, files = Typed.of(form), len(uploads.chosen(form))
    if (step := form.get("do", "lodge")) != "lodge":
        rows = len(form.getlist("item")) + (SPARE_ITEMS if step == "items" else 0)
        return _form(caller, typed, rows=rows, files=files, step=str(step))
    try:
        claim_id = _lodge(caller, typed, form)
    except Outdated as refusal:
        again = replace(typed, claim_id=_new_id())
        return _form(caller, again, refusal, files=files, lodged=typed.claim_id)
    except Refusal as refusal:
        return _form(caller, typed, refusal, files=files)
    caller.app.advance(claim_id)
    return see(claim_path(claim_id))


def _lodge(caller: Caller, typed: Typed, form: FormData) -> str:
    """A refusal stores nothing: the handler has the caller on the line, and can mend it."""
    claimant = {
        name.removeprefix("claimant."): v for name, v in typed.fields.items() if "." in name
    }
    given: dict[str, object] = {
        "claim_id": typed.claim_id,
        **{name: value for name, value in typed.fields.items() if "." not in name},
        "claimant": claimant,
        "items": [{"description": item, "amount": amount} for item, amount in typed.items],
    }
    claim = parse_claim(given | {"policy_number": "0"})  # only a file's claim must have one
    if claimant["phone"] and not claim.phones:
        raise Refusal("claimant.phone is not a phone number.", "Give all its digits, or none.")
    if given["postcode"] and not claim.postcode:
        raise Refusal("postcode is not four digits.", "Correct it, or leave it empty.")
    files = uploads.attachments(form)
    with caller.app.database.connect() as connection, connection.transaction():
        number = given["policy_number"] = _policy_number(connection, typed)
        claim = claim.model_copy(update={"policy_number": number})
        sent = Lodgement("", transcript(given), claim.claim_id, claim, files)
        lodged, _ = intake.lodge_as(connection, sent, caller.actor, "phone", "Taken by phone.")
        if lodged.clashes:
            fix = "Add to that claim, or press Lodge the claim again to lodge this as another."
            raise Outdated("This form was already lodged, with other details.", fix)
        if lodged.refusal:
            raise lodged.refusal
    return lodged.claim_id


def _policy_number(connection: Connection, typed: Typed) -> str | None:
    if typed.choice == UNMATCHED:
        if not typed.fields["claimant.name"]:
            raise Refusal(
                "claimant.name is missing.", "With no policy, it says whose claim this is."
            )
        return typed.policy if re.search(r"\d", typed.policy) else None
    for match in search.find_policies(connection, typed.choice or typed.policy, 1):
        if match["exact"]:
            return str(match["policy_number"])
    raise Refusal("No policy is chosen.", "Find it and choose it, or choose to lodge without one.")


def _form(
    caller: Caller,
    typed: Typed,
    refusal: Refusal | None = None,
    *,
    rows: int = 0,
    files: int = 0,
    step: str = "",
    lodged: str = "",
) -> Response:
    with caller.app.database.connect() as connection:
        matches: list[Row] = search.find_policies(connection, typed.policy, MATCHES + 1)
    rows = min(max(rows, SPARE_ITEMS, len(typed.items) + 1), MAX_ITEMS)
    return page(
        "lodge.html",
        caller,
        409 if lodged else 422 if refusal else 200,
        typed=typed,
        items=typed.items + [("", "")] * (rows - len(typed.items)),
        matches=matches[:MATCHES],
        more=len(matches) > MATCHES,
        unmatched=UNMATCHED,
        labels=LABELS,
        refusal=refusal and Refusal(_NAMED.sub(_label, refusal.cause), refusal.fix),
        faulty={named[0] for named in _NAMED.finditer(refusal.cause)} if refusal else set(),
        files=files,
        step=step,
        lodged=lodged,
        zones=ZONES,
        limits={"text": MAX_TEXT, "files": MAX_FILES, "mb": MAX_FILE_MB},
    )


def _label(named: re.Match[str]) -> str:
    if named[3]:
        return LABELS[named[3]]
    return f"Item {named[1]}" + (" amount" if named[2] == "amount" else "")


def _new_id() -> str:
    return f"CL-{secrets.token_hex(5).upper()}"
