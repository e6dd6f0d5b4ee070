"""Time the desk's queue, overview and event page, each size in a fresh home that is seeded by SQL.

Run it as `python -m benchmarks.queue_page [CLAIMS...]`. Each figure is the median of 21 requests
to the app in this process, from the sign-in check to the rendered page. The sizes take turns, so
that a busy moment slows them alike.

A year of claims, each with its policy, findings and letter: the newest fifth are open, and half of
those wait for a person. Half of all the claims are one event's, from the last 20 days.
"""

import argparse
import re
import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta

from fastapi.testclient import TestClient

from cases.deadlines.clocks import today
from desk.server.access import COOKIE
from desk.server.app import create_app
from evals.scratch import scratch
from operations.app import App
from state.db.connection import Connection
from state.db.database import Database
from state.lists import tallies
from state.people import credentials, users
from state.settings import Settings

REQUESTS = 21

SEED = """
select setseed(0);
insert into events (code, first_day, last_day, perils, postcodes, declared_by)
values ('HAIL', current_date - 21, current_date - 20, '{hail}',
        array(select generate_series(2100, 2199)::text), 'A. Handler');

insert into cases (id, thread_id, status, content_hash, policy_number, policy_key, received_at,
                   danger, next_due, assigned_to, event, peril, postcode, lost_from, lost_to)
select 'CL-' || n, gen_random_uuid(),
       case when n * 5 > size then case when n % 2 = 0 then 'closed' else 'released' end
            when n % 2 = 0 then 'awaiting_customer' else 'awaiting_release' end,
       '', 'OLD-' || n, 'OLD' || n, received,
       case when n * 5 <= size and random() < 0.05 then 1 + n % 3 else 0 end,
       case when n * 5 <= size then current_date + (random() * 30)::int - 2 end,
       case when random() < 0.7 then 'h' || (random() * 19)::int end,
       case when hit then 'HAIL' end, case when hit then 'hail' else 'storm' end,
       case when hit then 2100 + (random() * 99)::int else 2000 + (random() * 5000)::int end,
       lost, lost
from sized, generate_series(1, size) n, lateral (select n % 4 < 2 as hit) event,
     lateral (select now() - make_interval(days => case when hit then 20 else 365 end) * n / size
              as received) receipt,
     lateral (select case when hit then current_date - 21 else received::date end as lost) loss;

insert into terms (policy_key, policy_number, starts, ends, term, holder)
select policy_key, policy_number, received_at, received_at + interval '1 year',
       jsonb_build_object('state', 'NSW', 'product', 'home', 'wording', 'HOME-2026',
                          'excess', '750.00', 'inception', received_at, 'term_start', received_at,
                          'cancelled_at', null,
                          'term_end', received_at + interval '1 year'),
       jsonb_build_object('name', initcap(translate(left(md5(id), 7), '0123456789', 'ghiklmnors'))
                          || case when arrival % 100 = 0 then ' Smith' else ' Sample' end,
                          'address', null)
from cases;

insert into deadlines select id, 'progress_update', next_due from cases where next_due is not null;

insert into envelopes (case_id, step, rests_on, added_in)
select id, step, '{}', n from cases,
       unnest('{triage,cover,evidence,correspondence}'::text[]) with ordinality as s (step, n);

alter table findings disable trigger follow_loss;  -- the claims have their perils already
insert into findings (case_id, envelope_id, key, body, fit_for_letter, added_in)
select case_id, id, concat_ws(':', body ->> 'kind', body ->> 'flag'),
       body || '{"citations": [{"source": "message", "ref": "0"}]}', true, added_in
from envelopes, lateral (select peril, danger from cases where id = case_id) c, lateral (values
    ('triage', jsonb_build_object('kind', 'peril', 'peril', peril)),
    ('triage', case when danger = 2 then '{"kind": "flag", "flag": "make_safe"}'::jsonb end),
    ('cover', '{"kind": "cover", "cover": {"position": "covered",
                "estimate": {"claimed": "4950.00", "amount": "4200.00"}}}')) f (finder, body)
where finder = step and body is not null;
alter table findings enable trigger follow_loss;

insert into drafts (case_id, kind, plan, text, recipient, confirmed, hash, state, added_in)
select id, 'acceptance', '{}', '', '{}', true, id,
       case status when 'awaiting_release' then 'open' else 'released' end, 4
from cases;

alter table outbox disable trigger gate;
insert into outbox (draft_id, approved_by, text, released_at, sent_at, delivery)
select d.id, 'A. Handler', '', sent, sent, 'sent'
from drafts d join cases c on c.id = case_id,
     lateral (select least(now(), received_at + d.id % 216 * interval '1 hour') as sent) letter
where state = 'released';
alter table outbox enable trigger gate;
"""

