"""What a recogniser should expect at a question."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from voicegame.engine.phrases import english
from voicegame.engine.phrases.spelling import plain_words
from voicegame.engine.question import Choice

# A phrase of several words needs less, because it competes with as many other words in a row.
_WORD, _PHRASE = 1.0, 0.2
_COMMAND_WORD = 0.2
_CARRIER = 0.075
_RARE = 0.025
USUAL_PHRASES = 3  # a choice's first few phrases are the likely ones


def word_pairs(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each two in a row, with "" for the start and the end."""
    return pairwise(["", *words, ""])


def telling_words(phrases: Sequence[str]) -> Iterator[str]:
    """The words that carry an answer: each lone one, and the main ones of its usual phrases."""
    for rank, words in enumerate(map(plain_words, phrases)):
        if len(words) == 1 or rank < USUAL_PHRASES:
            yield from (word for word in words if len(words) == 1 or word not in english.EVERYDAY)


def weighted_sentences(choices: Sequence[Choice]) -> dict[str, float]:
    """Sentences for a bigram grammar. A rare one is left out if it adds no pair of words."""
    weights = dict.fromkeys((*english.OPENINGS, *english.ENDINGS, *english.BLOCKERS), _CARRIER)
    pairs = set[tuple[str, str]]()
    for words, weight in _candidates(choices):
        sentence, own_pairs = " ".join(words), set(word_pairs(words))
        if words and (weight > _RARE or not own_pairs <= pairs):
            weights[sentence] = max(weight, weights.get(sentence, 0))
            pairs |= own_pairs
    return weights


def _candidates(choices: Sequence[Choice]) -> Iterator[tuple[list[str], float]]:
    for choice in choices:
        for rank, words in enumerate(map(plain_words, choice.phrases + choice.suggestions)):
            yield words, _weight(choice, words, rank)
    yield from ((plain_words(carrier), _RARE) for carrier in english.LESS_USUAL)


def _weight(choice: Choice, words: list[str], rank: int) -> float:
    is_word, is_usual = len(words) == 1, rank < USUAL_PHRASES
    if choice.miss:
        return _CARRIER if is_word else _RARE
    if choice.command:
        return (_COMMAND_WORD if rank == 0 else _CARRIER) if is_word else _RARE
    if is_word:
        return _WORD if is_usual or choice.suggestions else _PHRASE
    return _PHRASE if is_usual or choice.suggestions else _RARE
