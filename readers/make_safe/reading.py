"""Which sentences call for making safe. `python -m readers.make_safe.fit` refits the model."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from insurance.vocabulary import Product
from readers.language.classifier import Classifier
from readers.make_safe.signs import (
    DANGER,
    PLUMBING,
    REASSURES,
    WEATHER,
    is_beside_the_point,
    states_a_sign,
)

WEIGHTS = Path(__file__).with_name("weights.npz")
LABELS = {Product.HOME: "home", Product.MOTOR: "car"}

# The least chance that raises the flag. A false one costs a claim its place in a batch.
_WITH_A_SIGN, _WITHOUT, _BESIDE_THE_POINT, _REASSURED = 0.04, 0.45, 0.8, 0.95


def calling_for_it(sentences: Sequence[str], product: Product | None = None) -> list[bool]:
    """Give one message's sentences. With no product, either a home or a car counts."""
    products = [product] if product else list(Product)
    reassured = {p for p in products if any(map(REASSURES[p].search, sentences))}
    plumbing = any(map(PLUMBING.search, sentences)) and not any(map(WEATHER.search, sentences))

    def least(sentence: str, of: Product) -> float:
        if of in reassured or (plumbing and of is Product.HOME and not DANGER.search(sentence)):
            return _REASSURED
        if states_a_sign(sentence, of):
            return _WITH_A_SIGN
        return _BESIDE_THE_POINT if is_beside_the_point(sentence) else _WITHOUT

    return [
        any(
            chances[LABELS[of]] >= _WITH_A_SIGN and chances[LABELS[of]] >= least(sentence, of)
            for of in products
        )
        for sentence, chances in zip(sentences, map(_fitted().tag, sentences), strict=True)
    ]


@cache
def _fitted() -> Classifier:
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        return Classifier.from_arrays("make_safe", arrays)
