"""Learns the echo's path and subtracts the echo, leaving a voice over it unharmed.

This is a Kalman filter on partitioned blocks in the frequency domain.
"""

import numpy as np
from numpy.typing import NDArray

from voicegame.messages import BLOCK_FRAMES, Pcm

Real = NDArray[np.float64]
Spectrum = NDArray[np.complex128]
_PARTS = 14  # blocks of the path that are modelled
_FIRST_DOUBT = 0.3 * 0.6 ** np.arange(_PARTS)[:, None]  # reverberation dies away
_LEAST_DOUBT = 1e-7
_MOST_DOUBT = 0.3
_CHANGE = 0.002  # the share of the path's power that may change in one block
_FAINTEST_POWER = 1e3
_RADIANS = np.linspace(0, np.pi, BLOCK_FRAMES + 1)  # the turn in one frame, at each frequency
_TIMING_DOUBT = 0.01
_SLIP_LEARNING = 0.02
_MOST_SLIP_FRAMES = 0.3


class Subtractor:
    def __init__(self) -> None:
        shape = (_PARTS, BLOCK_FRAMES + 1)
        self._played = np.zeros(shape, complex)  # newest first
        self._path = np.zeros(shape, complex)
        self._doubt = np.ones(shape) * _FIRST_DOUBT
        self._voice_power = np.zeros(BLOCK_FRAMES + 1)
        self._slip_frames = 0.0  # in each block
        self._before = np.zeros(BLOCK_FRAMES)

    def subtract(self, microphone: Pcm, played: Pcm) -> Pcm:
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._before, played]))
        self._before = played.astype(float)
        heard = microphone.astype(float)
        echo = np.fft.irfft((self._path * self._played).sum(axis=0))[BLOCK_FRAMES:]
        rest: Real = heard - echo
        error = _spectrum(rest)
        self._follow_drift(_spectrum(echo), error, self._learn(error))
        if rest @ rest > 2 * (heard @ heard):
            return microphone  # the path has changed, and subtracting would add the narrator
        return rest.clip(-32768, 32767).astype(np.int16)

    def _learn(self, error: Spectrum) -> Real:
        """Mend the path, slowly where a voice is present. Gives the power that was expected."""
        self._voice_power = (self._voice_power + np.abs(error) ** 2) / 2
        doubted = self._doubt * np.abs(self._played) ** 2
        expected: Real = doubted.sum(axis=0) + 2 * self._voice_power + _FAINTEST_POWER
        mended = self._path + self._doubt * self._played.conj() * (error / expected)
        # The whole path is cut to length, or what following the drift wraps round would build up.
        self._path = np.fft.rfft(np.fft.irfft(mended)[:, :BLOCK_FRAMES], 2 * BLOCK_FRAMES)
        self._doubt *= 1 - _CHANGE - doubted / (2 * expected)
        self._doubt += _CHANGE * np.abs(self._path) ** 2 + _LEAST_DOUBT
        self._doubt.clip(max=_MOST_DOUBT, out=self._doubt)
        return expected

    def _follow_drift(self, echo: Spectrum, error: Spectrum, expected: Real) -> None:
        """Two devices' clocks slide the whole path along, faster than it can be learnt anew."""
        slope = -1j * _RADIANS * echo
        weighted = slope.conj() / expected
        late_frames = (weighted @ error).real / ((weighted @ slope).real + 1 / _TIMING_DOUBT)
        slip = self._slip_frames + _SLIP_LEARNING * float(late_frames)
        self._slip_frames = max(-_MOST_SLIP_FRAMES, min(_MOST_SLIP_FRAMES, slip))
        self._path *= np.exp(-1j * _RADIANS * (self._slip_frames + late_frames))


def _spectrum(block: Real) -> Spectrum:
    return np.fft.rfft(np.concatenate([np.zeros(BLOCK_FRAMES), block]))
