import os
import signal

import pytest

from tests.rigs.card import children, wait_for
from tests.tts.humming import eventually, is_warm
from voicegame.audio.samples import LEVEL, loudness
from voicegame.speech.tts import espeak
from voicegame.speech.tts import speech as speech_module
from voicegame.speech.tts.speech import Speech
from voicegame.store import paths

LINE = "Yes! The pond is red, and the castle is blue."


@pytest.mark.parametrize("voice", ["espeak", "piper"])
def test_speeds_are_what_they_say(hold, voice):
    with Speech(voice, wait=True) as speech:
        usual = speech.get(LINE, 1)
        for speed in (0.5, 0.8, 2, 3):
            clip = speech.get(LINE, speed)
            assert len(usual) / len(clip) == pytest.approx(speed, rel=0.03)
            assert loudness(clip) == pytest.approx(LEVEL, rel=0.15)


@pytest.mark.parametrize("text", ["", " ", "\U0001f984", "?!"])
def test_nothing_to_say_is_an_empty_clip(text):
    with Speech("espeak") as speech:
        assert len(speech.get(text, 1)) == 0


@pytest.mark.parametrize("harm", [signal.SIGSTOP, signal.SIGKILL])
def test_a_hung_or_dead_engine_is_restarted_and_that_is_told_once(monkeypatch, harm):
    before = set(children(os.getpid(), "espeak_worker"))
    with Speech("espeak") as speech:
        eventually(speech, "Hello.")
        assert speech.take_notice() is None
        monkeypatch.setattr(espeak, "_HUNG_AFTER_S", 1)
        (worker,) = set(children(os.getpid(), "espeak_worker")) - before
        os.kill(worker, harm)
        if harm == signal.SIGSTOP:
            assert speech.get(LINE, 1) is None
        assert len(eventually(speech, LINE))
        assert "lost my voice" in speech.take_notice()
        assert speech.take_notice() is None
    assert set(children(os.getpid(), "espeak_worker")) == before


def test_without_piper_the_plain_voice_plays_on():
    with Speech("piper", wait=True) as speech:
        assert not speech.slow
        assert len(speech.get(LINE, 1))
        assert "missing" in speech.take_notice()


def test_prepared_sentences_make_new_lines_at_once_even_in_a_later_run(hold):
    with Speech("piper") as speech:
        speech.prepare(["Yes! The pond is red.", "Oh. The castle is blue."], 1)
        wait_for(lambda: len(list(paths.cache_dir().rglob("*.pcm"))) == 4)
        hold.touch()
        assert is_warm(speech.get("Yes! The castle is blue.", 1, urgent=True))
    with Speech("piper") as speech:
        assert is_warm(speech.get("Oh. The pond is red.", 2, urgent=True))


def test_the_plain_voice_stands_in_for_a_late_line_and_only_for_that(hold, monkeypatch):
    monkeypatch.setattr(speech_module, "_WARM_WAIT_S", 600)
    hold.touch()
    with Speech("piper") as speech:
        assert not is_warm(eventually(speech, LINE, urgent=True))
        assert speech.get("Well done.", 1) is None
        monkeypatch.setattr(speech_module, "_WARM_WAIT_S", 0.05)
        assert not is_warm(eventually(speech, "Well done."))
        hold.unlink()
        wait_for(lambda: is_warm(eventually(speech, "Well done.")))
        assert speech.slow
        assert speech.take_notice() is None


@pytest.mark.parametrize("wait", [False, True])
def test_a_failure_in_mid_game_falls_back_and_plays_on(hold, wait):
    with Speech("piper", wait) as speech:
        wait_for(lambda: is_warm(eventually(speech, LINE)))
        assert not is_warm(eventually(speech, "Now crash."))
        assert "has stopped" in speech.take_notice()
        assert not speech.slow
        assert not is_warm(eventually(speech, LINE))


def test_a_cache_that_cannot_be_written_does_no_harm(hold):
    paths.cache_dir().parent.mkdir(parents=True)
    paths.cache_dir().write_text("a file in the folder's place")
    with Speech("piper", wait=True) as speech:
        assert is_warm(speech.get(LINE, 1))
