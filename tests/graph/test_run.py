"""What a run keeps in memory, and commits together, changes nothing that is known."""

import psycopg
import pytest

from agents.reasoners import AGENTS
from checkpoints.history import history
from graph import routing
from insurance.vocabulary import Step
from state.claims import casefile
from tests.insurer import QUOTE, Insurer


@pytest.mark.parametrize(
    ("files", "fields"),
    [
        ((), {}),
        ((QUOTE,), {"amount": None}),
        ((), {"loss_date": "2020-01-01"}),
        ((), {"description": "My ex smashed the door. He is violent and I am afraid of him."}),
    ],
)
def test_every_decision_is_made_on_the_case_as_it_is_stored(insurer, monkeypatch, files, fields):
    route_in, compared = routing.route_in, []

    def checked(change, *rest):
        compared.append(change.case == casefile.load(change.connection, change.claim_id))
        decision, case = route_in(change, *rest)
        compared.append(case == casefile.load(change.connection, change.claim_id))
        return decision, case

    monkeypatch.setattr(routing, "route_in", checked)
    insurer.lodge(*files, **fields)
    insurer.advance()
    if not insurer.case().on_hold:
        insurer.approve()
    insurer.add("The plumber is coming on Monday.")
    insurer.advance()
    assert len(compared) > 12
    assert all(compared)


def test_a_step_and_the_next_decision_commit_together(insurer):
    insurer.run()
    entries = insurer.rows("select action, xmin::text as commit from record order by id")
    steps = [n for n, entry in enumerate(entries) if entry["action"] == "assess"]
    assert len(steps) == len(Step)
    for n in steps:
        assert entries[n + 1] == {"action": "route", "commit": entries[n]["commit"]}


def test_a_runs_checkpoints_are_all_kept_by_one_commit(insurer):
    insurer.run()
    assert len(insurer.rows("select distinct xmin::text from checkpoints")) == 1
    visited = [node for stop in history(insurer.database, "CL-1") for node in stop.next]
    assert [node for node in visited if node != "supervisor"] == ["intake", *Step, "release"]


def test_a_run_that_is_cut_off_loses_its_checkpoints_and_none_of_its_steps(insurer):
    def cut_off(tools):
        with insurer.database.connect() as connection:
            connection.execute("select pg_terminate_backend(pg_backend_pid())")

    insurer.lodge()
    dying = Insurer(insurer.settings, insurer.database, agents={**AGENTS, Step.EVIDENCE: cut_off})
    with pytest.raises(psycopg.OperationalError):
        dying.threads.advance("CL-1")
    assert history(insurer.database, "CL-1") == []
    assert insurer.advance()["route"] == ["intake", *Step]
    insurer.approve()
    assert "release" in insurer.advance()["route"]
