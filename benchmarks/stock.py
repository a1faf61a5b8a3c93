"""The baseline: Vosk's usual loop, with a grammar of the phrases and its own end of speech."""

import json
from collections.abc import Sequence

from voicegame.hearing.matcher import plain_words
from voicegame.hearing.model import SpeechModel
from voicegame.messages import HEARING_RATE, Pcm
from voicegame.question import Choice


class StockLoop:
    def __init__(self, model: SpeechModel, choices: Sequence[Choice]) -> None:
        self._answers = {
            " ".join(plain_words(phrase)): choice.answer
            for choice in choices
            for phrase in choice.phrases
        }
        self._vosk = model.recogniser(HEARING_RATE, json.dumps([*self._answers, "[unk]"]))

    def feed(self, block: Pcm) -> str | None:
        """The first answer among the words, once Vosk finds that the speech has ended."""
        if not self._vosk.AcceptWaveform(block.tobytes()):
            return None
        text = f" {json.loads(self._vosk.Result())['text']} "
        places = {text.find(f" {phrase} "): answer for phrase, answer in self._answers.items()}
        return places.get(min((place for place in places if place >= 0), default=len(text)))
