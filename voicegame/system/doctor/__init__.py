"""Checks that play will work, each with its cure."""
