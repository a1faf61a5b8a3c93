"""Kaldi's log-mel features, and the changes of voice, room and noise that training adds."""

import numpy as np
from numpy.typing import NDArray
from scipy.fft import rfft
from scipy.signal import lfilter

Floats = NDArray[np.float32 | np.float64]
FINE_BANDS = 100


def _mel_filters(bands: int, warp: float = 1.0) -> Floats:
    def mel(hertz: Floats | float) -> Floats:
        return np.asarray(1127 * np.log1p(np.asarray(hertz) / 700))

    hertz = np.arange(257) * 16000 / 512
    heard = mel(np.interp(hertz, [0, 5200, 8000], [0, 5200 * warp, 8000]))
    edges = np.linspace(mel(20), mel(7600), bands + 2)[:, None]
    rise = (heard - edges[:-2]) / (edges[1:-1] - edges[:-2])
    fall = (edges[2:] - heard) / (edges[2:] - edges[1:-1])
    return np.maximum(0, np.minimum(rise, fall)).T.astype(np.float32)


_FINE = _mel_filters(FINE_BANDS)
_SPREAD = (_FINE / np.maximum(_FINE.sum(0), 1e-6)).T
_WARPS = [_SPREAD @ _mel_filters(40, warp) for warp in np.geomspace(0.82, 1.3, 25)]
_WINDOW = (np.hanning(400) ** 0.85).astype(np.float32)


def fine_power(samples: Floats) -> Floats:
    """Power in 100 mel bands every 10 ms, of 16 kHz samples on the 16-bit scale."""
    frames = np.lib.stride_tricks.sliding_window_view(samples.astype(np.float32), 400)[::160]
    frames = frames - frames.mean(1, keepdims=True)
    frames = frames - 0.97 * np.concatenate([frames[:, :1], frames[:, :-1]], 1)
    return np.asarray(np.abs(rfft(frames * _WINDOW, 512)) ** 2 @ _FINE)


_HISS = fine_power(np.random.default_rng(0).normal(0, 1, 16000 * 30)) @ _WARPS[10]


def _tilt(rng: np.random.Generator, depth: float) -> Floats:
    return np.exp(np.interp(np.arange(40), np.linspace(0, 39, 6), rng.normal(0, depth, 6)))


def _stretch_of(rng: np.random.Generator, power: Floats, frames: int) -> Floats:
    return power[(rng.integers(len(power)) + np.arange(frames)) % len(power)]


def augment(
    rng: np.random.Generator, speech: Floats, frames: int, noises: list[Floats], child: bool
) -> Floats:
    """`speech` at another pace, pitch, distance and level, somewhere in `frames` of noise."""
    length = min(frames, int(len(speech) * rng.uniform(0.85, 1.25)))
    paced = speech[np.linspace(0, len(speech) - 1, length).round().astype(int)]
    power = np.zeros((frames, 40), np.float32)
    at = rng.integers(frames - length + 1)
    power[at : at + length] = paced @ _WARPS[rng.integers(0, 16) if child else rng.integers(4, 25)]
    if rng.random() < 0.5:
        decay = 10 ** (-0.06 / rng.uniform(0.15, 0.6))
        tail = lfilter([0, 1 - decay], [1, -decay], power, axis=0)
        power += tail * rng.gamma(3, 1 / 3, power.shape) * 10 ** rng.uniform(-1.2, 0.3)
    loud = np.percentile(power[at : at + length].sum(1), 85) + 1e-3
    if rng.random() < 0.5:
        noise = _stretch_of(rng, noises[rng.integers(len(noises))], frames) @ _WARPS[10]
        power += noise / (noise.sum(1).mean() + 1e-3) * loud * 10 ** -rng.uniform(0.7, 3)
    if rng.random() < 0.7:
        hum = _stretch_of(rng, _HISS, frames) * _tilt(rng, 1.0)
        hum *= np.exp(-rng.uniform(0, 0.25) * np.arange(40))
        power += hum / hum.sum(1).mean() * loud * 10 ** -rng.uniform(1.2, 5)
    power *= _tilt(rng, 0.7) * 10 ** rng.uniform(7.3, 11.9) / loud
    if rng.random() < 0.1:  # a narrow-band microphone
        power[:, rng.integers(29, 38) :] *= 1e-4
    log_mel = np.log(power + _stretch_of(rng, _HISS, frames))
    band = rng.integers(36)
    hidden = slice(band, band + rng.integers(5))
    log_mel[:, hidden] = log_mel.mean(1, keepdims=True)
    return np.asarray(log_mel, np.float32)
