"""A stand-in for the game, around a real Card."""

import numpy as np
import pytest

from tests.audio.signals import pitch, tone
from tests.rigs.card import wait_for
from voicegame.audio.device.card import Card
from voicegame.audio.messages import HEARING_RATE, Block, Fault, Inbox
from voicegame.audio.playback.mixer import Mixer


class Game:
    """The game's side of a Card."""

    def __init__(self, microphone=None, speaker=None, earpiece=None, **options):
        self.mixer, self._inbox, self._messages = Mixer(), Inbox(), []
        self.card = Card(self.mixer, self._inbox, microphone, speaker, earpiece, **options)

    def __enter__(self):
        self.card.start()
        return self

    def __exit__(self, *_):
        self.card.close()

    @property
    def messages(self):
        while not self._inbox.empty():
            self._messages.append(self._inbox.get())
        return self._messages

    @property
    def blocks(self):
        return [message for message in self.messages if isinstance(message, Block)]

    def faults(self, device):
        return [m.problem for m in self.messages if isinstance(m, Fault) and m.device == device]

    def wait_blocks(self, count):
        start = len(self.blocks)
        wait_for(lambda: len(self.blocks) >= start + count)

    def heard_pitch(self, rig):
        start = len(self.blocks)
        rig.say(tone(700, 0.3))
        self.wait_blocks(10)
        return pitch(np.concatenate([b.microphone for b in self.blocks[start:]]), HEARING_RATE)

    def play(self, clip, private=False):
        self.mixer.play(clip, private)
        wait_for(lambda: not self.mixer.busy)
        self.wait_blocks(12)

    def assert_works(self, rig):
        assert self.heard_pitch(rig) == pytest.approx(700, rel=0.03)
        speaker = rig.record()
        self.play(tone(500, 0.3))
        assert pitch(speaker.stop()) == pytest.approx(500, rel=0.03)
