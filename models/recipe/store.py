"""The folder of prepared recordings: all their fine-band power in one file, and an index."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from models.recipe.features import FINE_BANDS, Floats

POWER, INDEX = "power.f32", "index.json"


class Word(NamedTuple):
    """A word as it was said, from one input frame up to another."""

    phones: list[int]
    start: int
    end: int


class Aligned(NamedTuple):
    """A recording that is ready to learn from. With no words, it is noise."""

    power: Floats
    words: list[Word]
    child: bool
    synthetic: bool


def write_store(folder: Path, recordings: Iterable[Aligned]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / INDEX).unlink(missing_ok=True)
    index = []
    with (folder / POWER).open("wb") as file:
        for power, *labels in recordings:
            file.write(np.asarray(power, np.float32).tobytes())
            index.append((len(power), *labels))
    (folder / INDEX).write_text(json.dumps(index))


def read_store(folder: Path) -> list[Aligned]:
    if not (folder / INDEX).is_file():
        raise ValueError(f"{folder} holds no prepared recordings. Run models.recipe.prepare first.")
    power = np.asarray(np.memmap(folder / POWER, np.float32, "r")).reshape(-1, FINE_BANDS)
    recordings, at = [], 0
    for frames, words, child, synthetic in json.loads((folder / INDEX).read_text()):
        said = [Word(*word) for word in words]
        recordings.append(Aligned(power[at : at + frames], said, child, synthetic))
        at += frames
    return recordings
