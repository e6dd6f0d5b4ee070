"""Time and peak memory of `claimsdesk policies import`, each size into a fresh home.

Run it as `python benchmarks/extract.py [ROWS...] [--bad]`. The database is started and migrated
before the clock starts. CPU time and memory are the command's own, without PostgreSQL's.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

CLAIMSDESK = [sys.executable, "-c", "from desk.cli import main; main()"]
HEADER = (
    "Policy Number,Insured Name,Email,Address,State,Product,Wording,Inception,Term Start,Term End,"
    "Sum Insured Building,Sum Insured Contents,Excess,Options,Specified Items"
)


def write_extract(path: Path, rows: int, *, bad: bool = False) -> None:
    """Seeded terms, spelled as a spreadsheet saves them. A bad row has no such state."""
    chance = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        print(HEADER, file=file)
        for n in range(rows):
            start = date(2026, 1, 1) + timedelta(days=chance.randrange(365))
            years = (2026 - chance.randrange(20), 2026, 2027)
            cells = (
                *(f"HOM-{n:07}", f"Sample {n}", f"sample.{n}@example.com", f"{n} Example St"),
                "XX" if bad else chance.choice(("NSW", "VIC", "QLD", "WA", "SA")),
                *("Home", "HOME-2026"),
                *(f"{start:%d/%m}/{year} 16:00" for year in years),
                f'"${chance.randrange(300_000, 1_500_000):,}.00"',
                str(chance.randrange(20, 200) * 1000),
                chance.choice(("500", "750", "1000")),
                chance.choice(("", "flood", "flood|portable")),
                f"ring={chance.randrange(1000, 20_000)}" if n % 10 == 0 else "",
            )
            print(",".join(cells), file=file)


def measure(rows: int, *, bad: bool) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # as root, PostgreSQL runs as another user
        extract = Path(folder, "extract.csv")
        write_extract(extract, rows, bad=bad)
        env = os.environ | {"CLAIMSDESK_HOME": f"{folder}/home", "CLAIMSDESK_DATABASE_URL": ""}
        quiet = {"env": env, "capture_output": True, "check": True}
        try:
            subprocess.run([*CLAIMSDESK, "wordings", "samples"], **quiet)
            command = [*CLAIMSDESK, "policies", "import", extract, "--json"]
            out, err = Path(folder, "out"), Path(folder, "err")
            started = time.perf_counter()
            with out.open("w") as stdout, err.open("w") as stderr:
                process = subprocess.Popen(command, env=env, stdout=stdout, stderr=stderr)
                _, _, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
        finally:
            subprocess.run([*CLAIMSDESK, "db", "stop"], **quiet)
        counts = json.loads(out.read_text() or "{}")
        if counts.get("refused" if bad else "added") != rows:
            sys.exit(f"Expected {rows:,} rows, and got {counts}: {err.read_text()[-2000:]}")
        peak = usage.ru_maxrss / (10**6 if sys.platform == "darwin" else 10**6 / 1024)
        return (
            f"| {rows:,} | {extract.stat().st_size / 10**6:.0f} MB | {seconds:.1f} s "
            f"| {usage.ru_utime + usage.ru_stime:.1f} s | {peak:.0f} MB "
            f"| {len(err.read_text().splitlines())} |"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", type=int, default=[10_000, 100_000, 1_000_000])
    parser.add_argument("--bad", action="store_true", help="make every row one that is refused")
    arguments = parser.parse_args()
    print("| Rows | File | Elapsed | CPU | Peak memory | Lines on stderr |\n" + "|---" * 6 + "|")
    for size in arguments.rows:
        print(measure(size, bad=arguments.bad), flush=True)
