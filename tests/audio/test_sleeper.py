"""A speakerphone that sleeps on exact zeros, and loses the first second after them."""

import numpy as np
import pytest

from tests.audio.game import Game
from tests.audio.signals import tone
from tests.rigs.card import CARD_RATE, DITHER, VirtualCard

pytestmark = pytest.mark.realtime
USB = "sink_properties='device.vendor.id=0b0e device.product.id=0420'"


def test_it_is_woken_before_the_first_word_and_never_left_to_sleep(monkeypatch):
    with VirtualCard(earpiece=True) as rig:
        rig.use_here(monkeypatch)
        form = ["sink_name=phone", f"rate={CARD_RATE}", "norewinds=1", USB]
        rig.pactl("load-module", "module-null-sink", *form)
        phone = rig.record("phone.monitor", CARD_RATE, channels=2)
        with Game(speaker="phone", earpiece="earpiece") as game:
            game.play(tone(500, 0.1))
            game.play(tone(500, 1.0), private=True)
            game.card.allow_rest(True)
            game.wait_blocks(75)
            sound = np.abs(phone.stop()[:, 0])
    awake, loud = np.flatnonzero(sound), np.flatnonzero(sound > 0.01)
    assert loud[0] - awake[0] > 0.8 * CARD_RATE
    assert np.diff([*awake, len(sound)]).max() < 0.6 * CARD_RATE
    assert sound[loud[-1] + CARD_RATE // 10 :].max() < DITHER
