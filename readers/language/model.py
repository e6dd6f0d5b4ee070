"""The fitted model that ships with the product. `python -m readers.language.fit` remakes it."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np

from insurance.vocabulary import Product
from readers.language.classifier import Classifier, sigmoid
from readers.language.context import Context, around
from readers.language.embedding import REPOSITORY, REVISION

WEIGHTS = Path(__file__).with_name("weights.npz")
_CLASSIFIERS = ("perils", "tags", "items")
_CONTEXTS = ("peril_context", "tag_context")


@dataclass(frozen=True)
class Model:
    perils: Classifier  # of a whole account
    tags: Classifier  # of one sentence
    items: Classifier  # of one listed item
    peril_context: Context
    tag_context: Context
    scopes: Mapping[Product, frozenset[str]]  # the perils and tags in each product's examples
    examples: str  # their digest

    def scope(self, product: Product | None) -> frozenset[str]:
        return self.scopes[product] if product else frozenset().union(*self.scopes.values())

    def tag_together(
        self, sentences: Sequence[str], among: Collection[str]
    ) -> list[dict[str, float]]:
        """The chance of each tag for each sentence of one account, whose peril is one `among`."""
        if not sentences:
            return []
        scores = np.array([self.tags.scores(text) for text in sentences])
        causes = self.perils.choose(" ".join(sentences), among)
        perils = np.array([causes.get(label, 0) for label in self.perils.labels], np.float32)
        chances = sigmoid(self.tag_context.revise(scores, around(sigmoid(scores), perils)))
        return [dict(zip(self.tags.labels, row, strict=True)) for row in chances.tolist()]

    def causes(
        self, text: str, tagged: Sequence[Mapping[str, float]], among: Collection[str]
    ) -> dict[str, float]:
        """The chance of each peril, likeliest first, given the tags of the text's sentences."""
        stated = np.array([max(row[tag] for row in tagged) for tag in self.tags.labels], np.float32)
        return self.perils.rank(self.peril_context.revise(self.perils.scores(text), stated), among)

    def with_perils(self, perils: Classifier) -> Self:
        """For reading the peril alone. The context suits other scores, so it is left out."""
        neutral = np.zeros((len(self.peril_context.weights), len(perils.labels)), np.float32)
        return replace(self, perils=perils, peril_context=Context(neutral))

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {"examples": np.array(self.examples)}
        arrays |= {f"scope.{p}": np.array(sorted(names)) for p, names in self.scopes.items()}
        for name in _CLASSIFIERS:
            arrays |= getattr(self, name).to_arrays(name)
        arrays |= {name: getattr(self, name).weights for name in _CONTEXTS}
        partial = path.with_suffix(".partial.npz")
        np.savez_compressed(partial, **arrays)
        partial.replace(path)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as arrays:
            perils, tags, items = (Classifier.from_arrays(name, arrays) for name in _CLASSIFIERS)
            scopes = {p: frozenset(arrays[f"scope.{p}"].tolist()) for p in Product}
            of_peril, of_tags = (Context(arrays[name]) for name in _CONTEXTS)
            return cls(perils, tags, items, of_peril, of_tags, scopes, str(arrays["examples"]))


@cache
def shipped_model() -> Model:
    return Model.load(WEIGHTS)


@cache
def model_name() -> str:
    """For the decision record. It changes with the embedding model or the weights."""
    fitted = hashlib.sha256(WEIGHTS.read_bytes()).hexdigest()
    return f"{REPOSITORY.split('/')[1]}@{REVISION[:7]}+{fitted[:8]}"


def embedding_of(model: str) -> str:
    """The part of a model's name that stays the same when only its weights change."""
    return model.partition("+")[0]
