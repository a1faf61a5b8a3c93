"""Fits the listener's confidence to a speech model."""
