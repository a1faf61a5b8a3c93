"""Fits the weights that tell trouble and upset from other talk.

python -m models.remarks CHILDES_GOLD_FOLDER
"""

import argparse
import json
from collections import Counter
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models.remarks.sentences import answers, children_of, labelled, parents_of
from voicegame.engine.phrases.remarks.distress import WEIGHTS, Distress, features, signs

_SHARES = {"playful": 1.5, "answer": 0.5, "real": 0.25}  # of one sentence, where that is not 1
_PLAIN_SIGNS = {"<hurt>", "<urgent>", "<afraid>", "<wants a parent>"}
_PENALTY, _STEPS, _RATE = 0.4, 400, 0.5
_LEAST_WEIGHT = 0.1
Floats = NDArray[np.float64]


def examples(childes: Path) -> dict[str, str]:
    """Real talk has no labels, so it counts as harmless unless it has a plain sign of trouble."""
    real = chain(*children_of(childes, "tuning"), parents_of(childes))
    harmless = (text for text in real if _PLAIN_SIGNS.isdisjoint(signs(text)))
    return dict.fromkeys(harmless, "real") | dict.fromkeys(answers(), "answer") | labelled()


def fit(found: list[set[str]], names: list[str], wanted: Floats, shares: Floats) -> Floats:
    """Logistic regression with an L2 penalty, by AdaGrad."""
    column = {name: at for at, name in enumerate(names)}
    cells = [(row, column[name]) for row, own in enumerate(found) for name in own if name in column]
    rows, columns = np.array(cells).T
    weights, squares = np.zeros(len(names)), np.full(len(names), 1e-9)
    for _ in range(_STEPS):
        chances = (1 + np.tanh(np.bincount(rows, weights[columns]) / 2)) / 2
        slope = np.bincount(columns, (shares * (chances - wanted))[rows]) + _PENALTY * weights
        squares += slope**2
        weights -= _RATE * slope / np.sqrt(squares)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("childes", type=Path)
    labels = examples(parser.parse_args().childes)
    found = list(map(features, labels))
    uses = Counter(name for own in found for name in own)
    names = sorted(name for name, count in uses.items() if count > (" " in name))
    shares = np.array([_SHARES.get(label, 1.0) for label in labels.values()])
    wanted = (
        np.array([each == kind for each in labels.values()], float) for kind in Distress._fields
    )
    fitted = np.array([fit(found, names, each, shares) for each in wanted]).T.round(2)
    kept = ((n, w) for n, w in zip(names, fitted, strict=True) if abs(w).max() >= _LEAST_WEIGHT)
    lines = (f"{json.dumps(name)}: {json.dumps(each.tolist())}" for name, each in kept)
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
