"""The linear stage of echo cancellation."""

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.messages import BLOCK_FRAMES, Pcm
from voicegame.audio.samples import rounded

Real = NDArray[np.float32]
Spectrum = NDArray[np.complex64]
_PARTITIONS = 14  # the length of the modelled echo path, in blocks
_INITIAL_VARIANCE = 0.3 * 0.6 ** np.arange(_PARTITIONS)[:, None]  # reverberation dies away
_MIN_VARIANCE, _MAX_VARIANCE = 1e-7, 0.3
_PROCESS_NOISE = 0.002  # the share of the path's power that may change in one block
_MIN_POWER = 1e3
_CONSTRAIN_EVERY = 4  # blocks, for each partition
# What a delay of one frame does to the phase at each frequency.
_PHASE_PER_FRAME = (-1j * np.linspace(0, np.pi, BLOCK_FRAMES + 1)).astype(np.complex64)
_TIMING_VARIANCE = 0.01
_DRIFT_STEP = 0.02
_MAX_DRIFT_FRAMES = 0.3


class KalmanFilter:
    """A partitioned-block frequency-domain Kalman filter.

    It learns the echo path and subtracts the echo, and leaves a voice over it unharmed.
    """

    def __init__(self) -> None:
        shape = (_PARTITIONS, BLOCK_FRAMES + 1)
        self._played = np.zeros(shape, np.complex64)  # newest first
        self._played_power = np.zeros(shape, np.float32)
        self._path = np.zeros(shape, np.complex64)
        self._variance = (np.ones(shape) * _INITIAL_VARIANCE).astype(np.float32)
        self._voice_power = np.zeros(BLOCK_FRAMES + 1, np.float32)
        self._drift_frames = 0.0  # in each block
        self._last_two = np.zeros(2 * BLOCK_FRAMES, np.float32)
        self._blocks = 0

    def subtract(self, microphone: Pcm, played: Pcm) -> Pcm:
        self._add_reference(played)
        heard = microphone.astype(np.float32)
        echo = np.fft.irfft((self._path * self._played).sum(axis=0))[BLOCK_FRAMES:]
        residual: Real = (heard - echo).astype(np.float32, copy=False)
        padded = np.zeros((2, 2 * BLOCK_FRAMES), np.float32)
        padded[:, BLOCK_FRAMES:] = echo, residual
        echo_spectrum, error = np.fft.rfft(padded)
        self._follow_drift(echo_spectrum, error, self._adapt(error))
        if residual @ residual > 2 * (heard @ heard):
            return microphone  # the path has changed, and subtracting would add the narrator
        return rounded(residual)

    def _add_reference(self, played: Pcm) -> None:
        self._last_two[:BLOCK_FRAMES] = self._last_two[BLOCK_FRAMES:]
        self._last_two[BLOCK_FRAMES:] = played
        spectrum = np.fft.rfft(self._last_two)
        for kept, newest in ((self._played, spectrum), (self._played_power, np.abs(spectrum) ** 2)):
            kept[1:] = kept[:-1]
            kept[0] = newest

    def _adapt(self, error: Spectrum) -> Real:
        """Update the path, slowly where a voice is present. Returns the expected error power."""
        self._voice_power = (self._voice_power + np.abs(error) ** 2) / 2
        uncertain_power = self._variance * self._played_power
        expected: Real = uncertain_power.sum(axis=0) + 2 * self._voice_power + _MIN_POWER
        self._path += self._variance * self._played.conj() * (error / expected)
        # Partitions are constrained in turn, or circular convolution errors would build up.
        self._blocks += 1
        due = self._path[self._blocks % _CONSTRAIN_EVERY :: _CONSTRAIN_EVERY]
        due[:] = np.fft.rfft(np.fft.irfft(due)[:, :BLOCK_FRAMES], 2 * BLOCK_FRAMES)
        self._variance *= 1 - _PROCESS_NOISE - uncertain_power * (0.5 / expected)
        self._variance += _PROCESS_NOISE * np.abs(self._path) ** 2 + _MIN_VARIANCE
        np.minimum(self._variance, _MAX_VARIANCE, out=self._variance)
        return expected

    def _follow_drift(self, echo: Spectrum, error: Spectrum, expected: Real) -> None:
        """Shift the path to follow clock drift, which moves it faster than the filter adapts."""
        slope = _PHASE_PER_FRAME * echo
        weighted = slope.conj() / expected
        late_frames = float(
            (weighted @ error).real / ((weighted @ slope).real + 1 / _TIMING_VARIANCE)
        )
        drift = self._drift_frames + _DRIFT_STEP * late_frames
        self._drift_frames = max(-_MAX_DRIFT_FRAMES, min(_MAX_DRIFT_FRAMES, drift))
        self._path *= np.exp(_PHASE_PER_FRAME * (self._drift_frames + late_frames))
