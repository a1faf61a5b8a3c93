"""Learns the echo's path and subtracts the echo, leaving a voice over it unharmed.

This is a Kalman filter on partitioned blocks in the frequency domain.
"""

import numpy as np

from voicegame.messages import BLOCK_FRAMES, Pcm

_PARTS = 14  # blocks of the path that are modelled
_FIRST_DOUBT = 0.3
_DOUBT_DECAY = 0.6  # from one part to the next, as reverberation dies away
_DRIFT = 0.002  # how much of the path may change in one block
_SMOOTHING = 0.5


class Subtractor:
    def __init__(self) -> None:
        shape = (_PARTS, BLOCK_FRAMES + 1)
        self._played = np.zeros(shape, complex)
        self._path = np.zeros(shape, complex)
        self._doubt = np.ones(shape) * _FIRST_DOUBT * _DOUBT_DECAY ** np.arange(_PARTS)[:, None]
        self._voice_power = np.zeros(shape[1])
        self._before = np.zeros(BLOCK_FRAMES)

    def subtract(self, microphone: Pcm, played: Pcm) -> Pcm:
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._before, played]))
        self._before = played.astype(float)
        rest = microphone - np.fft.irfft((self._path * self._played).sum(axis=0))[BLOCK_FRAMES:]

        error = np.fft.rfft(np.concatenate([np.zeros(BLOCK_FRAMES), rest]))
        self._voice_power += _SMOOTHING * (np.abs(error) ** 2 - self._voice_power)
        doubted = self._doubt * np.abs(self._played) ** 2
        expected = doubted.sum(axis=0) + 2 * self._voice_power + 1e3
        step = np.fft.irfft(self._doubt * self._played.conj() * (error / expected))
        self._path += np.fft.rfft(step[:, :BLOCK_FRAMES], 2 * BLOCK_FRAMES)
        self._doubt *= 1 - _DRIFT - doubted / (2 * expected)
        self._doubt += _DRIFT * np.abs(self._path) ** 2 + 1e-7
        cleaned: Pcm = rest.clip(-32768, 32767).astype(np.int16)
        return cleaned
