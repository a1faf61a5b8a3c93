"""The game's sounds, synthesised. Each has a pitch, a rhythm and a timbre of its own."""

from collections.abc import Callable
from functools import cache

import numpy as np

from voicegame.audio.samples import LEVEL, Samples, levelled
from voicegame.audio.synthesis import (
    BELL,
    BRASS,
    FLUTE,
    PURE,
    REED,
    WOOD,
    hiss,
    note,
    panned,
    together,
    tune,
)
from voicegame.engine.question import Stroke

_RECIPES: dict[str, Callable[[], Samples]] = {
    # Two drops of water.
    "pond": lambda: together(
        (0, note([3, 8, 19], 0.14, PURE, 0.09)), (0.17, note([7, 12, 24], 0.16, PURE, 0.09))
    ),
    # A herald's trumpet.
    "castle": lambda: together(
        (0, note(7, 0.07, BRASS)), (0.08, note(7, 0.07, BRASS)), (0.16, note(12, 0.22, BRASS, 0.4))
    ),
    # A bird.
    "garden": lambda: together(
        (0, note([36, 43, 40], 0.08)),
        (0.12, note([36, 43, 40], 0.08)),
        (0.24, note([44, 41, 35], 0.11)),
    ),
    # Rushing water.
    "waterfall": lambda: together((0, hiss(1300, 1.6, 0.39, 0.5)), (0, hiss(350, 1, 0.39) * 0.5)),
    "red": lambda: tune([0, 0], 0.13, 0.32, WOOD, 0.08),
    "blue": lambda: note(9 + 0.5 * np.sin(np.linspace(0, 5 * np.pi, 40)), 0.32, FLUTE, 0.5),
    "yellow": lambda: note(28, 0.3, BELL, 0.12),
    "green": lambda: note([4, 16, 16, 16], 0.3, REED, 0.25),
    "die": lambda: together(
        *(
            (start_s, note(pitch, 0.06, WOOD, 0.012) + hiss(2200, 1, 0.06, 0.008))
            for start_s, pitch in ((0, 19), (0.06, 15), (0.11, 21), (0.18, 14), (0.28, 17))
        )
    ),
    "card": lambda: together((0, hiss(2500, 0.6, 0.12, 0.05)), (0.13, hiss(4200, 0.6, 0.14, 0.04))),
    "gem": lambda: tune([24, 28, 31, 36], 0.055, 0.38, FLUTE, 0.08),
    "miss": lambda: together((0, note(7, 0.15, FLUTE, 0.2)), (0.14, note(4, 0.22, FLUTE, 0.15))),
    "swap": lambda: note([12, 22, 26, 22, 12], 0.34, FLUTE),
    "win": lambda: together(
        (0, tune([12, 16, 19], 0.13, 0.45, BRASS, 0.1)),
        (0.42, tune([24, 19, 16], 0, 0.55, FLUTE, 0.3) * 0.7),
    ),
    # A chuckle, going down.
    "goblin": lambda: together(
        *((0.16 * i, note([2 - 2 * i, -2 - 2 * i], 0.13, REED, 0.15)) for i in range(4))
    ),
    "right": lambda: tune([19, 24], 0.11, 0.38, BELL, 0.13),
    "hush": lambda: hiss(3300, 0.7, 0.38, 0.3),
    "chime": lambda: tune([28, 24, 31], 0.2, 0.98, BELL, 0.35),
    "wake": lambda: tune([12, 16, 19], 0.09, 0.38, WOOD, 0.1),
    "sleep": lambda: tune([12, 7, 0], 0.1, 0.39, FLUTE, 0.12),
}
SOUNDS = tuple(_RECIPES)

_PLACES: dict[str, list[float]] = {
    "pond": [-0.9],
    "garden": [-0.4],
    "waterfall": [0.4],
    "castle": [0.9],
    "swap": [-0.7, 0.7],
}
_GAINS = {"chime": 1.4, "miss": 0.8, "hush": 0.75, "garden": 0.8}

_SHORTEST_TRACE_S, _LONGEST_TRACE_S = 0.6, 1.5
_TRACE_UNITS_A_SECOND = 200


@cache
def sound(name: str) -> Samples:
    """One of SOUNDS, in stereo. Do not write to it."""
    clip = levelled(panned(_RECIPES[name](), _PLACES.get(name, 0)), LEVEL * _GAINS.get(name, 1))
    clip.flags.writeable = False
    return clip


def trace(stroke: Stroke) -> Samples:
    """A stereo tone that follows `stroke`: two octaves from bottom to top, and left to right."""
    points = np.clip(np.array(stroke or ((50, 50),), float), 0, 100)
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    evenly = np.linspace(0, along[-1], 200)
    x, y = (np.interp(evenly, along, axis) for axis in points.T)
    seconds = min(_LONGEST_TRACE_S, _SHORTEST_TRACE_S + along[-1] / _TRACE_UNITS_A_SECOND)
    return levelled(panned(note(24 * (1 - y / 100), seconds, FLUTE), x / 50 - 1), LEVEL * 0.8)
