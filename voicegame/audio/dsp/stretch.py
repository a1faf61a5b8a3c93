"""Changing the speed of speech without its pitch, by overlapping the pieces that match best."""

import numpy as np

from voicegame.audio.samples import RATE, Samples

_HOP = round(0.012 * RATE)
_SEARCH = round(0.006 * RATE)  # either way, so that it spans a period of a low voice


def stretched(clip: Samples, speed: float) -> Samples:
    """A mono clip that lasts 1 / `speed` as long."""
    frames = round(len(clip) / speed)
    if frames == len(clip):
        return clip
    window = np.hanning(2 * _HOP + 1)[:-1].astype(np.float32)
    source = np.pad(clip, (_SEARCH + _HOP, 2 * _SEARCH + round((3 + speed) * _HOP)))
    result = np.zeros(frames + 3 * _HOP, np.float32)
    start = _SEARCH
    for at in range(0, frames + _HOP, _HOP):
        if at:
            follows = source[start + _HOP :][: 2 * _HOP]
            earliest = round(at * speed)
            nearby = source[earliest:][: 2 * (_HOP + _SEARCH)]
            start = earliest + int(np.correlate(nearby, follows).argmax())
        result[at:][: 2 * _HOP] += source[start:][: 2 * _HOP] * window
    return result[_HOP:][:frames]
