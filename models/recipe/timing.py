"""Changes of timing, made on fine-band power: pace, held vowels and stammered starts."""

import numpy as np
from numpy.random import Generator

from models.recipe.features import FINE_HERTZ, Floats

HELD, STAMMERED = 0.16, 0.06  # shares of the examples
_VOWEL_BANDS = ((FINE_HERTZ > 250) & (FINE_HERTZ < 2800)) / FINE_HERTZ


def retimed(rng: Generator, fine: Floats) -> Floats:
    fine = _resampled(fine, max(2, round(len(fine) * rng.uniform(0.85, 1.3))))
    if rng.random() < STAMMERED:
        fine = stammered(rng, fine)
    return held(rng, fine) if rng.random() < HELD else fine


def _resampled(fine: Floats, frames: int) -> Floats:
    return np.asarray(fine[np.linspace(0, len(fine) - 1, frames).round().astype(int)])


def _vowel_frames(fine: Floats) -> list[int]:
    loudness = fine @ _VOWEL_BANDS
    return list(np.flatnonzero(loudness >= 0.3 * loudness.max()))


def held(rng: Generator, fine: Floats) -> Floats:
    """One vowel is made to last from 0.3 to 1.2 s."""
    middle, reach = rng.choice(_vowel_frames(fine)), rng.integers(2, 11)
    start, end = max(0, middle - reach), middle + reach
    vowel = _resampled(fine[start:end], int(rng.integers(30, 120)))
    # No real voice repeats a frame exactly.
    waver = np.exp(rng.uniform(0, 0.4) * rng.standard_normal(vowel.shape, np.float32))
    return np.concatenate([fine[:start], vowel * waver, fine[end:]])


def stammered(rng: Generator, fine: Floats) -> Floats:
    """The first sound, up to the start of its vowel, is tried up to three times first."""
    onset = fine[: _vowel_frames(fine)[0] + rng.integers(1, 7)][:25]
    fade = np.minimum(1, np.arange(len(onset), 0, -1) / 3)[:, None] ** 2
    parts = []
    for _ in range(rng.integers(1, 4)):
        pause = np.zeros((rng.integers(4, 22), fine.shape[1]))
        parts += [onset * fade * rng.uniform(0.3, 1), pause]
    return np.concatenate([*parts, fine], dtype=np.float32)
