"""A synthetic player, who speaks to a program on the virtual sound card."""

import time
from collections.abc import Callable, Sequence
from itertools import product

import numpy as np
import soxr

from benchmarks.support.stock import StockLoop
from tests.rigs.card import VirtualCard
from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE, Pcm
from voicegame.audio.samples import RATE, Samples, to_pcm
from voicegame.engine.question import Choice
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.replay import listed_choices, replay
from voicegame.speech.tts.espeak import Espeak

_SOUNDING = 0.01  # as a Recording has it
_VOICE = "en-us+f3"
_VOICES = (_VOICE, "en-us+m3", "en-us+f2", "en-us", "en-us+f4", "en-us+m2")
_RATES = (150, 130, 170)  # words a minute
_TALK = "Can I have a drink? Dinner is nearly ready. Where did the dog go? He is on the bed again."
Hears = Callable[[SpeechModel, Sequence[Choice], Pcm, str], bool]


def table_talk(espeak: Espeak) -> Samples:
    return espeak.render(_TALK, _VOICE, 150) * np.float32(0.5)


def reply_time_s(card: VirtualCard, answer: Samples, within_s: float = 2.0) -> float:
    """From the last sound of `answer` at the microphone to the first sound from the speaker."""
    room, speaker = card.record("room.monitor"), card.record()
    card.say(np.pad(answer / 2, (RATE // 10, 0)))
    time.sleep(within_s)
    room.stop()
    speaker.stop()
    replied_s, said_s = speaker.sounding_s(), room.sounding_s()
    ended_s = said_s[-1]
    if ended_s > said_s[0] + len(answer) / RATE:  # that was the reply's echo
        ended_s = said_s[0] + np.ptp(np.flatnonzero(np.abs(answer / 2) > _SOUNDING)) / RATE
    return float(replied_s[0] - ended_s) if len(replied_s) else np.inf


class Player:
    """Says answers in a way that the model can hear, since a miss is not the reply to be timed."""

    def __init__(self, espeak: Espeak, model: SpeechModel, hears: Hears) -> None:
        self._espeak, self._model, self._hears = espeak, model, hears
        self._failed: set[tuple[str, str, int]] = set()
        self._last = ("", "", 0)  # its text, voice and rate

    def answer(self, phrases: list[str], turn: int) -> Samples:
        """That turn's phrase in the usual voice or, if it is not heard, the first that is."""
        first = turn % len(phrases)
        choices = listed_choices(",".join(phrases), self._model)
        for rate, voice, text in product(_RATES, _VOICES, phrases[first:] + phrases[:first]):
            self._last = text, voice, rate
            if self._last not in self._failed:
                clip = self._espeak.render(*self._last)
                if self._hears(self._model, choices, _blocks(clip), text):
                    return clip
                self.reject()
        return self._espeak.render(phrases[first], _VOICE, _RATES[0])

    def reject(self) -> None:
        """Never answer in the last way again."""
        self._failed.add(self._last)


def _blocks(clip: Samples) -> Pcm:
    pcm = to_pcm(soxr.resample(clip / 2, RATE, HEARING_RATE))
    padded = np.pad(pcm, (10 * BLOCK_FRAMES, 75 * BLOCK_FRAMES - len(pcm) % BLOCK_FRAMES))
    return padded.reshape(-1, BLOCK_FRAMES)


def stock_hears(model: SpeechModel, choices: Sequence[Choice], blocks: Pcm, text: str) -> bool:
    return text in map(StockLoop(model, choices).feed, blocks)


def game_hears(model: SpeechModel, choices: Sequence[Choice], blocks: Pcm, text: str) -> bool:
    return any(heard.sure and heard.answer == text for heard in replay(model, choices, blocks))
