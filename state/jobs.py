"""The queue of claims to advance. A job holds a claim's id and nothing else.

A job is written in the transaction of the event that calls for it, so neither exists without the
other. Running one twice does no harm.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING

from psycopg import AsyncConnection

from state.db.connection import Connection, Row

if TYPE_CHECKING:
    from procrastinate import App

ADVANCE = "advance"
ROUND = "the round"  # the lock that each minute's job takes
WORKER = "claimsdesk worker "  # how the name of each of a worker's connections starts


def enqueue(connection: Connection, claim_id: str, priority: int) -> None:
    job = _queue().configure_task(ADVANCE, lock=claim_id, priority=priority, connection=connection)
    job.defer(claim_id=claim_id)


async def configure(connection: AsyncConnection) -> None:
    """For the connections on which procrastinate takes and finishes jobs."""
    # A worker that froze before its commit would keep a job's row locked from all the others.
    await connection.set_autocommit(True)
    # A plan kept from when the queue was empty compares every waiting job with every other.
    await connection.execute("set plan_cache_mode = force_custom_plan")


def waiting_for(connection: Connection, claim_id: str) -> list[int]:
    query = "select id from procrastinate_jobs where lock = %s and status = 'todo'"
    return connection.column(query, [claim_id])


def queued_among(connection: Connection, claim_ids: Sequence[str]) -> list[str]:
    """Those of these claims that have a job which no worker has taken."""
    query = "select lock from procrastinate_jobs where lock = any(%s) and status = 'todo'"
    queued = set(connection.column(query, [list(claim_ids)]))
    return [claim_id for claim_id in claim_ids if claim_id in queued]


def drop(connection: Connection, ids: Sequence[int]) -> None:
    """Those of these that no worker has taken, since their work is done."""
    query = "delete from procrastinate_jobs where id = any(%s) and status = 'todo'"
    connection.execute(query, [list(ids)])


def any_left(connection: Connection, but_for: Sequence[str] = ()) -> bool:
    """Whether a job is waiting or under way, other than for these claims."""
    query = "select exists (select from procrastinate_jobs where lock <> all(%s))"
    return bool(connection.value(query, [list(but_for)]))


def failing(connection: Connection, attempts: int, since: datetime) -> list[str]:
    """The claims whose job has failed more often than this, and was put off until after then."""
    return connection.column(
        "select distinct lock from procrastinate_jobs"
        " where task_name = %s and attempts > %s and scheduled_at > %s order by 1",
        [ADVANCE, attempts, since],
    )


def backlog(connection: Connection) -> Row:
    """How many jobs are `waiting` and `running`, and the `oldest` one's age in seconds."""
    (row,) = connection.rows(
        "select count(*) filter (where status = 'todo') as waiting,"
        " count(*) filter (where status = 'doing') as running,"
        " coalesce((select extract(epoch from now() - min(at))::float from procrastinate_events"
        "   where job_id = (select min(id) from procrastinate_jobs)), 0) as oldest"
        " from procrastinate_jobs"
    )
    return row


def lock_of(job: int | None) -> str:
    """What a worker holds while it runs the job. No claim's id has a space."""
    return f"job {job}"


def unheld(connection: Connection) -> dict[int, int]:
    """The attempts so far of each job that was taken, and whose lock no connection holds."""
    rows = connection.rows(
        "select id, attempts from procrastinate_jobs where status = 'doing'"
        " and hashtextextended('job ' || id, 0) not in ("
        "   select classid::bigint << 32 | objid::bigint from pg_locks"
        "   join pg_database d on d.oid = database"
        "   where locktype = 'advisory' and objsubid = 1 and datname = current_database())"
    )
    return {row["id"]: row["attempts"] for row in rows}


def put_back(connection: Connection, job: int, attempts: int, at: datetime) -> bool:
    """False if another worker has put back that attempt already."""
    queued = connection.execute(
        "update procrastinate_jobs set status = 'todo', attempts = attempts + 1, scheduled_at = %s"
        " where id = %s and attempts = %s and status = 'doing'",
        [at, job, attempts],
    )
    return queued.rowcount == 1


def discount_attempt(connection: Connection, job: int | None) -> None:
    """For a job that is about to be retried through no fault of its own. It keeps its place."""
    connection.execute("update procrastinate_jobs set attempts = attempts - 1 where id = %s", [job])


def cut_off_silent(connection: Connection, silence: timedelta) -> int:
    """End every connection of each worker that has sent nothing for this long, and count them.

    That frees its locks and undoes its open transactions, whether it is frozen or unreachable.
    """
    ended: int = connection.value(
        "with sessions as (select pid, application_name as worker, query_start, backend_start"
        "   from pg_stat_activity where datname = current_database() and usename = current_user"
        "   and starts_with(application_name, %s))"
        " select count(pg_terminate_backend(pid)) from sessions where worker in ("
        "   select worker from sessions group by worker"
        "   having max(greatest(query_start, backend_start)) < now() - %s)",
        [WORKER, silence],
    )
    return ended


@cache
def _queue() -> "App":
    """It is never opened, since it writes on the caller's connection."""
    from procrastinate import App, SyncPsycopgConnector

    return App(connector=SyncPsycopgConnector())
