"""The notation for a stroke: `10,90 50,10 via 80,30 90,90`, where `via` bends the line."""

import cmath
import math
import re
from collections.abc import Mapping, Sequence

from voicegame.engine.question import Point, Stroke

Drawings = dict[str, tuple[Stroke, ...]]  # by name
MAX_POINTS = 200
_ARC_STEP = math.radians(10)
_NUMBER = r"-?\d{1,9}(?:\.\d{1,20})?"
_POINT = re.compile(rf"(via\s*)?\(?\s*({_NUMBER})\s*,\s*({_NUMBER})(?![\d.]|,\d)\s*\)?[\s,;]*")
_EXAMPLE = "Write points like 10,90 50,10 via 80,30 90,90"


def parse_drawings(written: Mapping[str, Sequence[str]]) -> Drawings:
    return {name: tuple(map(parse_stroke, strokes)) for name, strokes in written.items()}


def parse_stroke(text: str) -> Stroke:
    """The points along a written stroke. Raises ValueError with the cause and the cure."""
    points: list[complex] = []
    bend: complex | None = None
    for is_bend, point in _written_points(" ".join(text.lower().split())):
        if is_bend and (bend is not None or not points):
            raise ValueError(f"`via` needs a plain point before it. {_EXAMPLE}")
        if not is_bend:
            points += [point] if bend is None else _arc(points[-1], bend, point)
        bend = point if is_bend else None
    if bend is not None or len(points) < 2:
        raise ValueError(f"a stroke needs a point to start at and one to end at. {_EXAMPLE}")
    return tuple(_on_the_card(point) for point in points)


def _written_points(text: str) -> list[tuple[bool, complex]]:
    points: list[tuple[bool, complex]] = []
    at = 0
    while at < len(text):
        if not (found := _POINT.match(text, at)):
            raise ValueError(f"`{text[at : at + 20]}` is not a point. {_EXAMPLE}")
        x, y = float(found[2]), float(found[3])
        if not (0 <= x <= 100 and 0 <= y <= 100):
            raise ValueError(f"{x:g},{y:g} is off the card. Use numbers from 0 to 100")
        if len(points) == MAX_POINTS:
            raise ValueError(f"a stroke has up to {MAX_POINTS} points. Shorten it")
        points.append((bool(found[1]), complex(x, y)))
        at = found.end()
    return points


def _arc(start: complex, bend: complex, end: complex) -> list[complex]:
    """Part of a circle, without its first point. Ending at the start makes the whole circle."""
    a, b = bend - start, end - start
    turn = (a.conjugate() * b).imag
    if not b:
        centre, sweep = start + a / 2, math.tau
    elif abs(turn) < 1e-6:
        return [bend, end]
    else:
        centre = start + 1j * (abs(b) ** 2 * a - abs(a) ** 2 * b) / (2 * turn)
        sweep = cmath.phase((end - centre) / (start - centre)) % math.copysign(math.tau, turn)
    radius = start - centre
    steps = max(8, math.ceil(abs(sweep) / _ARC_STEP))
    return [centre + radius * cmath.rect(1, sweep * n / steps) for n in range(1, steps)] + [end]


def _on_the_card(point: complex) -> Point:
    return round(min(max(point.real, 0.0), 100.0), 2), round(min(max(point.imag, 0.0), 100.0), 2)
