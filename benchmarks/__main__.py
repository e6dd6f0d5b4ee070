"""Measure the workflow against its targets, each on a throwaway PostgreSQL with fsync on."""

import argparse

from benchmarks import commands, follow_ups, one_claim, queue_page, workers

MEASURES = {
    "claim": one_claim.against_an_empty_graph,
    "stored": one_claim.among_many,
    "totals": queue_page.totals_among_many,
    "model": workers.on_a_slow_model,
    "workers": workers.two_against_one,
    "memory": workers.memory_and_storage,
    "follow-ups": follow_ups.tenth_against_last,
    "commands": commands.start_up,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("measures", nargs="*", help=f"Any of {', '.join(MEASURES)}. All by default.")
chosen = parser.parse_args().measures or list(MEASURES)
if unknown := set(chosen) - set(MEASURES):
    parser.error(f"There is no measure {unknown.pop()}.")

print("| Measure | Result | Target | Met |\n|---|---|---|---|")
for name in chosen:
    for figure in MEASURES[name]():
        met = {True: "yes", False: "**no**", None: ""}[figure.met]
        print(f"| {figure.measure} | {figure.result} | {figure.target} | {met} |", flush=True)
