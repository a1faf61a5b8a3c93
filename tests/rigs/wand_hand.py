"""A simulated air mouse in a simulated hand."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voicegame.wand.gestures.decoder import GestureDecoder
from voicegame.wand.gestures.flicks import flick_counts_for
from voicegame.wand.pairing.paired import Wand
from voicegame.wand.transport.device import MOVE, Identity, Signal

REPORTS_PER_S = 125
Path = NDArray[np.complex128]  # degrees turned in each report: x + yj, y down
Random = np.random.Generator
Gesture = Callable[[Random], tuple[Path, list[str]]]


@dataclass(frozen=True)
class Hand:
    """How unsteady a hand is."""

    tremor_deg: float  # from the middle to one side, at 4 to 10 Hz
    drift_deg_per_s: float


HANDS = {"steady": Hand(0.1, 0.5), "shaky": Hand(1, 3), "very shaky": Hand(2.5, 6)}


def _still(seconds: float) -> Path:
    return np.zeros(round(seconds * REPORTS_PER_S), complex)


def _heading(degrees: float) -> complex:
    return complex(np.exp(1j * np.radians(degrees)))


def _reach(turn: complex, seconds: float) -> Path:
    """A minimum-jerk movement, the usual model of a reaching arm."""
    t = np.linspace(0, 1, round(seconds * REPORTS_PER_S) + 1)
    return np.asarray(np.diff(10 * t**3 - 15 * t**4 + 6 * t**5) * turn, np.complex128)


def flick(random: Random) -> tuple[Path, list[str]]:
    """Sometimes wound up. The hand comes back at once, after a hold, slowly, or not at all."""
    corner = int(random.integers(4))
    out = random.uniform(20, 60) * _heading((225, 315, 135, 45)[corner] + random.normal(0, 12))
    back = -out * random.uniform(0.7, 1.15) * _heading(random.normal(0, 10))
    wind_up = _reach(-out * random.uniform(0.1, 0.4), 0.2) if random.random() < 0.3 else _still(0)
    endings = (
        [_reach(back, random.uniform(0.15, 0.4))],
        [_still(random.uniform(0.1, 2)), _reach(back, random.uniform(0.2, 0.5))],
        [_still(random.uniform(0, 1)), _reach(back, random.uniform(0.6, 1.5))],
        [_still(0)],
    )
    parts = [wind_up, _reach(out, random.uniform(0.12, 0.4)), *endings[random.integers(4)]]
    return np.concatenate(parts), [f"aim {corner}"]


def shake(random: Random) -> tuple[Path, list[str]]:
    across = random.uniform(20, 50) * _heading(random.uniform(0, 360))
    half_s = 0.5 / random.uniform(2, 5)
    ends = [
        (-1) ** n * across / 2 * random.uniform(0.8, 1.2) for n in range(random.integers(5, 12))
    ]
    turns = np.diff([0, *ends, 0])
    return np.concatenate([_reach(turn, half_s) for turn in turns]), ["shake"]


def holding(random: Random) -> tuple[Path, list[str]]:
    """Ten seconds of waiting, with the hand wandering."""
    turns = [random.uniform(0, 12) * _heading(random.uniform(0, 360)) for _ in range(8)]
    return np.concatenate([_reach(turn, 1.25) for turn in turns]), []


def _signals(path: Path, hand: Hand, counts_per_deg: float, random: Random) -> list[Signal]:
    path = np.concatenate([_still(0.5), path, _still(1)])
    t = np.arange(len(path)) / REPORTS_PER_S
    tremor = hand.tremor_deg * np.sin(2 * np.pi * random.uniform(4, 10) * t)
    place = np.cumsum(path) + tremor * _heading(random.uniform(0, 360))
    place += hand.drift_deg_per_s * t * _heading(random.uniform(0, 360))
    steps = np.diff(np.round(place * counts_per_deg))
    moving = [(at, step) for at, step in zip(t.tolist(), steps.tolist(), strict=False) if step]
    return [Signal(at, MOVE, dx=step.real, dy=step.imag) for at, step in moving]


def _gestures(flick_counts: float) -> GestureDecoder:
    wand = Wand(kind="air mouse", identity=Identity(""), draws=True, flick_counts=flick_counts)
    return GestureDecoder(wand, 0)


def _recognised(signals: list[Signal], gestures: GestureDecoder) -> list[str]:
    moves = [move for signal in signals for move in gestures.feed(signal)] + gestures.tick(60)
    return [
        move.gesture if move.corner is None else f"aim {move.corner}"
        for move in moves
        if move.gesture != "move"
    ]


def accuracy(gesture: Gesture, hand: Hand, trials: int, seed: int) -> float:
    """The share of trials that post just what was meant. Each has a newly paired air mouse."""
    random = np.random.default_rng(seed)
    right = 0
    for _ in range(trials):
        counts_per_deg = random.uniform(10, 40)
        pairing = _gestures(flick_counts_for(0))
        _recognised(_signals(shake(random)[0], HANDS["steady"], counts_per_deg, random), pairing)
        paired = _gestures(flick_counts_for(pairing.flicks.shake_counts))
        path, meant = gesture(random)
        right += _recognised(_signals(path, hand, counts_per_deg, random), paired) == meant
    return right / trials
