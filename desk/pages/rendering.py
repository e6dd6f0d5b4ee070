"""Rendering a page. Templates escape everything, so a customer's text stays text."""

from datetime import date, datetime
from decimal import Decimal
from urllib.parse import quote
from zoneinfo import ZoneInfo

from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from desk.server.access import Caller, Unknown
from insurance.errors import Forbidden, NotFound, Outdated, Refusal

_STATUSES = {Unknown: 401, Forbidden: 403, NotFound: 404, Outdated: 409}


def page(template: str, caller: Caller | None, status: int = 200, **shown: object) -> HTMLResponse:
    """The template knows the caller as `viewer`, since Jinja has its own use for `caller`."""
    return HTMLResponse(_TEMPLATES.get_template(template).render(viewer=caller, **shown), status)


def see(path: str) -> RedirectResponse:
    """After a form, so that reloading repeats nothing."""
    return RedirectResponse(path, 303)


def status_of(refusal: Refusal) -> int:
    return _STATUSES.get(type(refusal), 422)


def claim_path(claim_id: str, part: str = "claims") -> str:
    """An id may hold a slash, so it comes last: routes match it as `{claim_id:path}`."""
    return f"/desk/{part}/{quote(claim_id, safe='')}"


def _words(name: object) -> str:
    return str(name or "").replace("_", " ")


def _day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def _moment(moment: datetime, zone: str) -> str:
    local = moment.astimezone(ZoneInfo(zone))
    return f"{_day(local)}, {local:%H:%M}"


def _dollars(amount: Decimal | str) -> str:
    return f"${Decimal(amount):,.2f}"


_TEMPLATES = Environment(
    loader=PackageLoader("desk.pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {
    "words": _words,
    "day": _day,
    "moment": _moment,
    "dollars": _dollars,
    "thousands": "{:,}".format,
    "claim_path": claim_path,
}
