"""Warnings go to the terminal, and to a bounded file that holds no audio and no speech."""

import logging
from contextlib import suppress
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
        path = paths.state_dir() / "voicegame.log"
        file = RotatingFileHandler(path, maxBytes=MAX_LOG_BYTES, backupCount=1, encoding="utf-8")
        file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        log.addHandler(file)
