"""Telling systemd that the game is alive."""

import math
import os
import socket
import time
from contextlib import suppress

_EVERY_S = 1.0


class Watchdog:
    """Speaks the sd_notify protocol, and does nothing outside systemd."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._message = b"READY=1\nWATCHDOG=1"
        self._sent_s = -math.inf

    def ping(self) -> None:
        """Call on every pass of the game's loop. It never waits and never raises."""
        if not self._address or time.monotonic() - self._sent_s < _EVERY_S:
            return
        self._sent_s = time.monotonic()
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.sendto(self._message, socket.MSG_DONTWAIT, self._address)
            self._message = b"WATCHDOG=1"
