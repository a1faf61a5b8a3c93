"""Decodes again, under a wide grammar, what the question's own grammar could not explain."""

import math
from collections import defaultdict
from dataclasses import dataclass, replace

from voicegame.engine.phrases.english import DENYING
from voicegame.engine.phrases.index import Kind
from voicegame.engine.phrases.matcher import Match, Matcher, matcher_for
from voicegame.engine.phrases.remarks.topics import Remark
from voicegame.engine.phrases.spelling import tokens
from voicegame.engine.phrases.understanding import Understood, understand
from voicegame.engine.question import Choice
from voicegame.speech.asr.evidence import Circumstances
from voicegame.speech.asr.heard import Heard
from voicegame.speech.asr.judge import OVER_TALK_DB
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.asr.recogniser import Hypothesis, Recogniser
from voicegame.speech.asr.utterance import Utterance
from voicegame.speech.asr.wide_grammar import wide_grammar_for

_SHORTEST_S, _SENTENCE_S = 0.3, 0.9
_SENTENCE_WORDS = 3
_READINGS = 8  # of the recogniser's, the best
_SCORE_SCALE = 0.7  # its scores are surer than they should be
# The least support, which is a meaning's share of the readings times their clarity.
_FIRM, _FAINT, _TROUBLE, _TROUBLE_AMID_TALK = 0.07, 0.11, 0.13, 0.4
_FAINT_COMMAND = (0.8, 0.3, 0.15)  # by how many of the two passes have one of its phrases
_GARBLED = 0.22  # with less clarity, the words were mostly outside the grammar
_TROUBLE_KEY = "grown-up"


@dataclass(frozen=True)
class _Result:
    """What the readings of one utterance mean. Plain talk is no meaning."""

    text: str  # the best reading with the likeliest meaning
    understood: Understood
    support: float
    clarity: float  # the best reading's share of them all
    answers: frozenset[str]  # that any of them gives


class SecondPass:
    """A second opinion on what was heard. It only ever asks: it never makes a move.

    Its recogniser is made when first needed, and takes some 20 MB until the question changes.
    """

    def __init__(self, model: SpeechModel) -> None:
        self._model = model
        self._choices: tuple[Choice, ...] = ()
        self._recogniser: Recogniser | None = None

    def expect(self, choices: tuple[Choice, ...]) -> None:
        if choices != self._choices:
            self._choices, self._recogniser = choices, None

    def reconsider(self, first: Heard, utterance: Utterance, how: Circumstances) -> Heard:
        is_near = how.clearance_db >= OVER_TALK_DB and how.seconds >= _SHORTEST_S
        if not (is_near and (sound := utterance.sound)) or self._is_explained(first, how):
            return first
        if not self._recogniser:
            self._recogniser = Recogniser(self._model, wide_grammar_for(self._model, self._choices))
        self._recogniser.add(*sound)
        result = self._read(self._recogniser.finish())
        if self._is_better(result, first, how):
            match = result.understood.match
            understood = Understood(match and replace(match, sure=False), result.understood.remark)
            why = "those words only suggest it" if match else "it is a remark"
            told = (first.turn, result.text, why, first.began_s, first.at_s)
            return Heard(match.answer if match else None, False, *told, understood=understood)
        is_sentence = how.seconds > _SENTENCE_S and len(result.text.split()) >= _SENTENCE_WORDS
        if first.sure or not is_sentence or first.answer in result.answers:
            return first
        if result.clarity < _GARBLED:
            return Heard(
                None, False, first.turn, first.text, "it is talk", first.began_s, first.at_s
            )
        return replace(first, attempt=first.attempt or bool(result.answers and not how.amid_talk))

    def _is_explained(self, first: Heard, how: Circumstances) -> bool:
        """A lone word is left to the question's grammar, which knows what sounds like it."""
        matcher = matcher_for(self._choices)
        if not first.answer or matcher.is_miss(first.answer):
            return first.sure and matcher.is_bare(first.text)
        return how.seconds <= _SENTENCE_S or (first.sure and not matcher.odd_pairs(first.text))

    def _is_better(self, result: _Result, first: Heard, how: Circumstances) -> bool:
        match, remark = result.understood.match, result.understood.remark
        if remark and remark.topic == _TROUBLE_KEY:
            return result.support >= (_TROUBLE_AMID_TALK if how.amid_talk else _TROUBLE)
        matcher = matcher_for(self._choices)
        if how.amid_talk or (first.sure and not matcher.is_miss(first.answer or "")):
            return False
        if not match:
            return bool(remark) and result.support >= _FAINT
        if matcher.is_miss(match.answer) or not (match.is_described or " " in result.text):
            return False
        # The words that deny an answer are short and easily lost.
        is_one_of_several = len(matcher.mentioned(result.text)) > 1 and not match.then
        lost_denial = matcher.denies(first.text) and DENYING.isdisjoint(tokens(result.text))
        if match.is_faint and (lost_denial or is_one_of_several):
            return False
        if not (match.is_faint and matcher.is_command(match.answer)):
            return result.support >= (_FAINT if match.is_faint else _FIRM)
        passes = sum(_has_phrase(matcher, each, match.answer) for each in (first.text, result.text))
        return result.support >= _FAINT_COMMAND[passes]

    def _read(self, hypotheses: list[Hypothesis]) -> _Result:
        weights = [math.exp(_SCORE_SCALE * (h.score - hypotheses[0].score)) for h in hypotheses]
        shares, firsts = defaultdict[str, float](float), dict[str, tuple[str, Understood]]()
        for each, weight in zip(hypotheses[:_READINGS], weights, strict=False):
            understood = understand(each.said, self._choices, is_typed=False)
            shares[key := _meaning(understood)] += weight / sum(weights[:_READINGS])
            firsts.setdefault(key, (each.said, understood))
        answers = frozenset(each.match.answer for _, each in firsts.values() if each.match)
        clarity = 1 / sum(weights)
        if not (key := max(filter(None, shares), key=shares.__getitem__, default="")):
            return _Result(hypotheses[0].said, Understood(), 0.0, clarity, answers)
        return _Result(*firsts[key], shares[key] * clarity, clarity, answers)


def _has_phrase(matcher: Matcher, text: str, answer: str) -> bool:
    """One common word, such as "points", is too easily misheard to count."""
    phrases = (each.phrase for each in matcher.index.find(tokens(text)))
    return any(each.answer == answer and each.kind != Kind.COMMAND_WORD for each in phrases)


def _meaning(understood: Understood) -> str:
    """What readings that come to the same thing have in common. It is empty for plain talk."""
    match understood:
        case Understood(Match(answer)):
            return f"answer {answer}"
        case Understood(None, Remark(topic, kind, is_for_speaker=True)):
            return topic if topic in (_TROUBLE_KEY, "comfort") else kind
    return ""
