"""A linear classifier over embeddings and TF-IDF. `training` fits one on any labelled texts."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from readers.language.embedding import DIMENSIONS, Floats, embed
from readers.language.terms import CUES, cues, letter_terms, word_terms

Arrays = Mapping[str, NDArray[Any]]

DENSE = DIMENSIONS + CUES  # the columns that every text has


@dataclass(frozen=True)
class Vocabulary:
    terms: NDArray[np.uint32]  # sorted
    rarity: Floats  # inverse document frequency

    @cached_property
    def _rarest(self) -> np.float32:
        return np.float32(self.rarity.max())

    def features(self, text: str) -> tuple[NDArray[np.intp], Floats]:
        """Columns and their values: the embedding and cues, then words, then letter runs."""
        dense, counted = _read(text)
        columns, values = [np.arange(DENSE)], [dense]
        for terms, frequency in counted:
            places = np.minimum(self.terms.searchsorted(terms), len(self.terms) - 1)
            known = self.terms[places] == terms
            # An unknown term counts as a rare one, so that a strange text scores less, not more.
            rarity = np.where(known, self.rarity[places], self._rarest)
            weight = frequency * rarity
            columns.append(DENSE + places[known])
            values.append(weight[known] / (np.linalg.norm(weight) or 1))
        return np.concatenate(columns), np.concatenate(values)


@lru_cache(maxsize=256)  # each sentence is weighed several times, by more than one classifier
def _read(text: str) -> tuple[Floats, list[tuple[NDArray[np.uint32], Floats]]]:
    counted = [
        (np.fromiter(counts, np.uint32), 1 + np.log(np.fromiter(counts.values(), np.float32)))
        for counts in (word_terms(text), letter_terms(text))
    ]
    return np.concatenate([embed([text])[0], np.array(cues(text), np.float32)]), counted


@dataclass(frozen=True)
class Classifier:
    """Its scores are calibrated log-odds. A chance of `firm` or more was rarely wrong."""

    labels: tuple[str, ...]
    vocabulary: Vocabulary
    weights: NDArray[np.int8]  # a row for each feature, a column for each label
    scale: Floats
    bias: Floats
    firm: float

    def scores(self, text: str) -> Floats:
        columns, values = self.vocabulary.features(text)
        # Not a matrix product, which would wake a pool of BLAS threads for a tiny sum.
        total: Floats = np.einsum("i,ij->j", values, self.weights[columns].astype(np.float32))
        return total * self.scale + self.bias

    def choose(self, text: str, among: Collection[str] | None = None) -> dict[str, float]:
        """For labels that exclude each other: the chance of each, likeliest first."""
        return self.rank(self.scores(text), among)

    def rank(self, scores: Floats, among: Collection[str] | None = None) -> dict[str, float]:
        allowed = [i for i, label in enumerate(self.labels) if among is None or label in among]
        chances = softmax(scores[allowed])
        return {self.labels[allowed[i]]: float(chances[i]) for i in np.argsort(-chances)}

    def tag(self, text: str) -> dict[str, float]:
        """For labels that can hold together: the chance of each."""
        return dict(zip(self.labels, sigmoid(self.scores(text)).tolist(), strict=True))

    def to_arrays(self, name: str) -> Arrays:
        """Plain arrays, which need no pickle."""
        arrays: Arrays = {
            "labels": np.array(self.labels),
            "terms": self.vocabulary.terms,
            "rarity": self.vocabulary.rarity,
            "weights": self.weights.T.copy(),  # a label's weights compress better side by side
            "scale": self.scale,
            "bias": self.bias,
            "firm": np.array(self.firm),
        }
        return {f"{name}.{part}": array for part, array in arrays.items()}

    @classmethod
    def from_arrays(cls, name: str, arrays: Arrays) -> Self:
        return cls(
            tuple(arrays[f"{name}.labels"].tolist()),
            Vocabulary(arrays[f"{name}.terms"], arrays[f"{name}.rarity"]),
            arrays[f"{name}.weights"].T.copy(),
            arrays[f"{name}.scale"],
            arrays[f"{name}.bias"],
            float(arrays[f"{name}.firm"]),
        )


def softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


def sigmoid(scores: Floats) -> Floats:
    chances: Floats = np.exp(-np.logaddexp(0, -scores))
    return chances
