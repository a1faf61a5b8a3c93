import time

import numpy as np
import pytest
import soundfile

from tests.rigs.browser import chromium
from tests.rigs.card import DITHER, VirtualCard, wait_for
from tests.rigs.process import Playing
from tests.rigs.table_page import TablePage, post
from tests.rigs.typed import lights_in
from voicegame.audio.samples import RATE, silence
from voicegame.speech.tts.espeak import Espeak
from voicegame.speech.tts.speech import Speech


@pytest.mark.realtime
def test_with_no_sound_card_the_page_speaks_and_hears(tmp_path):
    with Speech("espeak") as speech:
        while (word := speech.get("roll the dice", 1.0, urgent=True)) is None:
            time.sleep(0.05)
    soundfile.write(tmp_path / "roll.wav", np.concatenate([silence(2), word, silence(1)]), RATE)
    (tmp_path / "config.yaml").write_text("speed: 3\nwordiness: brief\nspeaker: no such card\n")
    flags = (
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={tmp_path / 'roll.wav'}",
        "--disable-audio-output",
    )
    arguments = ("firefly", "--players", 2, "--screen", "--config", tmp_path / "config.yaml")
    with chromium(*flags) as browser, Playing(*arguments) as game:
        page, received = browser.new_page(), []
        page.on("websocket", lambda link: link.on("framereceived", lambda x: received.append(x)))
        page.goto(game.next("screen")["table"])
        page.click('[data-opens="sound"]', force=True)
        page.wait_for_selector(".sought", timeout=90_000)
        game.next("rolled")
        heard = [event for event in game.events if event["type"] == "heard"][-1]
        assert (heard["answer"], heard["via"]) == ("roll", "voice")
        assert any(isinstance(frame, bytes) for frame in received)


@pytest.mark.realtime
def test_taps_and_voice_mix_and_a_tap_cannot_cut_the_facts(tmp_path):
    (config := tmp_path / "config.yaml").write_text("speed: 3\nwordiness: brief\ninterrupting: no")
    arguments = "firefly", "--players", 2, "--seed", 1, "--screen", "--config", config
    with (
        VirtualCard() as card,
        Espeak() as voice,
        Playing(*arguments, env=card.env) as game,
        TablePage(game.next("screen")["table"]) as page,
    ):
        page.send(type="tap", ask=page.frames[-1]["ask"]["key"], answer="roll")
        page.until(lambda frame: frame["listening"])
        assert game.next("ask")["id"] == "roll"
        assert lights_in(" ".join(event.get("text", "") for event in game.events)) == 4
        page.tap("roll")
        assert game.next("ask")["id"] == "touch"
        card.say(voice.render("the castle", "en-us+f3", 140) * 0.6)
        assert page.asking("swap")["board"]["lit"] == {"castle": "blue"}
        page.tap("pond")
        game.next("swapped")
        parents = game.events[0]["parents"]
        post(parents + "set", key="players", value="Ann, Bo")
        post(parents + "forget")
        assert game.next("started")["players"] == ["Ann", "Bo"]
    heard = [(e["answer"], e["via"]) for e in game.events if e["type"] == "heard" and e["answer"]]
    assert heard == [("roll", "screen"), ("castle", "voice"), ("pond", "screen")]
    # The page gives the result away no sooner than the narrator does.
    first = next(f for f in page.frames if f["ask"]["id"] == "swap" or f["board"]["lit"])
    assert any("castle" in caption.lower() for caption in first["captions"])


@pytest.mark.realtime
def test_on_the_shelf_the_page_is_the_speaker_until_a_card_comes():
    with VirtualCard() as card:
        card.kill()
        with (
            Playing("--shelf", "--screen", env=card.env) as game,
            TablePage(game.next("screen")["table"]) as page,
        ):
            assert page.asking("wake")["sound"] == "offered"
            page.tap("let's play")
            card.start()
            speaker = card.record()
            page.until(lambda frame: frame["sound"] is None)
            page.tap("repeat")
            wait_for(lambda: (abs(speaker.samples) > DITHER).any())
