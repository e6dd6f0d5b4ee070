"""The share of home claims that get a position, not a referral, under a real PDS.

Run it as `python benchmarks/real_wording.py PDS.pdf CLAIMS_FOLDER`. The folder holds claims.jsonl
and policies.csv. Every home term is moved to the PDS's draft, with its suggested rules all
confirmed and nothing edited, and the claims run in a fresh home.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

CLAIMSDESK = [sys.executable, "-c", "from desk.cli import main; main()"]
ID = "REAL"


def home_terms(extract: Path, moved: Path) -> set[str]:
    """Write the home terms under the real wording, and return their policy numbers."""
    with extract.open(newline="", encoding="utf-8") as file:
        terms = [row | {"wording": ID} for row in csv.DictReader(file) if row["product"] == "home"]
    with moved.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(terms[0]))
        writer.writeheader()
        writer.writerows(terms)
    return {term["policy_number"] for term in terms}


def results(pds: Path, folder: Path, home: Path) -> list[dict]:
    environment = os.environ | {"CLAIMSDESK_HOME": str(home / "home")}
    environment.pop("CLAIMSDESK_DATABASE_URL", None)

    def claimsdesk(*arguments: object) -> str:
        command = [*CLAIMSDESK, *map(str, arguments)]
        return subprocess.check_output(command, env=environment, text=True)

    draft, terms, claims = home / "draft.yaml", home / "terms.csv", home / "claims.jsonl"
    policies = home_terms(folder / "policies.csv", terms)
    lines = (folder / "claims.jsonl").read_text("utf-8").splitlines()
    ours = [line for line in lines if json.loads(line)["policy_number"] in policies]
    claims.write_text("\n".join(ours), "utf-8")
    claimsdesk("wordings", "extract", pds, "--id", ID, "--out", draft)
    claimsdesk("wordings", "confirm", draft, "--all")
    try:
        claimsdesk("wordings", "publish", draft)
        claimsdesk("policies", "import", terms)
        return [json.loads(line) for line in claimsdesk("run", claims, "--json").splitlines()]
    finally:
        claimsdesk("db", "stop")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pds", type=Path)
    parser.add_argument("claims", type=Path)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        Path(home).chmod(0o755)  # as root, PostgreSQL runs as another user
        found = results(given.pds, given.claims, Path(home))
    positions: Counter[str] = Counter()
    for result in found:
        cover = result["cover"] or {"position": "not assessed", "clauses": []}
        positions[cover["position"]] += 1
        print(result["claim_id"], result["peril"], cover["position"], *cover["clauses"][:4])
    taken = len(found) - positions["refer"] - positions["not assessed"]
    print(", ".join(f"{count} {position}" for position, count in positions.most_common()))
    print(f"{taken} of {len(found)} ({taken / len(found):.0%}) have a position other than refer.")


if __name__ == "__main__":
    main()
