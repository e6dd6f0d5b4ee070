"""A run as one HTML page, with no script and nothing fetched from elsewhere."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

from jinja2 import Environment, PackageLoader, StrictUndefined

from evals.runs import HEADINGS, Run
from evals.suite import Labelling

THRESHOLDS = (0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)


@dataclass(frozen=True)
class Point:
    """What would happen if every reading less likely than the threshold went to a person."""

    threshold: float
    referred: int
    wrong: int  # of those not referred
    of: int


def confusion(run: Run, labelling: Labelling) -> Counter[tuple[str, str]]:
    """Counts by expected and given label. Where several are right, a right one is its own row."""
    counts: Counter[tuple[str, str]] = Counter()
    for case in run.cases:
        if right := _listed(case.expected.get(labelling.field)):
            given = case.outputs.get(labelling.field)
            given = "nothing" if given is None else str(given)
            counts[given if given in right else right[0], given] += 1
    return counts


def curve(run: Run, labelling: Labelling) -> list[Point]:
    readings = [
        (likeliest[1], likeliest[0] in right)
        for case in run.cases
        if (likeliest := case.outputs.get(labelling.chance or ""))
        and (right := _listed(case.expected.get(labelling.field)))
    ]
    return [
        Point(
            threshold,
            referred=sum(chance < threshold for chance, _ in readings),
            wrong=sum(chance >= threshold and not right for chance, right in readings),
            of=len(readings),
        )
        for threshold in THRESHOLDS
        if readings
    ]


def render(run: Run) -> str:
    pages = Environment(
        loader=PackageLoader("evals", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["plain"] = _plain
    return pages.get_template("report.html").render(
        run=run,
        headings=HEADINGS,
        matrices={each.field: confusion(run, each) for each in run.labellings},
        curves={each.field: curve(run, each) for each in run.labellings if each.chance},
    )


def save(run: Run, folder: Path) -> Path:
    """The report's path. The run is beside it as .json. Both quote claims, so both are private."""
    folder.mkdir(parents=True, exist_ok=True)
    stem = f"{run.suite}-{run.at.astimezone():%Y%m%d-%H%M%S}-"
    with NamedTemporaryFile(
        "w", encoding="utf-8", dir=folder, prefix=stem, suffix=".json", delete=False
    ) as saved:
        saved.write(run.model_dump_json())
    page = Path(saved.name).with_suffix(".html")
    page.touch(0o600)
    page.write_text(render(run), "utf-8")
    return page


def _listed(expected: object) -> list[str]:
    if expected is None:
        return []
    return [str(label) for label in expected] if isinstance(expected, list) else [str(expected)]


def _plain(value: object) -> str:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return ", ".join(value) or "none"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
