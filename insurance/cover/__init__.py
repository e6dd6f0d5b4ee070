"""From findings and a pinned wording to a position and an estimate. Code decides; no model does."""
