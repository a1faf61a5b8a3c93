"""The warm voice renders ahead, ends its process, and starts it again only for a missing line."""

import os
from collections import Counter, deque

import pytest

from tests.rigs.card import children, wait_for
from tests.tts.humming import eventually, is_warm
from voicegame.audio.messages import QUIET, Block
from voicegame.audio.playback.mixer import Mixer
from voicegame.engine.request import Request
from voicegame.frontends.port import Port
from voicegame.frontends.speaker import rehearsal
from voicegame.frontends.speaker.rehearsal import Cast, common_sentences
from voicegame.frontends.speaker.spoken import SpokenSession
from voicegame.frontends.storage import Disk
from voicegame.speech.tts import piper
from voicegame.speech.tts import speech as speech_module
from voicegame.speech.tts.clauses import worth_keeping
from voicegame.speech.tts.speech import Speech
from voicegame.store import paths
from voicegame.store.config.layers import load_settings
from voicegame.store.config.settings import Settings
from voicegame.store.state.family import Family
from voicegame.store.state.family_file import FamilyFile, erase_family


@pytest.fixture(autouse=True)
def quick_to_end(monkeypatch):
    monkeypatch.setattr(piper, "KEPT_IDLE_S", 0.05)


def clips():
    return list(paths.speech_cache_dir().rglob("*.pcm"))


def workers(name="_worker"):
    return set(children(os.getpid(), name))


def order(speech, *sentences):
    voice = speech.renders_ahead
    voice.backlog.begin("batch", "note").sentences = deque(sentences)
    voice.wake()
    return voice.backlog


def family_of(game, *names):
    family = Family()
    family.begin_game(game, list(names), {})
    return family


def test_a_second_evening_has_no_voice_process_until_a_line_is_missing(hold, monkeypatch):
    before = workers()
    with Speech("piper") as speech:
        backlog = order(speech, "Hello.", "Not a fish,", "but a star!")
        wait_for(lambda: backlog.receipt("batch") == "note")
        speech.prepare([], 1)
        wait_for(lambda: workers() == before)
    monkeypatch.setattr(speech_module, "_WARM_WAIT_S", 0)
    with Speech("piper") as speech:
        speech.prepare(["Hello. Not a fish, but a star!"], 1)
        assert is_warm(speech.get("Hello. Not a fish, but a star!", 1, urgent=True))
        assert (workers(), len(clips())) == (before, 3)
        assert is_warm(eventually(speech, "This is new.", urgent=True))
        wait_for(lambda: workers() == before)


def test_an_interrupted_rendering_keeps_what_it_had_and_leaves_no_receipt(hold):
    with Speech("piper") as speech:
        backlog = order(speech, "One.", "Two.", "Now crash.", "Three.")
        wait_for(lambda: speech.renders_ahead.failure)
    assert (len(clips()), backlog.receipt("batch")) == (2, None)
    hold.touch()
    with Speech("piper") as speech:
        backlog = order(speech, "One.", "Two.")
        wait_for(lambda: backlog.receipt("batch"))


def test_a_family_that_is_forgotten_is_not_rendered_again(hold):
    before = workers("humming")
    with Speech("piper", wait=True) as speech:
        speech.get("Hello.", 1)
    hold.touch()
    with Speech("piper") as speech:
        order(speech, "Hello, Mia.", "Well done, Mia.")
        wait_for(lambda: workers("humming") - before)
        erase_family()
        hold.unlink()
        wait_for(lambda: workers("humming") == before)
    assert not paths.speech_cache_dir().exists()


def test_a_full_cache_keeps_its_limit_and_takes_back_its_receipts(hold, monkeypatch):
    monkeypatch.setattr(piper, "DISK_LIMIT_BYTES", 20_000)
    with Speech("piper") as speech:
        backlog = order(speech, "One.", "Two.")
        wait_for(lambda: backlog.receipt("batch"))
        for text in ("Three.", "Four.", "Five.", "Six."):
            eventually(speech, text)
        assert sum(clip.stat().st_size for clip in clips()) <= 20_000
        assert backlog.receipt("batch") is None


def test_rare_sentences_are_kept_by_the_clauses_that_they_share():
    uses = Counter({"Yes, red!": 9, "No, red!": 1, "No, blue!": 1, "Oh, dear me!": 1})
    kept = {"Yes, red!": 9, "No,": 2, "red!": 1, "blue!": 1, "Oh, dear me!": 1}
    assert worth_keeping(uses, common=5) == kept


@pytest.mark.parametrize("game", ["firefly", "fairy", "fairy-contest"])
def test_a_rehearsal_gives_these_players_lines_within_its_limit(game, monkeypatch):
    monkeypatch.setattr(rehearsal, "ALL_INPUTS", 300)
    monkeypatch.setattr(rehearsal, "MOST_LETTERS", 9000)
    settings = Settings(players=[{"name": "Niamh", "spoken": "Neev"}])
    family = family_of(game, "Niamh", "dolphin", "turtle")
    before = family.model_copy(deep=True)
    text = " ".join(common_sentences(Cast(dict(settings), Request(), family, []))).lower()
    assert all(name in text for name in ("neev", "dolphin", "turtle"))
    assert not any(name in text for name in ("niamh", "tiger", "{"))
    assert 7000 < len(text) < 10_000
    assert family == before


def test_play_renders_a_known_familys_lines_once(hold, monkeypatch):
    """The real rehearsal process, cut short by asking it only for the story."""
    monkeypatch.setattr("voicegame.speech.tts.backlog.Backlog.receipt", receipt_or_old_story)
    FamilyFile().save(family_of("firefly", "puppy", "tiger"))

    def rehearses():
        with Speech("piper") as speech:
            port = Port(load_settings(), lambda _: True, Request(), Disk(None))
            session = SpokenSession(port, None, speech, Mixer(), lambda _: None)
            session.start()
            for _ in range(15):
                session.handle(Block(QUIET, QUIET))
            if not speech.renders_ahead.backlog.batch:
                return False
            wait_for(lambda: speech.renders_ahead.backlog.has_finished_one, 60)
            hold.touch()
            assert is_warm(speech.get("Here is a firefly, to keep in your jar.", 1))
            return True

    assert [rehearses(), rehearses()] == [True, False]


def receipt_or_old_story(backlog, name, real=piper.Backlog.receipt):
    return real(backlog, name) or "an earlier story"
