"""What the recogniser is told to expect of a sentence that the question's own grammar missed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import cycle
from pathlib import Path

from voicegame.engine.glossary import meanings
from voicegame.engine.phrases import english
from voicegame.engine.phrases.clues import FAINT
from voicegame.engine.phrases.matcher import matcher_for, plain_words
from voicegame.engine.phrases.remarks.topics import first_names, remark_sentences
from voicegame.engine.phrases.templates import expand
from voicegame.engine.question import Choice
from voicegame.speech.asr.grammar import Grammar
from voicegame.speech.asr.model import SpeechModel

# Each line has a word, and then each word that followed it in children's talk, with how often.
WORD_PAIRS = Path(__file__).with_name("word_pairs.txt")
EDGE = "."  # the start and the end of a sentence
_ANSWER_WEIGHT, _USUAL_REMARK_WEIGHT = 8, 12  # against 1 for a sentence of talk
_CLUE_CARRIERS = 3  # for each clue of an answer


def wide_grammar_for(model: SpeechModel, choices: tuple[Choice, ...]) -> Grammar:
    """The ways to answer and to describe an answer, among everyday talk."""
    weights = Counter[str]()
    for sentence, weight in matcher_for(choices).sentences().items():
        weights[sentence] += max(1, round(_ANSWER_WEIGHT * weight))
    weights.update(_carried(choices))
    known = Counter(_known_talk(model).splitlines())
    known.update({text: weights[text] for text in _known(model, weights)})
    return Grammar(known, frozenset(), {})


@lru_cache(maxsize=1)
def _known_talk(model: SpeechModel) -> str:
    """The part that all questions share. As one string, it takes far less memory."""
    return "\n".join(_known(model, _talk()))


def _known(model: SpeechModel, sentences: Iterable[str]) -> Iterator[str]:
    knows = cache(model.knows)
    return (text for text in sentences if text and all(map(knows, text.split())))


def _carried(choices: Iterable[Choice]) -> Iterator[str]:
    """Each clue and each plain answer, with the words that may stand around it."""
    around_clue = cycle(expand(english.DESCRIPTIONS["carriers"]))
    around_answer = [f"{opening} {{}}" for opening in english.OPENINGS]
    around_answer += [f"{{}} {opener}" for opener in english.AFTER_AN_ANSWER]
    for choice in choices:
        for clue in choice.clues:
            said = " ".join(plain_words(clue))
            yield said
            if not choice.command:
                uses = 1 if clue.endswith(FAINT) else _CLUE_CARRIERS
                yield from (next(around_clue).replace("{}", said) for _ in range(uses))
        if not (choice.command or choice.miss):
            for phrase in (choice.suggestions or choice.phrases)[:1]:
                yield from (each.format(" ".join(plain_words(phrase))) for each in around_answer)


def _talk() -> Iterator[str]:
    yield from _walks()
    names = cycle(sorted(first_names()))
    for sentence in remark_sentences():
        yield " ".join(plain_words(sentence.replace("@", next(names))))
    yield from (each.format(word) for word in meanings() for each in english.WORD_CARRIERS)
    yield from english.USUAL_REMARKS * _USUAL_REMARK_WEIGHT
    for name in first_names():
        yield from (each.format(name) for each in english.NAME_CARRIERS)


def _walks() -> Iterator[str]:
    """Strings of words that have the listed pairs between them, as Vosk takes only sentences."""
    following: dict[str, list[str]] = {}
    for line in WORD_PAIRS.read_text("utf-8").splitlines():
        word, *counted = line.split()
        pairs = zip(counted[::2], counted[1::2], strict=True)
        following[word] = [each for each, count in pairs for _ in range(int(count))]
    while following[EDGE]:
        words = [following[EDGE].pop()]
        while words[-1] != EDGE:
            words.append(following[words[-1]].pop())
        yield " ".join(words[:-1])
