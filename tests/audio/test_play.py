"""Faults under the real `voicegame play`."""

import signal

import pytest

from tests.rigs.card import DITHER, VirtualCard, children, is_running, wait_for
from tests.rigs.process import Playing
from voicegame.speech.tts.espeak import Espeak

pytestmark = pytest.mark.realtime


def test_a_fault_is_told_pauses_and_ends_and_a_frozen_server_does_not_hold_up_the_exit(tmp_path):
    (config := tmp_path / "config.yaml").write_text("speed: 3\nwordiness: brief\ninterrupting: no")
    arguments = "firefly", "--players", 2, "--seed", 1, "--config", config
    with VirtualCard() as card, Espeak() as voice, Playing(*arguments, env=card.env) as play:
        assert play.next("ask")["id"] == "roll"
        speaker = card.record()
        card.unplug("microphone")
        assert play.next("fault")["device"] == "microphone"
        assert "lost the microphone" in play.next("say")["text"]
        assert play.next("ask")["id"] == "paused"
        assert (abs(speaker.stop()) > DITHER).any()

        card.plug("microphone")
        assert play.next("fault")["problem"] is None
        assert play.next("ask")["id"] == "roll"
        card.say(voice.render("roll", "en-us+f3", 140) * 0.6)
        play.next("rolled")

        helpers = children(play.process.pid)
        card.freeze()
        assert play.next("fault")["problem"]
        play.process.send_signal(signal.SIGTERM)
        assert play.process.wait(5) == 0
        assert helpers
        wait_for(lambda: not any(map(is_running, helpers)))
