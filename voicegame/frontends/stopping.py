"""Turns Ctrl-C and SIGTERM into a request, so that an answer is never left half saved."""

import signal


class StopRequest:
    """Whether a signal has asked the program to stop."""

    def __init__(self) -> None:
        self.made = False
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN or number != signal.SIGHUP:
                signal.signal(number, self._make)

    def _make(self, *_: object) -> None:
        self.made = True
