"""Loudness in the band of speech. 0 dB is one step of a 16-bit sample; full scale is 90 dB."""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, Pcm

_WINDOW = np.hanning(BLOCK_FRAMES + 2)[1:-1]
_BAND = slice(round(200 * BLOCK_S), round(7000 * BLOCK_S))  # above hum and rumble
_SCALE = 2 / (BLOCK_FRAMES * float(_WINDOW @ _WINDOW))
_FAINTEST_VOICE_DB = 10.0  # a few steps of a sample, so that rounding alone is no sound
_ABOVE_FLOOR_DB = 7.0
_ONSET_DB = 3.0


@dataclass(frozen=True)
class Frame:
    """One block, with the narrator taken out."""

    samples: Pcm
    level_db: float
    voice_db: float  # anything louder may be a voice

    @property
    def is_onset(self) -> bool:
        """It takes more to start an utterance than to keep one going."""
        return self.level_db > self.voice_db + _ONSET_DB


def blocks(seconds: float) -> int:
    return round(seconds / BLOCK_S)


def level_db(block: Pcm) -> float:
    spectrum = np.fft.rfft(block * _WINDOW)[_BAND]
    return 10 * math.log10(1 + _SCALE * float(np.vdot(spectrum, spectrum).real))


class NoiseFloor:
    """The level of the room between words, over the last two seconds."""

    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=blocks(2.0))
        self.voice_db = _FAINTEST_VOICE_DB

    def add(self, level: float) -> None:
        self._levels.append(level)
        floor = sorted(self._levels)[len(self._levels) // 10]
        self.voice_db = max(_FAINTEST_VOICE_DB, floor + _ABOVE_FLOOR_DB)
