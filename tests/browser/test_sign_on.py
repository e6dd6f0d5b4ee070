"""Single sign-on, against oidc-provider-mock. It is on `localhost` and the desk on 127.0.0.1, which
a browser treats as two sites."""

import logging
import re
import socket
import subprocess
import sys
from datetime import timedelta
from hashlib import sha256
from pathlib import Path
from time import sleep
from urllib.parse import parse_qsl, urlsplit

import pytest
import requests
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from filelock import FileLock
from playwright.sync_api import expect

from desk.server.access import COOKIE, csrf_token
from insurance.errors import Refusal
from operations.app import App
from operations.doctor import sign_on as doctor
from operations.sign_on.provider import Attempt
from readers.cache import cache_folder
from state.people import credentials, users
from state.settings.sign_on import SignOn
from tests.browser.conftest import PATIENCE_MS
from tests.browser.test_journeys import PASSWORD, button, field
from tests.insurer import BURST_HOSE

KIM = {"name": "Kim Lee", "preferred_username": "kim"}


def installed_provider():
    """Its folder. Like PostgreSQL, it is downloaded to the cache on first use."""
    pins = Path(__file__).with_name("provider.txt")
    folder = cache_folder() / f"oidc-provider-{sha256(pins.read_bytes()).hexdigest()[:12]}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not (folder / "oidc_provider_mock").exists():
            install = [
                "install",
                "-qq",
                "--no-deps",
                "--no-compile",
                "--target",
                folder,
                "-r",
                pins,
            ]
            subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return folder


@pytest.fixture(scope="module")
def issuer():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    strict = ["--require-registration", "--require-nonce"]
    command = [sys.executable, "-m", "oidc_provider_mock", "--port", str(port), *strict]
    with subprocess.Popen(command, cwd=installed_provider()) as process:
        try:
            while not listening(port):
                assert process.poll() is None
                sleep(0.1)
            yield f"http://localhost:{port}"
        finally:
            process.terminate()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def configure(issuer, address, desk, settings, database):
    """Registers the desk with the provider. Each call gives the running desk new settings."""
    registration = {"redirect_uris": [f"{address}/desk/sign-on/callback"]}
    client = requests.post(f"{issuer}/oauth2/clients", json=registration).json()
    usual = {
        "issuer": issuer,
        "client_id": client["client_id"],
        "client_secret": client["client_secret"],
        "desk_url": address,
        "senior_groups": "leads",
        "handler_groups": "home claims, motor claims",
    }

    def apply(**changes):
        sign_on = SignOn(**usual | changes)
        desk.state.app = App(settings.model_copy(update={"sign_on": sign_on}), database)
        return sign_on

    apply()
    return apply


@pytest.fixture
def browse(chromium, address, configure):
    """Opens a page in a new browser. The test fails on a script's error or a policy's violation."""
    contexts, said = [], []

    def opened(path="/desk/"):
        contexts.append(context := chromium.new_context(base_url=address))
        context.set_default_timeout(PATIENCE_MS)
        # The provider's form links to a stylesheet on the internet.
        context.route(re.compile("^https:"), lambda route: route.abort())
        context.on("console", lambda message: said.append(message.text))
        context.on("weberror", lambda thrown: said.append(str(thrown.error)))
        page = context.new_page()
        page.goto(path)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert [text for text in said if not text.startswith("Failed to load resource")] == []


def set_out(page):
    page.get_by_role("link", name="Use your work account").click()
    page.wait_for_url(re.compile("/oauth2/authorize"))
    return page


def authorise(page, subject, **claims):
    """On the provider's form, as somebody of whom it now says these things."""
    requests.put(
        f"http://{urlsplit(page.url).netloc}/users/{subject}", json=claims
    ).raise_for_status()
    page.get_by_placeholder("sub").fill(subject)
    button(page, "Authorize").click()
    page.wait_for_url(re.compile("^http://127.0.0.1:"))
    return page


def signed_in_as(page):
    return page.request.get("/desk/session").json()["login"]


