"""Bytes in, typed values out. No database."""
