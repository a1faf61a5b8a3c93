"""Changes of room and microphone, made on mel power."""

import numpy as np
from numpy.random import Generator
from scipy.signal import lfilter

from models.recipe.features import DITHER, Floats, excerpt
from models.recipe.phones import BANDS

_FLUTTER = np.random.default_rng(0).gamma(3, 1 / 3, (3000, BANDS)).astype(np.float32)
# Mel power is pre-emphasised. These weights undo that, to give the power of the sound itself.
_FLAT = 1 / DITHER.mean(0) * np.geomspace(1, 10, BANDS)


def level(power: Floats) -> float:
    """The power of the louder frames, so that pauses do not count."""
    totals = np.sort(power @ _FLAT)
    return float(totals[len(totals) // 2 :].mean()) + 1e-9


def below(sound: Floats, reference: float, decibels: float) -> Floats:
    return sound * (reference / level(sound) * 10 ** (-decibels / 10))


def _tilt(rng: Generator, depth: float) -> Floats:
    knots = np.linspace(0, BANDS - 1, 6)
    return np.exp(np.interp(np.arange(BANDS), knots, rng.normal(0, depth, 6)), dtype=np.float32)


def reverberant(rng: Generator, power: Floats) -> Floats:
    decay = 10 ** (-0.06 / rng.uniform(0.15, 0.6))
    tail = lfilter([0, 1 - decay], [1, -decay], power, axis=0).astype(np.float32)
    echoes = tail * excerpt(rng, _FLUTTER, len(power)) * 10 ** rng.uniform(-1.4, 0.2)
    return np.asarray(power + echoes)


def hum(rng: Generator, frames: int) -> Floats:
    """Steady noise of any colour."""
    slope = np.exp(-rng.uniform(0, 0.25) * np.arange(BANDS), dtype=np.float32)
    return np.asarray(excerpt(rng, DITHER, frames) * _tilt(rng, 1.0) * slope)


def recorded(rng: Generator, power: Floats) -> Floats:
    """Log-mel frames as some microphone would give them, with a few bands hidden."""
    loudest = float(power.sum(1).max()) + 1e-9
    power = power * _tilt(rng, 0.7) * (10 ** rng.uniform(7.6, 12.2) / loudest)
    if rng.random() < 0.1:  # a narrow-band microphone
        power[:, rng.integers(29, 38) :] *= 1e-4
    log_mel = np.log(power + excerpt(rng, DITHER, len(power)))
    band = rng.integers(BANDS - 4)
    log_mel[:, band : band + rng.integers(5)] = log_mel.mean(1, keepdims=True)
    return np.asarray(log_mel, np.float32)
