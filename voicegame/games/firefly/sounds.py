"""The sounds of the corners, the colours and the moves. The corners sit apart in stereo."""

import numpy as np

from voicegame.api import (
    BELL,
    BRASS,
    FLUTE,
    PURE,
    REED,
    WOOD,
    Samples,
    Sound,
    hiss,
    note,
    together,
    tune,
)


def _drops() -> Samples:
    return together(
        (0, note([3, 8, 19], 0.14, PURE, 0.09)), (0.17, note([7, 12, 24], 0.16, PURE, 0.09))
    )


def _trumpet() -> Samples:
    blip = note(7, 0.07, BRASS)
    return together((0, blip), (0.08, blip), (0.16, note(12, 0.22, BRASS, 0.4)))


def _bird() -> Samples:
    chirp = note([36, 43, 40], 0.08)
    return together((0, chirp), (0.12, chirp), (0.24, note([44, 41, 35], 0.11)))


def _die() -> Samples:
    bumps = {0: 19, 0.06: 15, 0.11: 21, 0.18: 14, 0.28: 17}
    knock = hiss(2200, 1, 0.06, 0.008)
    return together(*((at, note(pitch, 0.06, WOOD, 0.012) + knock) for at, pitch in bumps.items()))


SOUNDS = {
    "pond": Sound(_drops, pan=-0.9),
    "garden": Sound(_bird, pan=-0.4, gain=0.8),
    "waterfall": Sound(lambda: hiss(1300, 1.6, 0.39, 0.5) + hiss(350, 1, 0.39) * 0.5, pan=0.4),
    "castle": Sound(_trumpet, pan=0.9),
    "red": Sound(lambda: tune([0, 0], 0.13, 0.32, WOOD, 0.08)),
    "blue": Sound(lambda: note(9 + 0.5 * np.sin(np.linspace(0, 5 * np.pi, 40)), 0.32, FLUTE, 0.5)),
    "yellow": Sound(lambda: note(28, 0.3, BELL, 0.12)),
    "green": Sound(lambda: note([4, 16, 16, 16], 0.3, REED, 0.25)),
    "die": Sound(_die),
    "swap": Sound(lambda: note([12, 22, 26, 22, 12], 0.34, FLUTE), pan=[-0.7, 0.7]),
}
