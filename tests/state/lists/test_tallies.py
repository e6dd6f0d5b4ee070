"""The running totals, against a count made claim by claim."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

import pytest

from insurance.errors import Refusal
from insurance.terms import DEFAULT_ZONE
from insurance.vocabulary import Flag, Position
from operations.audit import retention
from operations.commands.amounts import SetAmount
from operations.commands.moving import Merge
from state.db import backup
from state.db.database import Database
from state.lists import event_figures, overview, tallies
from state.lists.queue import WAITING
from tests.insurer import BROKEN_WINDOW, HANDLER, QUOTE, Insurer

NOW = datetime.now(UTC)
EVENT = """
    insert into events (code, first_day, last_day, perils, postcodes, declared_by)
    values ('HAIL', '2020-01-01', '2020-01-02', '{hail}', '{2150}', 'A. Handler') returning code
"""
ROW = """
    insert into cases (id, thread_id, status, content_hash, received_at)
    values (%s, gen_random_uuid(), %s, '', %s) returning id
"""
SENT = """
    select kind, sent_at from outbox join drafts on id = draft_id
    where case_id = %s and delivery = 'sent' order by sent_at
"""


def banded(waits):
    """As the overview gives them, with those that have not ended last."""
    bands = Counter(
        None if w is None else sum(w >= timedelta(days=d) for d in tallies.DAYS) for w in waits
    )
    return [bands[band] for band in (*range(len(tallies.DAYS) + 1), None)]


def positions(cases):
    return Counter(case.cover.position if case.cover else "" for case in cases)


def wait(insurer, case, kinds=""):
    sent = [row for row in insurer.rows(SENT, case.id) if not kinds or row["kind"] in kinds]
    return sent[0]["sent_at"] - case.received_at if sent else None


def check(insurer, since):
    rows = {row["id"]: row for row in insurer.rows("select * from cases")}
    cases = [insurer.case(claim_id) for claim_id in rows]
    owed, today = insurer.rows("table deadlines"), NOW.date()
    with tallies.current(insurer.database) as connection:
        period, ages = overview.received(connection, since), overview.ages(connection, NOW)
        risks = overview.at_risk(connection, today, date.max)
        event = event_figures.figures(connection, "HAIL")
        unsafe = event_figures.make_safe(connection, "HAIL")

    lately = [case for case in cases if case.received_at >= since]
    decisions = ("acceptance", "part_acceptance", "decline")
    assert period.outcomes == positions(lately)
    assert period.closures == Counter(case.closed_as for case in lately if case.closed_as)
    assert period.letter_waits == banded(wait(insurer, case) for case in lately)
    assert period.decision_waits == banded(wait(insurer, case, decisions) for case in lately)
    assert {step: assessed for step, (_, assessed) in period.changes.items()} == Counter(
        step for case in lately for step in case.read_in
    )
    assert ages == banded(NOW - case.received_at for case in cases if case.status in WAITING)[:-1]
    assert {row["clock"]: row["overdue"] + row["near"] for row in risks} == Counter(
        row["clock"] for row in owed
    )
    assert sum(row["overdue"] for row in risks) == sum(row["due"] < today for row in owed)

    inside = [case for case in cases if rows[case.id]["event"]]
    estimates = [c.cover.estimate.amount for c in inside if c.cover and c.cover.estimate]
    flagged = {c.id for c in inside if Flag.MAKE_SAFE in c.known.flags and not c.closed_as}
    assert set(unsafe) == flagged
    assert event == event_figures.EventFigures(
        claims=len(inside),
        exposure=sum(estimates, Decimal(0)),
        no_estimate=len(inside) - len(estimates),
        to_make_safe=len(flagged),
        outcomes=positions(inside),
        postcodes=Counter(rows[case.id]["postcode"] or "" for case in inside),
        lodged=Counter(c.received_at.astimezone(ZoneInfo(DEFAULT_ZONE)).date() for c in inside),
        due=Counter(row["due"] for row in owed if rows[row["case_id"]]["event"]),
    )


@pytest.mark.parametrize("seed", range(2))
def test_the_totals_equal_a_direct_count_after_any_history(insurer, seed):
    random, claims, done = Random(seed), [f"CL-{n}" for n in range(5)], set()

    def store(claim_id, change, value):
        insurer.rows(f"update cases set {change} = %s where id = %s returning 1", value, claim_id)

    def erase(claim_id):
        insurer.handling(claim_id).close("withdrawn")
        insurer.advance(claim_id)
        retention.erase(insurer.database, insurer.settings, claim_id, HANDLER, "Asked.")

    def send(claim_id):
        insurer.handling(claim_id).approve(insurer.case(claim_id).letter().hash)
        insurer.advance(claim_id)
        insurer.app.deliver(claim_id)

    acts = [
        send,
        lambda id: insurer.handling(id).do(SetAmount, amount=str(random.randrange(1, 900))),
        lambda id: insurer.handling(id).correct("make_safe", random.choice(["yes", "yes", "no"])),
        lambda id: insurer.handling(id).decide(Position.NOT_COVERED, ["X5"]),
        lambda id: insurer.handling(id).correct("peril", "storm"),
        lambda id: insurer.handling(id).close("withdrawn"),
        lambda id: insurer.handling(id).reopen(),
        lambda id: insurer.handling(id).log_complaint(None),
        lambda id: store(id, "event", random.choice(["HAIL", "HAIL", None])),
        lambda id: store(id, "own_postcode", random.choice(["2150", "2151", None])),
        lambda id: store(id, "received_at", NOW - timedelta(days=random.uniform(0, 40))),
    ]
    insurer.rows(EVENT)
    for n, claim_id in enumerate(claims):
        received = (NOW - timedelta(days=random.uniform(0, 40))).isoformat()
        fields = BROKEN_WINDOW | {"files": QUOTE} if n % 2 else {}
        insurer.run(claim_id=claim_id, received_at=received, **fields)
        store(claim_id, "event_chosen", True)
        store(claim_id, "event", "HAIL")
    for act in [*acts, *random.choices(acts, k=25)]:
        with suppress(Refusal):
            act(claim_id := random.choice(claims))
            done.add(act)
            if random.random() < 0.8:
                insurer.advance(claim_id)
        if random.random() < 0.7:
            check(insurer, NOW - timedelta(days=random.uniform(0, 45)))
    assert len(done) >= len(acts) - 2

    for claim_id in ("CL-a", "CL-b", "CL-c"):
        insurer.run(claim_id=claim_id, policy_number="HOM-500002")
        store(claim_id, "event", "HAIL")
    check(insurer, datetime(2026, 1, 1, tzinfo=UTC))
    insurer.handling("CL-a").do(Merge, into="CL-b")
    erase("CL-c")
    assert insurer.rows("select event, estimate from counted where case_id = 'CL-c'") == [
        {"event": None, "estimate": None}
    ]
    check(insurer, datetime(2026, 1, 1, tzinfo=UTC))


def test_an_earlier_releases_claims_are_counted_and_a_backup_keeps_what_is_uncounted(
    empty_settings, insurer, tmp_path
):
    since, saved = datetime(2020, 1, 1, tzinfo=UTC), tmp_path / "saved.dump"
    backup.restore(insurer.settings, Path(__file__).parents[2] / "formats" / "0.2.0.dump")
    with Database(insurer.settings) as database:
        upgraded = Insurer(insurer.settings, database)
        check(upgraded, since)
        upgraded.rows(ROW, "late", "with_person", NOW)
        backup.backup(database, saved)
    backup.restore(empty_settings, saved)
    with Database(empty_settings) as database:
        check(Insurer(empty_settings, database), since)


def test_a_period_may_start_at_any_moment(insurer, monkeypatch):
    monkeypatch.setattr(tallies, "BATCH", 70)
    random, monday = Random(0), datetime(2026, 8, 3, tzinfo=UTC)
    moments = [monday + timedelta(minutes=20 * random.randrange(-999, 999)) for _ in range(300)]
    for n, moment in enumerate([monday, *moments]):
        insurer.rows(ROW, f"CL-{n}", "with_person", moment)
    with tallies.current(insurer.database) as connection:
        for edge in [monday, *moments[:20]]:
            for since in (edge, edge + timedelta(microseconds=1)):
                expected = sum(moment >= since for moment in [monday, *moments])
                assert sum(overview.received(connection, since).outcomes.values()) == expected


def test_counting_waits_for_no_claim_and_misses_none_that_commits_late(insurer, database):
    def waiting():
        with tallies.current(database) as connection:
            return sum(overview.ages(connection, NOW))

    def lodge_and_read(n):
        insurer.rows(ROW, f"CL-{n}", "with_person", NOW)
        return waiting()

    insurer.rows(ROW, "slow", "queued", NOW)
    with database.connect() as connection, connection.transaction():
        connection.execute("update cases set status = 'with_person'")
        with ThreadPoolExecutor(4) as threads:
            assert max(threads.map(lodge_and_read, range(24))) == 24
    assert waiting() == 25
    assert insurer.rows("table uncounted") == []
