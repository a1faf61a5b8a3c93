"""Trying a speaker or a microphone that the game is not using."""

import threading
import time
from contextlib import closing
from queue import SimpleQueue

import numpy as np

from voicegame.audio.device.advice import advice
from voicegame.audio.device.card import Card
from voicegame.audio.device.protocol import Packet
from voicegame.audio.device.router import AudioRouter
from voicegame.audio.device.supervisor import DeviceSupervisor
from voicegame.audio.messages import Pcm
from voicegame.audio.playback.mixer import Mixer
from voicegame.audio.samples import RATE
from voicegame.audio.sounds import sound
from voicegame.errors import UserError
from voicegame.store.config.settings import Settings
from voicegame.wand.pairing.paired import paired_usb_ids

PLAY_OUT_S = 0.4  # for the card to play what it holds
UNWATCHED_S = 2.0  # then the microphone is closed again


def decibels(samples: Pcm) -> int:
    """The peak, against full scale."""
    peak = np.abs(samples.astype(np.float32)).max(initial=1.0)
    return round(20 * float(np.log10(peak / 32768)))


def play_chime(speaker: str | None, settings: Settings) -> None:
    """Returns when it has been played. Raises UserError if the speaker cannot be had."""
    mixer, chime = Mixer(), sound("chime") * settings.gain(settings.voice_volume)
    with Card(mixer, SimpleQueue(), settings.microphone, speaker, None, listens=False):
        mixer.play(chime)
        time.sleep(len(chime) / RATE + PLAY_OUT_S)


class _PeakRouter(AudioRouter):
    """A router that keeps the microphone's peak and no audio. It needs no speaker."""

    peak_db = -90

    def take(self, packet: Packet) -> None:
        if packet.kind == "audio":
            self.peak_db = max(self.peak_db, decibels(np.frombuffer(packet.content, np.int16)))


class LevelMeter:
    """One microphone, which a thread keeps open for as long as its level is being read."""

    def __init__(self, name: str | None) -> None:
        self.name = name
        self._supervisor = DeviceSupervisor(Mixer(), {"microphone": name}, paired_usb_ids(), name)
        self._router = self._supervisor.router = _PeakRouter(Mixer())
        self._wanted_until_s = time.monotonic() + UNWATCHED_S
        threading.Thread(target=self._run, name="meter", daemon=True).start()

    @property
    def is_open(self) -> bool:
        return time.monotonic() < self._wanted_until_s

    def read(self) -> int:
        """The peak in decibels since the last reading."""
        device = self._supervisor.devices["microphone"]
        if device.failure:
            problem = advice("microphone", device)
            self.close()
            raise UserError(problem)
        self._wanted_until_s = time.monotonic() + UNWATCHED_S
        peak_db, self._router.peak_db = self._router.peak_db, _PeakRouter.peak_db
        return peak_db

    def close(self) -> None:
        self._wanted_until_s = 0.0

    def _run(self) -> None:
        with closing(self._supervisor):
            while self.is_open:
                self._supervisor.step()
