"""The form that every line and sound takes, and the level that they share."""

import numpy as np
from numpy.typing import NDArray

RATE = 22050
LEVEL = 0.12  # RMS while sounding: -18 dB, which leaves room for the peaks of speech
CEILING = 0.9  # resampling overshoots a little, and must not clip either

Samples = NDArray[np.float32]  # from -1 to 1, at RATE; mono is (n,) and stereo (n, 2)

_KNEE = 0.6
_WINDOW = RATE // 50


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def from_pcm(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32768)


def to_pcm(clip: Samples) -> NDArray[np.int16]:
    return rounded(clip * 32767)


def rounded(steps: NDArray[np.float32]) -> NDArray[np.int16]:
    """The nearest 16-bit samples. On one tick, np.clip costs several times as much."""
    pcm: NDArray[np.int16] = np.rint(np.minimum(np.maximum(steps, -32767), 32767)).astype(np.int16)
    return pcm


def loudness(clip: Samples) -> float:
    """RMS over the stretches within 20 dB of the loudest, so that pauses do not count."""
    if not len(clip):
        return 0.0
    windows = np.array_split(np.square(clip), max(1, len(clip) // _WINDOW))
    power = np.array([window.mean() for window in windows])
    return float(np.sqrt(power[power >= power.max() / 100].mean()))


def limited(clip: Samples) -> Samples:
    """`clip` with its peaks rounded off below CEILING."""
    room, softened = CEILING - _KNEE, clip.astype(np.float32)
    over = (clip > _KNEE) | (clip < -_KNEE)
    softened[over] = np.sign(clip[over]) * (
        _KNEE + room * np.tanh((abs(clip[over]) - _KNEE) / room)
    )
    return softened


def levelled(clip: Samples, level: float = LEVEL) -> Samples:
    now = loudness(clip)
    return limited(clip * np.float32(level / now)) if now else clip


def trimmed(clip: Samples) -> Samples:
    """A mono clip without the quiet at its ends."""
    sounding = np.flatnonzero(np.abs(clip) > np.abs(clip).max(initial=0) / 200)
    return clip[sounding[0] : sounding[-1] + 1] if len(sounding) else clip[:0]
