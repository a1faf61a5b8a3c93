"""Lines that are printed and spoken, for the commands that set things up."""

import contextlib
import time
from collections.abc import Callable
from queue import Empty
from typing import Self

from voicegame.audio.device.card import Card
from voicegame.audio.messages import Block, Inbox
from voicegame.audio.playback.mixer import Mixer
from voicegame.audio.samples import RATE, Samples
from voicegame.audio.sounds import sound as sound_called
from voicegame.errors import UserError
from voicegame.speech.tts.speech import Speech
from voicegame.store.config.settings import Settings
from voicegame.wand.pairing.paired import paired_usb_ids

_DRAINING_S = 0.2  # from the mixer to the air


class Announcer:
    """Prints and speaks lines, as a context manager. With no sound, it only prints."""

    def __init__(self, settings: Settings) -> None:
        self.card: Card | None = None
        self.sound_error: UserError | None = None
        self.voice_error: UserError | None = None
        self._settings = settings
        self._mixer = Mixer()
        self._inbox = Inbox()
        self._opened = contextlib.ExitStack()

    def __enter__(self) -> Self:
        try:
            self.card = self._opened.enter_context(self._new_card())
        except UserError as error:
            self.sound_error = error
        self.speech = self._opened.enter_context(Speech(self._settings.voice, wait=True))
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def say(self, text: str, sound: str = "") -> None:
        """Print `text`, and return once it has been spoken, after `sound`."""
        print(text, flush=True)
        self.speak(text, sound)

    def speak(self, text: str, sound: str = "", private: bool = False) -> None:
        if not self.card:
            return
        if sound:
            self._play(sound_called(sound), self._settings.sound_volume, private)
        if (line := self.render(text)) is not None:
            self._play(line, self._settings.voice_volume, private)
        self.wait(_DRAINING_S)

    def render(self, text: str) -> Samples | None:
        try:
            return None if self.voice_error else self.speech.get(text, self._settings.speed)
        except UserError as error:
            self.voice_error = error
            return None

    def wait(self, seconds: float, until: Callable[[], object] = bool) -> None:
        deadline = time.monotonic() + seconds
        while not until() and time.monotonic() < deadline:
            with contextlib.suppress(Empty):
                if isinstance(message := self._inbox.get(timeout=0.05), Block):
                    self._hear(message)

    def _new_card(self) -> Card:
        names = self._settings.microphone, self._settings.speaker, None
        return Card(self._mixer, self._inbox, *names, False, paired_usb_ids(), listens=False)

    def _hear(self, block: Block) -> None:
        """For an announcer that listens too."""

    def _play(self, clip: Samples, volume: float, private: bool) -> None:
        self._mixer.play(clip * self._settings.gain(volume), private)
        self.wait(len(clip) / RATE + 1, until=lambda: not self._mixer.busy)  # the speaker may go
        self._mixer.stop()
