"""Every route, as each role and as nobody. A new route fails here until it is classified."""

import re

import pytest
from fastapi.routing import iter_route_contexts
from starlette.requests import Request

from desk.server.access import COOKIE
from operations.commands.catalogue import COMMANDS
from state.people.users import Role

SENIORS = {"senior"}
HANDLERS = SENIORS | {"handler"}
PEOPLE = HANDLERS | {"auditor"}
LODGERS = HANDLERS | {"system"}
USERS = PEOPLE | {"system"}
ANYONE = USERS | {None}

AS = ("", ".csv")
DRAFT = "/desk/wordings/drafts/{draft_id}"
ADMITS = {
    "GET /api/openapi.json": ANYONE,
    "GET /api/me": USERS,
    "GET /api/claims": USERS,
    "GET /api/claims/{claim_id}": USERS,
    "GET /api/record/{claim_id}": USERS,
    "GET /api/due": USERS,
    "GET /api/events": USERS,
    "GET /api/events/{code}": USERS,
    "GET /api/outbox": USERS,
    "GET /api/suppliers": USERS,
    "GET /api/appointments/{claim_id}": HANDLERS,
    **{f"GET /api/{p}{kind}": USERS for p in ("complaints", "deadline-report") for kind in AS},
    "POST /api/claims": LODGERS,
    "POST /api/follow-ups/{claim_id}": LODGERS,
    **{f"POST /api/actions/{name}/{{claim_id}}": HANDLERS for name in COMMANDS},
    **{f"POST /api/many/{name}": HANDLERS for name in ("assign", "appoint", "extend")},
    "GET /api/events/{code}/letters": HANDLERS,
    "GET /api/events/{code}/batches/{batch}": HANDLERS,
    "POST /api/events/{code}/release": SENIORS,
    "POST /api/events": SENIORS,
    "POST /api/event-amendments": SENIORS,
    "GET /api/policies": HANDLERS,
    "GET /api/mail": HANDLERS,
    "GET /api/mail/{number}": HANDLERS,
    "GET /api/mail/{number}/original": HANDLERS,
    **{f"POST /api/mail/{{number}}/{name}": HANDLERS for name in ("add", "lodge", "dismiss")},
    "GET /desk/static/{path}": ANYONE,
    "GET /desk/sign-in": ANYONE,
    "GET /desk/sign-on": ANYONE,
    "GET /desk/sign-on/callback": ANYONE,
    "GET /desk/signed-in": PEOPLE,
    "GET /desk/session": ANYONE,
    "POST /desk/sign-in": set(),  # only its own form's token will do: see test_signin.py
    "GET /desk/": PEOPLE,
    "GET /desk/next": PEOPLE,
    "POST /desk/assign": HANDLERS,
    "GET /desk/claims/{claim_id}": PEOPLE,
    "POST /desk/claims/{claim_id}": HANDLERS,
    "GET /desk/documents/{document}": HANDLERS,
    "GET /desk/documents/{document}/pages/{page}": HANDLERS,
    "GET /desk/letters/{draft}/{claim_id}": PEOPLE,
    "GET /desk/record/{claim_id}": PEOPLE,
    "GET /desk/export/{claim_id}": HANDLERS,
    "POST /desk/export/{claim_id}": HANDLERS,
    "GET /desk/events/{code}/letters": HANDLERS,
    "POST /desk/events/{code}/letters": SENIORS,
    **{
        f"{method} /desk/{form}": SENIORS
        for method in ("GET", "POST")
        for form in ("declare-event", "amend-event/{code}")
    },
    "GET /desk/many": HANDLERS,
    "POST /desk/many": HANDLERS,
    "GET /desk/lodge": HANDLERS,
    "POST /desk/lodge": HANDLERS,
    "GET /desk/mail": HANDLERS,
    "POST /desk/mail": HANDLERS,
    "GET /desk/mail/{number}": HANDLERS,
    "POST /desk/mail/{number}": HANDLERS,
    "GET /desk/mail/{number}/original": HANDLERS,
    **{f"GET /desk/{p}{kind}": PEOPLE for p in ("complaints", "deadlines") for kind in AS},
    "GET /desk/overview": PEOPLE,
    "GET /desk/events": PEOPLE,
    "GET /desk/events/{code}": PEOPLE,
    "POST /desk/overview/resolve": SENIORS,
    "POST /desk/overview/retry": HANDLERS,
    "GET /desk/wordings": PEOPLE,
    "POST /desk/wordings": SENIORS,
    "GET /desk/wordings/published/{wording_id}": PEOPLE,
    f"GET {DRAFT}": SENIORS,
    f"GET {DRAFT}/file": SENIORS,
    f"POST {DRAFT}/describe": SENIORS,
    f"POST {DRAFT}/publish": SENIORS,
    f"POST {DRAFT}/discard": SENIORS,
    f"GET {DRAFT}/pages/{{number}}": SENIORS,
    f"POST {DRAFT}/pages/{{number}}": SENIORS,
    f"GET {DRAFT}/pages/{{number}}/picture": PEOPLE,
    f"GET {DRAFT}/unruled": SENIORS,
    **{
        f"{method} {DRAFT}/{part}": SENIORS
        for method in ("GET", "POST")
        for part in ("clauses/{clause_id}/passages/{number}", "rules/{name}", "try")
    },
    "POST /desk/sign-out": PEOPLE,  # last, since it ends the sign-in
}


