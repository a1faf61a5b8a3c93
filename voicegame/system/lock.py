"""Lets only one copy use the microphone and the saved game."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from filelock import FileLock, Timeout

from voicegame.errors import UserError
from voicegame.store import paths


@contextmanager
def only_copy() -> Iterator[None]:
    """Hold a lock, which the system releases however the process ends."""
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(paths.state_dir() / "lock", timeout=0))
        except Timeout:
            cure = "Stop that one first"
            if sys.platform == "linux":
                cure += "; if it started at boot, run `sudo systemctl stop voicegame`"
            raise UserError(f"Another copy of voicegame is already running. {cure}.") from None
        except OSError:
            pass  # a read-only disk must not stop play
        yield
