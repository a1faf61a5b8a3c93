"""How late the echo comes, measured on whatever is played."""

import numpy as np

from voicegame.hearing.correlation import LONGEST_DELAY_FRAMES, likeness
from voicegame.hearing.history import History
from voicegame.hearing.levels import blocks
from voicegame.messages import BLOCK_FRAMES

_EVERY = blocks(0.44)  # with the longest delay, this just fills one FFT
_MEMORY = 0.7
_PROMINENCE = 8.0  # of a true peak over the rest, in standard deviations
_MOVED_FRAMES = BLOCK_FRAMES


class Delay:
    def __init__(self) -> None:
        self.frames: int | None = None  # None while no echo has been found
        self._likeness = np.zeros(LONGEST_DELAY_FRAMES + 1)
        self._ticks = 0

    def follow(self, history: History) -> bool:
        """Take the newest block. True if the echo has just appeared or moved."""
        self._ticks += 1
        if self._ticks % _EVERY or history.since_played > _EVERY:
            return False
        self._likeness = _MEMORY * self._likeness + likeness(*history.last(_EVERY))
        strength = np.abs(self._likeness)
        peak = int(strength.argmax())
        self.prom = strength[peak] / (self._likeness.std() + 1e-12)
        if strength[peak] <= _PROMINENCE * self._likeness.std():
            return False
        if self.frames is not None:
            near = strength[max(0, self.frames - _MOVED_FRAMES) : self.frames + _MOVED_FRAMES]
            if near.max() > strength[peak] / 2:
                return False
        self.frames = peak
        return True
