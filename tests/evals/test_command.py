import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import mkdtemp
from uuid import uuid4

import pytest

from desk.cli import perform
from readers.wordings import SAMPLES
from tests.insurer import BURST_HOSE

COMMAND = [sys.executable, "-c", "from desk.cli import main; main()", "eval"]


@pytest.fixture
def langsmith():
    """A loopback stand-in: the environment that switches tracing on, and what it is sent."""
    heard = []

    class StandIn(BaseHTTPRequestHandler):
        def answer(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            heard.append((self.path, sent.decode(errors="replace")))
            now = "2026-01-01T00:00:00Z"
            made = {"id": str(uuid4()), "tenant_id": str(uuid4()), "reference_dataset_id": None}
            made |= {"name": "x", "created_at": now, "start_time": now}
            body = json.dumps([made] if self.path.endswith("/bulk") else made).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = do_PATCH = answer

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        tracing = {"TRACING": "true", "TRACING_V2": "true", "API_KEY": "dummy", "ENDPOINT": url}
        yield {f"LANGSMITH_{name}": value for name, value in tracing.items()}, heard
        server.shutdown()


@pytest.fixture
def own_claims(tmp_path, langsmith):
    """Runs an insurer's own eval in a process, so that whatever is sent on exit is heard too."""
    (tmp_path / "claims.json").write_text(json.dumps(BURST_HOSE))
    (tmp_path / "expected.csv").write_text("claim_id,peril,estimate\nCL-1,escape of liquid,1\n")
    temporary = Path(mkdtemp(dir=tmp_path))
    environment = {
        **{k: v for k, v in os.environ.items() if not k.startswith(("LANGSMITH", "LANGCHAIN"))},
        **langsmith[0],
        "CLAIMSDESK_HOME": str(tmp_path / "home"),
        "CLAIMSDESK_DATABASE_URL": f"host={tmp_path}/never-opened",
        "TMPDIR": str(temporary),
    }
    files = ["--claims", tmp_path / "claims.json", "--expected", tmp_path / "expected.csv"]
    files += ["--policies", SAMPLES / "policies.csv", "--wording", *SAMPLES.glob("*.yaml")]

    def run(*options):
        command = [*COMMAND, "claims", *files, "--json", *options]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert not list(temporary.glob("claimsdesk-eval-*"))
        assert not done.stderr, done.stderr
        return done.returncode, json.loads(done.stdout)

    return run


def test_an_eval_uploads_nothing_and_leaves_only_its_report(own_claims, langsmith, tmp_path):
    code, summary = own_claims("--check")
    assert langsmith[1] == []
    assert summary["misses"] == {"CL-1": ["Estimate exact, where the position is right"]}
    assert code == 1
    assert "cover: covered" in Path(summary["report"]).read_text("utf-8")
    assert [path.name for path in (tmp_path / "home").iterdir()] == ["evals"]


def test_an_upload_sends_cases_results_and_scores_but_no_graph_trace(own_claims, langsmith):
    assert own_claims("--upload")[0] == 0

    def sent(to):
        return "".join(body for path, body in langsmith[1] if to in path)

    assert "flexi hose" in sent("examples")
    assert "3450.00" in sent("/runs")
    assert "Peril right" in sent("")
    assert "langgraph_node" not in sent("")


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("CLAIMSDESK_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            perform(["eval", *arguments])
        return stopped.value.code, *capsys.readouterr()

    return run


def test_triage_is_fitted_on_any_table_and_the_run_can_be_compared(cli, tmp_path):
    places = ["hall", "library", "depot", "school", "pool", "gym", "office", "kiosk"]
    rows = [f"{c} at {p};{c.split()[0]}" for p in places for c in ("fire damage", "hail dents")]
    (tmp_path / "train.csv").write_text("\n".join(["Description;Label", *rows, ";fire"]))
    (tmp_path / "test.csv").write_text(
        "label,description\nFIRE,fire in shed\nhail,hail on roof\nwind,gale\nfire,small fire\n"
    )
    code, out, err = cli("triage", "--train", "train.csv", "--test", "test.csv", "--json")
    summary = json.loads(out)
    assert (code, summary["accuracy"]) == (0, 0.75)
    assert "never teaches: wind" in err
    assert "3 of 4 (75.0%)" in cli("compare", summary["run"], summary["report"])[1]


@pytest.mark.parametrize(
    "arguments", [["nonsense"], ["compare", "a"], ["triage", "--train", "a"], ["--claims", "a"]]
)
def test_a_half_given_command_is_a_usage_error(cli, arguments):
    assert cli(*arguments)[0] == 2
