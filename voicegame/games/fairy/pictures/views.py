"""The two views of a drawing that the guesser's networks take: its ink, and the hand's path."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Path2D = NDArray[np.complex128]  # x + iy
Floats = NDArray[np.float32]
GRID, SLANTS, STEPS = 16, 6, 96
_SAMPLES = 3 * STEPS
_JITTER = 0.07  # of the spread: a wobble this small is the hand, not the picture
_REACH = 1.7  # spreads from the centre to the edge of the grid


def views(strokes: Sequence[Path2D]) -> dict[str, Floats]:
    """Each view as [channel, row, column], the same at any size, position and speed."""
    path, inked = _retraced(strokes)
    path = path - np.average(path, weights=inked + 0.01)
    wide, high = (np.average(axis**2, weights=inked + 0.01) for axis in (path.real, path.imag))
    # A thin drawing is widened half way to a square, to show both its detail and its thinness.
    most = max(wide, high, 1e-12)
    across, down = ((2 * most) ** 0.5 * (max(v / most, 0.02)) ** 0.25 for v in (wide, high))
    path = path.real / across + 1j * path.imag / down
    return {"ink": _ink(path, inked), "path": _path(path, inked)}


def _retraced(strokes: Sequence[Path2D]) -> tuple[Path2D, NDArray[np.float64]]:
    """Evenly spaced points along the whole path, and whether the pen was down at each."""
    points = np.concatenate(strokes)
    spread = max(np.ptp(points.real), np.ptp(points.imag)) / 2.5
    steady = [_steadied(stroke, _JITTER * spread) for stroke in strokes]
    points = np.concatenate(steady)
    drawn = np.concatenate([np.arange(len(stroke)) > 0 for stroke in steady])
    along = np.append(0, np.abs(np.diff(points)).cumsum())
    at = np.linspace(0, along[-1], _SAMPLES + 1)
    inked = drawn[np.searchsorted(along, at).clip(1, len(points) - 1)]
    return np.interp(at, along, points), inked.astype(float)


def _steadied(stroke: Path2D, slack: float) -> Path2D:
    """The stroke without wobbles smaller than `slack`: a dead-band filter."""
    hand: list[complex] = stroke.tolist()
    pen = hand[:1]
    for point in hand:
        if (gap := abs(point - pen[-1])) > slack:
            pen.append(point - (point - pen[-1]) * 0.6 * slack / gap)
    return np.array([*pen, hand[-1]])


def _ink(path: Path2D, inked: NDArray[np.float64]) -> Floats:
    """How much line runs at each slant through each cell."""
    step, middle = np.diff(path), (path[1:] + path[:-1]) / 2
    cells = np.linspace(-_REACH, _REACH, GRID)
    blur = 0.6 * (cells[1] - cells[0])
    columns, rows = (
        np.exp(-0.5 * ((axis.clip(-_REACH, _REACH)[:, None] - cells) / blur) ** 2)
        for axis in (middle.real, middle.imag)
    )
    off = (np.angle(step)[:, None] * SLANTS / np.pi - np.arange(SLANTS) + 1) % SLANTS - 1
    slants = np.maximum(0, 1 - np.abs(off)) * (np.abs(step) * inked[1:])[:, None]
    ink = (slants[:, :, None] * rows[:, None]).reshape(len(step), -1).T @ columns
    return np.asarray(np.sqrt(8 * ink).reshape(SLANTS, GRID, GRID), np.float32)


def _path(path: Path2D, inked: NDArray[np.float64]) -> Floats:
    """Place, heading, turn, pace and pen at each step."""
    coarse = path[::3]
    step = np.diff(coarse)
    heading = step / (np.abs(step) + 1e-6)
    turn = np.append(0, np.angle(heading[1:] * heading[:-1].conj()))
    place = coarse[1:]
    rows = (place.real, place.imag, heading.real, heading.imag, np.sin(turn), 1 - np.cos(turn))
    return np.array([*rows, np.sqrt(3 * np.abs(step)), 1 - inked[2::3]], np.float32)[:, None]
