"""How late the echo comes, measured on whatever is played."""

import numpy as np

from voicegame.audio.messages import BLOCK_FRAMES
from voicegame.speech.aec.correlation import (
    LONGEST_DELAY_FRAMES,
    Signal,
    cross_correlation,
    residual_share,
)
from voicegame.speech.aec.history import KEPT, SignalHistory
from voicegame.speech.vad.levels import blocks

_INTERVAL = blocks(0.44)  # with the longest delay, this just fills one FFT
_SMOOTHING = 0.7
_PROMINENCE = 12.0  # of a true peak, over the mean around it
_AROUND_FRAMES = 400
_MAX_RESIDUAL_SHARE = 0.65
_MOVED_FRAMES = BLOCK_FRAMES // 2


class DelayEstimator:
    """Tracks the echo's delay, as the peak of a smoothed cross-correlation."""

    def __init__(self, history: SignalHistory) -> None:
        self.frames: int | None = None  # None while no echo has been found
        self._history = history
        self._correlation = np.zeros(LONGEST_DELAY_FRAMES + 1)
        self._ticks = 0
        self._moved_at = -KEPT

    def update(self) -> bool:
        """Take in the newest block. True if the echo has just appeared or moved."""
        self._ticks += 1
        if self._ticks % _INTERVAL or self._history.since_played > _INTERVAL:
            return False
        self._correlation = _SMOOTHING * self._correlation + cross_correlation(
            *self._history.last(_INTERVAL)
        )
        moved_to = self._new_peak(self._correlation, _INTERVAL)
        if moved_to is None:
            return False
        self.frames, self._moved_at = moved_to, self._ticks
        return True

    def has_moved(self, length: int) -> bool:
        """Whether the last `length` blocks hold a new echo, which `update` may not have seen."""
        if self._ticks - self._moved_at < length:
            return True
        return self._new_peak(cross_correlation(*self._history.last(length)), length) is not None

    def _new_peak(self, correlation: Signal, length: int) -> int | None:
        strength = np.abs(correlation)
        peak = int(strength.argmax())
        around = strength[max(0, peak - _AROUND_FRAMES) : peak + _AROUND_FRAMES]
        if strength[peak] <= _PROMINENCE * max(around.mean(), strength.mean()):
            return None
        if self.frames is not None:
            known = strength[max(0, self.frames - _MOVED_FRAMES) : self.frames + _MOVED_FRAMES]
            if known.max() > strength[peak] / 2:
                return None
        # The sharp start of a word can line up with one of the narrator's, and make a peak too.
        microphone, played = self._history.last(length)
        whole = np.ones(len(microphone), bool)
        return peak if residual_share(microphone, played, whole) < _MAX_RESIDUAL_SHARE else None
