"""The few instruments that every sound is made from."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from voicegame.audio.samples import RATE, Samples, silence

# Each partial's frequency and strength, against the note's own.
Timbre = Sequence[tuple[float, float]]
PURE: Timbre = ((1, 1),)
FLUTE: Timbre = ((1, 1), (2, 0.25), (3, 0.08))
WOOD: Timbre = ((1, 1), (2, 0.3), (4, 0.35))
BELL: Timbre = ((1, 1), (2, 0.4), (2.76, 0.25), (4.07, 0.08))
REED: Timbre = ((1, 1), (3, 0.45), (5, 0.2), (7, 0.08))
BRASS: Timbre = ((1, 0.8), (2, 1), (3, 0.7), (4, 0.45), (5, 0.25), (6, 0.12))

_ATTACK_S, _RELEASE_S = 0.004, 0.02


def note(
    semitones: ArrayLike, seconds: float, timbre: Timbre = PURE, ring_s: float = np.inf
) -> Samples:
    """A note, counted from middle C. Given several pitches, it glides through them."""
    pitch = _spread(semitones, round(seconds * RATE))
    phase = np.cumsum(2 * np.pi * 261.63 * 2 ** (pitch / 12) / RATE)
    wave = sum(strength * np.sin(ratio * phase) for ratio, strength in timbre)
    return _shaped(wave / np.sqrt(sum(strength**2 for _, strength in timbre)), ring_s)


def hiss(centre_hz: float, octaves: float, seconds: float, ring_s: float = np.inf) -> Samples:
    """A band of noise, the same every time and about as loud as a note."""
    frames = round(seconds * RATE)
    hertz = np.fft.rfftfreq(frames, 1 / RATE) + 1
    band = np.exp(-((np.log2(hertz / centre_hz) / octaves) ** 2))
    scatter = np.arange(len(band)) ** 3 * 0.618034 % 1  # numpy.random would cost 7 MB to import
    wave = np.fft.irfft(band * np.exp(2j * np.pi * scatter), frames)
    return _shaped(0.7 * wave / wave.std(), ring_s)


def together(*parts: tuple[float, Samples]) -> Samples:
    """Mono parts, each starting at its own second."""
    whole = silence(max(start_s + len(part) / RATE for start_s, part in parts) + 1 / RATE)
    for start_s, part in parts:
        whole[round(start_s * RATE) :][: len(part)] += part
    return whole


def tune(
    pitches: Sequence[float], step_s: float, seconds: float, timbre: Timbre, ring_s: float
) -> Samples:
    """Struck notes, `step_s` apart, that all ring on to the end."""
    starts = [index * step_s for index in range(len(pitches))]
    notes = [note(p, seconds - s, timbre, ring_s) for p, s in zip(pitches, starts, strict=True)]
    return together(*zip(starts, notes, strict=True))


def panned(clip: Samples, places: ArrayLike) -> Samples:
    """Stereo, from -1 (left) to 1. Given several places, it moves through them."""
    angle = (_spread(places, len(clip)) + 1) * np.pi / 4
    return np.stack([clip * np.cos(angle), clip * np.sin(angle)], axis=1).astype(np.float32)


def _spread(values: ArrayLike, frames: int) -> np.ndarray:
    points = np.atleast_1d(np.asarray(values, float))
    spread: np.ndarray = np.interp(
        np.linspace(0, 1, frames), np.linspace(0, 1, len(points)), points
    )
    return spread


def _shaped(wave: np.ndarray, ring_s: float) -> Samples:
    time = np.arange(len(wave)) / RATE
    edges = np.minimum(1, np.minimum(time / _ATTACK_S, time[::-1] / _RELEASE_S))
    shaped: Samples = (wave * edges * np.exp(-time / ring_s)).astype(np.float32)
    return shaped
