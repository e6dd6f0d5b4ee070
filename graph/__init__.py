"""The topology, the step runner and the release gate: the one place that wires things together."""
