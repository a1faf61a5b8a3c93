"""Single keys from the Windows console."""

import sys
import time
from typing import ClassVar

assert sys.platform == "win32"

import msvcrt  # noqa: E402

_POLL_S = 0.02
_PREFIXES = (b"\0", b"\xe0")  # a key with no letter comes as one of these, and then its code
_ARROWS = {b"H": b"\x1b[A", b"P": b"\x1b[B", b"M": b"\x1b[C", b"K": b"\x1b[D"}


class WindowsTerminal:
    """The console's keyboard, which needs no change of mode."""

    ERRORS: ClassVar[tuple[type[Exception], ...]] = (OSError,)

    def read(self, timeout_s: float) -> bytes | None:
        if not msvcrt.kbhit():
            time.sleep(min(timeout_s, _POLL_S))
            return None
        key = msvcrt.getch()
        return _ARROWS.get(msvcrt.getch()) if key in _PREFIXES else key

    def restore(self) -> None:
        self.drop_typing()

    @staticmethod
    def drop_typing() -> None:
        while msvcrt.kbhit():
            msvcrt.getch()
