"""Fit the reader, and print how it did on the sentences that each fold held out."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from insurance.values import digest
from readers.flags.examples import borrowed_examples
from readers.language.training import FOLDS, fit_tags
from readers.make_safe.reading import LABELS, WEIGHTS
from readers.make_safe.signs import has_signs

FOLDER = Path(__file__).with_name("examples")
_ONE_IN = 10  # of the borrowed sentences, which would otherwise drown its own
# The borrowed sentences have no label for this, so any that might deserve one is left out.
_DOUBTFUL = re.compile(
    r"roof|ceiling|window|tile|wall|door|tree|branch|wire|rain|screen|tow|driv(?:e?able|en)|engine"
    r"|roll|crush|wreck|writ\w+[ -]off|burn|flood|house|radiator|wheel|start",
    re.IGNORECASE,
)


def examples() -> list[tuple[str, list[str]]]:
    own = [
        (line, [path.stem] if path.stem in LABELS.values() else [])
        for path in sorted(FOLDER.glob("*.txt"))
        for line in path.read_text(encoding="utf-8").splitlines()
        if not line.startswith("#")
    ]
    plain = [
        text
        for account in borrowed_examples()
        for text, flags in account
        if "unsafe_home" not in flags and not (_DOUBTFUL.search(text) or has_signs(text))
    ]
    return [*own, *((text, []) for text in plain[::_ONE_IN])]


def main() -> None:
    rows = examples()
    fitted = fit_tags([[row] for row in rows])
    arrays: dict[str, Any] = {"examples": np.array(digest(rows))}
    arrays |= fitted.classifier.to_arrays("make_safe")
    np.savez_compressed(WEIGHTS, **arrays)
    print(f"{FOLDS}-fold cross-validation of {len(rows)} sentences, at even odds")
    for label, found, due in zip(
        fitted.classifier.labels, fitted.chances.T >= 0.5, fitted.truths.T, strict=True
    ):
        print(f"{label}: found {(found & due).sum()} of {due.sum()}; false {(found & ~due).sum()}")


if __name__ == "__main__":
    main()
