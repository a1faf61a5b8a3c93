"""Runs any game as a conversation, with no I/O and no clock. `engine.Engine` is its one port."""
