"""Acoustic echo cancellation: keeps the narrator out of what is heard."""
