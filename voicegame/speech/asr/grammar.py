"""What the recogniser is told to expect."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from voicegame.engine.phrases.matcher import matcher_for, plain_words
from voicegame.engine.question import Choice
from voicegame.speech.asr.model import SpeechModel

UNKNOWN = "[unk]"
DECOYS = Path(__file__).with_name("decoys.txt").read_text(encoding="utf-8").split()
# Weights are relative to one decoy. A phrase of several words needs less, because it competes
# with as many decoys in a row.
_ANSWER_WEIGHT = 40
_LIGHTEST_ANSWER_WEIGHT = 15
_ALL_ANSWERS_WEIGHT = 800  # with much more, the search would drop every decoy at its first sound
_UNKNOWN_WEIGHT = 300
_GRAMMAR_SCALE = 0.9  # Vosk's, in the scores that it reports


@dataclass(frozen=True)
class Grammar:
    """Weighted word sequences, from which Vosk makes a bigram model."""

    weights: dict[str, int]
    answer_weight: int
    decoys: frozenset[str] = frozenset()  # words that are part of no answer

    def listed(self) -> list[str]:
        """Vosk weighs a sentence by how often it is listed."""
        return [sentence for sentence, weight in self.weights.items() for _ in range(weight)]

    @property
    def answer_cost(self) -> float:
        """What an answer loses by the grammar's size. Added back, grammars' scores compare."""
        size = sum((len(each.split()) + 1) * weight for each, weight in self.weights.items())
        return _GRAMMAR_SCALE * math.log(size / self.answer_weight)


def full_grammar(model: SpeechModel, choices: Sequence[Choice]) -> Grammar:
    """Answers and commands, among everyday words that give other talk somewhere to go."""
    answers = _phrases(choice for choice in choices if not choice.command)
    share = _ALL_ANSWERS_WEIGHT // max(1, sum(" " not in each for each in answers))
    answer_weight = max(_LIGHTEST_ANSWER_WEIGHT, min(_ANSWER_WEIGHT, share))
    matcher = matcher_for(tuple(choices))
    weights = {
        **dict.fromkeys(DECOYS, 1),
        **{
            sentence: answer_weight if weight == 1 else round(_ANSWER_WEIGHT * weight)
            for sentence, weight in matcher.sentences().items()
        },
        UNKNOWN: _UNKNOWN_WEIGHT,
    }
    useful = matcher.every_word()
    return Grammar(_known(model, weights), answer_weight, frozenset(DECOYS) - useful)


def narrow_grammar(model: SpeechModel, choices: Sequence[Choice]) -> Grammar:
    """The question's own one-word answers alone, to find the nearest."""
    answers = _phrases(choice for choice in choices if not choice.command)
    weights = _known(model, {each: 1 for each in answers if " " not in each})
    return Grammar(weights or {DECOYS[0]: 1}, 1)  # Vosk crashes on an empty grammar


def _phrases(choices: Iterable[Choice]) -> list[str]:
    written = (phrase for choice in choices for phrase in choice.phrases + choice.suggestions)
    return [" ".join(plain_words(phrase)) for phrase in written]


def _known(model: SpeechModel, weights: dict[str, int]) -> dict[str, int]:
    return {
        sentence: weight
        for sentence, weight in weights.items()
        if sentence and all(map(model.knows, sentence.split()))
    }
