"""The suites that ship with the product, by name."""

from collections.abc import Callable, Mapping

from evals import claims
from evals.suite import Suite

SUITES: Mapping[str, Callable[[], Suite]] = {
    "claims": claims.sample,
}
