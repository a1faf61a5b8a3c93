"""What a speakerphone's keys do in spoken play."""

import numpy as np
import soundfile

from tests.rigs.room import spoken
from tests.rigs.typed import Settings, starter
from voicegame.engine.request import Request
from voicegame.frontends.script.room import open_room
from voicegame.wand.media_keys import MediaKey

QUICK = {"speed": 3, "wordiness": "brief", "interrupting": False}


def test_the_volume_keys_step_up_to_the_top_volume_and_never_to_silence():
    with spoken(top_volume=0.5, **QUICK) as play:
        gains = []
        for key in [MediaKey.LOUDER] * 2 + [MediaKey.QUIETER] * 6:
            play.session.handle(key)
            gains.append(play.port.settings.gain(play.port.settings.voice_volume))
    assert gains[0] == gains[1] == 0.5**2
    assert gains[1] > gains[2] > gains[-1] > 0


def test_a_volume_key_is_heard_while_the_game_sleeps_and_does_not_wake_it():
    with open_room(Settings(**QUICK), Request(shelf=True), starter(), print, None) as room:
        room.session.start()
        room.wait_for_turn()
        room.session.handle(MediaKey.QUIETER)
        port = room.session.port
        assert (port.settings.voice_volume, port.ask.question.id) == (0.6, "wake")
        assert room._mixer.busy


def test_a_muted_speaker_is_silent_and_the_game_waits_for_it(tmp_path):
    with spoken(out=tmp_path / "room.wav", **QUICK) as play:
        play.room.wait(0.3)
        play.session.handle(MediaKey.MUTE)
        play.room.wait(3)
        (cut,) = play.all("say")
        play.session.handle(MediaKey.LOUDER)
        play.room.wait_for_turn()
        assert (play.all("say")[1], play.ask["id"]) == (cut, "roll")
    sound, rate = soundfile.read(tmp_path / "room.wav")
    before, muted, after = np.split(sound, [round(0.35 * rate), round(3.3 * rate)])
    assert (before.any(), muted.any(), after.any()) == (True, False, True)


def test_a_muted_microphone_hears_nothing_and_that_is_told():
    with spoken(**QUICK) as play:
        play.session.handle(MediaKey.MUTE_MICROPHONE)
        play.say("roll")
        play.until_said("muted")
        assert not play.all("heard")
        play.session.handle(MediaKey.GONE)
        play.say("roll")
        assert play.all("rolled")
