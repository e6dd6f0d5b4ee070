"""A hailstorm by the real commands, from lodgement to first letters delivered to a folder.

One worker assesses every claim, which also gives a worker's rate, its memory and a claim's storage.
The event is declared once a fifth are assessed, so those are redrafted and the rest join it later.
"""

import subprocess
import time
from collections import Counter
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor

from benchmarks import hail
from benchmarks.figures import Figure, Plan
from benchmarks.rig import Insurer, new_insurer
from cases.letters.batches import eligible_letters

CODE, SENIOR = "HAIL", "A. Senior"

_DECLARE = (
    *("events", "add", CODE, "--from", hail.DAY, "--to", hail.DAY, "--peril", "hail"),
    *("--postcode", *hail.POSTCODES, "--checklist", "photos", "--as", SENIOR),
    *("--paragraph", "Many people in your area were hit by this storm."),
)


def from_lodgement_to_letters(plan: Plan) -> Iterator[Figure]:
    claims = plan.size(5_000, 10)
    with new_insurer() as insurer:
        assessing = yield from _assess(insurer, claims)
        yield from _release(insurer, claims, assessing)


def _assess(insurer: Insurer, claims: int) -> Generator[Figure, None, float]:
    file, marks = hail.insure(insurer, claims), (claims // 5, claims // 2, claims)
    empty, started = _bytes_stored(insurer), time.perf_counter()
    resident, reached, counted = [], [], []
    with insurer.worker() as worker, ThreadPoolExecutor(2) as beside:
        lodging = beside.submit(insurer.run, "run", file, "--no-wait", "--json")
        try:
            for mark in marks:
                counted.append(insurer.wait_for_the_gate(mark, every=0.5))
                reached.append(time.perf_counter() - started)
                resident.append(_megabytes_resident(worker.pid))
                if mark == marks[0]:
                    declaring = beside.submit(insurer.run, *_DECLARE)
        finally:
            lodged = lodging.result()  # if it failed, that is why the wait did
        declared = declaring.result()
        took = time.perf_counter() - started
    yield Figure(
        f"A storm of {claims:,} claims: lodging, declaring the event and assessing, on one worker",
        f"{took:.0f} s, within which `run --no-wait` took {lodged.seconds:.0f} s"
        f" and `events add` {declared.seconds:.0f} s",
    )
    rate = (counted[2] - counted[1]) / (reached[2] - reached[1])
    yield Figure("That worker's rate, over the second half", f"{rate:.1f} claims a second")
    yield Figure(
        "Its memory after {:,}, {:,} and {:,} claims".format(*marks),
        "{:.0f}, {:.0f} and {:.0f} MB".format(*resident),
        "under 600 MB, and flat (within 5% over the second half)",
        max(resident) < 600 and resident[2] <= 1.05 * resident[1],
    )
    each = (_bytes_stored(insurer) - empty) / claims / 1000
    yield Figure(
        "Storage for a text claim, with indexes", f"{each:.0f} KB", "under 100 KB", each < 100
    )
    return took


def _release(insurer: Insurer, claims: int, assessing: float) -> Iterator[Figure]:
    """With no worker running, so the commands do all that is left."""
    listed = insurer.run("events", "letters", CODE, "--json")
    with insurer.database.connect() as connection:
        batch = eligible_letters(connection, CODE)
    if not (letters := listed.rows):
        raise RuntimeError(f"No letter can go in a batch: {dict(batch.left_out)}")
    yield Figure("The storm: `events letters`", f"{listed.seconds:.0f} s, listing {len(letters):,}")

    released = insurer.run(
        "events", "release", CODE, "--batch", letters[0]["batch"], "--as", SENIOR
    )
    if (sent := len(list(insurer.home.glob("outbox/*.pdf")))) != len(letters):
        raise RuntimeError(f"{sent:,} of {len(letters):,} letters were delivered.")
    yield Figure("The storm: `events release`", f"{released.seconds:.0f} s, delivering {sent:,}")
    yield Figure(
        "The storm, from lodgement to first letters delivered",
        f"{(assessing + listed.seconds + released.seconds) / 60:.1f} minutes and 3 actions"
        f" (declare, list, release). Distinct texts to read: {len(batch.by_wording()):,}",
    )

    joined = insurer.run("events", "show", CODE, "--json").rows[0]["claims"]
    left: Counter[str] = Counter(batch.left_out)
    left["it is not in the event"] = claims - joined
    left["it has no letter waiting"] = joined - sent - batch.left_out.total()
    reasons = "; ".join(f"{count:,} as {why}" for why, count in left.most_common() if count)
    yield Figure("The storm's claims left for a person", f"{claims - sent:,}: {reasons or 'none'}")


def _megabytes_resident(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) / 1024


def _bytes_stored(insurer: Insurer) -> int:
    with insurer.database.connect() as connection:
        return int(connection.value("select pg_database_size(current_database())"))
