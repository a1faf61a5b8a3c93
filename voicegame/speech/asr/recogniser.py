"""Vosk under one question's grammar, fed at a steady level and a usual pitch."""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.messages import HEARING_RATE, Pcm
from voicegame.speech.asr.grammar import UNKNOWN, Grammar
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.vad.pitch import pitch_hz

Span = tuple[float, float]  # in seconds into the utterance
ALTERNATIVES = 16
_TALK_DECOYS = 3
_HIGH_VOICE_HZ = 220
_RUN_OUT = np.zeros(HEARING_RATE // 10, np.int16)


@cache
def _hiss() -> NDArray[np.float64]:
    gauss = random.Random(0).gauss  # numpy.random would cost 2 MB to import
    return np.fromiter((gauss(0, 1) for _ in range(2 * HEARING_RATE)), float)


@dataclass(frozen=True)
class Hypothesis:
    """One word sequence that an utterance may have been."""

    text: str
    score: float  # a natural logarithm of likelihood
    spans: tuple[Span, ...] = ()  # of the words as they were decoded
    # These tell of a small child's form, in whose place `text` has the word that she meant.
    form_chance: float = 1.0
    is_other_word: bool = False  # the form is an everyday word too
    is_learnt: bool = False  # she has confirmed it

    @property
    def words(self) -> list[str]:
        return [word for word in self.text.split() if word != UNKNOWN]

    @property
    def said(self) -> str:
        """The text without the sounds that were no word."""
        return " ".join(self.words)

    def without(self, is_unwanted: Callable[[Span], bool]) -> "Hypothesis":
        """Without the words that are unwanted, unless all of them are."""
        timed = zip(self.words, self.spans, strict=True)
        kept = [(word, span) for word, span in timed if not is_unwanted(span)]
        if len(kept) in (0, len(self.spans)):
            return self
        words, spans = zip(*kept, strict=True)
        return Hypothesis(" ".join(words), self.score, spans)


class Recogniser:
    """Decodes while someone speaks, so that little is left to do when they stop."""

    def __init__(self, model: SpeechModel, grammar: Grammar) -> None:
        self.substitutes = grammar.substitutes
        self._decoys, self._tuning = grammar.decoys, model.tuning
        self._vosk = model.recogniser(
            HEARING_RATE, json.dumps(grammar.listed(), ensure_ascii=False)
        )
        self._vosk.SetMaxAlternatives(ALTERNATIVES)
        self._vosk.SetWords(True)
        self._frames = self._earlier_frames = 0
        self._pace = 1.0  # of this utterance, as Vosk hears it
        self._resampler: Any = None

    def add(self, samples: Pcm, peak_db: float) -> None:
        """Take more of an utterance whose loudest block is at `peak_db`."""
        if not self._frames:
            self._choose_pace(samples)
        sound = samples * 10 ** ((self._tuning.peak_db - peak_db) / 20)
        sound = self._resampler.resample_chunk(sound) if self._resampler else sound
        hiss = _hiss().take(np.arange(self._frames, self._frames + len(sound)), mode="wrap")
        levelled = sound + hiss * 10 ** (self._tuning.hiss_db / 20)
        self._vosk.AcceptWaveform(levelled.clip(-32768, 32767).astype(np.int16).tobytes())
        self._frames += len(sound)

    def talk_so_far(self) -> str | None:
        """The words until now, if it is already plain that they are no answer."""
        text: str = json.loads(self._vosk.PartialResult()).get("partial", "")
        return text if sum(word in self._decoys for word in text.split()) >= _TALK_DECOYS else None

    def finish(self) -> list[Hypothesis]:
        """What the utterance may have been, best first. The next one starts afresh."""
        self.add(_RUN_OUT, self._tuning.peak_db)
        began_s = self._earlier_frames / HEARING_RATE  # Vosk's clock runs on between utterances
        self._earlier_frames, self._frames = self._earlier_frames + self._frames, 0
        hypotheses = []
        for each in json.loads(self._vosk.FinalResult()).get("alternatives", []):
            words = (word for word in each.get("result", ()) if word["word"] != UNKNOWN)
            spans = tuple(
                ((word["start"] - began_s) * self._pace, (word["end"] - began_s) * self._pace)
                for word in words
            )
            hypotheses.append(Hypothesis(each["text"], each["confidence"], spans))
        return sorted(hypotheses, key=lambda hypothesis: -hypothesis.score) or [Hypothesis("", 0.0)]

    def _choose_pace(self, samples: Pcm) -> None:
        """A child's voice is slowed, which lowers it towards those that the model learnt from."""
        self._pace, self._resampler = 1.0, None
        if self._tuning.high_voice_pace < 1 and pitch_hz(samples) > _HIGH_VOICE_HZ:
            import soxr  # the starter plays without its memory

            self._pace = self._tuning.high_voice_pace
            rates = HEARING_RATE * self._pace, HEARING_RATE
            self._resampler = soxr.ResampleStream(*rates, 1, "float64", "MQ")
