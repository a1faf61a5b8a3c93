"""Mending the signal of a microphone that is faint on a large DC offset, as I2S ones can be."""

import numpy as np
from numpy.typing import NDArray

Steps = NDArray[np.float32]  # samples in which 1 is one step of 16-bit audio

_LEAST_OFFSET = 100
_LARGE_OFFSET = 500
_FAINT_GAIN = 8.0
_LOUDEST_PEAK = 8000  # after the gain


class OffsetFilter:
    """Removes a constant offset, and amplifies what was on a large one while it stays faint.

    Ordinary audio passes unchanged. The gain only falls, as each change upsets echo cancelling.
    """

    def __init__(self) -> None:
        self._offset = 0.0
        self._gain = _FAINT_GAIN

    def __call__(self, tick: Steps) -> Steps:
        mean = float(tick.sum()) / len(tick)
        error = abs(mean - self._offset)
        if moved := error > _LEAST_OFFSET and error > 2 * tick.std():
            self._offset = mean if abs(mean) > _LEAST_OFFSET else 0.0
        if not self._offset:
            return tick
        centred = tick - np.float32(self._offset)
        if moved or abs(self._offset) < _LARGE_OFFSET:  # the tick may hold the offset's own edge
            return centred
        peak = float(np.abs(centred).max())
        while self._gain > 1 and peak * self._gain > _LOUDEST_PEAK:
            self._gain /= 2
        return centred * np.float32(self._gain)
