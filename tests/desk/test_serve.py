import re
import signal
import socket
import subprocess

import httpx

from desk import rounds
from desk.office import Office
from graph import operations
from tests.insurer import HANDLER


def test_a_round_drafts_delivers_exports_and_finishes_despite_one_claims_fault(
    insurer, settings, database, caplog
):
    class Faulty(Office):
        def advance(self, claim_id):
            if claim_id == "CL-2":
                raise ValueError(secret)
            super().advance(claim_id)

    secret = "The customer's words"
    insurer.run()
    insurer.release()
    operations.release_proposal(database, insurer.rows("table proposals")[0]["id"], HANDLER, "")
    insurer.lodge(claim_id="CL-2")
    insurer.lodge(claim_id="CL-3")
    rounds.make_round(Faulty(settings, lambda: database))

    assert insurer.outbox()[0]["delivery"] == "sent"
    assert insurer.case("CL-1").other_drafts  # its progress update is long overdue
    assert list(settings.home.glob("exports/*.csv"))
    assert insurer.result("CL-2")["status"] == "queued"
    assert insurer.result("CL-3")["status"] == "awaiting_release"
    assert "Claim CL-2 failed with ValueError" in caplog.text
    assert secret not in caplog.text


def test_serve_listens_on_loopback_makes_rounds_and_logs_no_search(environment, program, insurer):
    insurer.run()
    insurer.release()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*program, "serve", "--port", "0"], **pipes) as server:
        try:
            site = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            assert "Sign in" in httpx.get(site, follow_redirects=True).text
            assert httpx.get(f"{site}/api/claims?q=Zanzibar").status_code == 401
            server.send_signal(signal.SIGINT)
            out, err = server.communicate(timeout=60)
        finally:
            server.kill()
    assert out == ""
    [advice] = err.splitlines()
    assert "claimsdesk users add" in advice
    assert insurer.outbox()[0]["delivery"] == "sent"


def test_a_port_in_use_is_refused_with_the_fix(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --port" in cli("serve", "--port", taken.getsockname()[1], code=1).err
