"""Measured rooms: their impulse responses, and what those do to the power in each band."""

from pathlib import Path

import numpy as np
import soundfile
import soxr

from models.recipe.corpus import RATE
from models.recipe.features import DITHER, Floats, fine_power, mel_power

_HOP = RATE // 100
_FRAMES = 80  # of the response that are kept


def read_response(path: Path) -> Floats:
    """The first channel of a sound file, at 16 kHz, from just before the direct sound."""
    try:
        sound, rate = soundfile.read(path, always_2d=True)
    except soundfile.LibsndfileError:
        raise ValueError(f"{path} cannot be read as sound. Convert it to WAV or FLAC.") from None
    response = soxr.resample(sound[:, 0], rate, RATE)
    return np.asarray(response[max(0, np.abs(response).argmax() - _HOP // 2) :][: _FRAMES * _HOP])


def band_response(response: Floats) -> Floats:
    """The share of a sound's power that arrives in each band, in each 10 ms after it."""
    parts = np.pad(response, (0, -len(response) % _HOP)).reshape(-1, _HOP)
    frames = np.concatenate([fine_power(np.pad(part, 120)) for part in parts])
    power = mel_power(frames) / DITHER.mean(0)
    return np.asarray(power / power.sum(0).mean(), np.float32)
