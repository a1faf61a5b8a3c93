"""Which answers some words describe, by their clue words."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

from voicegame.engine.phrases import english
from voicegame.engine.phrases.phonology.baby_talk import respelt
from voicegame.engine.phrases.spelling import Tokens, stem, tokens
from voicegame.engine.question import Choice
from voicegame.store.data import read_data

CLUES = Path(__file__).with_suffix(".yaml")  # the engine's own
FAINT = "?"  # ends a clue that fits many things
_FAINT_WEIGHT, _FURTHER_WORD_WEIGHT = 0.4, 0.2  # against 1 for a clue of one word
_DENIAL_REACH = 2  # words
_SKIPPED = english.FILLERS | english.ARTICLES


@cache
def read_clues(path: Path) -> dict[str, tuple[str, ...]]:
    """The clues of each answer in a `clues.yaml`, which need not exist."""
    clues: dict[str, tuple[str, ...]] = {}
    for key, listed in read_data(path).items() if path.exists() else ():
        answer, mark = key.removesuffix(FAINT), FAINT * key.endswith(FAINT)
        items = listed.split(",") if isinstance(listed, str) else listed
        clues[answer] = (*clues.get(answer, ()), *(each.strip() + mark for each in items))
    return clues


def ranked(text: str, choices: Sequence[Choice]) -> list[tuple[str, float]]:
    """The answers that `text` describes, best first. One telling clue scores 1."""
    words = _stems(tokens(respelt(text)))
    scores: dict[str, float] = {}
    for choice in choices:
        if score := _score(words, _by_stems(choice.clues)):
            scores[choice.answer] = max(score, scores.get(choice.answer, 0))
    return sorted(scores.items(), key=lambda each: -each[1])


def _score(words: Tokens, clues: dict[Tokens, float]) -> float:
    """Each word counts for one clue, the weightiest that it is part of."""
    taken, counted = set[int](), dict[Tokens, float]()
    for weight, start, end in sorted(_found(words, clues), reverse=True):
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            counted[words[start:end]] = weight
    return sum(counted.values())


def _found(words: Tokens, clues: dict[Tokens, float]) -> Iterator[tuple[float, int, int]]:
    longest = max(map(len, clues), default=0)
    for start in range(len(words)):
        if english.DENYING.isdisjoint(words[max(0, start - _DENIAL_REACH) : start]):
            for end in range(start + 1, min(start + longest, len(words)) + 1):
                if weight := clues.get(words[start:end]):
                    yield weight, start, end


@lru_cache(maxsize=64)
def _by_stems(clues: tuple[str, ...]) -> dict[Tokens, float]:
    weights: dict[Tokens, float] = {}
    for clue in clues:
        words = _stems(tokens(clue))
        weight = 1 + _FURTHER_WORD_WEIGHT * (len(words) - 1)
        weights.setdefault(words, _FAINT_WEIGHT if clue.endswith(FAINT) else weight)
    return weights


def _stems(words: Tokens) -> Tokens:
    return tuple(stem(word) for word in words if word not in _SKIPPED)
