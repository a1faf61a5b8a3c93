"""Finds the middle of a drawn-out sound, as in "caaaastle"."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, Pcm
from voicegame.speech.vad.levels import blocks

_WINDOW = np.hanning(2 * BLOCK_FRAMES)
_BAND_EDGES_HZ = np.array([200, 550, 900, 1300, 1800, 2400, 3100, 4000, 5500])
_BAND_STARTS = (_BAND_EDGES_HZ * 2 * BLOCK_S).astype(int)
_USUAL_VOWEL = blocks(0.16)
_SAME_DB = 2.5  # the mean difference between bands
_SLOW_DB = 5.0
_DEPTH = 1e-3  # bands that are fainter than this share of the power say little


class HeldSoundDetector:
    """Tells when a sound has kept its spectrum for longer than speech usually does."""

    def __init__(self) -> None:
        self._last = np.zeros(BLOCK_FRAMES, np.int16)
        self._kept = np.zeros(len(_BAND_STARTS))
        self._spectra: deque[NDArray[np.float64]] = deque(maxlen=_USUAL_VOWEL)

    def is_held(self, block: Pcm) -> bool:
        power = np.abs(np.fft.rfft(np.concatenate([self._last, block]) * _WINDOW)) ** 2
        bands = np.add.reduceat(power, _BAND_STARTS)
        spectrum = 10 * np.log10(bands + _DEPTH * bands.sum() + 1)
        self._last = block
        self._spectra.append(spectrum)
        slow = np.abs(self._spectra[0] - spectrum).mean() < _SLOW_DB
        if (
            slow
            and len(self._spectra) == _USUAL_VOWEL
            and np.abs(self._kept - spectrum).mean() < _SAME_DB
        ):
            return True
        self._kept = spectrum
        return False
