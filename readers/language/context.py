"""A second look at a score, in the light of what else the account says.

Keys left in a car point to theft, and a motor's age means little in a claim for a dropped phone.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from readers.language.embedding import Floats

_MAX_STEPS = 40
_RESTRAINT = 1.5


@dataclass(frozen=True)
class Context:
    weights: Floats  # a column for each label: its score's own slope, a bias, then the evidence

    def revise(self, scores: Floats, evidence: Floats) -> Floats:
        slope, bias, weights = self.weights[0], self.weights[1], self.weights[2:]
        revised: Floats = scores * (1 + slope) + bias + np.einsum("...i,ij", evidence, weights)
        return revised


def around(chances: Floats, perils: Floats) -> Floats:
    """The evidence on each sentence: its own tags, the other sentences' tags, and the peril."""
    padded = np.vstack([chances, np.zeros((2, chances.shape[1]), np.float32)])
    second, first = np.sort(padded, axis=0)[-2:]
    elsewhere = np.where(chances == first, second, first)
    return np.hstack([chances, elsewhere, np.tile(perils, (len(chances), 1))])


def fit_context(
    scores: Floats, evidence: Floats, truths: Floats, link: Callable[[Floats], Floats]
) -> Context:
    """Logistic regression that starts from the scores. It is held close to them.

    The scores and evidence must come from fits that held their rows out.
    """
    from scipy.optimize import minimize

    shape = (evidence.shape[1] + 2, scores.shape[1])
    centred = scores / 8  # so that a slope is on the scale of the other weights
    exclusive = bool(np.allclose(link(scores).sum(axis=1), 1, atol=1e-3))

    def cost(flat: Floats) -> tuple[float, Floats]:
        weights = flat.reshape(shape).astype(np.float32)
        chances = link(scores + centred * weights[0] + weights[1] + evidence @ weights[2:])
        right = chances[truths > 0] if exclusive else np.where(truths, chances, 1 - chances)
        error = chances - truths
        slopes = np.vstack([(error * centred).sum(axis=0), error.sum(axis=0), evidence.T @ error])
        loss = -np.log(right + 1e-12).sum(dtype=np.float64) + _RESTRAINT * (flat**2).sum() / 2
        return float(loss), slopes.ravel() + _RESTRAINT * flat

    start = np.zeros(shape).ravel()
    found = minimize(cost, start, jac=True, method="L-BFGS-B", options={"maxiter": _MAX_STEPS})
    weights = found.x.reshape(shape).astype(np.float32)
    weights[0] /= 8
    return Context(weights)
