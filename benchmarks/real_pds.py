"""The same claims under a real PDS, taken as it extracts, and under a sample wording."""

import csv
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, Plan, at_most
from benchmarks.rig import new_insurer, read_claims
from benchmarks.turns import Side, in_turn
from evals.wording import unedited_wording
from operations.commands import loading

PDS = Path("data/pds/aami_home_building_2024-10-04.pdf")
CLAIMS = Path("real-claims/home")  # with claims.jsonl and policies.csv

_MEASURE = "A text claim on a real PDS, against a sample wording"


def against_a_sample_wording(plan: Plan) -> Iterator[Figure]:
    pds, claims = plan.shared / PDS, plan.shared / CLAIMS / "claims.jsonl"
    extract = claims.with_name("policies.csv")
    if missing := [path for path in (pds, claims, extract) if not path.is_file()]:
        yield Figure(_MEASURE, f"skipped, as there is no {missing[0]}", "at most 2×")
        return
    with extract.open(encoding="utf-8", newline="") as file:
        terms = list(csv.DictReader(file))
    with new_insurer() as real, new_insurer() as sample:
        loading.publish(real.database, unedited_wording(pds, terms[0]["wording"]))
        with (moved := sample.home / "policies.csv").open("w", encoding="utf-8") as file:
            writer = csv.DictWriter(file, terms[0])
            writer.writeheader()
            writer.writerows(term | {"wording": "HOME-2026"} for term in terms)
        for insurer, path in ((real, extract), (sample, moved)):
            if refusals := loading.import_policies(insurer.database, path, lambda _: None).refusals:
                raise refusals[0]
        sides = (Side(insurer.database.conninfo) for insurer in (real, sample))
        times = in_turn(plan, read_claims(claims), *sides)
    yield at_most(2, _MEASURE, *times)
