"""What the recogniser is told to expect."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from voicegame.engine.phrases.matcher import matcher_for, plain_words
from voicegame.engine.phrases.sentences import USUAL_PHRASES, word_pairs
from voicegame.engine.question import Choice
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.asr.pronunciations import containers, neighbours

UNKNOWN = "[unk]"
DECOYS = Path(__file__).with_name("decoys.txt").read_text(encoding="utf-8").split()
# Weights are relative to one decoy.
_ANSWER_WEIGHT = 40
_UNKNOWN_WEIGHT = 300
_NEIGHBOURS = 16  # for each word that names an answer
_CONTAINERS = 6
_CLOSEST = 4  # of those, which share its favour and follow the words that most often lead up to it
_LEADS = 2
_NEIGHBOUR_SHARE = 0.1  # of the weight of the answer's word


@dataclass(frozen=True)
class Grammar:
    """Weighted word sequences, from which Vosk makes a bigram model."""

    weights: dict[str, int]
    decoys: frozenset[str]  # words that are part of no answer

    def listed(self) -> list[str]:
        """Vosk weighs a sentence by how often it is listed."""
        return [sentence for sentence, weight in self.weights.items() for _ in range(weight)]


def grammar_for(model: SpeechModel, *questions: tuple[Choice, ...]) -> Grammar:
    """The ways to answer, among words that give near misses and other talk somewhere to go."""
    expected: Counter[str] = Counter()
    for choices in questions:
        sentences = matcher_for(choices).sentences().items()
        expected |= Counter({text: max(1, round(_ANSWER_WEIGHT * w)) for text, w in sentences})
    useful = dict.fromkeys(word for sentence in expected for word in sentence.split()).keys()
    weights = Counter(DECOYS) | Counter(useful) | expected
    for choices in questions:
        weights |= _near_misses(choices, expected, model.confidence.answer_favour)
    for phrase in {each for choices in questions for each in _plainest(choices)}:
        weights[phrase] *= model.confidence.answer_favour
    weights[UNKNOWN] = _UNKNOWN_WEIGHT
    known = {text: n for text, n in weights.items() if text and all(map(model.knows, text.split()))}
    return Grammar(known, frozenset(DECOYS).difference(useful))


def _answers(choices: Sequence[Choice]) -> Iterator[Choice]:
    return (choice for choice in choices if not choice.command and not choice.miss)


def _plainest(choices: Sequence[Choice]) -> Iterator[str]:
    phrases = (each for choice in _answers(choices) for each in choice.phrases[:USUAL_PHRASES])
    return (" ".join(plain_words(each)) for each in phrases)


def _near_misses(choices: Sequence[Choice], expected: Counter[str], favour: int) -> Counter[str]:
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
        weight = round(_NEIGHBOUR_SHARE * leads.total())
        del leads[""]
        for rank, neighbour in enumerate(
            neighbours(word, _NEIGHBOURS) + containers(word, _CONTAINERS)
        ):
            near[neighbour] = max(near[neighbour], weight * (favour if rank < _CLOSEST else 1))
            if rank < _CLOSEST:
                near.update(f"{lead} {neighbour}" for lead, _ in leads.most_common(_LEADS))
    return near
