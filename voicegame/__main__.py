"""Runs the command line as `python -m voicegame`."""

from voicegame.cli.main import main

raise SystemExit(main())
