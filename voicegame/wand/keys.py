"""The terminal's keys as switches."""

import math
import os
import re
import select
import signal
import sys
import termios
import threading
import time
import tty
from contextlib import suppress
from typing import Any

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


class Keys:
    """A thread that posts the keys of standard input to `inbox`, as a wand's moves."""

    def __init__(self, inbox: Inbox, two_switches: bool = False) -> None:
        self._inbox, self._two_switches = inbox, two_switches
        self._usual_mode: list[Any] | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="keys", daemon=True)

    def start(self) -> None:
        try:
            self._fd = sys.stdin.fileno()
            self._take_terminal()
        except (AttributeError, ValueError, OSError, termios.error):  # there is no standard input
            return
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(2 * _LOOK_S)
        if self._usual_mode and self._in_foreground():
            with suppress(termios.error):
                # Flushing keeps the last presses from the shell.
                termios.tcsetattr(self._fd, termios.TCSAFLUSH, self._usual_mode)

    def _run(self) -> None:
        # Reading just as we are put in the background then fails, and does not stop the game.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTTIN})
        parser = KeyParser(self._two_switches, os.isatty(self._fd))
        while not self._closing.is_set():
            try:
                watched = [self._fd] if self._take_terminal() else []
                if not select.select(watched, [], [], _LOOK_S)[0] or not self._in_foreground():
                    continue
                data = os.read(self._fd, 256)
            except (OSError, termios.error):
                self._closing.wait(_LOOK_S)
                continue
            if not data:
                return
            for move in parser.feed(data, time.monotonic()):
                self._inbox.put(move)
            self._closing.wait(0.005)  # an endless pipe must not take a whole core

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
