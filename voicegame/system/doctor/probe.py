"""Listening for the doctor, with the game's own ear. It keeps levels, never audio."""

from dataclasses import dataclass

import numpy as np

from voicegame.audio.card import Card
from voicegame.audio.messages import Block
from voicegame.speech.listener import Heard, Listener
from voicegame.store.settings import Settings
from voicegame.system.announcer import Announcer
from voicegame.wand.pairing import paired_usb_ids

_FULL_SCALE = 32768
_CLIPPED = 0.95 * _FULL_SCALE  # resampling has rounded the flat tops a little


@dataclass(frozen=True)
class Reading:
    """The measurements of one block of the microphone."""

    level: float  # RMS, of full scale
    clipped: float  # the share of its samples
    speaker_on: bool


class AudioProbe(Announcer):
    """An announcer that also records the microphone's levels and what the ear hears."""

    def __init__(self, settings: Settings, ear: Listener | None) -> None:
        super().__init__(settings)
        self.ear = ear
        self.readings: list[Reading] = []
        self.heard: list[Heard] = []

    def _new_card(self) -> Card:
        settings = self._settings
        names = settings.microphone, settings.speaker, settings.earpiece
        return Card(self._mixer, self._inbox, *names, False, paired_usb_ids(), forgiving=True)

    def _hear(self, block: Block) -> None:
        samples = block.microphone.astype(float)
        level = float(np.sqrt(np.mean(samples**2))) / _FULL_SCALE
        clipped = float(np.mean(np.abs(samples) > _CLIPPED))
        self.readings.append(Reading(level, clipped, bool(block.played.any())))
        if self.ear and (heard := self.ear.feed(block)):
            self.heard.append(heard)
