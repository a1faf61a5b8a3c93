"""The drawings that only the printed pages use."""

from functools import cache
from pathlib import Path

import yaml

from voicegame.engine.question import Stroke
from voicegame.games.printing.strokes import parse_stroke

Drawings = dict[str, tuple[Stroke, ...]]


@cache
def art() -> dict[str, Drawings]:
    """The `shapes`, `symbols` and `landmarks`, each by name."""
    written = yaml.safe_load(Path(__file__).with_name("art.yaml").read_bytes())
    return {
        kind: {name: tuple(map(parse_stroke, strokes)) for name, strokes in drawings.items()}
        for kind, drawings in written.items()
    }
