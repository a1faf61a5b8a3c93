"""Guessing a picture from its strokes alone."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from voicegame.api import Stroke
from voicegame.games.fairy.pictures.network import LAYERS, Weights, log_odds
from voicegame.games.fairy.pictures.views import Path2D, views

WEIGHTS = Path(__file__).with_name("guesser.npz")
_MOST_POINTS, _MOST_STROKES = 3000, 200  # past these, a drawing is thinned to stay quick
_TILTS = np.exp(1j * np.radians([-10, 0, 10]))


class Guesser:
    """A classifier that averages two networks over tilts of a drawing and its mirror image."""

    def __init__(self, names: Sequence[str], weights: Weights) -> None:
        self._names = names
        self._weights = weights

    def guess(self, strokes: Sequence[Stroke]) -> list[str]:
        paths = _paths(strokes)
        sides = (paths, [-path.conj() for path in paths])
        seen = [views([path * tilt for path in side]) for side in sides for tilt in _TILTS]
        odds = np.concatenate(
            [log_odds(self._weights, view, np.stack([s[view] for s in seen])) for view in LAYERS]
        )
        return [self._names[index] for index in np.argsort(-odds.sum(0), kind="stable")]


def guess(strokes: Sequence[Stroke]) -> list[str]:
    """Every built-in picture's name, the likeliest first."""
    return _shipped().guess(strokes)


@cache
def _shipped() -> Guesser:
    with np.load(WEIGHTS) as file:
        weights = {key: file[key].astype(np.float32) for key in file if "." in key}
        return Guesser(file["names"].tolist(), weights)


def _paths(strokes: Sequence[Stroke]) -> list[Path2D]:
    """At least one stroke, of finite points, within the unit square."""
    if len(strokes) > _MOST_STROKES:
        strokes = [tuple(point for stroke in strokes for point in stroke)]
    skip = 1 + sum(map(len, strokes)) // _MOST_POINTS
    arrays = [np.array([*stroke[:-1:skip], *stroke[-1:]], float) for stroke in strokes if stroke]
    arrays = [kept for array in arrays if len(kept := array[np.isfinite(array).all(1)] / 2)]
    if not arrays:
        return [np.zeros(1, complex)]
    every = np.concatenate(arrays)
    corner, size = every.min(0), np.ptp(every, axis=0).max() or 1
    return [(array - corner) / size @ np.array([1, 1j]) for array in arrays]
