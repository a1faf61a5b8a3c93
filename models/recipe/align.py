"""Forced alignment: when each word of a transcript was said, and in which pronunciation."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from models.recipe.phones import SILENCE, SUBSAMPLING
from models.recipe.store import Word

Ints = NDArray[np.int64]


def align(scores: NDArray[np.float32], words: list[list[list[int]]]) -> list[Word]:
    """`words` holds each word's pronunciations. Empty if they cannot fit in so few frames."""
    phones, links, starts = [SILENCE], [], [0]
    owners: list[tuple[int, int] | None] = [None]
    ends = [0]
    for index, ways in enumerate(words):
        before, ends = ends, []
        for choice, way in enumerate(ways):
            first = len(phones)
            phones += way
            owners += [(index, choice)] * len(way)
            links += [(state, first) for state in before]
            links += [(state, state + 1) for state in range(first, len(phones) - 1)]
            starts += [] if index else [first]
            ends.append(len(phones) - 1)
        links += [(state, len(phones)) for state in ends]
        ends.append(len(phones))
        phones.append(SILENCE)
        owners.append(None)
    path = _viterbi(scores, *(np.array(each) for each in (phones, links, starts, ends)))
    frames: dict[tuple[int, int], list[int]] = {}
    for frame, state in enumerate(path):
        if owner := owners[state]:
            frames.setdefault(owner, []).append(frame * SUBSAMPLING)
    return [
        Word(words[index][choice], times[0], times[-1] + SUBSAMPLING)
        for (index, choice), times in frames.items()
    ]


@njit  # type: ignore[untyped-decorator, unused-ignore]
def _viterbi(
    scores: NDArray[np.float32], phones: Ints, links: Ints, starts: Ints, ends: Ints
) -> Ints:
    """The best state at each frame."""
    best = np.full(len(phones), -np.inf)
    best[starts] = scores[0][2 * phones[starts]]
    came = np.zeros((len(scores), len(phones)), np.int64)
    for t in range(1, len(scores)):
        onward = best + scores[t][2 * phones + 1]
        came[t] = np.arange(len(phones))
        for k in range(len(links)):
            source, target = links[k, 0], links[k, 1]
            entering = best[source] + scores[t, 2 * phones[target]]
            if entering > onward[target]:
                onward[target], came[t, target] = entering, source
        best = onward
    path = np.full(len(scores), ends[best[ends].argmax()])
    if best[path[-1]] == -np.inf:
        return path[:0]
    for t in range(len(scores) - 1, 0, -1):
        path[t - 1] = came[t, path[t]]
    return path
