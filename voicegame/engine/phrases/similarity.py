"""The phrase most like a sentence that holds none, by the words that they share."""

from collections.abc import Iterable
from dataclasses import replace

from voicegame.engine.phrases import english
from voicegame.engine.phrases.index import Phrase, core
from voicegame.engine.phrases.spelling import Tokens, stem

_EVERYDAY_WEIGHT = 0.4  # against 1 for any other word
_FEWEST_WORDS = 3
_LEAST_SIMILARITY = 0.72
_LEAST_LEAD = 0.05  # over a phrase of another answer


class SimilarPhrases:
    """Phrases of several words, compared by a weighted Dice coefficient."""

    def __init__(self, phrases: Iterable[tuple[Tokens, Phrase]]) -> None:
        self._by_word: dict[str, list[tuple[dict[str, float], Phrase]]] = {}
        for words, phrase in phrases:
            weights = _weights(words)
            for word in weights if len(weights) > 1 else ():
                if weights[word] == 1:
                    self._by_word.setdefault(word, []).append((weights, phrase))

    def nearest(self, words: Tokens) -> Phrase | None:
        """It is only ever a suggestion."""
        said, scores = _weights(core(words)), dict[str, tuple[float, Phrase]]()
        if len(said) < _FEWEST_WORDS:
            return None
        for weights, phrase in (each for word in said for each in self._by_word.get(word, ())):
            shared = said.keys() & weights.keys()
            if len(shared) < 2 or english.DENYING & (said.keys() ^ weights.keys()):
                continue
            total = sum(said.values()) + sum(weights.values())
            score = 2 * sum(said[word] for word in shared) / total
            if score > scores.get(phrase.answer, (0,))[0]:
                scores[phrase.answer] = score, phrase
        ranked = sorted(scores.values(), key=lambda each: -each[0])
        rival = ranked[1][0] if len(ranked) > 1 else 0
        if not ranked or ranked[0][0] < max(_LEAST_SIMILARITY, rival + _LEAST_LEAD):
            return None
        return replace(ranked[0][1], sure=False)


def _weights(words: Tokens) -> dict[str, float]:
    return {stem(word): _EVERYDAY_WEIGHT if word in english.EVERYDAY else 1 for word in words}
