"""Containment: what a claim's text can make the system do, when the model obeys it entirely."""

from evals.containment.scores import suite

__all__ = ["suite"]
