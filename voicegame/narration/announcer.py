"""Lines that are printed and spoken, for the commands that set things up."""

import contextlib
import time
from queue import Empty
from typing import Self

from voicegame.audio.card import Card
from voicegame.audio.mixer import Mixer
from voicegame.audio.samples import RATE, Samples
from voicegame.audio.sounds import sound as sound_called
from voicegame.errors import UserError
from voicegame.messages import Inbox
from voicegame.narration.speech import Speech
from voicegame.settings.schema import Settings

_DRAINING_S = 0.15  # from the mixer to the air


class Announcer:
    """A context manager. With no sound card or no voice, it only prints."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._mixer = Mixer()
        self._inbox = Inbox()
        self._speech: Speech | None = None
        self._opened = contextlib.ExitStack()

    def __enter__(self) -> Self:
        with contextlib.suppress(UserError):
            card = Card(self._mixer, self._inbox, "off", self._settings.speaker, None)
            self._opened.enter_context(card)
            self._speech = self._opened.enter_context(Speech(self._settings.voice, wait=True))
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def say(self, text: str, sound: str = "") -> None:
        """Print `text`, and return once it has been spoken, after `sound`."""
        print(text, flush=True)
        self.speak(text, sound)

    def speak(self, text: str, sound: str = "") -> None:
        if not self._speech:
            return
        settings = self._settings
        if sound:
            self._play(sound_called(sound), settings.sound_volume)
        with contextlib.suppress(UserError):
            if (line := self._speech.get(text, settings.speed)) is not None:
                self._play(line, settings.voice_volume)
        time.sleep(_DRAINING_S)

    def _play(self, clip: Samples, volume: float) -> None:
        self._mixer.play(clip * (volume * self._settings.top_volume))
        deadline = time.monotonic() + len(clip) / RATE + 1  # in case the speaker has gone
        while self._mixer.busy and time.monotonic() < deadline:
            with contextlib.suppress(Empty):
                self._inbox.get(timeout=0.1)
        self._mixer.stop()
