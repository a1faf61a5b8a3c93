import re
import signal
import time
from pathlib import Path

import pytest

from tests.rigs.card import VirtualCard, wait_for
from tests.rigs.process import Playing
from voicegame.speech.tts.espeak import Espeak

pytestmark = pytest.mark.realtime


@pytest.mark.parametrize("echo", [0, 0.5])
def test_turns_of_real_play_are_heard_from_outside(tmp_path, echo):
    (config := tmp_path / "config.yaml").write_text("speed: 2\nwordiness: brief")
    arguments = ["firefly", "--players", 2, "--seed", 1, "--config", config]
    with VirtualCard() as card, Espeak() as voice:
        card.echo(echo)
        speaker = card.record()
        with Playing(*arguments, env=card.env) as play:
            play.next("ask")
            answers = ["roll", "castle", "garden", "roll", "waterfall"]
            for answer in answers:
                time.sleep(0.5)
                wait_for(lambda: speaker.is_quiet(0.8), 30)
                card.say(voice.render(answer, "en-us+f3", 140) * 0.6)
                play.next("ask")
                wait_for(lambda: not speaker.is_quiet(0.8))
            play.process.send_signal(signal.SIGTERM)
            assert play.process.wait(10) == 0
    heard = [event["answer"] for event in play.events if event["type"] == "heard"]
    assert list(filter(None, heard)) == answers
    assert [event["corners"] for event in play.events if event["type"] == "swapped"] == [
        ["castle", "garden"]
    ]


def test_with_no_microphone_one_key_plays(tmp_path):
    (config := tmp_path / "config.yaml").write_text("speed: 3\nmicrophone: off\nscan_seconds: 1")
    with VirtualCard() as card, Playing("--config", config, env=card.env) as play:
        while play.next("offered")["answer"] != "fairy":
            pass
        play.type("")
        assert play.next("heard")["answer"] == "fairy"


def test_the_speaker_rests_while_asleep_and_wakes_to_lets_play(tmp_path):
    (config := tmp_path / "config.yaml").write_text("speed: 2")
    with VirtualCard() as card, Espeak() as voice:
        card.hiss(30, wait=False)
        with Playing("--shelf", "--config", config, env=card.env) as play:
            assert play.next("ask")["id"] == "wake"
            awake = card.listing("sink-inputs")
            wait_for(lambda: set(card.listing("sink-inputs")) - set(awake), poll_s=0.1)
            speaker = card.record()
            card.say(voice.render("let's play", "en-us+f3", 140) * 0.6)
            assert play.next("ask")["id"] == "game"
            assert len(speaker.sounding_s())


def test_a_quiet_room_does_not_hurry_the_clock(tmp_path):
    """In quiet the card's ticks come in batches, and the gaps between them are no lost time."""
    (config := tmp_path / "config.yaml").write_text("speed: 3\nmicrophone: off\nscan_seconds: 5")
    with VirtualCard() as card, Playing("--config", config, env=card.env) as play:
        play.next("offered")
        offered_s = time.monotonic()
        play.next("offered")
        assert time.monotonic() - offered_s > 5


def test_explain_shows_the_words_and_the_log_keeps_only_the_reason(tmp_path, capfd):
    (config := tmp_path / "config.yaml").write_text("speed: 3\nwordiness: brief")
    arguments = ["firefly", "--players", 2, "--explain", "--config", config]
    with VirtualCard() as card, Espeak() as voice:
        speaker = card.record()
        with Playing(*arguments, env=card.env) as play:
            play.next("ask")
            wait_for(lambda: speaker.is_quiet(0.8), 30)
            card.say(voice.render("not the pond", "en-us+f3", 140) * 0.6)
            assert play.next("heard")["answer"] is None
    words = re.search(r'Heard "(.+?)"\. .*because (.+)\.', capfd.readouterr().err)
    log = (Path(card.env["XDG_STATE_HOME"]) / "voicegame/voicegame.log").read_text()
    assert words[2] in log and f'"{words[1]}"' not in log and "pond" not in log
