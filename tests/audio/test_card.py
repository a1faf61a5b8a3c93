"""The Card on the virtual sound card, through real sounddevice."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest

from tests.audio.game import Game
from tests.audio.signals import pitch, tone
from tests.rigs.card import DITHER, VirtualCard, children, is_running, wait_for
from voicegame.audio.device import card as card_module
from voicegame.audio.device.card import NoSoundCardError
from voicegame.audio.device.supervisor import device_names
from voicegame.audio.messages import HEARING_RATE, Fault
from voicegame.audio.samples import RATE
from voicegame.errors import UserError

pytestmark = pytest.mark.realtime


@pytest.fixture
def rig(monkeypatch):
    with VirtualCard(earpiece=True) as rig:
        rig.use_here(monkeypatch)
        yield rig


def test_what_was_played_comes_just_before_its_echo_and_nothing_is_printed(rig, capfd):
    rig.echo(0.5)
    noise = np.random.default_rng(1).normal(0, 0.1, RATE).astype(np.float32)
    with Game() as game:
        game.wait_blocks(10)
        assert not any(block.played.any() for block in game.blocks)
        game.play(noise)
        game.wait_blocks(10)
    heard = np.fft.rfft(np.concatenate([block.microphone for block in game.blocks]), 1 << 17)
    played = np.fft.rfft(np.concatenate([block.played for block in game.blocks]), 1 << 17)
    assert 0 < np.fft.irfft(heard * played.conj()).argmax() / HEARING_RATE < 0.4
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("end", ["microphone", "speaker"])
def test_an_unplugged_device_is_told_once_and_recovers(rig, end):
    """PulseAudio hides both: it records the speaker instead, or plays into a dummy."""
    with Game() as game:
        rig.unplug(end)
        wait_for(lambda: game.faults(end))
        if end == "microphone":
            game.play(tone(500, 0.2))
            assert any(block.played.any() for block in game.blocks)
            assert not any(block.microphone.any() for block in game.blocks)
        rig.plug(end)
        wait_for(lambda: len(game.faults(end)) > 1)
        assert game.faults(end) == [
            f"I have lost the {end}. Please check that it is plugged in.",
            None,
        ]
        game.assert_works(rig)


@pytest.mark.parametrize(("harm", "mend"), [("kill", "start"), ("freeze", "thaw")])
def test_a_lost_server_is_told_once_and_recovers(rig, harm, mend):
    with Game() as game:
        getattr(rig, harm)()
        wait_for(lambda: game.faults("speaker") and game.faults("microphone"))
        getattr(rig, mend)()
        wait_for(lambda: game.faults("speaker")[1:] == game.faults("microphone")[1:] == [None])
        game.assert_works(rig)


def test_secrets_stay_off_the_speaker_even_when_the_earpiece_goes(rig):
    with Game(earpiece="EARP") as game:
        (driver,) = children(os.getpid(), "audio.device.driver")
        os.kill(driver, signal.SIGSTOP)  # an underrun, after which the streams have new numbers
        time.sleep(0.4)
        os.kill(driver, signal.SIGCONT)
        game.wait_blocks(25)
        speaker, earpiece = rig.record(), rig.record("earpiece.monitor")
        game.play(tone(900, 0.2), private=True)
        assert pitch(earpiece.stop()) == pytest.approx(900, rel=0.03)
        rig.unplug("earpiece")
        wait_for(lambda: game.faults("earpiece"))
        game.play(tone(900, 0.2), private=True)
        assert np.abs(speaker.stop()).max() < DITHER
        assert not any(block.played.any() for block in game.blocks)
        rig.plug("earpiece")
        wait_for(lambda: game.faults("earpiece")[1:] == [None])


def test_zeros_are_a_hint_until_the_first_sound_and_never_a_fault(rig, monkeypatch):
    monkeypatch.setattr(card_module, "MUTED_AFTER_S", 1.0)
    with Game() as game:
        assert not game.card.seems_muted
        wait_for(lambda: game.card.seems_muted)
        assert game.heard_pitch(rig) == pytest.approx(700, rel=0.03)
        assert not game.card.seems_muted
    assert not game.faults("microphone")


def test_a_microphone_that_comes_late_is_taken_up(rig):
    rig.unplug("microphone")
    with Game() as game:
        game.wait_blocks(5)
        assert not game.card.has_microphone
        rig.plug("microphone")
        assert wait_for(lambda: game.faults("microphone")) == [None]
        assert game.card.has_microphone
        game.assert_works(rig)


def test_a_wands_microphone_is_passed_over_when_it_steals_the_default(rig):
    with Game(avoid_usb_ids={(0x1915, 0x1025)}) as game:
        ids = "source_properties='device.vendor.id=1915 device.product.id=1025'"
        rig.pactl("load-module", "module-remap-source", "source_name=wand", ids, "master=1")
        first = game.card.devices["microphone"].driver
        rig.pactl("set-default-source", "wand")
        wait_for(lambda: game.card.devices["microphone"].driver != first)
        game.wait_blocks(5)
        sources = dict(line.split()[:2] for line in rig.listing("sources"))
        recorded = [sources[line.split()[1]] for line in rig.listing("source-outputs")]
        assert "mic" in recorded
        assert "wand" not in recorded


@pytest.mark.parametrize(("rate", "channels"), [(48_000, 6), (44_100, 2), (16_000, 1)])
def test_a_device_with_one_rate_and_channel_count(rig, monkeypatch, tmp_path, rate, channels):
    source, shim = Path(__file__).parents[1] / "rigs" / "fussy_device.c", tmp_path / "fussy.so"
    limits = [f"-DRATE={rate}", f"-DCHANNELS={channels}"]
    subprocess.run(["gcc", "-shared", "-fPIC", *limits, source, "-o", shim], check=True)
    monkeypatch.setenv("LD_PRELOAD", str(shim))
    with Game() as game:
        assert {device.format.rate for device in game.card.devices.values()} == {rate}
        game.assert_works(rig)


def test_devices_are_listed_and_a_wrong_name_gets_the_right_ones(rig):
    assert {"speaker", "earpiece"} <= set(device_names()["speaker"])
    with pytest.raises(UserError, match=r"No microphone called `Yeti`.*There is: .*default"):
        Game(microphone="Yeti").card.start()
    with pytest.raises(UserError, match="apart from the speaker"):
        Game(earpiece="speaker").card.start()


def test_no_card_is_explained_or_else_waited_for(rig):
    rig.kill()
    with pytest.raises(NoSoundCardError, match="No sound card was found"):
        Game().card.start()
    threading.Timer(0.5, rig.start).start()
    with Game("off", wait=True) as game:
        game.wait_blocks(5)
        assert not game.card.has_microphone
        assert not game.faults("speaker")


def test_an_alsa_config_that_crashes_portaudio_is_explained(rig):
    Path(rig.settings["ALSA_CONFIG_PATH"]).write_text("")
    with pytest.raises(NoSoundCardError, match="ALSA failed to start"):
        Game().card.start()


def test_missing_portaudio_is_explained(monkeypatch, tmp_path):
    """As on a machine where the system's search for the library finds nothing."""
    (tmp_path / "sitecustomize.py").write_text(
        "import ctypes.util\nctypes.util.find_library = lambda name: None\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(NoSoundCardError, match="apt install libportaudio2"):
        Game().card.start()


PROGRAM = """
from voicegame.audio.device.card import *
inbox = Inbox()
with Card(Mixer(), inbox, None, None, None):
    print("open", flush=True)
    while True:
        if isinstance(message := inbox.get(), Fault):
            print(message.problem, flush=True)
"""


@contextlib.contextmanager
def program():
    with subprocess.Popen([sys.executable, "-c", PROGRAM], stdout=subprocess.PIPE, text=True) as p:
        watchdog = threading.Timer(30, p.kill)
        watchdog.start()
        try:
            assert p.stdout.readline() == "open\n"
            (driver,) = children(p.pid)
            yield p, driver
        finally:
            watchdog.cancel()
            p.kill()


def test_an_overflow_is_told_and_ends(rig):
    with program() as (game, _):
        game.send_signal(signal.SIGSTOP)
        time.sleep(1.5)
        game.send_signal(signal.SIGCONT)
        assert "stopped listening" in game.stdout.readline()
        assert game.stdout.readline() == "None\n"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_nothing_outlives_the_game_though_the_server_is_frozen(rig, ending):
    with program() as (game, driver):
        rig.freeze()
        time.sleep(0.2)
        os.kill(game.pid, ending)
        game.wait(5)
        wait_for(lambda: not is_running(driver))


def test_an_error_in_the_cards_thread_reaches_the_game(rig):
    with Game() as game:
        game.card.check()
        game.mixer.play(np.ones((RATE, 3), np.float32))  # no mixer can play three channels
        wait_for(lambda: not children(os.getpid(), "audio.device.driver"))
        with pytest.raises(ValueError, match="broadcast"):
            game.card.check()


def speaker_streams(rig):
    return {line.split()[0] for line in rig.listing("sink-inputs")}


def rest(game, rig):
    before = speaker_streams(rig)
    game.card.allow_rest(True)
    wait_for(lambda: speaker_streams(rig) - before)
    game.card.allow_rest(False)


def test_a_resting_speaker_still_listens_and_wakes_with_its_whole_sound(rig):
    with Game(speaker="speaker", earpiece="earpiece") as game:
        rig.pactl("set-default-sink", "room")
        rest(game, rig)
        assert game.heard_pitch(rig) == pytest.approx(700, rel=0.03)
        speaker = rig.record()
        game.play(tone(500, 0.3))
        wait_for(lambda: speaker.is_quiet(0.3))
        assert np.ptp(speaker.sounding_s()) > 0.29
        assert not any(isinstance(message, Fault) for message in game.messages)


def test_a_resting_speaker_that_is_unplugged_is_noticed_and_recovers(rig):
    with Game() as game:
        rest(game, rig)
        rig.unplug("speaker")
        wait_for(lambda: game.faults("speaker"))
        rig.plug("speaker")
        wait_for(lambda: game.faults("speaker")[-1] is None)
        game.assert_works(rig)
