"""Turning raw signals into presses, flicks, shakes and tags."""
