"""The examples that the guesser learns from: people's drawings and our own, each varied."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from models.guesser.variation import varied
from voicegame.games.drawing_files import Drawing
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.games.fairy.pictures.views import views

OWN = -1  # the source of an example made from the built-in strokes
_OWN_SHARE = 0.08


@dataclass(frozen=True)
class Examples:
    names: list[str]
    views: dict[str, NDArray[np.float16]]
    labels: NDArray[np.int64]
    sources: NDArray[np.int64]  # the position of the drawing that each was made from, or OWN


def make_examples(drawings: Sequence[Drawing], count: int) -> Examples:
    """As many of each picture, however many people drew it."""
    rng = np.random.default_rng(0)
    pictures = load_pack(None).pictures
    drawn = [[at for at, d in enumerate(drawings) if d.word == p.name] for p in pictures]
    shapes = {view: seen.shape for view, seen in views([np.zeros(1, complex)]).items()}
    examples = Examples(
        [picture.name for picture in pictures],
        {view: np.zeros((count, *shape), np.float16) for view, shape in shapes.items()},
        np.arange(count) % len(pictures),
        np.full(count, OWN),
    )
    for index, label in enumerate(examples.labels):
        strokes = pictures[label].strokes
        if drawn[label] and rng.random() > _OWN_SHARE:
            examples.sources[index] = rng.choice(drawn[label])
            strokes = drawings[examples.sources[index]].strokes
        paths = [np.array(stroke) @ np.array([1, 1j]) for stroke in strokes if stroke]
        for view, seen in views(varied(rng, paths, pictures[label].name)).items():
            examples.views[view][index] = seen
    return examples
