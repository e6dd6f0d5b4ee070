"""The page on which a handler checks a claim and acts on it."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Response
from starlette.datastructures import FormData

from desk.pages.claim.changes import Seen
from desk.pages.claim.next_steps import next_steps
from desk.pages.claim.situation import situation
from desk.pages.claim.view import gather
from desk.pages.claim.words import for_the_page
from desk.pages.rendering import claim_path, page, see, status_of
from desk.server import uploads
from desk.server.access import Caller, Handler, Posted, Reader, posted_values
from insurance.errors import Refusal
from operations.commands import catalogue
from operations.commands.command import Command
from operations.commands.findings import Itemise
from operations.commands.mail import FollowUp, FollowUpWithFiles
from readers.text import storable
from state.lists import search

router = APIRouter()

POLICIES = 8  # that a search offers to link

_PATH = "/desk/claims/{claim_id:path}"
_HIDDEN = (
    "csrf",
    "action",
    "form",
    "version",
    "entry",
    "draft",
    "proposal",
    "edit",
    "unsaved",
    "find",
)


@dataclass(frozen=True)
class Attempt:
    """A form that was refused, to be shown again as it was filled in."""

    form: str
    typed: dict[str, list[str]]
    refusal: Refusal


@router.get(_PATH)
def show(
    caller: Reader,
    claim_id: str,
    source: str = "",
    since: Annotated[int | None, Query(ge=0, lt=2**31)] = None,
    entry: int = 0,
) -> Response:
    """`source` is a finding's key, to light. `since` is a version, to say what has changed."""
    return _page(caller, claim_id, None if since is None else Seen(since, entry), source=source)


@router.post(_PATH)
def act(caller: Handler, form: Posted, claim_id: str) -> Response:
    """`unsaved` is the typing in the page's other forms, which its script wants back."""
    seen = Seen(_number(form, "version"), _number(form, "entry"))
    unsaved = "".join(posted_values(form, "unsaved"))
    find = storable("".join(posted_values(form, "find"))).strip()
    if form.get("action") == "find-policy":  # posted, so that it carries that typing too
        return _page(caller, claim_id, None, unsaved=unsaved, find=find)
    try:
        caller.act(_command(form, seen.version), claim_id)
    except Refusal as refusal:
        typed = {name: posted_values(form, name) for name in form if name not in _HIDDEN}
        attempt = Attempt(str(form.get("form", "")), typed, for_the_page(refusal))
        return _page(caller, claim_id, seen, attempt, unsaved=unsaved, find=find)
    if unsaved:  # a redirect could carry it only by storing it
        return _page(caller, claim_id, seen, unsaved=unsaved)
    return see(f"{claim_path(claim_id)}?{urlencode({'since': seen.version, 'entry': seen.entry})}")


def _page(
    caller: Caller,
    claim_id: str,
    seen: Seen | None,
    attempt: Attempt | None = None,
    source: str = "",
    unsaved: str = "",
    find: str = "",
) -> Response:
    status = status_of(attempt.refusal) if attempt else 200
    shown = gather(caller, claim_id, seen) | {"unsaved": unsaved, "find": find, "found": []}
    shown["next_steps"] = next_steps(situation(caller, shown))
    if find and shown["acts"]:
        with caller.app.database.connect() as connection:
            shown["found"] = search.find_policies(connection, find, POLICIES)
    return page("claim.html", caller, status, attempt=attempt, selected=source, **shown)


def _command(form: FormData, version: int) -> Command:
    """A form's inputs are named for its command's fields, but for files and rows of items."""
    kind = catalogue.named(str(form.get("action")))
    if kind is FollowUp:
        message = "".join(posted_values(form, "message"))
        return FollowUpWithFiles(message=message, files=uploads.attachments(form))
    fields = catalogue.typed_fields(kind, lambda field: posted_values(form, field))
    if kind is Itemise:
        rows = zip_longest(
            posted_values(form, "item"), posted_values(form, "item_amount"), fillvalue=""
        )
        fields["items"] = [{"description": a, "amount": b} for a, b in rows if (a + b).strip()]
    return kind.of(fields | {"version": version})


def _number(form: FormData, name: str) -> int:
    """Without its version a form counts as older than any claim, and so is refused."""
    value = str(form.get(name))
    return int(value) if value.isdecimal() and len(value) < 10 else 0
