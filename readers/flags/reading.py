"""The flags that each sentence of a text raises. `python -m readers.flags.fit` refits it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from insurance.vocabulary import Flag
from readers.flags.cues import least_chances
from readers.flags.network import Network, inputs
from readers.language.classifier import Classifier, sigmoid
from readers.language.context import Context
from readers.language.embedding import DIMENSIONS

WEIGHTS = Path(__file__).with_name("weights.npz")


def raised_flags(sentences: Sequence[str], floor: float = 0) -> list[frozenset[Flag]]:
    """Give a text's sentences in order. No chance below `floor` counts, whatever its cues."""
    return [
        frozenset(flag for flag in least if chances[flag] >= max(least[flag], floor))
        for chances, least in zip(
            map(flag_chances, sentences), least_chances(sentences), strict=True
        )
    ]


def flag_chances(sentence: str) -> dict[str, float]:
    """What the models make of the sentence alone."""
    classifier, network, context = _fitted()
    given = inputs(sentence)
    scores = (classifier.scores(sentence) + network.scores(given)) / 2
    chances = sigmoid(context.revise(scores, given[DIMENSIONS:]))
    return dict(zip(classifier.labels, chances.tolist(), strict=True))


@cache
def _fitted() -> tuple[Classifier, Network, Context]:
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        network = Network(arrays["hidden"], arrays["output"])
        return Classifier.from_arrays("flags", arrays), network, Context(arrays["ideas"])
