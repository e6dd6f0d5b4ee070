import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import psycopg
import pytest

from agents.reasoners import AGENTS
from cases import intake
from operations.commands.claim import ReleaseProposal
from operations.commands.letters import ApproveOnly
from operations.delivery import deliverer
from operations.worker import Worker, duties, new_name, watch
from operations.worker.duties import Duties
from operations.worker.watch import Watch
from readers.tables.claims import lodgement
from state import jobs
from state.db.database import Database
from tests.insurer import BURST_HOSE, Insurer
from tests.waiting import eventually


def queued(insurer):
    return insurer.rows("select id, lock, status::text, args from procrastinate_jobs order by id")


def working(insurer, concurrency=1):
    settings = insurer.settings.model_copy(update={"concurrency": concurrency})
    return Worker(settings, insurer.database, insurer.threads)


def drain(insurer):
    with working(insurer) as worker:
        eventually(lambda: worker.idle)


def test_a_claim_and_its_job_commit_together_or_not_at_all(insurer):
    with insurer.database.connect() as connection, connection.transaction(force_rollback=True):
        intake.lodge_on(connection, lodgement(BURST_HOSE, "a test"))
    assert (queued(insurer), insurer.rows("table cases")) == ([], [])
    insurer.lodge()
    insurer.lodge()
    assert [job["args"] for job in queued(insurer)] == [{"claim_id": "CL-1"}]


def test_advancing_a_claim_drops_the_jobs_it_served_and_no_later_one(insurer):
    def interrupted(tools):
        intake.add(insurer.database, "CL-1", "The plumber came.", [])
        return AGENTS["correspondence"](tools)

    insurer.lodge()
    [first] = queued(insurer)
    insurer.with_agents(correspondence=interrupted).advance()
    assert [job["id"] > first["id"] for job in queued(insurer)] == [True]
    insurer.advance()
    assert queued(insurer) == []


def test_an_approval_that_is_not_to_resume_is_not_queued(insurer):
    draft = insurer.run()["draft"]["hash"]
    insurer.handling().do(ApproveOnly, draft=draft)
    assert queued(insurer) == []


def test_a_worker_reads_the_pressing_first_then_releases_and_delivers(insurer):
    insurer.run(claim_id="CL-0")
    insurer.lodge(claim_id="CL-1")
    insurer.lodge(claim_id="CL-2", description="Fire took the roof and we have nowhere to sleep.")
    insurer.approve("CL-0")
    drain(insurer)
    triaged = insurer.rows("select case_id from record where actor = 'triage' order by id")
    assert [row["case_id"] for row in triaged] == ["CL-0", "CL-2", "CL-1"]
    assert insurer.result("CL-1")["status"] == "awaiting_release"
    assert [letter["delivery"] for letter in insurer.outbox()] == ["sent"]


def test_a_worker_runs_as_many_claims_at_once_as_it_is_set_to(insurer):
    together = threading.Barrier(10, timeout=60)

    def meeting(tools):
        together.wait()
        return AGENTS["triage"](tools)

    settings = insurer.settings.model_copy(update={"concurrency": 10})
    with Database(settings) as database:
        busy = Insurer(settings, database, agents={"triage": meeting})
        ids = [busy.lodge(claim_id=f"CL-{n}") for n in range(10)]
        with working(busy, 10) as worker:
            eventually(lambda: worker.idle)
    assert {insurer.result(id)["status"] for id in ids} == {"awaiting_release"}


def test_stopping_finishes_the_claim_under_way_and_takes_no_other(insurer):
    begun, go_on = threading.Event(), threading.Event()

    def slow(tools):
        begun.set()
        go_on.wait(60)
        return AGENTS["triage"](tools)

    insurer.lodge(claim_id="CL-1")
    insurer.lodge(claim_id="CL-2")
    with working(insurer.with_agents(triage=slow)):
        assert begun.wait(60)
        threading.Timer(0.5, go_on.set).start()
    statuses = [insurer.result(id)["status"] for id in ("CL-1", "CL-2")]
    assert statuses == ["awaiting_release", "queued"]


def test_a_round_drafts_delivers_and_exports_despite_one_dutys_fault(insurer, monkeypatch, caplog):
    insurer.run()
    insurer.release()
    proposal = insurer.rows("table proposals")[0]["id"]
    insurer.handling().do(ReleaseProposal, proposal=proposal)
    rounds = Duties(insurer.settings, insurer.database, insurer.threads)
    with monkeypatch.context() as broken:
        broken.setattr(duties.side_letters, "draft_due", lambda *_: 1 / 0)
        rounds.make_round(1)
    assert "Drafting for deadlines failed" in caplog.text
    assert insurer.outbox()[0]["delivery"] == "sent"
    assert list(insurer.settings.home.glob("exports/*.csv"))
    rounds.make_round(2)
    assert insurer.case().other_drafts  # its progress update is long overdue


