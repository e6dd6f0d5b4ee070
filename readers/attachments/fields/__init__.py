"""The details that a document states. Each reader gives None sooner than a guess."""
