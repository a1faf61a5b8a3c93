"""The pitch of a voice, by autocorrelation."""

import numpy as np

from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE, Pcm

_WINDOW = np.hanning(2 * BLOCK_FRAMES)
_SIZE = 4 * BLOCK_FRAMES
_BAND = slice(round(60 * _SIZE / HEARING_RATE), round(1500 * _SIZE / HEARING_RATE))
_SHORTEST, _LONGEST = HEARING_RATE // 550, HEARING_RATE // 75  # periods, in samples
_WINDOWS = 5


def pitch_hz(samples: Pcm) -> float:
    """That of the loudest stretches of `samples`, or 0 if they are too short to tell."""
    if len(samples) < len(_WINDOW):
        return 0.0
    windows = np.lib.stride_tricks.sliding_window_view(samples, len(_WINDOW))[::BLOCK_FRAMES]
    spectra = np.zeros((len(windows), _SIZE // 2 + 1))
    # The magnitude, not the power, so that one harmonic under a formant cannot pass for the pitch.
    spectra[:, _BAND] = np.abs(np.fft.rfft(windows * _WINDOW, _SIZE)[:, _BAND])
    loudest = spectra[spectra.sum(1).argsort()[-_WINDOWS:]]
    periods = np.fft.irfft(loudest)[:, _SHORTEST:_LONGEST].argmax(1) + _SHORTEST
    return HEARING_RATE / float(np.sort(periods)[len(periods) // 2])
