"""Sentences that only the wide grammar can explain, in synthetic voices through real Vosk."""

import numpy as np
import pytest

from tests.rigs.acoustics import to_pcm
from tests.rigs.room import spoken
from tests.rigs.typed import Typed, starter
from voicegame.audio.messages import BLOCK_FRAMES
from voicegame.speech.replay import replay


@pytest.fixture(scope="module")
def hear(voice):
    play = Typed("firefly", 2)
    play.type("roll")

    def hear(text):
        sound = to_pcm(np.asarray(voice(text), float)).reshape(-1, BLOCK_FRAMES)
        (heard,) = replay(starter(), play.port.ask.understood, sound)
        return heard

    return hear


@pytest.mark.parametrize(
    ("text", "answer"),
    [("where the king and queen live", "castle"), ("the one with all the flowers", "garden")],
)
def test_a_description_is_heard_and_only_asked_about(hear, text, answer):
    heard = hear(text)
    assert (heard.answer, heard.sure, heard.understood.match.is_described) == (answer, False, True)


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("I hurt my finger", "grown-up"),
        ("help me I'm bleeding", "grown-up"),
        ("I want my mummy", "grown-up"),
        ("it's not fair", "comfort"),
        ("are you a real person", "question"),
    ],
)
def test_a_remark_is_heard(hear, text, topic):
    heard = hear(text)
    assert (heard.answer, heard.understood.remark.topic) == (None, topic)


def test_talk_among_the_family_is_no_remark(hear):
    heard = hear("we went to the shop and then we came home")
    assert (heard.answer, heard.understood.remark, heard.attempt) == (None, None, False)


@pytest.mark.parametrize("breaths", [["the castle and then the pond"], ["castle", "pond"]])
def test_a_card_is_won_in_one_breath_or_in_two(breaths):
    with spoken(seed=18) as play:
        play.say("roll")
        for text in breaths:
            play.room.say(text)
            play.room.wait(0.5)
        play.room.wait_for_turn()
    assert [each["corner"] for each in play.all("touched")] == ["castle", "pond"]
    assert not play.all("undone")


def test_trouble_is_heard_in_a_pause():
    with spoken() as play:
        play.say("pause")
        assert "grown-up you trust" in play.say("my tummy really hurts")
        assert play.ask["id"] == "paused"
