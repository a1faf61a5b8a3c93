"""A piece of an utterance, and ways to make it easier to hear."""

from dataclasses import dataclass

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view

from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE, Pcm
from voicegame.speech.vad.levels import level_db

_HOP = 256
_WINDOW = np.sqrt(np.hanning(2 * _HOP + 1)[:-1])
_QUIET_CENTILE = 30
_EXCESS = 4.0  # the mean power of noise is 2.8 times that centile; a little more is taken
_LEAST_GAIN = 0.15


@dataclass(frozen=True)
class Clip:
    """The samples of an utterance, and its level."""

    samples: Pcm
    peak_db: float  # of the loudest block

    @property
    def seconds(self) -> float:
        return len(self.samples) / HEARING_RATE

    def part(self, first_block: int, end_block: int) -> "Clip":
        kept = self.samples.reshape(-1, BLOCK_FRAMES)[first_block:end_block]
        return Clip(kept.ravel(), max(map(level_db, kept)))

    def quicker(self, times: float) -> "Clip":
        samples = soxr.resample(self.samples, HEARING_RATE * times, HEARING_RATE)
        return Clip(samples, self.peak_db)

    def denoised(self) -> "Clip":
        """Without steady noise, such as rain or a fan."""
        padded = np.pad(self.samples, (_HOP, 2 * _HOP))
        spectra = np.fft.rfft(sliding_window_view(padded, 2 * _HOP)[::_HOP] * _WINDOW)
        power = np.abs(spectra) ** 2
        noise = _EXCESS * np.percentile(power, _QUIET_CENTILE, axis=0)
        smooth = (np.roll(power, 1, axis=1) + power + np.roll(power, -1, axis=1)) / 3
        gain = np.sqrt(np.maximum(1 - noise / (smooth + 1), _LEAST_GAIN**2))
        frames = np.fft.irfft(spectra * gain) * _WINDOW
        samples = (frames[:-1, _HOP:] + frames[1:, :_HOP]).ravel()[: len(self.samples)]
        return Clip(samples.clip(-32768, 32767).astype(np.int16), self.peak_db)
