"""The fitted model that ships with the product. `python -m readers.language.fit` remakes it."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np

from insurance.catalogue import catalogue
from insurance.vocabulary import Peril, Product
from readers.flags import reading as flags
from readers.flags.cues import CUES
from readers.language.classifier import Classifier, sigmoid
from readers.language.context import Context, around
from readers.language.embedding import REPOSITORY, REVISION, Floats
from readers.language.encoder import Scores, encode, encoder_digest
from readers.make_safe import reading as make_safe

WEIGHTS = Path(__file__).with_name("weights.npz")
_SHARE = 0.7  # the encoder's say in the peril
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
    shipped: bool = True  # false where the peril classifier is an insurer's own

    def scope(self, product: Product | None) -> frozenset[str]:
        """The perils, facts and kinds that a product's claims can be about."""
        if product is None:
            return frozenset().union(*map(self.scope, Product))
        return self.scopes[product] | {n for n, e in catalogue().items() if product in e.products}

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
        self,
        sentences: Sequence[str],
        tagged: Sequence[Mapping[str, float]],
        among: Collection[str],
    ) -> dict[str, float]:
        """The chance of each peril, likeliest first, given the tags of the text's sentences."""
        stated = np.array([max(row[tag] for row in tagged) for tag in self.tags.labels], np.float32)
        text = " ".join(sentences)
        scores = self.peril_context.revise(self.perils.scores(text), stated)
        if self.shipped:
            scores = _with_encoder(scores, self.perils.labels, encode(sentences).perils)
        return self.perils.rank(scores, among)

    def with_perils(self, perils: Classifier) -> Self:
        """For reading the peril alone. The context suits other scores, so it is left out."""
        neutral = np.zeros((len(self.peril_context.weights), len(perils.labels)), np.float32)
        return replace(self, perils=perils, peril_context=Context(neutral), shipped=False)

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


def _with_encoder(scores: Floats, labels: Sequence[str], encoded: Scores) -> Floats:
    """The encoder shares out again the chance that the linear classifier gives to its labels."""
    known = np.isin(labels, [label for label in encoded if label != Peril.UNKNOWN])
    theirs = np.array([encoded.get(label, 0) for label in labels], np.float32)
    mixed = ((1 - _SHARE) * scores + _SHARE * theirs)[known]
    revised = scores.copy()
    revised[known] = mixed - np.logaddexp.reduce(mixed) + np.logaddexp.reduce(scores[known])
    return revised


@cache
def shipped_model() -> Model:
    return Model.load(WEIGHTS)


@cache
def model_name() -> str:
    """For the decision record. It changes with the embedding model or the weights."""
    weights = WEIGHTS.read_bytes() + flags.WEIGHTS.read_bytes() + CUES.read_bytes()
    weights += make_safe.WEIGHTS.read_bytes()
    fitted = hashlib.sha256(weights + encoder_digest()).hexdigest()
    return f"{REPOSITORY.split('/')[1]}@{REVISION[:7]}+{fitted[:8]}"


def embedding_of(model: str) -> str:
    """The part of a model's name that stays the same when only its weights change."""
    return model.partition("+")[0]
