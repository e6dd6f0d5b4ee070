"""Offline suites, their data and their reports."""
