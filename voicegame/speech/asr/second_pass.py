"""Decodes again, under a wide grammar, what the question's own grammar could not explain."""

import math
from collections import Counter
from dataclasses import replace

from voicegame.audio.messages import Pcm
from voicegame.engine.phrases.matcher import Match
from voicegame.engine.phrases.remarks.topics import Remark
from voicegame.engine.phrases.understanding import Understood, understand
from voicegame.engine.question import Choice
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.asr.recogniser import Recogniser
from voicegame.speech.asr.wide_grammar import wide_grammar_for

_READINGS = 8  # of the recogniser's, the best
_SCORE_SCALE = 0.7  # its scores are surer than they should be


class SecondPass:
    """The wide recogniser. It is made when first needed, and takes some 20 MB until dropped."""

    def __init__(self, model: SpeechModel) -> None:
        self._model = model
        self._choices: tuple[Choice, ...] = ()
        self._recogniser: Recogniser | None = None

    def expect(self, choices: tuple[Choice, ...]) -> None:
        if choices != self._choices:
            self._choices, self._recogniser = choices, None

    def read(self, samples: Pcm, peak_db: float) -> tuple[str, Understood, float]:
        """The likeliest meaning, with its best words and its share of all the readings."""
        if not self._recogniser:
            self._recogniser = Recogniser(self._model, wide_grammar_for(self._model, self._choices))
        self._recogniser.add(samples, peak_db)
        hypotheses = self._recogniser.finish()[:_READINGS]
        shares, firsts = Counter[str](), dict[str, tuple[str, Understood]]()
        for each in hypotheses:
            understood = understand(each.said, self._choices, is_typed=False)
            shares[key := _key(understood)] += math.exp(_SCORE_SCALE * (each.score - hypotheses[0].score))
            firsts.setdefault(key, (each.said, understood))
        key = max(shares, key=shares.__getitem__)
        return (*firsts[key], shares[key] / shares.total())


def _key(understood: Understood) -> str:
    match understood:
        case Understood(Match(answer)):
            return f"answer {answer}"
        case Understood(None, Remark(topic, kind, _, True)):
            return topic if topic in ("grown-up", "comfort") else kind
    return ""
