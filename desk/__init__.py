"""The ways in for people."""
