"""The guesser of drawings against a nearest neighbour, on drawings that neither has seen.

Each fold trains the guesser afresh, so this needs models/guesser/requirements.txt.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from models.guesser.examples import make_examples
from models.guesser.train import EXAMPLES, train
from voicegame.engine.question import Stroke
from voicegame.games.drawing_files import Drawing, read_drawings
from voicegame.games.fairy.pictures.guesser import Guesser
from voicegame.games.fairy.pictures.views import Path2D

FOLDS = 5
Strokes = Sequence[Stroke]


def apart(rng: Generator, strokes: Strokes) -> Strokes:
    return strokes


def joined(rng: Generator, strokes: Strokes) -> Strokes:
    return [tuple(point for stroke in strokes for point in stroke)]


def tilted(rng: Generator, strokes: Strokes, share: float = 1.0) -> Strokes:
    """Joined, turned up to 25 degrees, stretched up to 25%, and drifting up to 40% of its size."""
    path = _even(joined(rng, strokes)[0], 200)
    path = (path - path.mean()) / max(np.ptp(path.real), np.ptp(path.imag))
    path = path.real * (1 + share * rng.uniform(-0.25, 0.25)) + 1j * path.imag
    path = path * np.exp(1j * np.radians(share * rng.uniform(-25, 25)))
    drift = np.linspace(0, rng.uniform(0, 0.4), 200) * np.exp(1j * rng.uniform(0, 2 * np.pi))
    return _stroke(path + share * (drift + _noise(rng, 0.005, 200).cumsum()))


def leaning(rng: Generator, strokes: Strokes) -> Strokes:
    """Tilted and drifting by two thirds as much."""
    return tilted(rng, strokes, share=2 / 3)


def wand(rng: Generator, strokes: Strokes) -> Strokes:
    """Tilted, with a move to the start, a move and a rest at the end, and 1% of jitter."""
    (middle,) = tilted(rng, strokes)
    (x, y), (dx, dy) = middle[-1], rng.uniform(-0.3, 0.3, 2)
    path = _even(((0, 0), *middle, (x + dx, y + dy)), 400)
    return _stroke(np.pad(path, 40, "edge") + _noise(rng, 0.01, 480))


CONDITIONS = (apart, joined, leaning, tilted, wand)


def _noise(rng: Generator, size: float, count: int) -> Path2D:
    return np.asarray(rng.normal(0, size, (count, 2)) @ np.array([1, 1j]))


def _stroke(path: Path2D) -> Strokes:
    return [tuple(zip(path.real.tolist(), path.imag.tolist(), strict=True))]


def _even(stroke: Stroke, count: int) -> Path2D:
    path = np.array([complex(x, y) for x, y in stroke])
    along = np.append(0, np.abs(np.diff(path)).cumsum())
    return np.asarray(np.interp(np.linspace(0, along[-1], count), along, path))


def _histogram(strokes: Strokes) -> NDArray[np.float64]:
    """The length of line at each of 4 slants, softly binned on a 6 by 6 grid."""
    paths = [_even(stroke, 400 // len(strokes) + 2) for stroke in strokes]
    at, step = np.concatenate([p[1:] for p in paths]), np.concatenate([np.diff(p) for p in paths])
    xs, ys = (
        np.maximum(0, 1 - abs((v - v.min())[:, None] * 5 / (np.ptp(v) + 1e-9) - np.arange(6)))
        for v in (at.real, at.imag)
    )
    slants = np.maximum(0, np.cos(2 * np.angle(step)[:, None] - np.arange(4) * np.pi / 2))
    bins = np.sqrt(np.einsum("n,nx,ny,ns->xys", abs(step), xs, ys, slants)).ravel()
    return np.asarray(bins / (np.linalg.norm(bins) + 1e-9))


def nearest_neighbour(known: Sequence[Drawing], join: bool) -> Callable[[Strokes], list[str]]:
    rng = np.random.default_rng(0)
    table = np.array([_histogram(joined(rng, d.strokes) if join else d.strokes) for d in known])

    def guess(strokes: Strokes) -> list[str]:
        return list(
            dict.fromkeys(known[at].word for at in np.argsort(-table @ _histogram(strokes)))
        )

    return guess


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drawings", type=Path)
    drawings = list(read_drawings(parser.parse_args().drawings))
    rng = np.random.default_rng(1)
    order = sorted(rng.permutation(len(drawings)).tolist(), key=lambda at: drawings[at].word)
    examples = make_examples(drawings, EXAMPLES)
    ranks: dict[tuple[str, str], dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    cpu_ms = defaultdict(list)
    for fold in range(FOLDS):
        held_out = order[fold::FOLDS]
        guesser = Guesser(examples.names, train(examples, held_out))
        known = [drawing for at, drawing in enumerate(drawings) if at not in held_out]
        for condition in CONDITIONS:
            baseline = nearest_neighbour(known, join=condition is not apart)
            for drawing in (drawings[at] for at in held_out):
                strokes = condition(rng, drawing.strokes)
                for name, guess in (("guesser", guesser.guess), ("baseline", baseline)):
                    start = time.process_time()
                    rank = guess(strokes).index(drawing.word)
                    cpu_ms[name].append(1000 * (time.process_time() - start))
                    ranks[condition.__name__, name][drawing.word].append(rank)
    for (strokes_are, name), by_picture in ranks.items():
        one, three = (
            np.mean([np.mean(np.less(r, n)) for r in by_picture.values()]) for n in (1, 3)
        )
        print(f"{strokes_are:7} {name:9} first guess {one:.1%}, within three {three:.1%}")
    for name, times in cpu_ms.items():
        print(f"{name}: median {np.median(times):.1f} ms of CPU, most {max(times):.1f} ms")


if __name__ == "__main__":
    main()