def test_a_person_is_known_by_subject_and_has_the_role_of_their_groups(browse, database, insurer):
    with database.connect() as connection:
        users.add(connection, "kim", "Kim Lee", users.Role.SENIOR)

    page = set_out(browse("/desk/?q=a%20b&view=all"))
    asked = dict(parse_qsl(urlsplit(page.url).query))
    (kept,) = [each for each in page.context.cookies() if "sign_on" in each["name"]]
    verifier = Attempt(kept["value"].partition(".")[0]).verifier
    assert asked["code_challenge"] == create_s256_code_challenge(verifier)
    assert (asked["code_challenge_method"], verifier in page.url) == ("S256", False)
    authorise(page, "s-1", **KIM, groups=["canteen", "motor claims"])
    assert page.url.endswith("/desk/?q=a%20b&view=all")
    expect(page.get_by_role("banner")).to_contain_text("Kim Lee · handler")
    assert signed_in_as(page) == "kim-2"

    renamed = {"name": "Kim Park", "preferred_username": "kpark"}
    elsewhere = set_out(browse("/desk/sign-in?then=//localhost/desk/"))
    authorise(elsewhere, "s-1", **renamed, groups=["home claims", "leads"])
    assert (urlsplit(elsewhere.url).path, signed_in_as(elsewhere)) == ("/desk/", "kim-2")
    authorise(set_out(browse()), "s-2", **KIM, groups="home claims")
    rows = insurer.rows("select login, role, subject from users order by login")
    assert [tuple(row.values()) for row in rows] == [
        ("kim", "senior", None),
        ("kim-2", "senior", "s-1"),
        ("kim-3", "handler", "s-2"),
    ]

    with database.connect() as connection:
        users.rename(connection, "kim-2", "Kim Park")
        assert users.find(connection, "kim-2").name == "Kim Park"
        with pytest.raises(Refusal, match="single sign-on"):
            users.set_password(connection, "kim-2", PASSWORD)
        with pytest.raises(Refusal, match="single sign-on"):
            users.set_role(connection, "kim-2", users.Role.AUDITOR)
        users.set_disabled(connection, "kim-2", disabled=True)
    page.reload()
    authorise(set_out(page), "s-1", **KIM, groups=["leads"])
    expect(page.get_by_role("alert")).to_contain_text("disabled")
    assert signed_in_as(page) is None


def test_without_a_mapped_group_nobody_enters_and_the_page_says_why(browse, insurer):
    earlier = authorise(set_out(browse()), "s-1", **KIM, groups=["leads"])
    page = browse()
    for subject, claims, cause in [
        ("s-2", {"groups": ["canteen", "lead", ""]}, "no group that has a role"),
        ("s-2", {}, "sent no groups claim"),
        ("s-2", {"_claim_names": {"groups": "src1"}}, "Entra ID's group overage"),
        ("s-1", {"groups": []}, "no group that has a role"),
    ]:
        assert signed_in_as(earlier) == "kim"
        authorise(set_out(page), subject, **KIM, **claims)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        assert signed_in_as(page) is None
    assert signed_in_as(earlier) is None
    assert insurer.rows("select subject from users") == [{"subject": "s-1"}]


def test_an_answer_counts_only_for_the_attempt_that_asked(browse, configure, caplog):
    caplog.set_level(logging.INFO, "desk")
    page = set_out(browse())
    form = page.url
    for changed, cause in [
        ("state", "not started in this browser"),
        ("nonce", "fails its check (nonce)"),
    ]:
        page.goto(re.sub(rf"({changed}=\w+)", r"\g<1>0", form))
        authorise(page, "s-1", **KIM, groups=["leads"])
        expect(page.get_by_role("alert")).to_contain_text(cause)
        assert signed_in_as(page) is None

    granted = requests.post(set_out(page).url, data={"sub": "s-1"}, allow_redirects=False)
    answer = granted.headers["location"]
    expect(browse(answer).get_by_role("alert")).to_contain_text("not started in this browser")
    page.goto(answer)
    assert signed_in_as(page) == "kim"
    button(page, "Sign out").click()
    page.wait_for_url("**/desk/sign-in")
    page.goto(answer)
    assert signed_in_as(page) is None

    # This provider's Deny button leaves out the state, which the standard requires.
    state = dict(parse_qsl(urlsplit(set_out(page).url).query))["state"]
    page.goto(f"/desk/sign-on/callback?error=access_denied&state={state}")
    expect(page.get_by_role("alert")).to_contain_text("refused (access_denied)")

    right = configure().client_secret.get_secret_value()
    configure(client_secret="an-expired-secret")
    authorise(set_out(page), "s-1", **KIM, groups=["leads"])
    expect(page.get_by_role("alert")).to_contain_text("CLIENT_SECRET")
    logged = "".join(r.getMessage() for r in caplog.records if not r.name.startswith("uvicorn"))
    code = dict(parse_qsl(urlsplit(answer).query))["code"]
    assert "invalid_client" in logged
    assert not [s for s in (right, "an-expired", code, "eyJ") if s in logged + page.content()]


