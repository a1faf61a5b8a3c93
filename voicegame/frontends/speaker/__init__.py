"""Spoken play, with a microphone, a speaker and wands."""
