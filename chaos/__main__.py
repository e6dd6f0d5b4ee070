"""python -m chaos [--short] [--seed N] [--claims N] [--sabotage]"""

import argparse
import logging
import os
import shutil
import signal
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from chaos import plots, runs, sabotage, twins
from chaos.boundaries import POINTS
from chaos.stories import cast
from chaos.storm import Forecast

FEWEST = 56  # enough for every kind of fault and of plot
CLAIMS_A_ROUND = 2000
SHORT_FREEZE, LONG_FREEZE = 16, 35  # seconds at most
SHOWN = 3  # places of each kind of fault. The run's `faults.txt` has them all.


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m chaos")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--claims", type=int, default=10_000, help=f"{FEWEST} or more")
    parser.add_argument("--short", action="store_true", help=f"{FEWEST} claims, a brief freeze")
    parser.add_argument("--sabotage", action="store_true", help="only that run, which must fail")
    given = parser.parse_args()
    if given.claims < FEWEST:
        parser.error(f"--claims must be {FEWEST} or more")
    _keep_to_ourselves()
    for name in (
        "psycopg",
        "psycopg.pool",
        "asyncio",
        "mail.log",
        "pymap",
    ):  # they complain of each hang-up
        logging.getLogger(name).setLevel(logging.CRITICAL)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: runs.abandon.set())
    folder = Path(tempfile.mkdtemp(prefix="claimsdesk-chaos-"))
    print(f"Seed {given.seed}. Databases and logs are in {folder} until it passes.", flush=True)
    try:
        if given.sabotage:
            passed = _report("sabotage", runs.sabotaged(folder, cast([plots.REFERRED])), folder)
        elif given.short:
            passed = _every_run(folder, given.seed, FEWEST, SHORT_FREEZE)
        else:
            passed = _every_run(folder, given.seed, given.claims, LONG_FREEZE)
    except InterruptedError:
        print("Stopped by a signal, before the check.")
        passed = False
    if passed:
        shutil.rmtree(folder)
    print("Passed." if passed else "FAILED.")
    return int(not passed)


def _every_run(folder: Path, seed: int, claims: int, freeze: float) -> bool:
    """Side by side, since much of each is spent waiting."""
    forecast = Forecast(claims, seed, max(1, claims // CLAIMS_A_ROUND), freeze)
    trapped = cast(list(POINTS.values()), events=len(POINTS))
    distinct = dict.fromkeys(story.plot for story in (*trapped, *forecast.stories))
    with ThreadPoolExecutor(4) as pool:
        calm = pool.submit(runs.calm, folder / "calm", cast(list(distinct)))
        sabotaged = pool.submit(runs.sabotaged, folder / "sabotage", cast([plots.REFERRED]))
        troubled = {
            "boundaries": pool.submit(runs.boundaries, folder / "boundaries", trapped),
            "storm": pool.submit(runs.storm, folder / "storm", forecast),
        }
        passed = _report("calm", calm.result(), folder / "calm")
        for name, run in troubled.items():
            outcome = run.result()
            outcome.faults += twins.differences(outcome.endings, calm.result().endings)
            passed &= _report(name, outcome, folder / name)
    outcome = sabotaged.result()
    outcome.faults += twins.differences(outcome.endings, calm.result().endings)
    _report("sabotage, which must fail", outcome, folder / "sabotage")
    for kind in set(sabotage.MUST_FIND) - {fault.kind for fault in outcome.faults}:
        print(f"  THE CHECK MISSED: {kind}")
        passed = False
    return passed


def _report(name: str, outcome: runs.RunResult, home: Path) -> bool:
    (home / "faults.txt").write_text("".join(f"{kind}: {at}\n" for kind, at in outcome.faults))
    places = defaultdict(list)
    for fault in outcome.faults:
        places[fault.kind].append(fault.where)
    found = [f"found {what} ({len(at)}): {', '.join(at[:SHOWN])}" for what, at in places.items()]
    print(name, *outcome.notes, *(found or ["found no fault"]), sep="\n  ", flush=True)
    return not found


def _keep_to_ourselves() -> None:
    """Whatever the shell has set, no real database, mail server, model or tracing is used."""
    for name in list(os.environ):
        if name.startswith(("CLAIMSDESK_", "OPENAI_")) and name != "CLAIMSDESK_CACHE":
            del os.environ[name]
    os.environ.update(LANGSMITH_TRACING="false", NO_PROXY="127.0.0.1", no_proxy="127.0.0.1")


if __name__ == "__main__":
    sys.exit(main())
