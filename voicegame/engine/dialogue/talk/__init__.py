"""Replies to what is neither an answer nor a command."""
