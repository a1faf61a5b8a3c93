import numpy as np
import pytest
import soundfile

from tests.rigs.room import spoken
from voicegame.audio.messages import Fault
from voicegame.games.firefly.board import CORNERS

TABLE_TALK = [
    "can I have some more juice after this",
    "is it a star or a moon",
    "grandma is coming over on Sunday",
    "I don't think it was the house",
]


def answers(play, since=0):
    return [heard["answer"] for heard in play.all("heard", since) if heard["answer"]]


@pytest.mark.parametrize("game", ["firefly", "fairy", "fairy-contest"])
def test_a_whole_game_is_spoken_from_the_set_up_with_table_talk(game):
    with spoken(game, None, seed=2, speed=2, interrupting=False) as play:
        players = play.players
        while not play.all("over"):
            play.room.wait_for_turn()
            if players.spoken % 6 == 5:
                since = len(play.events)
                play.room.say(TABLE_TALK[players.spoken // 6 % 4], "en-us+m3", 160)
                play.room.wait(1.5)
                assert not [h for h in play.all("heard", since) if h["answer"] and h["sure"]]
                play.room.wait_for_turn()
            players.answer()
    assert players.repeated < players.spoken / 5


@pytest.mark.parametrize("interrupting", [False, True])
def test_the_narrator_never_answers_itself_and_pauses_in_the_end(interrupting):
    with spoken(echo=0.5, interrupting=interrupting) as play:
        play.wand("next")
        play.room.wait_for_turn()
        play.wand("shake")
        play.until(lambda: play.ask["id"] == "paused", 180)
    assert answers(play) == ["roll"]


def test_a_corner_is_waited_for_eight_seconds_unless_time_outs_are_changed():
    def wait_s(patience):
        with spoken(patience=patience, speed=3) as play:
            play.say("roll")
            start, since = play.session.now_s, len(play.events)
            play.room.wait(40, until=lambda: play.all("say", since))
            return play.session.now_s - start

    assert [wait_s(patience) for patience in (1, 2, 0)] == pytest.approx([8, 16, 40], abs=0.7)


def test_skipping_drops_talk_but_no_colour():
    with spoken() as play:
        play.until_said("Four fireflies")
        play.room.say("skip")
        play.room.wait_for_turn()
    assert answers(play) == ["skip"]
    assert "Listen, and remember" not in play.aloud()
    assert all(f"The {corner} firefly is" in play.aloud() for corner in CORNERS)


def test_a_fact_that_is_talked_over_is_told_again():
    with spoken(speed=0.7) as play:
        play.until_said("The castle firefly")
        play.room.say("skip")
        play.room.wait_for_turn()
    assert play.aloud().count("The castle firefly is") == 2


def test_a_child_can_answer_before_the_question_ends():
    with spoken() as play:
        play.until_said("show me again")
        play.room.say("roll")
        play.until(lambda: play.all("rolled"), 1)
    assert "you go first" not in play.aloud()


def test_an_answer_said_twice_is_one_answer():
    with spoken(speed=3) as play:
        play.say("practise")
        play.room.say("yellow")
        play.room.wait(0.9)
        play.room.say("yellow")
        play.room.wait(2)
    assert len(play.all("practised")) == 1


def test_taking_turns_asks_only_once_the_narrator_has_finished():
    with spoken(interrupting=False) as play:
        play.until(lambda: play.all("ask"))
        assert not play.session.narrator.busy


def loudness(path, start_s, end_s):
    audio, rate = soundfile.read(path)
    return np.abs(audio[round(start_s * rate) : round(end_s * rate)]).max()


@pytest.mark.parametrize(("way", "low", "high"), [("whisper", 0.05, 0.2), ("earpiece", 0, 0)])
def test_a_secret_is_soft_or_kept_from_the_speaker(tmp_path, way, low, high):
    with spoken("fairy", out=tmp_path / "out.wav", secret=way) as play:
        play.room.wait_for_turn()
        asked_s = play.session.now_s
        play.wand("press")
        play.until(lambda: play.last("say").get("secret"))
        start_s = play.session.now_s + 0.1
        play.until(lambda: not play.last("say").get("secret"))
        end_s = play.session.now_s - 0.05
    secret, aloud = (loudness(tmp_path / "out.wav", *s) for s in ((start_s, end_s), (0, asked_s)))
    assert low <= secret / aloud <= high


def test_the_top_volume_caps_everything(tmp_path):
    peaks = []
    for top in (1, 0.5):
        with spoken(out=tmp_path / "out.wav", top_volume=top, voice_volume=1, speed=3) as play:
            play.room.wait_for_turn()
        peaks.append(loudness(tmp_path / "out.wav", 0, 60))
    assert peaks[1] < peaks[0] / 2 < 0.5


@pytest.mark.parametrize("device", ["microphone", "speaker"])
def test_a_fault_pauses_the_game_and_its_end_carries_on(device):
    with spoken(speed=3) as play:
        play.say("roll")
        play.session.handle(Fault(device, "Something is unplugged."))
        play.room.wait(30)
        assert play.ask["id"] == "paused"
        assert ("unplugged" in play.aloud()) == (device == "microphone")
        play.session.handle(Fault(device, None))
        play.room.wait_for_turn()
        assert play.ask["id"] == "touch"


def test_with_the_earpiece_lost_the_secret_is_whispered():
    with spoken("fairy", speed=3, secret="earpiece") as play:
        play.session.handle(Fault("earpiece", "The earpiece is unplugged."))
        assert "cover your ears" in play.say("ready")
