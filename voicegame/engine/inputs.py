"""What front ends tell the engine."""

from dataclasses import dataclass
from typing import Literal

Gesture = Literal["aim", "touch", "press", "next", "back", "shake", "move", "plugged", "unplugged"]


@dataclass(frozen=True)
class WandMove:
    """Something that a wand, a switch or a key did."""

    gesture: Gesture
    wand: int = 0  # in the order paired
    corner: int | None = None  # for aim and touch, as in Choice.corner
    dx: float = 0.0  # for move, to the right
    dy: float = 0.0  # for move, down
