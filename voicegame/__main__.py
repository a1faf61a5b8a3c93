"""Runs the command line as `python -m voicegame`."""

from voicegame.cli.process import run

raise SystemExit(run())