PAGES = {
    "Needs a person": "/desk/",
    "A page near the end": f"/desk/?after=0_{today() + timedelta(days=23)}_0",
    "Mine": "/desk/?view=mine",
    "Unassigned": "/desk/?view=unassigned",
    "Deadline at risk": "/desk/?view=at_risk",
    "Closed claims": "/desk/?status=closed",
    "An event's claims": "/desk/?event=HAIL",
    "An event's claims that need a person": "/desk/?view=waiting&event=HAIL",
    "One peril": "/desk/?peril=storm",
    "One handler's": "/desk/?handler=h2",
    "Search for a claim": "/desk/?q=CL-999",
    "Search for a name that 1% have": "/desk/?q=smith",
    "Search for a name that 99% have": "/desk/?q=sample",
    "The next claim": "/desk/next",
    "Overview of 30 days": "/desk/overview",
    "Overview of a year": "/desk/overview?days=365",
    "The events": "/desk/events",
    "An event's page": "/desk/events/HAIL",
}


def seed(connection: Connection, claims: int) -> None:
    for n in range(20):
        users.add(connection, f"h{n}", f"Handler {n}", users.Role.HANDLER)
    connection.execute("create temporary table sized (size int)")
    connection.execute("insert into sized values (%s)", [claims])
    connection.execute(SEED)
    connection.execute("vacuum analyze")


@contextmanager
def desk(claims: int) -> Iterator[TestClient]:
    with scratch(Settings()) as database:
        with database.connect() as connection:
            seed(connection, claims)
        tallies.catch_up(database)  # as a worker would have
        with signed_in(database) as browser:
            yield browser


def signed_in(database: Database) -> TestClient:
    """A handler's browser."""
    with database.connect() as connection:
        secret = credentials.issue(connection, "h1", "session", timedelta(hours=1))
    return TestClient(create_app(App(Settings(), database)), cookies={COOKIE: secret})


def request(browser: TestClient, path: str) -> tuple[float, int]:
    """The milliseconds that it took, and the claims that it listed."""
    started = time.perf_counter()
    page = browser.get(path, follow_redirects=False)
    took = 1000 * (time.perf_counter() - started)
    if not re.search("/desk/(claims|events)/|<svg", page.headers.get("location", page.text)):
        raise RuntimeError(f"{path} showed no claim, event or chart.")
    return took, len(re.findall(r'class="claim">\s*<a', page.text))


def medians(browsers: list[TestClient], path: str) -> list[float]:
    rounds = [[request(browser, path)[0] for browser in browsers] for _ in range(REQUESTS)]
    return [statistics.median(each) for each in zip(*rounds, strict=True)]


def time_pages(browsers: list[TestClient]) -> dict[str, list[float]]:
    return {name: medians(browsers, path) for name, path in PAGES.items()}


def table(browsers: list[TestClient], sizes: list[int], times: dict[str, list[float]]) -> str:
    lines = [["Page", *(f"{size:,} claims" for size in sizes), "Ratio", "Rows shown"]]
    lines.append(["---"] * len(lines[0]))
    for name, took in times.items():
        rows = " and ".join(str(n) for each in browsers if (n := request(each, PAGES[name])[1]))
        lines.append([name, *(f"{ms:,.0f} ms" for ms in took), f"{took[-1] / took[0]:.2f}", rows])
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("claims", nargs="*", type=int, default=[1_000, 100_000])
    sizes = parser.parse_args().claims
    with ExitStack() as stack:
        browsers = [stack.enter_context(desk(size)) for size in sizes]
        print(table(browsers, sizes, time_pages(browsers)))
