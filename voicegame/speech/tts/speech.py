"""The narrator's lines as samples, from whichever voice can give them in time."""

import logging
import time
from collections.abc import Iterable
from contextlib import AbstractContextManager
from itertools import islice
from typing import Literal

import numpy as np

from voicegame.audio.child import end_spare
from voicegame.audio.dsp.stretch import stretched
from voicegame.audio.samples import Samples, silence
from voicegame.speech.tts.piper import Piper, what_is_missing
from voicegame.speech.tts.plain import PlainVoice
from voicegame.speech.tts.text import sentences
from voicegame.speech.tts.worker import ESPEAK_WORKER

log = logging.getLogger(__name__)

STOOD_IN = "Piper was late with a line, so espeak said it."
_PAUSE_S = 0.15  # between sentences
_PLAIN_WAIT_S = 0.04  # espeak takes about 12 ms a sentence, which is better than losing a tick
_PLAIN_AHEAD = 12  # sentences
_WARM_WAIT_S = 2.0  # the longest silence in mid-narration before espeak stands in
_STOCKED_WAIT_S = 20.0  # once few lines are missing; it lets Piper load on a slow board


class Speech(AbstractContextManager["Speech"]):
    """The narrator's voice: Piper if it is on and ready in time, or else espeak.

    Not thread-safe. With `wait`, as on a simulated clock, `get` never gives None.
    """

    def __init__(self, voice: Literal["espeak", "piper"], wait: bool = False) -> None:
        self._wait = wait
        self._notice: str | None = None
        self._restarts_told = 0
        self._awaited = "", 0.0  # the line that Piper is late with, and since when
        self._plain: PlainVoice | None = None
        self._warm: Piper | None = None
        if voice == "piper" and (missing := what_is_missing()):
            log.warning("%s", missing)
            self._notice = "My warm voice is missing, so I will use this one."
        elif voice == "piper":
            self._warm = Piper()
        if self._warm and self._warm.is_stocked:
            end_spare(ESPEAK_WORKER)
        else:
            self._plain_voice()  # it loads while the game does

    @property
    def renders_ahead(self) -> Piper | None:
        """The warm voice, if it is on and has time to spare between lines."""
        return None if self._wait else self._warm

    @property
    def slow(self) -> bool:
        """Whether likely replies are worth working out and passing to `prepare`."""
        return self._warm is not None

    def get(self, text: str, speed: float, urgent: bool = False) -> Samples | None:
        """The line, or None for "ask again". See `_is_worth_waiting` for `urgent`."""
        if not (parts := sentences(text)):
            return silence(0)
        if self._warm:
            if clips := self._warm.get(parts, None if self._wait else 0):
                self._awaited = "", 0.0
                return stretched(_joined(clips, _PAUSE_S), speed)
            if self._warm.failure:
                self._warm = None
                self._notice = "My warm voice has stopped, so I will use this one."
            elif self._is_worth_waiting(text, urgent, self._warm.is_stocked):
                return None
        plain = self._plain_voice()
        if clips := plain.get(parts, speed, None if self._wait else _PLAIN_WAIT_S):
            self._awaited = "", 0.0
            self._note_restarts(plain)
            if self._warm:
                log.info(STOOD_IN)
            return _joined(clips, _PAUSE_S / speed)
        return None

    def prepare(self, texts: Iterable[str], speed: float) -> None:
        """Render `texts` ahead, in this order, in place of the last such list."""
        parts = (sentence for text in texts for sentence in sentences(text))
        if self._warm:
            self._warm.prepare(parts)
            if self._plain and self._warm.is_stocked:
                self._plain.close()
                self._plain = None
        else:
            self._plain_voice().prepare(islice(parts, _PLAIN_AHEAD), speed)

    def take_notice(self) -> str | None:
        """A sentence about the voice that the family should hear, once."""
        notice, self._notice = self._notice, None
        return notice

    def close(self) -> None:
        if self._plain:
            self._plain.close()
        if self._warm:
            self._warm.close()

    def __exit__(self, *_: object) -> None:
        self.close()

    def _plain_voice(self) -> PlainVoice:
        if not self._plain:
            self._plain, self._restarts_told = PlainVoice(), 0
        return self._plain

    def _is_worth_waiting(self, text: str, urgent: bool, is_stocked: bool) -> bool:
        """Until the cache is stocked, an `urgent` line does not wait for the warm voice."""
        if self._awaited[0] != text:
            self._awaited = text, time.monotonic()
        longest_s = _STOCKED_WAIT_S if is_stocked else 0 if urgent else _WARM_WAIT_S
        return time.monotonic() - self._awaited[1] < longest_s

    def _note_restarts(self, plain: PlainVoice) -> None:
        if plain.espeak.restarts > self._restarts_told:
            self._restarts_told = plain.espeak.restarts
            self._notice = "I lost my voice for a moment, but it is back."


def _joined(clips: list[Samples], pause_s: float) -> Samples:
    return np.concatenate([piece for clip in clips for piece in (silence(pause_s), clip)][1:])
