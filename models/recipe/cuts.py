"""Aligned recordings cut into phrases and single words, and how often each is learnt from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.recipe.features import Floats
from models.recipe.phones import GARBAGE
from models.recipe.store import Aligned

# Lengths are in 10 ms frames.
PAUSE, LONGEST_PHRASE, SHORTEST_WORD, EDGE = 15, 400, 24, 9
# Each kind's share of the speech that is heard. Shares of absent kinds go to the rest.
SHARES = {
    "adult phrase": 0.41,
    "adult word": 0.23,
    "child phrase": 0.09,
    "child word": 0.04,
    "lone word": 0.06,
    "synthetic": 0.17,
}
GAME_WORD_FAVOUR = 4  # a word that the games ask for is drawn this many times as often


class Cut(NamedTuple):
    """Some words of a recording, and their power."""

    power: Floats
    words: list[list[int]]
    child: bool


def cut_up(recordings: list[Aligned]) -> dict[str, list[Cut]]:
    """The cuts of each kind in SHARES."""
    kinds = defaultdict(list)
    for recording in recordings:
        if not recording.words:
            continue
        if recording.synthetic or len(recording.words) == 1:
            kind = "synthetic" if recording.synthetic else "lone word"
            kinds[kind].append(_cut(recording, 0, len(recording.words)))
            continue
        age = "child" if recording.child else "adult"
        kinds[f"{age} phrase"] += _phrases(recording, 0, len(recording.words))
        kinds[f"{age} word"] += (
            _cut(recording, index, index + 1)
            for index, word in enumerate(recording.words)
            if word.end - word.start >= SHORTEST_WORD and word.phones != [GARBAGE]
        )
    return {kind: cuts for kind, cuts in kinds.items() if cuts}


def _cut(recording: Aligned, first: int, stop: int) -> Cut:
    """Takes in a little of any pause on either side, lest a faint consonant be lost."""
    words = recording.words
    start = max(words[first].start - EDGE, words[first - 1].end if first else 0)
    end = words[stop - 1].end + 2 * EDGE
    end = min(end, words[stop].start) if stop < len(words) else end
    said = [word.phones for word in words[first:stop]]
    return Cut(recording.power[start:end], said, recording.child)


def _phrases(recording: Aligned, first: int, stop: int) -> Iterator[Cut]:
    """Splits a long run of words at its longest pause, again and again."""
    words = recording.words[first:stop]
    gaps = [right.start - left.end for left, right in pairwise(words)]
    if words[-1].end - words[0].start <= LONGEST_PHRASE or max(gaps, default=0) < PAUSE:
        yield _cut(recording, first, stop)
    else:
        middle = first + gaps.index(max(gaps)) + 1
        yield from _phrases(recording, first, middle)
        yield from _phrases(recording, middle, stop)


def chances(
    kinds: dict[str, list[Cut]], game_words: Iterable[list[int]] = ()
) -> NDArray[np.float64]:
    """How likely each cut is to be drawn, in the order of `kinds`."""
    favour = {str([way]): GAME_WORD_FAVOUR for way in game_words}
    parts = []
    for kind, cuts in kinds.items():
        texts = [str(cut.words) for cut in cuts]
        # Without the root, "the" and "and" would crowd out the other words.
        odds = {text: favour.get(text, 1) * n**-0.25 for text, n in Counter(texts).items()}
        weights = np.array([odds[text] if "word" in kind else 1 for text in texts])
        parts.append(weights * SHARES[kind] / (weights @ [len(cut.power) for cut in cuts]))
    every = np.concatenate(parts)
    return np.asarray(every / every.sum())
