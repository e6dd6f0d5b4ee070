"""What only a real process shows."""

import os
import signal
import subprocess
import sys
from subprocess import PIPE

from operations import crew


def imports(program, *arguments):
    """The packages that a command loads, and what it prints."""
    command = [sys.executable, "-X", "importtime", *program[1:], *arguments]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    lines = ran.stderr.splitlines()
    return {line.split("|")[-1].strip().split(".")[0] for line in lines}, ran.stdout


def test_help_imports_nothing_heavy(program):
    imported, said = imports(program, "--help")
    assert "typer" in imported
    assert not imported & {"langgraph", "numpy", "onnxruntime", "psycopg", "pydantic", "graph"}
    assert "..." not in said.partition("Commands:")[2]


def test_showing_a_claim_loads_no_model_and_no_graph(program, environment, insurer):
    insurer.run()
    imported, said = imports(program, "show", "CL-1")
    assert "flexi hose" in said
    assert not imported & {"langgraph", "numpy", "onnxruntime", "jinja2"}


def test_a_broken_pipe_is_quiet(program, environment):
    for options in ([], ["--json"]):
        reading, writing = os.pipe()
        os.close(reading)
        ran = subprocess.run([*program, "db", "stop", *options], stdout=writing, stderr=PIPE)
        os.close(writing)
        assert (ran.returncode, ran.stderr) == (141, b"")


def test_ctrl_c_is_quiet_and_the_same_command_finishes_the_batch(program, cli, claims):
    file = claims(*[{}] * 4)
    with subprocess.Popen(
        [*program, "run", file, "--json"],
        stdout=PIPE,
        stderr=PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a CI job ignores it
    ) as running:
        running.stdout.readline()
        running.send_signal(signal.SIGINT)
        _, complaints = running.communicate()
    assert (running.returncode, complaints) == (130, b"")
    results = cli("run", file, "--json").rows
    assert [row["status"] for row in results] == ["awaiting_release"] * 4
    assert {len(row["route"]) for row in results} == {5}


def test_a_killed_run_leaves_no_child_and_the_next_gives_every_result_in_order(
    cli, claims, monkeypatch
):
    file = claims(*[{}] * 8, {"claim_id": "CL-0", "description": ""}, {"claim_id": "CL-0"})
    # It waits until its child has assessed a claim, so that the child is surely at work.
    program = (
        "from operations import crew; crew.WORTH_A_PROCESS, crew.cores = 2, lambda: 2\n"
        "crew.Crew._do = lambda self, place: (self._waiting.appendleft(place), self._tend(None))\n"
        "from desk.cli import main; main()"
    )
    command = [sys.executable, "-c", program, "run", file, "--json"]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE) as running:
        assert b"awaiting_release" in running.stdout.readline()
        running.kill()
        _, complaints = running.communicate(timeout=60)  # a child would keep standard error open
    assert b"Traceback" not in complaints

    monkeypatch.setattr(crew, "WORTH_A_PROCESS", 2)
    results = cli("run", file, "--json", code=1).rows
    assert [row["claim_id"] for row in results] == [f"CL-{n}" for n in (*range(1, 9), 0)]
    assert {(row["status"], len(row["route"])) for row in results} == {("awaiting_release", 5)}
    assert [len(row["possible_duplicates"]) for row in results] == list(range(9))
