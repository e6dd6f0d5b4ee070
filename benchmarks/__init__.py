"""Measurements. `python -m benchmarks` runs those of the workflow, and the rest are scripts."""
