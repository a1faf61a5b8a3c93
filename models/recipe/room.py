"""Changes of room and microphone, made on mel power."""

import numpy as np
from numpy.random import Generator
from scipy.signal import fftconvolve, lfilter

from models.recipe.features import DITHER, Floats, excerpt
from models.recipe.phones import BANDS

_FLUTTER = np.random.default_rng(0).gamma(3, 1 / 3, (3000, BANDS)).astype(np.float32)
# Mel power is pre-emphasised. These weights undo that, to give the power of the sound itself.
_FLAT = 1 / DITHER.mean(0) * np.geomspace(1, 10, BANDS)
# The same for the bands from 200 Hz up, on the scale of samples squared.
_SPEECH_BAND = _FLAT * (np.arange(BANDS) >= 3) / (_FLAT @ DITHER.mean(0))
# The listener brings each utterance's peak to 74 dB and adds a hiss at 32 dB. Most examples are
# heard like that, so that the network can tell a far voice by its level.
LEVELLED, _PEAK_DB, _HISS_DB = 0.75, (72, 78), 32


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
    echoes = tail * excerpt(rng, _FLUTTER, len(power)) * 10 ** rng.uniform(-1.3, 0.7)
    return np.asarray(power + echoes)


def through(rng: Generator, power: Floats, response: Floats) -> Floats:
    """As heard in a measured room, from nearer or farther than where it was measured."""
    echoes = fftconvolve(power.astype(float), response[1:], axes=0)[: len(power) - 1].clip(0)
    echoes *= excerpt(rng, _FLUTTER, len(echoes)) * 10 ** rng.uniform(-0.3, 0.6)
    heard = power * response[0]
    heard[1:] += echoes
    return np.asarray(heard)


def hum(rng: Generator, frames: int) -> Floats:
    """Steady noise of any colour."""
    slope = np.exp(-rng.uniform(0, 0.25) * np.arange(BANDS), dtype=np.float32)
    return np.asarray(excerpt(rng, DITHER, frames) * _tilt(rng, 1.0) * slope)


def recorded(rng: Generator, power: Floats) -> Floats:
    """Log-mel frames as some microphone would give them, with a few bands hidden."""
    power = power * _tilt(rng, 0.7)
    if rng.random() < 0.12:  # a narrow-band microphone
        power[:, rng.integers(29, 38) :] *= 1e-5
    floor = excerpt(rng, DITHER, len(power))
    if rng.random() < LEVELLED:
        power *= 10 ** (rng.uniform(*_PEAK_DB) / 10) / (float((power @ _SPEECH_BAND).max()) + 1e-9)
        floor *= 10 ** (_HISS_DB / 10)
    else:
        power *= 10 ** rng.uniform(7.6, 12.2) / (float(power.sum(1).max()) + 1e-9)
    log_mel = np.log(power + floor)
    band = rng.integers(BANDS - 4)
    log_mel[:, band : band + rng.integers(5)] = log_mel.mean(1, keepdims=True)
    return np.asarray(log_mel, np.float32)
