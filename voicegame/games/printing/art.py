"""The shapes and symbols that any game's pages can use, in print or on the screen."""

from functools import cache
from pathlib import Path

from voicegame.engine.strokes import Drawings, parse_drawings
from voicegame.store.data import read_data


@cache
def art() -> dict[str, Drawings]:
    """The `shapes` and the `symbols`."""
    written = read_data(Path(__file__).with_name("art.yaml"))
    return {kind: parse_drawings(drawings) for kind, drawings in written.items()}
