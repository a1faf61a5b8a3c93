"""Changing the rate of live audio, one tick at a time."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame.audio.messages import BLOCK_S
from voicegame.audio.samples import Samples

_ZERO_CROSSINGS = 12  # on each side of the windowed sinc
_RUNS = 10
_PASSED = 0.92  # of the band that both rates can hold


class Resampler:
    """A sinc resampler that gives a tick for each tick, 1 ms late.

    soxr's stream is not used here because it gives bursts, up to 40 ms late.
    """

    def __init__(self, from_rate: int, to_rate: int, channels: int = 1) -> None:
        self._frames_in = round(from_rate * BLOCK_S)
        band = _PASSED * min(1, to_rate / from_rate)
        half = round(_ZERO_CROSSINGS / band)
        self._frames_out = round(to_rate * BLOCK_S)
        # The outputs go in a few runs, each one small matrix times one stretch of the input.
        run = -(-self._frames_out // _RUNS)
        places = (np.arange(_RUNS * run) * from_rate / to_rate).reshape(_RUNS, run)
        self._starts = places[:, 0].astype(int)
        width = 2 * half + 2 + math.ceil(run * from_rate / to_rate)
        distance = np.arange(width) - half - (places - self._starts[:, None])[..., None]
        window = np.cos((distance / (2 * half)).clip(-0.5, 0.5) * np.pi) ** 2
        weights = np.sinc(distance * band) * window
        self._weights = (weights / weights.sum(axis=2, keepdims=True)).astype(np.float32)
        self._kept = 2 * half
        length = max(self._kept + self._frames_in, self._starts[-1] + width)
        self._recent = np.zeros((length, channels), np.float32)
        self._windows = sliding_window_view(self._recent, width, axis=0).swapaxes(1, 2)

    def __call__(self, tick: Samples | np.ndarray) -> Samples:
        """The next tick, as frames or as frames by channels."""
        kept, frames = self._kept, self._frames_in
        self._recent[:kept] = self._recent[frames : frames + kept]
        self._recent[kept : kept + frames] = tick.reshape(frames, -1)
        resampled: Samples = self._weights @ self._windows[self._starts]
        return resampled.reshape(-1, *tick.shape[1:])[: self._frames_out]
