"""The terminal's keys as switches."""

import math
import re
import sys
import threading
import time
from typing import ClassVar, Protocol

from voicegame.audio.messages import Inbox
from voicegame.engine.inputs import WandMove

_LOOK_S = 0.1  # how soon the thread notices `fg`, or that it must end
# A terminal tells of no release. A held key comes again after a delay, and then quickly.
_REPEAT_DELAY_S = 0.7
_REPEAT_GAP_S = 0.15
_KEY = re.compile(rb"\x1b[\[O][0-?]*[@-~]?|\r\n|[\s\S]")
_UNFINISHED = re.compile(rb"\x1b([\[O][0-?]{0,16})?\Z")
_PRESS, _NEXT, _BACK = WandMove("press"), WandMove("next"), WandMove("back")
_ARROWS = {b"A": _BACK, b"B": _NEXT, b"C": _NEXT, b"D": _BACK, b"Z": _BACK}  # Z is Shift-Tab
_MOVES = {
    **dict.fromkeys((b"\n", b"\r", b"\r\n", b" "), _PRESS),
    **{b"%d" % (corner + 1): WandMove("touch", corner=corner) for corner in range(4)},
    **{start + end: move for start in (b"\x1b[", b"\x1bO") for end, move in _ARROWS.items()},
    b"\t": _NEXT,
}


class KeyParser:
    """A parser of typed bytes into moves, which drops a held key's repeats."""

    def __init__(self, two_switches: bool, from_terminal: bool) -> None:
        self._moves = _MOVES | ({b" ": _NEXT} if two_switches else {})
        self._from_terminal = from_terminal
        self._unfinished = b""
        self._last: WandMove | None = None
        self._seen_s = self._taken_s = -math.inf

    def feed(self, data: bytes, now_s: float) -> list[WandMove]:
        data = self._unfinished + data
        self._unfinished = found[0] if (found := _UNFINISHED.search(data)) else b""
        keys = _KEY.findall(data.removesuffix(self._unfinished))
        return [self._moves[key] for key in keys if key in self._moves and self._takes(key, now_s)]

    def _takes(self, key: bytes, now_s: float) -> bool:
        move, last = self._moves[key], self._last
        quick = now_s - self._seen_s < _REPEAT_GAP_S
        soon = now_s - self._taken_s < _REPEAT_DELAY_S
        self._last, self._seen_s = move, now_s
        if move != last:
            # People type "1" and then Enter, and mean one answer.
            dropped = soon and move == _PRESS and last is not None and last.gesture == "touch"
        elif self._from_terminal:
            dropped = quick or (soon and (key == b" " or move not in (_NEXT, _BACK)))
        else:
            dropped = quick and move not in (_NEXT, _BACK)
        if not dropped:
            self._taken_s = now_s
        return not dropped


class Terminal(Protocol):
    """Standard input, read a key at a time."""

    ERRORS: ClassVar[tuple[type[Exception], ...]]  # what it raises for an input that is gone

    def read(self, timeout_s: float) -> bytes | None:
        """What was typed, as a VT100 sends it. None if nothing yet, and empty at the end."""

    def restore(self) -> None: ...

    @staticmethod
    def drop_typing() -> None: ...


def terminal() -> type[Terminal]:
    if sys.platform == "win32":
        from voicegame.wand.transport.windows_terminal import WindowsTerminal

        return WindowsTerminal
    from voicegame.wand.transport.posix_terminal import PosixTerminal

    return PosixTerminal


class Keys:
    """A thread that posts the keys of standard input to `inbox`, as a wand's moves."""

    def __init__(self, inbox: Inbox, two_switches: bool = False) -> None:
        self._inbox, self._two_switches = inbox, two_switches
        self._terminal: Terminal | None = None
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        if not sys.stdin:
            return
        try:
            self._terminal = terminal()()
        except terminal().ERRORS:  # no standard input
            return
        self._thread = threading.Thread(target=self._run, args=[self._terminal], daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread and self._terminal:
            self._thread.join(2 * _LOOK_S)
            self._terminal.restore()

    def _run(self, keyboard: Terminal) -> None:
        parser = KeyParser(self._two_switches, sys.stdin.isatty())
        while not self._closing.is_set():
            try:
                data = keyboard.read(_LOOK_S)
            except keyboard.ERRORS:
                self._closing.wait(_LOOK_S)
                continue
            if data == b"":
                return
            for move in parser.feed(data, time.monotonic()) if data else ():
                self._inbox.put(move)
            self._closing.wait(0.005)  # an endless pipe must not take a whole core
