"""Letters: which one is due, its text, and the check that each must pass."""
