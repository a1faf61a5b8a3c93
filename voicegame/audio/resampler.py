"""Changing the rate of live audio, one tick at a time."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame.audio.samples import Samples
from voicegame.audio.wire import TICKS_A_SECOND

_ZERO_CROSSINGS = 12  # on each side of the windowed sinc
_PASSED = 0.92  # of the band that both rates can hold


class Resampler:
    """A tick in gives a tick out, 1 ms late. soxr's stream gives bursts, up to 40 ms late."""

    def __init__(self, from_rate: int, to_rate: int) -> None:
        self._frames_in = from_rate // TICKS_A_SECOND
        band = _PASSED * min(1, to_rate / from_rate)
        half = round(_ZERO_CROSSINGS / band)
        places = np.arange(to_rate // TICKS_A_SECOND) * from_rate / to_rate
        self._starts = places.astype(int)
        distance = np.arange(2 * half + 1) - half - (places - self._starts)[:, None]
        weights = np.sinc(distance * band) * np.cos(distance * np.pi / (2 * half + 2)) ** 2
        self._weights = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
        self._recent = np.zeros(2 * half + self._frames_in, np.float32)
        self._windows = sliding_window_view(self._recent, 2 * half + 1)

    def __call__(self, tick: Samples | np.ndarray) -> Samples:
        """One channel's next tick."""
        self._recent[: -self._frames_in] = self._recent[self._frames_in :]
        self._recent[-self._frames_in :] = tick
        resampled: Samples = np.einsum("ij,ij->i", self._windows[self._starts], self._weights)
        return resampled
