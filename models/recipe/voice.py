"""Changes of voice, made on fine-band power: a child's pitch, shouting and whispering."""

import numpy as np
from numpy.random import Generator

from models.recipe.corpus import RATE
from models.recipe.features import (
    FINE_BINS,
    FINE_DITHER,
    FINE_HERTZ,
    Floats,
    excerpt,
    fine_power,
    mel_power,
)

WHISPERED, SHOUTED, MADE_CHILDLIKE = 0.05, 0.07, 0.45  # shares of the examples
_PITCHES = np.geomspace(150, 520, 120)
_NEAR = np.exp(-0.5 * ((FINE_HERTZ[:, None] - FINE_HERTZ) / 100) ** 2)
_ENVELOPE = (_NEAR * FINE_BINS / (FINE_BINS @ _NEAR)).astype(np.float32)
_BREATH = FINE_DITHER / FINE_DITHER.mean(0)


def _comb(pitch: float) -> Floats:
    """What harmonics at `pitch` multiply a smooth spectrum by."""
    harmonics = np.arange(pitch, RATE / 2, pitch)
    power = fine_power(np.cos(2 * np.pi * np.outer(np.arange(800) / RATE, harmonics)).sum(1))
    return np.asarray(power.mean(0) / (power.mean(0) @ _ENVELOPE))


_COMBS = np.stack([_comb(pitch) for pitch in _PITCHES])


def revoiced(rng: Generator, fine: Floats, child: bool) -> Floats:
    """Mel power for the same words in another voice."""
    childlike = not child and rng.random() < MADE_CHILDLIKE
    warp = rng.uniform(1.12, 1.48) if childlike else rng.uniform(0.87, 1.2)
    manner = rng.random()
    if manner < WHISPERED:
        fine = whispered(rng, fine)
    elif manner < WHISPERED + SHOUTED:
        fine = shouted(rng, repitched(rng, fine, rng.uniform(260, 480) / warp))
    elif childlike and rng.random() < 0.55:
        fine = repitched(rng, fine, rng.uniform(240, 420) / warp)
    return mel_power(fine, warp)


def _voiced(fine: Floats) -> Floats:
    """1 for each frame that is strong at low frequencies, else 0, as a column."""
    low, high = fine @ (FINE_HERTZ < 900), fine @ (FINE_HERTZ > 3500)
    return np.asarray((low > 0.1 * high) & (low > 2e-3 * low.max()), np.float32)[:, None]


def _gain(hertz: list[float], decibels: list[float]) -> Floats:
    return np.asarray(10 ** (np.interp(FINE_HERTZ, hertz, decibels) / 10), np.float32)


def repitched(rng: Generator, fine: Floats, pitch: float) -> Floats:
    """The same formants over new harmonics, which wander about `pitch`."""
    turns = np.exp(rng.normal(0, 0.12, 2 + len(fine) // 30))
    tune = pitch * np.interp(np.linspace(0, len(turns) - 1, len(fine)), range(len(turns)), turns)
    combs = _COMBS[np.searchsorted(_PITCHES[:-1], tune)]
    source = combs + excerpt(rng, _BREATH, len(fine)) * 10 ** rng.uniform(-2.5, -1.2)
    return np.where(_voiced(fine), fine @ _ENVELOPE * source, fine)


def whispered(rng: Generator, fine: Floats) -> Floats:
    """Breath in place of harmonics, with weak vowels and little below the first formant."""
    weaker = rng.uniform(3, 15)
    gain = _gain([200, 1200], [-weaker - rng.uniform(5, 25), -weaker])
    breath = fine @ _ENVELOPE * excerpt(rng, _BREATH, len(fine))
    return np.asarray(np.where(_voiced(fine), breath * gain, breath))


def shouted(rng: Generator, fine: Floats) -> Floats:
    """Vowels that stand far above the consonants, most of all from 1 to 3 kHz."""
    effort = rng.uniform(4, 12)
    gain = _gain([300, 1000, 3000, 6000], [0, effort, effort, effort / 2])
    return np.where(_voiced(fine), fine * gain, fine)
