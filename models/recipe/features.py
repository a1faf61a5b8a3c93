"""Kaldi's log-mel features, by way of finer bands in which a voice can still be changed."""

import numpy as np
from numpy.typing import NDArray

from models.recipe.corpus import RATE
from models.recipe.phones import BANDS

Floats = NDArray[np.float32 | np.float64]
FINE_BANDS = 100
FRAME_SAMPLES = 400
_BIN_HERTZ = np.arange(257) * RATE / 512


def _mel(hertz: Floats | float) -> Floats:
    return np.asarray(1127 * np.log1p(np.asarray(hertz) / 700))


def _mel_filters(bands: int, warp: float = 1.0) -> Floats:
    heard = _mel(np.interp(_BIN_HERTZ, [0, 5000, 8000], [0, 5000 * warp, 8000]))
    edges = np.linspace(_mel(20), _mel(7600), bands + 2)[:, None]
    rise = (heard - edges[:-2]) / (edges[1:-1] - edges[:-2])
    fall = (edges[2:] - heard) / (edges[2:] - edges[1:-1])
    return np.maximum(0, np.minimum(rise, fall)).T.astype(np.float32)


_FINE = _mel_filters(FINE_BANDS)
FINE_BINS = _FINE.sum(0)
FINE_HERTZ = _BIN_HERTZ @ _FINE / FINE_BINS
_WARPS = {step: (_FINE / FINE_BINS).T @ _mel_filters(BANDS, step / 50) for step in range(40, 76)}
_WINDOW = (np.hanning(FRAME_SAMPLES) ** 0.85).astype(np.float32)


def fine_power(samples: Floats) -> Floats:
    """Power in 100 mel bands every 10 ms, of 16 kHz samples on the 16-bit scale."""
    single = samples.astype(np.float32)
    frames = np.lib.stride_tricks.sliding_window_view(single, FRAME_SAMPLES)[::160]
    frames = frames - frames.mean(1, keepdims=True)
    frames = frames - 0.97 * np.concatenate([frames[:, :1], frames[:, :-1]], 1)
    return np.asarray(np.abs(np.fft.rfft(frames * _WINDOW, 512)) ** 2 @ _FINE)


def mel_power(fine: Floats, warp: float = 1.0) -> Floats:
    """Power in the network's bands, with frequencies multiplied by `warp`, from 0.8 to 1.5."""
    return np.asarray(fine @ _WARPS[round(warp * 50)])


# Kaldi dithers its input with this much white noise.
FINE_DITHER = fine_power(np.random.default_rng(0).normal(0, 1, RATE * 30))
DITHER = mel_power(FINE_DITHER)


def excerpt(rng: np.random.Generator, power: Floats, frames: int) -> Floats:
    """`frames` from anywhere in `power`, going round at its end."""
    return power[(rng.integers(len(power)) + np.arange(frames)) % len(power)]
