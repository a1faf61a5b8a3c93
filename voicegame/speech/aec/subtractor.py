"""Learns the echo's path and subtracts the echo, leaving a voice over it unharmed.

This is a Kalman filter on partitioned blocks in the frequency domain.
"""

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.messages import BLOCK_FRAMES, Pcm
from voicegame.audio.samples import rounded

Real = NDArray[np.float32]
Spectrum = NDArray[np.complex64]
_PARTS = 14  # blocks of the path that are modelled
_FIRST_DOUBT = 0.3 * 0.6 ** np.arange(_PARTS)[:, None]  # reverberation dies away
_LEAST_DOUBT, _MOST_DOUBT = 1e-7, 0.3
_CHANGE = 0.002  # the share of the path's power that may change in one block
_FAINTEST_POWER = 1e3
_CUT_EVERY = 4  # blocks, for each part
_RADIANS = np.linspace(0, np.pi, BLOCK_FRAMES + 1)  # the turn in one frame, at each frequency
_TURN = (-1j * _RADIANS).astype(np.complex64)
_TIMING_DOUBT = 0.01
_SLIP_LEARNING = 0.02
_MOST_SLIP_FRAMES = 0.3


class Subtractor:
    def __init__(self) -> None:
        shape = (_PARTS, BLOCK_FRAMES + 1)
        self._played = np.zeros(shape, np.complex64)  # newest first
        self._played_power = np.zeros(shape, np.float32)
        self._path = np.zeros(shape, np.complex64)
        self._doubt = (np.ones(shape) * _FIRST_DOUBT).astype(np.float32)
        self._voice_power = np.zeros(BLOCK_FRAMES + 1, np.float32)
        self._slip_frames = 0.0  # in each block
        self._last_two = np.zeros(2 * BLOCK_FRAMES, np.float32)
        self._blocks = 0

    def subtract(self, microphone: Pcm, played: Pcm) -> Pcm:
        self._remember(played)
        heard = microphone.astype(np.float32)
        echo = np.fft.irfft((self._path * self._played).sum(axis=0))[BLOCK_FRAMES:]
        rest: Real = (heard - echo).astype(np.float32, copy=False)
        padded = np.zeros((2, 2 * BLOCK_FRAMES), np.float32)
        padded[:, BLOCK_FRAMES:] = echo, rest
        echo_spectrum, error = np.fft.rfft(padded)
        self._follow_drift(echo_spectrum, error, self._learn(error))
        if rest @ rest > 2 * (heard @ heard):
            return microphone  # the path has changed, and subtracting would add the narrator
        return rounded(rest)

    def _remember(self, played: Pcm) -> None:
        self._last_two[:BLOCK_FRAMES] = self._last_two[BLOCK_FRAMES:]
        self._last_two[BLOCK_FRAMES:] = played
        spectrum = np.fft.rfft(self._last_two)
        for kept, newest in ((self._played, spectrum), (self._played_power, np.abs(spectrum) ** 2)):
            kept[1:] = kept[:-1]
            kept[0] = newest

    def _learn(self, error: Spectrum) -> Real:
        """Mend the path, slowly where a voice is present. Gives the power that was expected."""
        self._voice_power = (self._voice_power + np.abs(error) ** 2) / 2
        doubted = self._doubt * self._played_power
        expected: Real = doubted.sum(axis=0) + 2 * self._voice_power + _FAINTEST_POWER
        self._path += self._doubt * self._played.conj() * (error / expected)
        # The parts are cut to length in turn, or what wraps round would build up without end.
        self._blocks += 1
        due = self._path[self._blocks % _CUT_EVERY :: _CUT_EVERY]
        due[:] = np.fft.rfft(np.fft.irfft(due)[:, :BLOCK_FRAMES], 2 * BLOCK_FRAMES)
        self._doubt *= 1 - _CHANGE - doubted * (0.5 / expected)
        self._doubt += _CHANGE * np.abs(self._path) ** 2 + _LEAST_DOUBT
        np.minimum(self._doubt, _MOST_DOUBT, out=self._doubt)
        return expected

    def _follow_drift(self, echo: Spectrum, error: Spectrum, expected: Real) -> None:
        """Two devices' clocks slide the whole path along, faster than it can be learnt anew."""
        slope = _TURN * echo
        weighted = slope.conj() / expected
        late_frames = float((weighted @ error).real / ((weighted @ slope).real + 1 / _TIMING_DOUBT))
        slip = self._slip_frames + _SLIP_LEARNING * late_frames
        self._slip_frames = max(-_MOST_SLIP_FRAMES, min(_MOST_SLIP_FRAMES, slip))
        self._path *= np.exp(_TURN * (self._slip_frames + late_frames))
