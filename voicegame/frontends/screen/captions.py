"""The captions of the latest reply."""

import math
import time
from dataclasses import dataclass

from voicegame.engine.question import Line

MAX_CAPTIONS = 30
FLEETING_S = 2.6  # for a line that tells what must be remembered, and for its picture


@dataclass
class _Caption:
    """One line's words."""

    text: str
    until_s: float
    is_sent: bool = False


class Captions:
    """The words of each line since the last answer. A fleeting one goes when its picture does."""

    def __init__(self) -> None:
        self._all: list[_Caption] = []

    def add(self, line: Line) -> None:
        if line.strip:  # its picture takes the place of the last
            self._all = [c for c in self._all if c.until_s == math.inf or not c.is_sent]
        until_s = time.monotonic() + FLEETING_S if line.fleeting else math.inf
        self._all = [*self._all, _Caption(line.text, until_s)][-MAX_CAPTIONS:]

    def clear(self) -> None:
        self._all = []

    def hide_fleeting(self) -> None:
        self._all = [each for each in self._all if each.until_s == math.inf]

    def expire(self) -> bool:
        """Drop those whose time is up, and say whether there were any."""
        before, now_s = len(self._all), time.monotonic()
        self._all = [each for each in self._all if each.until_s > now_s]
        return len(self._all) < before

    def send(self) -> list[str]:
        for each in self._all:
            each.is_sent = True
        return [each.text for each in self._all]
