import os
import subprocess
import sys
import threading

import numpy as np
import pytest

from tests.rigs.card import VirtualCard
from voicegame.cli.main import main
from voicegame.errors import UserError
from voicegame.speech.asr.model import SpeechModel, load_model
from voicegame.speech.listener import Listener
from voicegame.speech.tts.espeak import Espeak
from voicegame.store import paths
from voicegame.store.config.layers import load_settings, own_config
from voicegame.store.config.settings import Settings
from voicegame.system.doctor import devices, installation, outputs, room
from voicegame.system.doctor.checks import run_checks
from voicegame.system.doctor.probe import AudioProbe
from voicegame.system.lock import only_copy

NAMES = {"speaker": ["Jabra Speak", "Jabra Link", "default"], "microphone": ["Yeti", "default"]}


def configure(text):
    own_config().parent.mkdir(parents=True)
    own_config().write_text(text)


def doctor(card, *arguments, answer=None):
    """Run it with no terminal, saying `answer` whenever it asks for red."""
    configure("speed: 3")
    command = [sys.executable, "-m", "voicegame", "doctor", *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    printed = ""
    with subprocess.Popen(command, env=card.env, text=True, **pipes) as process:
        for line in process.stdout:
            printed += line
            if "say red" in line.lower() and answer is not None:
                card.say(answer, wait=False)
    return process.returncode, printed


@pytest.fixture
def no_card(monkeypatch, tmp_path):
    (tmp_path / "asound.conf").write_text("pcm.default { type pulse }")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "asound.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/nothing")


@pytest.mark.realtime
def test_a_silent_default_is_replaced_and_the_room_passes_aloud_with_the_choices_saved():
    with VirtualCard(earpiece=True) as card, Espeak() as espeak:
        card.echo(0.3)
        card.pactl("set-default-sink", "earpiece")
        speaker = card.record()
        red = espeak.render("red", "en-us+f3", 140)
        status, printed = doctor(card, "--microphone", "REMAP", answer=red)
        assert np.abs(speaker.stop()).max() > 0.1
    assert status == 0, printed
    assert printed.endswith("with no clipping.\nOK: I heard red.\nReady to play!\n")
    assert "I did not hear my own sound from the speaker, earpiece." in printed
    assert load_settings().microphone.startswith("Remapped")
    assert load_settings().speaker == "speaker"


@pytest.mark.realtime
def test_a_speaker_that_nobody_hears_is_a_problem(monkeypatch, capsys):
    monkeypatch.setattr(outputs, "_ANSWER_S", 0)
    monkeypatch.setattr(AudioProbe, "speak", lambda *_, **__: None)  # only to save time
    monkeypatch.setattr(room, "say_red", lambda *_: ())
    with VirtualCard() as card:
        card.use_here(monkeypatch)
        card.hiss(20, wait=False)
        assert not run_checks(Settings(), ["speaker", "default"], pytest.fail)
    assert "Problem: I could not hear my own sound from any speaker" in capsys.readouterr().out


@pytest.mark.realtime
def test_a_person_can_vouch_for_a_speakerphone_that_removes_its_own_sound(monkeypatch, capsys):
    with VirtualCard() as card, Espeak() as espeak:
        card.use_here(monkeypatch)
        blue = espeak.render("blue", "en-us+f3", 140) * 0.6
        threading.Timer(3, card.say, [blue], {"wait": False}).start()
        with AudioProbe(Settings(speed=3), Listener(load_model(None))) as probe:
            assert outputs.is_heard_by_a_person(probe)
    assert "blue" not in capsys.readouterr().out


def test_nobody_is_told_to_fetch_the_model_in_use(monkeypatch):
    monkeypatch.setattr(installation, "every_word", lambda _: {"zzyzx"})
    model = SpeechModel(paths.bundled("models/starter"), "official")
    *_, finding = installation.model_and_words(model, Settings(model="official"))
    assert "zzyzx" in finding.text and "fetch" not in finding.text


@pytest.mark.realtime
@pytest.mark.parametrize(
    ("word", "verdicts"),
    [
        ("", ["The microphone gave only silence"]),
        ("yellow", ["The microphone is clipping", "I did not hear red"]),
    ],
)
def test_a_muted_microphone_or_another_word_is_not_red(monkeypatch, word, verdicts):
    monkeypatch.setattr(room, "_ANSWER_S", 1.5)
    listener = Listener(load_model(None))
    with VirtualCard() as card, Espeak() as espeak:
        card.use_here(monkeypatch)
        shout = espeak.render(word, "en-us+f3", 140) * 8

        def answer(*_, **__):
            card.say(shout, wait=False)

        monkeypatch.setattr(room, "print", answer, raising=False)
        with AudioProbe(Settings(speed=3), listener) as probe:
            findings = list(room.say_red(probe, listener))
    assert [finding.text.split(".")[0] for finding in findings] == verdicts
    assert findings[-1].verdict == "Problem"


def test_every_fault_is_printed_with_its_cure_even_with_no_card(no_card, tmp_path, capfd):
    configure("voice: piper\nsecret: earpiece")
    paths.state_dir().parent.mkdir(parents=True)
    paths.state_dir().write_text("a file in the folder's place")
    assert main(["doctor", "--model", str(tmp_path / "gone")]) == 1
    printed, errors = capfd.readouterr()
    assert "Problem: No sound card was found. Plug in a speaker" in printed
    assert "gone does not exist. Name `starter`, `official` or the folder" in printed
    assert "models fetch --voice" in printed
    assert "Nothing can be saved in" in printed
    assert printed.endswith("Problems to mend: 2.\n")
    assert not errors


def test_a_wrong_name_saves_nothing(no_card, capsys):
    assert main(["doctor", "--microphone", "off", "--speaker", "Jabra"]) == 2
    assert "No speaker is called `Jabra`" in capsys.readouterr().err
    assert load_settings().microphone is None


def test_a_running_game_is_left_alone(capsys):
    with only_copy():
        assert main(["doctor"]) == 2
    assert "already running" in capsys.readouterr().err


def test_part_of_a_name_is_enough_unless_it_fits_two():
    assert devices.full_name("speaker", " link ", NAMES) == "Jabra Link"
    assert devices.full_name("speaker", "Default", NAMES) is None
    assert devices.full_name("microphone", "OFF", NAMES) == "off"
    with pytest.raises(UserError, match="could be Jabra Speak or Jabra Link"):
        devices.full_name("speaker", "jabra", NAMES)


@pytest.mark.parametrize(
    ("typed", "chosen"), [("jabra\nspeak\n", {"speaker": "Jabra Speak"}), ("\n", {}), ("", {})]
)
def test_at_a_terminal_a_parent_chooses_or_keeps_or_is_away(monkeypatch, typed, chosen):
    keyboard, terminal = os.openpty()
    monkeypatch.setattr(devices, "_ANSWER_S", 0.3)
    with os.fdopen(keyboard, "wb", buffering=0) as keys, os.fdopen(terminal) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        keys.write(typed.encode())
        assert devices.ask(NAMES, Settings()) == chosen
