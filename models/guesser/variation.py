"""Other ways that the same picture might have been drawn, on paper or in the air."""

import numpy as np
from numpy.random import Generator

from voicegame.games.fairy.pictures.views import Path2D


def varied(rng: Generator, strokes: list[Path2D], word: str) -> list[Path2D]:
    every = np.concatenate(strokes)
    size = max(np.ptp(every.real), np.ptp(every.imag), 1e-9)
    strokes = _another_order(rng, [(stroke - every.mean()) / size for stroke in strokes])
    strokes = _another_shape(rng, strokes, any_way_up=word in ("key", "zigzag", "star"))
    way = rng.random()
    if way < 0.2:
        return strokes
    joined = np.concatenate(strokes)
    return [joined if way < 0.4 else _in_the_air(rng, joined)]


def _nudge(rng: Generator, size: float, count: int = 1) -> Path2D:
    return rng.normal(0, size, count) + 1j * rng.normal(0, size, count)


def _another_order(rng: Generator, strokes: list[Path2D]) -> list[Path2D]:
    if len(strokes) > 2 and rng.random() < 0.3:  # leave out the smallest details
        lengths = np.array([np.abs(np.diff(stroke)).sum() for stroke in strokes])
        order = np.argsort(lengths * rng.uniform(0.5, 1.5, len(strokes)))
        lost = set(order[lengths[order].cumsum() < rng.uniform(0, 0.3) * lengths.sum()].tolist())
        strokes = [stroke for index, stroke in enumerate(strokes) if index not in lost]
    if rng.random() < 0.25:
        strokes = [strokes[index] for index in rng.permutation(len(strokes))]
    if rng.random() < 0.4:
        strokes = [_from_elsewhere(rng, stroke) for stroke in strokes]
    return [stroke[::-1] for stroke in strokes[::-1]] if rng.random() < 0.1 else strokes


def _from_elsewhere(rng: Generator, stroke: Path2D) -> Path2D:
    """The same line, begun at its other end, or anywhere if it is a loop."""
    if abs(stroke[0] - stroke[-1]) < 0.08 * np.abs(np.diff(stroke)).sum():
        start = rng.integers(len(stroke))
        stroke = np.concatenate([stroke[start:], stroke[: start + 1]])
    return stroke[::-1] if rng.random() < 0.5 else stroke


def _another_shape(rng: Generator, strokes: list[Path2D], any_way_up: bool) -> list[Path2D]:
    wide = np.exp(rng.normal(0, 0.2)) * rng.choice([-1, 1])
    shear = rng.normal(0, 0.12)
    tilt = rng.uniform(-np.pi, np.pi) if any_way_up and rng.random() < 0.25 else rng.normal(0, 0.12)
    waves, pushes, phases = _nudge(rng, 3.5, 4), _nudge(rng, 0.03, 4), rng.uniform(0, 7, 4)
    shaped = []
    for stroke in strokes:
        part = stroke + (stroke - stroke.mean()) * _nudge(rng, 0.06) + _nudge(rng, 0.015)
        part = part + np.sin((part[:, None] * waves).real + phases) @ pushes
        shaped.append((wide * part.real + shear * part.imag + 1j * part.imag) * np.exp(1j * tilt))
    return shaped


def _in_the_air(rng: Generator, path: Path2D) -> Path2D:
    """One line, from a hand that leans, wanders, shakes, and moves before and after."""
    if rng.random() < 0.3:
        path = np.concatenate([rng.choice([0, path[0]]) + _nudge(rng, 0.2), path])
    if rng.random() < 0.3:
        path = np.concatenate([path, path[-1] + _nudge(rng, 0.2)])
    # Corners take time too, so the hand's pace is part distance and part count of points.
    steps = np.abs(np.diff(path))
    time = np.append(0, (steps + rng.uniform(0.01, 2) * steps.mean() + 1e-9).cumsum())
    at = np.linspace(0, 1, rng.integers(120, 300))
    path = np.interp(at, time / time[-1], path)
    if rng.random() < 0.4:
        width = int(rng.integers(2, 7))
        recent = np.ones(width, np.complex128) / width
        path = np.convolve(np.pad(path, (width - 1, 0), "edge"), recent, "valid")
    path = path * np.exp(1j * (rng.normal(0, 0.2) + rng.normal(0, 0.1) * at))
    wander = _nudge(rng, rng.uniform(0, 0.14) / len(at) ** 0.5, len(at)).cumsum()
    drift = _nudge(rng, rng.uniform(0, 0.25)) * at
    return np.asarray(path + drift + wander + _nudge(rng, 0.016 * rng.random() ** 2, len(at)))
