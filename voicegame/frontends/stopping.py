"""Turns Ctrl-C and SIGTERM into a request, so that an answer is never left half saved."""

import signal
import sys


class StopRequest:
    """Whether a signal has asked the program to stop."""

    def __init__(self) -> None:
        self.made = False
        signal.signal(signal.SIGINT, self._make)
        signal.signal(signal.SIGTERM, self._make)
        # Windows has no hang-up signal, and `nohup` asks for it to be ignored.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, self._make)

    def _make(self, *_: object) -> None:
        self.made = True
