"""Synthetic voices through real Vosk. benchmarks/hearing.py measures real ones."""

import numpy as np
import pytest

from tests.rigs.acoustics import across_the_room, to_pcm, whispered
from tests.rigs.typed import starter
from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE, QUIET, Block
from voicegame.speech.listener import Listener
from voicegame.speech.replay import listed_choices, replay

CORNERS = "pond,castle,garden,waterfall"


def pause(seconds):
    return np.zeros(round(seconds * HEARING_RATE))


def hiss(seconds, level):
    return np.random.default_rng(0).normal(0, level, round(seconds * HEARING_RATE))


def blocks(*pieces):
    return to_pcm(np.concatenate(pieces).astype(float)).reshape(-1, BLOCK_FRAMES)


def answers(*pieces, choices=CORNERS):
    heard = replay(starter(), listed_choices(choices, starter()), blocks(*pieces))
    return [each for each in heard if each.answer]


@pytest.mark.parametrize("name", ["en-us+f3", "en-us+m3"])
@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("pond", "pond"),
        ("um, the garden please", "garden"),
        ("it's at the waterfall", "waterfall"),
        ("stop the game", "stop the game"),
    ],
)
def test_an_answer_is_taken_at_once(voice, name, text, answer):
    assert [(each.answer, each.sure) for each in answers(voice(text, name))] == [(answer, True)]


def test_a_whole_answer_waits_less_than_half_of_one(voice):
    castle = voice("castle")
    (whole,) = answers(castle)
    assert whole.at_s - len(castle) / HEARING_RATE < 0.25
    (paused,) = answers(voice("the"), pause(0.5), castle)
    assert paused.answer == "castle" and paused.began_s < 0.2


@pytest.mark.parametrize(
    "text", ["not the pond", "the pond or the castle", "can I have a drink of water please"]
)
def test_talk_is_ignored(voice, text):
    assert answers(voice(text)) == []


def test_a_number_counts_only_on_its_own(voice):
    numbers = "one,two,three,four"
    assert [each.answer for each in answers(voice("two"), choices=numbers)] == ["two"]
    assert answers(voice("I have two cats at home"), choices=numbers) == []


@pytest.mark.parametrize("gain", [0.02, 8], ids=["faint", "shouted"])
def test_the_level_does_not_matter(voice, gain):
    assert [each.answer for each in answers(voice("castle") * gain)] == ["castle"]


def test_a_whisper_is_understood(voice):
    whisper = whispered(np.random.default_rng(0), to_pcm(voice("castle")))
    assert [each.answer for each in answers(whisper)] == ["castle"]


def test_an_answer_is_heard_across_a_noisy_room(voice):
    far = across_the_room(np.random.default_rng(0), to_pcm(voice("garden")), to_pcm(hiss(5, 500)))
    assert [each.answer for each in answers(far)] == ["garden"]


def test_bangs_tones_and_hiss_are_no_answers():
    bang = hiss(0.3, 9000) * np.exp(-np.linspace(0, 6, 4800))
    tone = 6000 * np.sin(np.arange(8000) / 4)
    assert answers(bang, pause(1.5), tone, pause(1.5), hiss(3, 2000)) == []


def test_speech_belongs_to_the_question_that_was_open_when_it_began(voice):
    listener, said = Listener(starter()), blocks(pause(1), voice("waterfall"), pause(1))
    listener.expect(listed_choices(CORNERS, starter()), turn=1)
    heard = []
    for block in said:
        if listener.speaking:
            listener.expect(listed_choices("yes,no", starter()), turn=2)
        heard += filter(None, [listener.feed(Block(block, QUIET))])
    assert [(each.answer, each.turn) for each in heard] == [("waterfall", 1)]
