"""Warnings go to the terminal, and to a bounded file that holds no audio and no speech."""

import logging
import os
import traceback
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler

from voicegame.store import paths

MAX_LOG_BYTES = 200_000


def start_logging() -> None:
    logging.raiseExceptions = False  # a full disk is told once, elsewhere
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.WARNING)
    terminal.setFormatter(logging.Formatter("voicegame: %(message)s"))
    log = logging.getLogger("voicegame")
    log.setLevel(logging.INFO)
    log.addHandler(terminal)
    with suppress(OSError):
        log.addHandler(_log_file())


def log_failure(cause: str | Exception) -> None:
    """Keep why play could not start or go on. A Raspberry Pi loses its journal at each reboot."""
    if isinstance(cause, Exception):
        # Only the system's own messages are sure to hold nothing that was said.
        told = f": {cause}" if isinstance(cause, ImportError | MemoryError) else ""
        places = "".join(traceback.format_tb(cause.__traceback__))
        cause = f"{type(cause).__name__}{told}\n{places}"
    logging.raiseExceptions = False
    with suppress(OSError), closing(_log_file()) as file:
        file.emit(logging.makeLogRecord({"levelname": "ERROR", "msg": f"Play stopped. {cause}"}))
        if file.stream:
            os.fsync(file.stream.fileno())  # the next thing that a parent tries is to pull the plug


def _log_file() -> RotatingFileHandler:
    path = paths.state_dir() / "voicegame.log"
    path.parent.mkdir(parents=True, exist_ok=True)
    file = RotatingFileHandler(
        path, maxBytes=MAX_LOG_BYTES, backupCount=1, encoding="utf-8", errors="replace"
    )
    file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    return file
