"""PulseAudio, PipeWire with no route from ALSA's default, and bare ALSA."""

import numpy as np
import pytest

from tests.audio.game import Game
from tests.audio.signals import pitch, tone
from tests.rigs.alsa import AlsaCard
from tests.rigs.card import DITHER, VirtualCard, wait_for
from tests.rigs.pipewire import PipeWireCard
from tests.rigs.process import Playing
from voicegame.audio.messages import HEARING_RATE
from voicegame.errors import UserError
from voicegame.speech.tts.espeak import Espeak

pytestmark = pytest.mark.realtime


@pytest.mark.parametrize("system", [PipeWireCard, AlsaCard])  # test_play.py has PulseAudio
def test_the_game_speaks_and_hears(system, tmp_path):
    (config := tmp_path / "config.yaml").write_text("speed: 3\nwordiness: brief\ninterrupting: no")
    with system() as card, Espeak() as voice:
        speaker = card.record() if system is PipeWireCard else None
        with Playing("--config", config, env=card.env) as play:
            assert "firefly" in play.next("ask")["choices"]
            card.say(voice.render("magic fairy", "en-us+f3", 140) * 0.6)
            assert play.next("heard")["answer"] == "fairy"
        if speaker:
            assert speaker.stop().max() > 0.1
        else:
            assert card.peak("speaker") > 0.1
            assert card.peak("hdmi") == 0


def test_a_speakerphone_that_comes_late_takes_over_from_hdmi(monkeypatch):
    with AlsaCard() as card:
        card.use_here(monkeypatch)
        card.unplug()
        with Game("speakerphone", wait=True) as game:
            assert game.card.devices["speaker"].format.name == "default"
            card.plug()
            wait_for(lambda: (game.card.devices["speaker"].format or "?")[0] == "speakerphone")
            game.play(tone(500, 0.2))
        assert card.peak("speaker") > 0.1


def test_under_pipewire_a_secret_ends_with_its_earpiece(monkeypatch):
    with PipeWireCard(earpiece=True) as card:
        card.use_here(monkeypatch)
        with Game(earpiece="earpiece") as game:
            speaker, earpiece = card.record(), card.record("earpiece.monitor")
            game.mixer.play(tone(900, 20), private=True)
            wait_for(lambda: (abs(earpiece.samples) > DITHER).any())
            card.unplug("earpiece")
            wait_for(lambda: game.faults("earpiece"))
            game.wait_blocks(25)
            assert np.abs(speaker.stop()).max() < DITHER
            game.mixer.stop()
            card.plug("earpiece")
            wait_for(lambda: game.faults("earpiece")[1:] == [None])
            assert not game.faults("speaker")


def test_with_no_way_to_the_server_no_secret_is_risked(monkeypatch):
    with PipeWireCard(alsa="", earpiece=True) as card:
        card.use_here(monkeypatch)
        with pytest.raises(UserError, match="apt install libasound2-plugins"):
            Game("off", earpiece="earpiece").card.start()


@pytest.mark.parametrize(
    ("system", "channel_map"),
    [
        (VirtualCard, "front-left,front-right,front-center,lfe,rear-left,rear-right"),
        (PipeWireCard, "front-left,front-center,front-right,side-left,side-right,rear-center"),
        (PipeWireCard, "aux0,aux1,aux2,aux3,aux4,aux5"),
    ],
)
def test_a_server_does_not_mix_an_arrays_copy_of_the_speaker_in(monkeypatch, system, channel_map):
    voice = np.pad(tone(700, 0.3), (8820, 0))
    copy = np.pad(tone(1100, 0.5), (4410, 0))
    hiss = np.random.default_rng(0).normal(0, 0.0003, (len(voice), 6))
    frames = np.transpose([voice / 2, *[voice / 20] * 4, copy]) + hiss
    with system(channel_map=channel_map) as card:
        card.use_here(monkeypatch)
        with Game() as game:
            card.say(frames)
            game.wait_blocks(15)
    heard = np.concatenate([block.microphone for block in game.blocks])
    assert pitch(heard, HEARING_RATE) == pytest.approx(700, rel=0.03)
    power, hertz = np.abs(np.fft.rfft(heard)) ** 2, np.fft.rfftfreq(len(heard), 1 / HEARING_RATE)
    assert power[np.abs(hertz - 1100) < 20].sum() < power.sum() / 1000
