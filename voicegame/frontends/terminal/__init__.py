"""Typed play."""
