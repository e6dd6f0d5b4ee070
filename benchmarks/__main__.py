"""Measure the workflow against its targets, each part on a throwaway PostgreSQL with fsync on."""

import argparse
import sys
import time
import traceback
from pathlib import Path
from pkgutil import resolve_name

from benchmarks.figures import HEADING, Figure, Plan

PARTS = {
    "claim": "one_claim:against_an_empty_graph",
    "pds": "real_pds:against_a_sample_wording",
    "cores": "cores:two_against_one",
    "model": "slow_model:many_in_flight_against_one",
    "follow-ups": "follow_ups:tenth_against_last",
    "commands": "commands:start_up",
    "storm": "storm:from_lodgement_to_letters",
    "stored": "stored:many_against_few",  # last, since it ends with a table of its own
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("parts", nargs="*", help=f"Any of {', '.join(PARTS)}. All by default.")
parser.add_argument("--scale", type=float, default=1, help="Multiplies each size. Try 0.01.")
parser.add_argument(
    "--shared",
    type=Path,
    default=Path(__file__).parents[2] / "shared",
    help="Holds the PDS and the claims that real_pds.py names. By default, ../shared.",
)
given = parser.parse_args()
if unknown := set(given.parts) - set(PARTS):
    parser.error(f"There is no part {unknown.pop()}.")
if not given.scale > 0:
    parser.error("The scale must be above 0.")

print(HEADING, flush=True)
took, failed = [], False
for name in (name for name in PARTS if name in (given.parts or PARTS)):
    started = time.perf_counter()
    try:
        for row in resolve_name(f"benchmarks.{PARTS[name]}")(Plan(given.scale, given.shared)):
            print(row, flush=True)
    except Exception:  # the other parts are still worth having
        traceback.print_exc()
        print(Figure(f"The part `{name}`", "failed", met=False), flush=True)
        failed = True
    took.append(f"{name} {time.perf_counter() - started:.0f} s")
print(f"\nAt a scale of {given.scale:g}, the parts took: {', '.join(took)}.", file=sys.stderr)
sys.exit(failed)