def routes(prefix=""):
    """Each names something that does not exist, so whoever is let in changes nothing."""
    for route, admitted in ADMITS.items():
        method, path = route.split()
        if path.startswith(prefix):
            yield method, re.sub(r"\{\w+\}", "12345678", path), admitted


def answer(client, method, path, **form):
    sent = {"json": {"attachments": 1}} if path.startswith("/api") else {"data": form}
    sent = sent if method == "POST" else {}
    reply = client.request(method, path, follow_redirects=False, **sent)
    to_sign_in = reply.headers.get("location", "").startswith("/desk/sign-in?")
    return {401: "unknown", 403: "forbidden"}.get(401 if to_sign_in else reply.status_code, "in")


def test_every_route_is_classified(app):
    found = {
        f"{method} {route.path_format}"
        for route in iter_route_contexts(app.routes)
        for method in (route.methods or {"GET"}) - {"HEAD"}
    }
    assert found == ADMITS.keys()


def test_each_route_admits_its_roles_and_no_others(visit):
    for role in (None, *Role):
        client = visit(role)
        for method, path, admitted in routes():
            known = role in (USERS if path.startswith("/api") else PEOPLE) or not admitted
            expected = "in" if role in admitted else "forbidden" if known else "unknown"
            assert answer(client, method, path, csrf=client.csrf) == expected, (role, method, path)


def test_every_page_and_api_route_refuses_a_parameter_that_it_does_not_take(visit):
    senior = visit("senior")
    open_to_any = ("/api/openapi.json", "/desk/static/", "/desk/sign-on/callback")
    for method, path, _ in routes():
        if method == "GET" or path.startswith("/api"):
            reply = senior.request(method, path, params={"pearl": "hail"}, follow_redirects=False)
            refused = reply.status_code == 422 and "no query parameter" in reply.text
            assert refused != path.startswith(open_to_any), (method, path)
    assert senior.get("/api/complaints?form=2026-07-01").json()["fix"] == (
        "Use only after, from, limit, to."
    )
    assert "twice" in senior.get("/api/claims?peril=hail&peril=fire").json()["cause"]


def test_no_form_is_taken_without_its_own_csrf_token(visit):
    senior, other = visit("senior"), visit("senior", login="other")
    for method, path, _ in routes("/desk"):
        for form in ({}, {"csrf": ""}, {"csrf": other.csrf}) if method == "POST" else ():
            assert answer(senior, method, path, **form) == "forbidden", path


def test_a_cookie_opens_no_api_and_a_token_no_page(visit):
    senior, swapped = visit("senior"), visit(None)
    token = senior.headers.pop("authorization")
    for method, path, admitted in routes("/api"):
        assert admitted is ANYONE or answer(senior, method, path) == "unknown", path
    swapped.headers["authorization"] = f"Bearer {senior.cookies[COOKIE]}"
    swapped.cookies.set(COOKIE, token.removeprefix("Bearer "))
    assert answer(swapped, "GET", "/api/me") == answer(swapped, "GET", "/desk/") == "unknown"


def test_no_body_is_read_until_the_caller_is_known_and_allowed(visit, monkeypatch):
    nobody, auditor = visit(None), visit("auditor")
    monkeypatch.setattr(Request, "stream", lambda request: pytest.fail(request.url.path))
    for method, path, admitted in routes():
        if method == "POST" and admitted:
            assert answer(nobody, method, path, csrf="a") == "unknown"
            assert "auditor" in admitted or answer(auditor, method, path, csrf="a") == "forbidden"
