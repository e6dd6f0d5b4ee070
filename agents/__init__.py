"""The supervisor and the four agents."""