def test_a_job_that_keeps_failing_is_one_incident_and_is_never_given_up(insurer, monkeypatch):
    monkeypatch.setattr(duties, "LONGEST_WAIT", 0)
    monkeypatch.setattr(duties, "STUCK_AFTER", 1)
    advance, faults = insurer.threads.advance, [ValueError(), ValueError()]

    def faulty(claim_id, wait):
        if faults:
            raise faults.pop()
        advance(claim_id, wait)

    monkeypatch.setattr(insurer.threads, "advance", faulty)
    insurer.lodge()
    drain(insurer)
    assert insurer.result()["status"] == "awaiting_release"
    assert insurer.rows("select kind from incidents") == [{"kind": "claim_stuck"}]


def test_a_stuck_claim_that_is_due_has_its_turn_before_a_worker_is_idle(insurer, monkeypatch):
    monkeypatch.setattr(insurer.threads, "advance", lambda _, wait: 1 / 0)
    insurer.lodge()
    overdue = "update procrastinate_jobs set attempts = 9, scheduled_at = now() - interval '1 hour'"
    insurer.rows(f"{overdue} returning id")
    worker = working(insurer)
    assert (worker.idle, worker.stuck()) == (False, [])
    with worker:
        eventually(lambda: worker.idle)
    assert worker.stuck() == ["CL-1"]
    assert insurer.rows("select kind from incidents") == [{"kind": "claim_stuck"}]


def test_a_taken_job_is_queued_again_only_once_nobody_holds_it(insurer):
    def status_after(looks):
        for _ in range(looks):
            watching.look()
        return queued(insurer)[0]["status"]

    insurer.lodge()
    [job] = insurer.rows("update procrastinate_jobs set status = 'doing' returning id")
    watching = Watch(insurer.database)
    with insurer.database.holding(jobs.lock_of(job["id"])):
        assert status_after(watch.LOOKS) == "doing"
    assert status_after(watch.LOOKS - 1) == "doing"
    assert status_after(1) == "todo"


def test_a_frozen_worker_that_was_cut_off_writes_nothing_when_it_wakes(insurer):
    frozen, wake = threading.Event(), threading.Event()

    def freezing(tools):
        envelope = AGENTS["cover"](tools)
        frozen.set()
        wake.wait(60)
        return envelope

    insurer.lodge()
    with Database(insurer.settings, new_name()) as its_own, ThreadPoolExecutor() as pool:
        run = pool.submit(Insurer(insurer.settings, its_own, agents={"cover": freezing}).advance)
        assert frozen.wait(60)
        with insurer.database.connect() as connection:
            assert jobs.cut_off_silent(connection, timedelta(minutes=1)) == 0
            assert jobs.cut_off_silent(connection, timedelta(0)) > 0
        with insurer.database.holding("CL-1"):  # the next worker has it, and has yet to write
            before = insurer.rows("table record"), insurer.rows("table checkpoints")
            wake.set()
            with pytest.raises(psycopg.OperationalError):
                run.result()
            assert (insurer.rows("table record"), insurer.rows("table checkpoints")) == before
    assert insurer.advance()["route"].count("cover") == 1


def test_a_worker_cut_off_while_making_up_a_letter_does_not_send_it(insurer, monkeypatch):
    pack = deliverer.pack

    def freezing(*arguments):
        with insurer.database.connect() as connection:
            assert jobs.cut_off_silent(connection, timedelta(0)) > 0
            eventually(lambda: not connection.value(workers, [jobs.WORKER]))
        return pack(*arguments)

    workers = (
        "select count(*) from pg_stat_activity"
        " where datname = current_database() and starts_with(application_name, %s)"
    )
    insurer.run()
    insurer.release()
    monkeypatch.setattr(deliverer, "pack", freezing)
    with Database(insurer.settings, new_name()) as its_own, pytest.raises(psycopg.OperationalError):
        deliverer.deliver_pending(its_own, insurer.settings)
    assert list(insurer.settings.home.glob("outbox/*")) == []


def test_a_worker_outlives_the_loss_of_every_connection(insurer):
    with working(insurer) as worker:
        insurer.lodge(claim_id="CL-1")
        eventually(lambda: worker.idle)
        with insurer.database.connect() as own:
            signalled = own.column(
                "select pid, pg_terminate_backend(pid) from pg_stat_activity"
                " where datname = current_database() and pid <> pg_backend_pid()"
            )
            left = "select from pg_stat_activity where pid = any(%s)"
            eventually(lambda: not own.rows(left, [signalled]))  # a signal takes a moment
        insurer.lodge(claim_id="CL-2")
        eventually(lambda: insurer.result("CL-2")["status"] == "awaiting_release")
        assert worker.alive
