"""An insurer's own peril classifier as plain arrays, marked with the features it was fitted on."""

import io
from typing import Any

import numpy as np

from insurance.values import digest
from readers.language.classifier import Classifier
from readers.language.model import embedding_of, model_name

_PROBE = "The storm didn't lift the roof, but rain came in for 3 days."


def to_bytes(perils: Classifier) -> bytes:
    arrays: dict[str, Any] = {"features": np.array(_features(perils)), **perils.to_arrays("perils")}
    np.savez_compressed(content := io.BytesIO(), **arrays)
    return content.getvalue()


def from_bytes(content: bytes) -> Classifier | None:
    """None if its weights are for features that this release does not compute."""
    with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
        try:
            perils = Classifier.from_arrays("perils", arrays)
        except KeyError:
            return None
        return perils if str(arrays["features"]) == _features(perils) else None


def _features(perils: Classifier) -> str:
    columns, _ = perils.vocabulary.features(_PROBE)
    return digest(embedding_of(model_name()), columns.tolist())