def test_passwords_off_ends_their_sign_ins_and_leaves_tokens(browse, configure, database):
    with database.connect() as connection:
        users.add(connection, "sam", "S. Handler", users.Role.HANDLER)
        users.set_password(connection, "sam", PASSWORD)
        token = credentials.issue(connection, "sam", "token", timedelta(days=1))
    page = browse()
    field(page, "Login").fill("sam")
    field(page, "Password").fill(PASSWORD)
    button(page, "Sign in").click()
    expect(page.get_by_role("banner")).to_contain_text("S. Handler")

    configure(passwords=False)
    page.reload()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    assert (page.locator("input").count(), signed_in_as(page)) == (0, None)
    csrf = page.request.get("/desk/session").json()["sign_in_csrf"]
    form = {"csrf": csrf, "login": "sam", "password": PASSWORD}
    answer = page.request.post("/desk/sign-in", form=form)
    assert (answer.status, "Passwords are turned off" in answer.text()) == (403, True)
    (old,) = [each["value"] for each in page.context.cookies() if each["name"] == COOKIE]
    assert page.request.post("/desk/lodge", form={"csrf": csrf_token(old)}).status == 401
    assert page.request.get("/api/me", headers={"authorization": f"Bearer {token}"}).ok

    assert signed_in_as(authorise(set_out(page), "s-1", **KIM, groups=["leads"])) == "kim"
    configure(issuer="http://localhost/another")
    assert signed_in_as(page) is None


def test_a_lodgement_and_its_files_outlast_the_sign_in(browse, configure, database, insurer):
    configure(passwords=False)
    page = authorise(set_out(browse("/desk/lodge")), "s-1", **KIM, groups=["leads"])
    field(page, "Policy number").fill(BURST_HOSE["policy_number"])
    field(page, "What happened").fill(BURST_HOSE["description"])
    note = {"name": "note.txt", "mimeType": "text/plain", "buffer": b"A plumber is coming."}
    page.locator("#files").set_input_files(note)
    with database.connect() as connection:
        connection.execute("update credentials set expires_at = now()")
    button(page, "Lodge the claim").click()

    def renew(subject, **claims):
        with page.context.expect_page() as opened:
            page.get_by_role("link", name="Sign in, in a new tab").click()
        opened.value.wait_for_url(re.compile("/oauth2/authorize"))
        tab = authorise(opened.value, subject, **claims, groups=["leads"])
        expect(tab.get_by_role("heading", name="You are signed in")).to_be_visible()
        tab.close()

    renew("s-2", name="Somebody Else")
    expect(page.get_by_role("alert")).to_contain_text("Only kim can send this")
    assert insurer.rows("select from cases") == []
    renew("s-1", **KIM)

    page.wait_for_url("**/desk/claims/*")
    (row,) = insurer.rows("select id from cases")
    assert [each.name for each in insurer.case(row["id"]).documents] == ["note.txt"]


def test_doctor_tries_the_provider(configure, issuer, address):
    assert f"{address}/desk/sign-on/callback" in doctor.provider(configure())
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for changes, cause in [
            ({"client_secret": "wrong"}, "invalid_client"),
            ({"issuer": f"{issuer}/"}, "names another issuer"),
            ({"issuer": f"{issuer}/tenant"}, "did not answer with its discovery document"),
            ({"issuer": f"http://127.0.0.1:{closed.getsockname()[1]}"}, "cannot be reached"),
        ]:
            with pytest.raises(Refusal, match=cause):
                doctor.provider(configure(**changes))
