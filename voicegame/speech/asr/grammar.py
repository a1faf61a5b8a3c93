"""What the recogniser is told to expect."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from voicegame.engine.phrases.matcher import matcher_for, plain_words
from voicegame.engine.phrases.sentences import USUAL_PHRASES, telling_words, word_pairs
from voicegame.engine.question import Choice
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.asr.similar_words import similar_words

UNKNOWN = "[unk]"
DECOYS = Path(__file__).with_name("decoys.txt").read_text(encoding="utf-8").split()
_ANSWER_WEIGHT = 40  # relative to one decoy
_CLOSEST = 4  # neighbours that share an answer's favour, and follow the words that lead up to it
_LEADS = 2
_LEAST_FORM_WEIGHT = 0.6  # a lighter form is left out, to keep the grammar small
_LEAST_CHANCE_OF_A_WORD = 0.2  # "do" is far more often itself than it is "two"


class Substitute(NamedTuple):
    """The word that a small child's form stands for."""

    word: str
    chance: float  # of the form
    is_word: bool  # the form is an everyday word too


Substitutes = dict[str, Substitute]  # by the one or two words that are decoded


@dataclass(frozen=True)
class Grammar:
    """Weighted word sequences, from which Vosk makes a bigram model."""

    weights: dict[str, int]
    decoys: frozenset[str]  # words that are part of no answer
    substitutes: Substitutes

    def listed(self) -> list[str]:
        """Vosk weighs a sentence by how often it is listed."""
        return [sentence for sentence, weight in self.weights.items() for _ in range(weight)]


@lru_cache(maxsize=1)
def grammar_for(model: SpeechModel, *questions: tuple[Choice, ...]) -> Grammar:
    """The ways to answer, among words that give near misses and other talk somewhere to go."""
    choices = [choice for each in questions for choice in each]
    expected: Counter[str] = Counter()
    for each in questions:
        sentences = matcher_for(each).sentences().items()
        expected |= Counter({text: max(1, round(_ANSWER_WEIGHT * w)) for text, w in sentences})
    useful = dict.fromkeys(word for sentence in expected for word in sentence.split()).keys()
    weights = Counter(DECOYS) | Counter(useful) | expected | _near_misses(model, choices, expected)
    for phrase in set(_plainest(choices)):
        weights[phrase] *= model.tuning.answer_favour
    forms, substitutes = _child_forms(model, choices, weights, useful)
    weights |= forms
    weights[UNKNOWN] = model.tuning.unknown_weight
    known = {text: n for text, n in weights.items() if text and all(map(model.knows, text.split()))}
    decoys = frozenset(DECOYS).difference(useful, *map(str.split, substitutes))
    return Grammar(known, decoys, substitutes)


def _answers(choices: Sequence[Choice]) -> Iterator[Choice]:
    return (choice for choice in choices if not choice.command and not choice.miss)


def _plainest(choices: Sequence[Choice]) -> Iterator[str]:
    phrases = (each for choice in _answers(choices) for each in choice.phrases[:USUAL_PHRASES])
    return (" ".join(plain_words(each)) for each in phrases)


def _near_misses(
    model: SpeechModel, choices: Sequence[Choice], expected: Counter[str]
) -> Counter[str]:
    """Without "snake" in the grammar, it could only be heard as "snail"."""
    phrases = (
        plain_words(each)
        for choice in _answers(choices)
        for each in choice.phrases + choice.suggestions
    )
    before: dict[str, Counter[str]] = {words[0]: Counter() for words in phrases if len(words) == 1}
    for sentence, weight in expected.items():
        for lead, word in word_pairs(sentence.split()):
            if word in before:
                before[word][lead] += weight
    near: Counter[str] = Counter()
    for word, leads in before.items():
        weight = round(model.tuning.neighbour_share * leads.total())
        del leads[""]
        similar = similar_words(model, word)
        for rank, neighbour in enumerate(similar.neighbours + similar.form_neighbours):
            favour = model.tuning.answer_favour if rank < _CLOSEST else 1
            near[neighbour] = max(near[neighbour], weight * favour)
            if rank < _CLOSEST:
                near.update(f"{lead} {neighbour}" for lead, _ in leads.most_common(_LEADS))
    return near


def _child_forms(
    model: SpeechModel, choices: Sequence[Choice], weights: Counter[str], useful: Set[str]
) -> tuple[Counter[str], Substitutes]:
    """The phrases as a small child says them, and the word that each of her forms stands for."""
    wanted = [choice for choice in choices if not choice.miss]
    own = {word for choice in wanted for word in telling_words(choice.phrases)}
    forms, substitutes, best = Counter[str](), Substitutes(), Counter[str]()
    for choice in wanted:
        for words, word, usual in _phrases_by_word(choice, weights):
            for text, chance, is_word in similar_words(model, word).stand_ins:
                weight = usual * chance * model.tuning.form_share
                is_expected = text in own or (" " in text and useful >= set(text.split()))
                is_rare = is_word and chance < _LEAST_CHANCE_OF_A_WORD
                if weight < _LEAST_FORM_WEIGHT or is_expected or is_rare:
                    continue
                phrase = " ".join(text if each == word else each for each in words)
                forms[phrase] = max(forms[phrase], round(weight), 1)
                if weight > best[text]:
                    best[text], substitutes[text] = round(weight), Substitute(word, chance, is_word)
        for text in choice.learnt:
            forms[text] = max(forms[text], round(_ANSWER_WEIGHT * model.tuning.form_share))
    return forms, substitutes


def _phrases_by_word(choice: Choice, weights: Counter[str]) -> Iterator[tuple[list[str], str, int]]:
    """Each phrase with each of its telling words, and its weight."""
    for rank, phrase in enumerate(choice.phrases):
        if rank < USUAL_PHRASES or " " not in phrase:
            words = plain_words(phrase)
            weight = max(weights[" ".join(words)], _ANSWER_WEIGHT // 5 * (rank == 0))
            yield from ((words, word, weight) for word in telling_words([phrase]))
