"""A claim and the desk's pages, with 100,000 claims stored against 1,000. SQL seeds them."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks import queue_page
from benchmarks.figures import Figure, Plan, at_most
from benchmarks.rig import new_insurer, read_claims
from benchmarks.turns import Side, in_turn
from state.db.database import Database
from state.lists import tallies

_FILLER = Path(__file__).with_name("filler.sql").read_text("utf-8")
_TARGETS = {"Needs a person": 1.3, "Overview of a year": 3, "An event's page": 3}


def many_against_few(plan: Plan) -> Iterator[Figure | str]:
    sizes = [1_000, plan.size(100_000, 1_000)]
    against = f"with {sizes[1]:,} claims stored against {sizes[0]:,}"
    with new_insurer() as small, new_insurer() as large:
        databases = [small.database, large.database]
        for database, size in zip(databases, sizes, strict=True):
            _seed(database, size)
        with queue_page.signed_in(small.database) as a, queue_page.signed_in(large.database) as b:
            times = queue_page.time_pages([a, b])
            pages = queue_page.table([a, b], sizes, times)
        for name, limit in _TARGETS.items():
            yield at_most(limit, f'The page "{name}", {against}', *reversed(times[name]))
        few, many = in_turn(plan, read_claims(), *(Side(each.conninfo) for each in databases))
    yield at_most(1.3, f"A claim, {against}", many, few)
    yield f"\n{pages}"


def _seed(database: Database, size: int) -> None:
    with database.connect() as connection:
        queue_page.seed(connection, size)
        connection.execute(_FILLER)
    tallies.catch_up(database)  # as a worker would have
    with database.connect() as connection:
        connection.execute("vacuum analyze")
        connection.execute("checkpoint")
