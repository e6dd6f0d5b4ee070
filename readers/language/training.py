"""Fit a classifier on labelled texts, and calibrate it on the rows that each fold held out."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from insurance.errors import Refusal
from readers.language.classifier import Classifier, Vocabulary, sigmoid, softmax
from readers.language.embedding import DIMENSIONS, Floats
from readers.language.terms import letter_terms, word_terms

Truths = NDArray[np.bool_]

FOLDS = 5
MAX_TERMS = 30_000
FIRM_PRECISION = 0.98
FIRM_FLOOR = 0.7  # however clean the examples look, a closer call than this is never firm
_EMBEDDING_WEIGHT = 1.0
_COST = 1.0


@dataclass(frozen=True)
class Fitted:
    """`chances` holds, for each row and label, what a fit that never saw the row made of it."""

    classifier: Classifier
    chances: Floats
    truths: Truths


def fit_choice(
    texts: Sequence[str], labels: Sequence[str], among: Sequence[Collection[str]] | None = None
) -> Fitted:
    """One label a text. `among` gives, for each row, the labels it could have had."""
    names = sorted(set(labels))
    if len(names) < 2 or len(texts) < 2 * FOLDS:
        raise Refusal(
            "There are too few examples to learn from.",
            f"Give at least {2 * FOLDS} rows and two different labels.",
        )
    truths = np.array([[label == name for name in names] for label in labels])
    allowed = np.array([[name in row for name in names] for row in among or [names] * len(texts)])
    vocabulary, weights, bias, margins = _fit(texts, truths, range(len(texts)))

    def chances(sharpness: float) -> Floats:
        return softmax(np.where(allowed, margins * np.float32(sharpness), -np.inf))

    sharpness = minimize_scalar(
        lambda s: -np.log(chances(s)[truths] + 1e-6).mean(), bounds=(0.1, 12), method="bounded"
    ).x
    held_out = chances(sharpness)
    firm = firm_threshold(held_out.max(axis=1), held_out.argmax(axis=1) == truths.argmax(axis=1))
    classifier = _pack(names, vocabulary, weights * sharpness, bias * sharpness, firm)
    return Fitted(classifier, held_out, truths)


def fit_tags(
    texts: Sequence[str], tags: Sequence[Collection[str]], groups: Sequence[int]
) -> Fitted:
    """Any number of tags a text. A group is held out together. Very rare tags are not learnt."""
    counts = Counter(tag for row in tags for tag in row)
    names = sorted(tag for tag, count in counts.items() if count >= FOLDS)
    truths = np.array([[name in row for name in names] for row in tags])
    vocabulary, weights, bias, margins = _fit(texts, truths, groups)
    slope, offset = np.array(
        [_platt(margins[:, i], truths[:, i]) for i in range(len(names))], np.float32
    ).T
    held_out = sigmoid(margins * slope + offset)
    firm = firm_threshold(held_out.ravel(), truths.ravel())
    return Fitted(
        _pack(names, vocabulary, weights * slope, bias * slope + offset, firm), held_out, truths
    )


def firm_threshold(chances: Floats, right: Truths) -> float:
    """The lowest chance at and above which held-out readings reached FIRM_PRECISION."""
    order = np.argsort(-chances)
    precision = np.cumsum(right[order]) / np.arange(1, len(order) + 1)
    reached = chances[order][precision >= FIRM_PRECISION]
    return max(float(reached.min()), FIRM_FLOOR) if len(reached) else np.inf


def _fit(
    texts: Sequence[str], truths: Truths, groups: Sequence[int]
) -> tuple[Vocabulary, Floats, Floats, Floats]:
    """The weights and bias from every row, and each row's margins when it was held out."""
    vocabulary = _vocabulary(texts)
    columns, values = zip(*map(vocabulary.features, texts), strict=True)
    emphasis = np.ones(DIMENSIONS + len(vocabulary.terms), np.float32)
    emphasis[:DIMENSIONS] = _EMBEDDING_WEIGHT
    every = np.concatenate(columns)
    matrix = csr_matrix(
        (np.concatenate(values) * emphasis[every], every, np.cumsum([0, *map(len, columns)])),
        shape=(len(texts), len(emphasis)),
        dtype=np.float64,
    )
    matrix.sum_duplicates()
    folds = np.random.default_rng(0).permutation(max(groups) + 1)[list(groups)] % FOLDS
    margins = np.zeros(truths.shape, np.float32)
    for fold in range(FOLDS):
        weights, bias = _separate(matrix[folds != fold], truths[folds != fold])
        margins[folds == fold] = matrix[folds == fold] @ weights + bias
    weights, bias = _separate(matrix, truths)
    return vocabulary, weights * emphasis[:, None], bias, margins


def _vocabulary(texts: Sequence[str]) -> Vocabulary:
    counts = Counter(term for text in texts for term in word_terms(text) + letter_terms(text))
    terms = sorted(term for term, count in counts.most_common(MAX_TERMS) if count > 1)
    rarity = [1 + np.log((1 + len(texts)) / (1 + counts[term])) for term in terms]
    return Vocabulary(np.array(terms, np.uint32), np.array(rarity, np.float32))


def _separate(matrix: Any, truths: Truths) -> tuple[Floats, Floats]:
    """A linear SVM for each label against the rest."""
    weights = np.zeros((matrix.shape[1], truths.shape[1]), np.float32)
    bias = np.where(truths.all(axis=0), 1, -1).astype(np.float32)
    for i, truth in enumerate(truths.T):
        if truth.any() and not truth.all():
            svm = LinearSVC(C=_COST, dual=True, tol=0.01, max_iter=5000, random_state=0)
            svm.fit(matrix, truth)
            weights[:, i], bias[i] = svm.coef_[0], svm.intercept_[0]
    return weights, bias


def _platt(margins: Floats, truth: Truths) -> tuple[float, float]:
    curve = LogisticRegression(C=10).fit(margins[:, None], truth)
    return curve.coef_[0, 0], curve.intercept_[0]


def _pack(
    names: Sequence[str], vocabulary: Vocabulary, weights: Floats, bias: Floats, firm: float
) -> Classifier:
    scale = (np.abs(weights).max(axis=0).clip(min=1e-6) / 127).astype(np.float32)
    rounded = np.round(weights / scale).astype(np.int8)
    return Classifier(tuple(names), vocabulary, rounded, scale, bias.astype(np.float32), firm)
