"""Wands, switches and keys: finding, pairing and reading them."""
