"""Runs any game as a conversation. It knows nothing of audio or devices."""
