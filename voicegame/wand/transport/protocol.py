"""The lines that a home-made wand sends."""

import re

from voicegame.wand.transport.device import MOVE, Signal

BAUD = 115_200
MAX_LINE_BYTES = 64
ACTION = "press|next|back|shake|aim [1-4]|touch [1-4]"
_NUMBER = r"([+-]?\d{1,4}(?:\.\d+)?)"
_MOVE = re.compile(f"{MOVE} {_NUMBER} {_NUMBER}")


class LineParser:
    """A parser of lines, however the bytes are split. It drops a line that it does not know."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, data: bytes, at_s: float) -> list[Signal]:
        *lines, rest = re.split(b"[\r\n]", self._unfinished + data)
        self._unfinished = rest[: MAX_LINE_BYTES + 1]  # enough to know that it is too long
        signals = (_parse(line, at_s) for line in lines if len(line) <= MAX_LINE_BYTES)
        return [signal for signal in signals if signal]


def _parse(line: bytes, at_s: float) -> Signal | None:
    text = b" ".join(line.lower().split()).decode("ascii", "replace")
    if re.fullmatch(ACTION, text):
        return Signal(at_s, text)
    if found := _MOVE.fullmatch(text):
        return Signal(at_s, MOVE, dx=float(found[1]), dy=float(found[2]))
    return None
