"""The chance that a child is in trouble, or upset, by logistic regression on her words.

`python -m models.remarks` fits the weights, and `distress.yaml` has the word classes and patterns.
"""

import json
import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, pairwise
from pathlib import Path
from re import Pattern
from typing import NamedTuple

from voicegame.engine.phrases.remarks.patterns import Patterns, searchable
from voicegame.engine.phrases.spelling import stem
from voicegame.store.data import read_data

WEIGHTS = Path(__file__).with_name("distress.json")
_PATTERNS = Path(__file__).with_suffix(".yaml")
BIAS = ""


class Distress(NamedTuple):
    """Chances, from 0 to 1."""

    trouble: float
    upset: float


@lru_cache(maxsize=4)
def distress_in(text: str) -> Distress:
    weights, own = _weights(), features(text)
    if "<plain>" in own and "<make-believe>" not in own:
        return Distress(trouble=1.0, upset=0.0)
    found = [weights[each] for each in own if each in weights]
    return Distress(*((1 + math.tanh(sum(each) / 2)) / 2 for each in zip(*found, strict=True)))


def features(text: str) -> set[str]:
    """Its words and pairs of them, its word classes and pairs of them, and its patterns."""
    said = searchable(text)
    words = [stem(word) for word in said.split()]
    classes = sorted(name for name, pattern in _classes().items() if pattern.search(said))
    pairs = (*pairwise(["^", *words, "$"]), *combinations(classes, 2))
    return {BIAS, *words, *classes, *map(" ".join, pairs), *signs(text)}


def signs(text: str) -> Iterator[str]:
    """The kinds of pattern that it has. What is denied or harmless is no sign of the others."""
    said, (harmless, *others) = searchable(text), _signs().items()
    if harmless[1].search(said):
        yield harmless[0]
    said = harmless[1].sub("- ", said)
    yield from (name for name, pattern in others if pattern.search(said))


@cache
def _weights() -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads(WEIGHTS.read_text("utf-8"))
    return weights


@cache
def _classes() -> dict[str, Pattern[str]]:
    patterns, plain = Patterns.of(_PATTERNS), read_data(_PATTERNS)["no sign"]
    return {
        f"{{{name}}}": patterns.compiled([f"{{{name}}}"])
        for name in patterns.classes
        if name not in plain
    }


@cache
def _signs() -> dict[str, Pattern[str]]:
    compiled = Patterns.of(_PATTERNS).compiled
    return {f"<{name}>": compiled(each) for name, each in read_data(_PATTERNS)["signs"].items()}
