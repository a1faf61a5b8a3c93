"""The narrator's echo, from a distorting speaker in a simulated room."""

from dataclasses import replace

import numpy as np
import pytest
import soxr

from tests.rigs.acoustics import active_rms, to_pcm
from tests.rigs.echo_room import ROOM, EchoRoom, narration
from tests.rigs.typed import starter
from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE
from voicegame.speech.aec.kalman import KalmanFilter
from voicegame.speech.listener import Listener
from voicegame.speech.replay import listed_choices


@pytest.fixture(scope="module")
def told(espeak):
    return narration(espeak, 45)


def echo_room(told, interrupting=True):
    listener = Listener(starter(), interrupting)
    listener.expect(listed_choices("one,two,yes,no,pond,castle,garden,waterfall", starter()), 0)
    return EchoRoom(listener, ROOM, told)


def answers(heard):
    return [each.answer for each in heard if each.answer]


@pytest.mark.parametrize("interrupting", [True, False])
def test_a_narrator_who_says_nothing_but_answers_is_never_heard(told, interrupting):
    room = echo_room(told, interrupting)
    assert answers(room.wait(25)) == []
    assert room.listener.can_interrupt == interrupting
    room.move(replace(ROOM, gain=1.0, delay_s=0.3))  # someone has moved the speaker
    assert answers(room.wait(20)) == []


def test_a_player_as_loud_as_the_echo_gets_through(told, voice):
    room, words = echo_room(told), ["skip", "castle", "waterfall", "repeat", "garden"]
    room.wait(6)
    loudness = room.echo_rms
    heard = [answers(room.say(voice(word) * loudness / active_rms(voice(word)))) for word in words]
    assert sum(got == [word] for got, word in zip(heard, words, strict=True)) >= 4


def test_taking_turns_reopens_the_microphone_once_the_measured_echo_has_passed(told, voice):
    room = echo_room(told, interrupting=False)
    room.wait(6)
    while room.listener.listening:
        room.step()
    room.narrating = False
    room.wait(ROOM.delay_s + 0.35)
    assert room.listener.listening
    assert answers(room.say(voice("castle"))) == ["castle"]


def test_the_subtraction_is_as_good_after_minutes_of_narration(told):
    echo = np.roll(told, 360) / 2 + np.random.default_rng(0).normal(0, 15, len(told))
    heard, played = (to_pcm(each).reshape(-1, BLOCK_FRAMES) for each in (echo, told))
    kalman = KalmanFilter()
    for _ in range(6):
        rest = np.concatenate(list(map(kalman.subtract, heard, played)))
    assert np.std(rest) < np.std(echo) / 20


def test_the_subtraction_follows_two_clocks_that_drift_apart(told):
    played = told[: 15 * HEARING_RATE]
    echo = np.roll(soxr.resample(played, 1, 1.0002)[: len(played)], 360) / 2
    heard, played = (to_pcm(each).reshape(-1, BLOCK_FRAMES) for each in (echo, played))
    rest = np.concatenate(list(map(KalmanFilter().subtract, heard, played)))
    assert np.std(rest[len(rest) // 2 :]) < np.std(echo) / 10


def test_until_the_echo_test_has_passed_the_narrator_is_not_listened_to(told):
    room = echo_room(told)
    for _ in range(50):
        room.step()
        assert not room.listener.can_interrupt and not room.listener.speaking
