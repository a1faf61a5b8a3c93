"""Asking a parent at the terminal, who may have walked away."""

import select
import sys
import time
from contextlib import suppress


def read_line(timeout_s: float) -> str | None:
    """The next typed line, stripped, or None if none comes in time."""
    with suppress(OSError, ValueError):
        if _is_typing(timeout_s) and (line := sys.stdin.readline()):
            return line.strip()
    return None


def is_yes(line: str) -> bool:
    """For a question that Enter alone agrees to."""
    return line.lower().rstrip(".!") in ("", "y", "yes", "yeah", "yep", "ok", "okay", "sure")


def _is_typing(timeout_s: float) -> bool:
    if sys.platform == "win32":  # where select takes only sockets
        import msvcrt

        deadline_s = time.monotonic() + timeout_s
        while not msvcrt.kbhit() and time.monotonic() < deadline_s:
            time.sleep(0.05)
        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], timeout_s)[0])
