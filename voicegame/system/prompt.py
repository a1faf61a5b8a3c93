"""Asking a parent at the terminal, who may have walked away."""

import select
import sys
from contextlib import suppress


def read_line(timeout_s: float) -> str | None:
    """The next typed line, stripped, or None if none comes in time."""
    with suppress(OSError, ValueError):
        if select.select([sys.stdin], [], [], timeout_s)[0] and (line := sys.stdin.readline()):
            return line.strip()
    return None
