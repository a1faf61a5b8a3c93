"""Joins the host to voices, ears, wands and the terminal."""
