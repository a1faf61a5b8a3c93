import time

import numpy as np
import pytest
import soundfile

from tests.rigs.browser import chromium
from tests.rigs.process import Playing
from voicegame.audio.samples import RATE, silence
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
        page.click("#sound", force=True)
        page.wait_for_selector(".sought", timeout=90_000)
        game.next("rolled")
        heard = [event for event in game.events if event["type"] == "heard"][-1]
        assert (heard["answer"], heard["via"]) == ("roll", "voice")
        assert any(isinstance(frame, bytes) for frame in received)
