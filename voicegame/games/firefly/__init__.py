"""Firefly Dance, by Josep M. Allué."""
