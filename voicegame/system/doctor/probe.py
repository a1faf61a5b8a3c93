"""Listening for the doctor, with the game's own listener. It keeps levels, never audio."""

from dataclasses import dataclass

import numpy as np

from voicegame.audio.device.card import Card
from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE, Block
from voicegame.audio.samples import Samples
from voicegame.engine.question import Choice
from voicegame.speech.listener import Heard, Listener
from voicegame.store.config.settings import Settings
from voicegame.system.announcer import Announcer
from voicegame.wand.pairing.paired import paired_usb_ids

COLOURS = tuple(Choice(name, (name,)) for name in ("red", "blue", "yellow", "green"))  # to ask for
BEEP_HZ = 1500
_BEEP = np.exp(2j * np.pi * BEEP_HZ * np.arange(BLOCK_FRAMES) / HEARING_RATE)
_FULL_SCALE = 32768
_CLIPPED = 0.95 * _FULL_SCALE  # resampling has rounded the flat tops a little


@dataclass(frozen=True)
class Reading:
    """The measurements of one block of the microphone."""

    level: float  # RMS, of full scale
    clipped: float  # the share of its samples
    beep: float  # the strength of BEEP_HZ in it
    speaker_on: bool


class AudioProbe(Announcer):
    """An announcer that also records the microphone's levels and what the listener hears."""

    def __init__(self, settings: Settings, listener: Listener | None) -> None:
        super().__init__(settings)
        self.listener = listener
        self.readings: list[Reading] = []
        self.heard: list[Heard] = []

    @property
    def has_microphone(self) -> bool:
        microphone = self.card.devices.get("microphone") if self.card else None
        return bool(microphone and microphone.format)

    def has_heard(self, answer: str) -> bool:
        return any(heard.answer == answer for heard in self.heard)

    def play(self, clip: Samples) -> None:
        self._play(clip, self._settings.voice_volume, private=False)

    def _new_card(self) -> Card:
        settings = self._settings
        names = settings.microphone, settings.speaker, settings.earpiece
        return Card(self._mixer, self._inbox, *names, False, paired_usb_ids(), forgiving=True)

    def _hear(self, block: Block) -> None:
        samples = block.microphone.astype(float)
        level = float(np.sqrt(np.mean(samples**2))) / _FULL_SCALE
        clipped = float(np.mean(np.abs(samples) > _CLIPPED))
        self.readings.append(
            Reading(level, clipped, abs(samples @ _BEEP), bool(block.played.any()))
        )
        if self.listener and (heard := self.listener.feed(block)):
            self.heard.append(heard)
