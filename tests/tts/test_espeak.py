import os
import signal
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rigs.card import VirtualCard, children, is_running, wait_for
from voicegame.audio.samples import CEILING, LEVEL, RATE, loudness
from voicegame.errors import UserError
from voicegame.speech.tts.espeak import Espeak
from voicegame.speech.tts.text import sentences, speakable


@pytest.fixture(scope="module")
def espeak():
    with Espeak() as espeak:
        yield espeak


@pytest.mark.parametrize("voice", ["en-us", "en-gb", "en-us+f3"])
def test_a_line_is_trimmed_and_level(espeak, voice):
    clip = espeak.render("The pond is red!", voice, 160)
    assert 0.7 < len(clip) / RATE < 2
    assert np.abs(clip[: RATE // 20]).max() > 0.01
    assert loudness(clip) == pytest.approx(LEVEL, rel=0.05)
    assert np.abs(clip).max() <= CEILING


def test_no_line_is_lost_or_cut_when_the_rate_keeps_changing(espeak):
    slow, fast = np.array(
        [[len(espeak.narrate("Waterfall", rate)) for rate in (100, 300)] for _ in range(25)]
    ).T
    assert np.ptp(slow) < slow.min() / 10
    assert np.ptp(fast) < fast.min() / 10
    assert slow.min() > 2 * fast.max()


@pytest.mark.parametrize(
    ("odd", "plain"),
    [
        ("Zoe\u0308, roll!", "Zoë, roll!"),
        ("Thảo's turn.", "Thao's turn."),
        ("Adéọlá, roll!", "Adeola, roll!"),
        ("Миша, roll!", "Misha, roll!"),
        ("小雨's turn.", "Shao Yu's turn."),
        ("さくら and محمد", "Sakura and Mahamad"),
        ("प्रिया and Νίκος", "Priya and Nikos"),
        ("O\u2019Neil's turn.", "O'Neil's turn."),
        ("Mia \U0001f984, roll!", "Mia, roll!"),
        ("\U0001f984, roll!", "roll!"),
        ('<break time="9s"/>', "break time 9s"),
        ("[[h@l'oU]]", "h l'oU"),
        ("\x01999S Sam", "999S Sam"),
    ],
)
def test_odd_names_are_spoken_as_text_or_skipped(espeak, odd, plain):
    assert speakable(odd) == plain
    assert len(espeak.narrate(odd)) == pytest.approx(len(espeak.narrate(plain)), rel=0.05)


@given(st.text(max_size=30))
def test_any_text_renders_without_a_restart(espeak, text):
    for sentence in sentences(text):
        assert not set(sentence) & set("<>[]\0\1\n")
    assert np.abs(espeak.narrate(text)).max(initial=0) <= CEILING
    assert espeak.restarts == 0


@pytest.mark.realtime
def test_a_stuck_sound_server_does_not_hold_up_the_voice(monkeypatch):
    with VirtualCard() as card:
        card.use_here(monkeypatch)
        card.freeze()
        with Espeak() as espeak:
            assert len(espeak.narrate("Hello"))
            assert espeak.restarts == 0


def test_an_unknown_voice_is_refused_and_does_no_harm():
    with Espeak() as espeak:
        with pytest.raises(UserError, match="no voice called `martian`"):
            espeak.render("Hello", "martian", 160)
        assert len(espeak.narrate("Hello"))


def test_a_missing_library_gets_its_cure(monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import ctypes\nctypes.cdll.LoadLibrary = lambda name: ctypes.CDLL('/missing/' + name)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    cure = "not installed. Run `sudo apt install libespeak-ng1`"
    with Espeak() as espeak, pytest.raises(UserError, match=cure):
        espeak.narrate("Hello")


def test_an_engine_that_is_slow_to_load_is_not_taken_for_hung(monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import time\ntime.sleep(2.7)\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Espeak() as espeak:
        assert len(espeak.narrate("Hello"))
        assert espeak.restarts == 0


@pytest.mark.parametrize("stopped", [False, True])
def test_the_engine_does_not_outlive_a_killed_game(stopped):
    program = "from voicegame.speech.tts.espeak import *; e = Espeak(); e.narrate('hi'); input('!')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], start_new_session=True, **pipes) as game:
        assert game.stdout.read(1) == b"!"
        (worker,) = children(game.pid)
        if stopped:
            os.kill(worker, signal.SIGSTOP)
        game.kill()
    wait_for(lambda: not is_running(worker))
