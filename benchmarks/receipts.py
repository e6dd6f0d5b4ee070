"""Measures how well dates and totals are read from real receipts or invoices.

    python benchmarks/receipts.py FOLDER

Each picture or PDF in FOLDER has a JSON file of the same name with its `date` and its `total` or
`amount`, as in the ICDAR 2019 SROIE receipts and invoice2data's test invoices.
"""

import argparse
import json
import re
import time
from collections import Counter
from datetime import date
from decimal import Decimal
from pathlib import Path
from statistics import median

from dateutil.parser import parse

from insurance.findings import DetailFinding, DocumentFinding
from readers.attachments.examine import examine
from readers.attachments.opening import open_file


def expected(labels: Path) -> dict[str, object]:
    """Only what is labelled."""
    given = json.loads(labels.read_bytes())
    given = given[0] if isinstance(given, list) else given
    wanted: dict[str, object] = {"class": "invoice"}
    if day := given.get("date"):
        iso = re.fullmatch(r"\d{4}-\d\d-\d\d", day)
        wanted["date"] = date.fromisoformat(day) if iso else parse(day, dayfirst=True).date()
    if total := given.get("total") or given.get("amount"):
        wanted["total"] = Decimal(re.sub(r"[^\d.-]", "", str(total)))
    return wanted


def read(file: Path) -> dict[str, object]:
    main, *rest = examine(1, open_file(file.read_bytes()))
    assert isinstance(main, DocumentFinding)
    details = {str(each.detail): each.value for each in rest if isinstance(each, DetailFinding)}
    return {"class": main.document_class, **details}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the reading of receipts or invoices.")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    files = [f for f in folder.glob("*") if f.suffix != ".json" and f.with_suffix(".json").exists()]
    if not files:
        parser.error(f"{folder} has no file with a JSON file of the same name.")
    tally: dict[str, Counter[str]] = {}
    seconds = []
    for file in sorted(files):
        started = time.perf_counter()
        got = read(file)
        seconds.append(time.perf_counter() - started)
        for name, wanted in expected(file.with_suffix(".json")).items():
            value = got.get(name)
            outcome = "null" if value is None else "right" if value == wanted else "wrong"
            tally.setdefault(name, Counter())[outcome] += 1
            if outcome != "right":
                print(f"{file.name}: {name} is {wanted}, read as {value}")
    for name, count in tally.items():
        print(f"{name}: {count['right']} right, {count['wrong']} wrong, {count['null']} null")
    print(f"seconds a file: median {median(seconds):.1f}, longest {max(seconds):.1f}")


if __name__ == "__main__":
    main()
