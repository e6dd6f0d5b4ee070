"""The fitted model that ships with the product. `python -m readers.language.fit` remakes it."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np

from insurance.vocabulary import Product
from readers.language.classifier import Classifier
from readers.language.embedding import REPOSITORY, REVISION

WEIGHTS = Path(__file__).with_name("weights.npz")
_CLASSIFIERS = ("perils", "tags", "items")


@dataclass(frozen=True)
class Model:
    perils: Classifier  # of a whole account
    tags: Classifier  # of one sentence
    items: Classifier  # of one listed item
    scopes: Mapping[Product, frozenset[str]]  # the perils and tags in each product's examples
    examples: str  # their digest

    def scope(self, product: Product | None) -> frozenset[str]:
        return self.scopes[product] if product else frozenset().union(*self.scopes.values())

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {"examples": np.array(self.examples)}
        arrays |= {f"scope.{p}": np.array(sorted(names)) for p, names in self.scopes.items()}
        for name in _CLASSIFIERS:
            arrays |= getattr(self, name).to_arrays(name)
        partial = path.with_suffix(".partial.npz")
        np.savez_compressed(partial, **arrays)
        partial.replace(path)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as arrays:
            perils, tags, items = (Classifier.from_arrays(name, arrays) for name in _CLASSIFIERS)
            scopes = {p: frozenset(arrays[f"scope.{p}"].tolist()) for p in Product}
            return cls(perils, tags, items, scopes, str(arrays["examples"]))


@cache
def shipped_model() -> Model:
    return Model.load(WEIGHTS)


@cache
def model_name() -> str:
    """For the decision record. It changes with the embedding model or the weights."""
    fitted = hashlib.sha256(WEIGHTS.read_bytes()).hexdigest()
    return f"{REPOSITORY.split('/')[1]}@{REVISION[:7]}+{fitted[:8]}"
