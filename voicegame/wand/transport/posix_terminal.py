"""Single keys from a terminal on Linux or macOS."""

import os
import select
import signal
import sys
import termios
import tty
from contextlib import suppress
from typing import Any, ClassVar


class PosixTerminal:
    """Standard input in cbreak mode, left alone while the game is in the background."""

    ERRORS: ClassVar[tuple[type[Exception], ...]] = (OSError, ValueError, termios.error)

    def __init__(self) -> None:
        self._fd = sys.stdin.fileno()
        self._usual_mode: list[Any] | None = None
        self._take_terminal()

    def read(self, timeout_s: float) -> bytes | None:
        # Reading just as we are put in the background then fails, and does not stop the game.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTTIN})
        watched = [self._fd] if self._take_terminal() else []
        if select.select(watched, [], [], timeout_s)[0] and self._in_foreground():
            return os.read(self._fd, 256)
        return None

    def restore(self) -> None:
        if self._usual_mode and self._in_foreground():
            with suppress(termios.error):
                # Flushing keeps the last presses from the shell.
                termios.tcsetattr(self._fd, termios.TCSAFLUSH, self._usual_mode)

    @staticmethod
    def drop_typing() -> None:
        with suppress(termios.error):
            termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def _in_foreground(self) -> bool:
        try:
            return os.tcgetpgrp(self._fd) == os.getpgrp()
        except OSError:  # a pipe, or a terminal with no job control over us
            return True

    def _take_terminal(self) -> bool:
        """Whether we may read. Sets cbreak mode, which a shell undoes at Ctrl-Z."""
        if not self._in_foreground():
            return False
        if os.isatty(self._fd) and termios.tcgetattr(self._fd)[3] & (termios.ICANON | termios.ECHO):
            self._usual_mode = self._usual_mode or termios.tcgetattr(self._fd)
            tty.setcbreak(self._fd, termios.TCSANOW)
        return True
