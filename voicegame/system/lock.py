"""Lets only one copy use the microphone and the saved game."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from voicegame.errors import UserError
from voicegame.store import paths


@contextmanager
def only_copy() -> Iterator[None]:
    """Holds a lock on the state folder, which the system lets go of however the process ends."""
    with ExitStack() as stack:
        with suppress(OSError):  # a read-only disk must not stop play
            paths.state_dir().mkdir(parents=True, exist_ok=True)
            folder = os.open(paths.state_dir(), os.O_RDONLY)
            stack.callback(os.close, folder)
            try:
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise UserError(
                    "Another copy of voicegame is already running. Stop that one first; "
                    "if it started at boot, run `sudo systemctl stop voicegame`."
                ) from None
        yield
