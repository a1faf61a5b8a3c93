"""Randomness that can be saved, and that undo takes back."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")


@dataclass
class Chance:
    """Named streams from one seed, so that using one never changes what another brings."""

    seed: int
    used: dict[str, int] = field(default_factory=dict)

    def fraction(self, stream: str) -> float:
        self.used[stream] = self.used.get(stream, 0) + 1
        # Python promises to keep only `random()` the same from version to version.
        return random.Random(f"{self.seed}/{stream}/{self.used[stream]}").random()

    def pick(self, stream: str, options: Sequence[T]) -> T:
        return options[int(self.fraction(stream) * len(options))]

    def shuffled(self, stream: str, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction(stream))
