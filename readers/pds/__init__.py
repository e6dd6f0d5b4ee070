"""Reads an insurer's Product Disclosure Statement into draft clauses."""
