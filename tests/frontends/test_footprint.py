"""What keeps spoken play small and quiet. benchmarks/ measures the memory and CPU themselves."""

import subprocess
import sys

from voicegame.audio.device.driver.batcher import PacketBatcher

SPOKEN_PLAY = """
import sys
from pathlib import Path
from voicegame.system.memory import use_less_memory
use_less_memory()
import voicegame.cli.play, voicegame.frontends.speaker.live
from voicegame.speech.asr.model import load_model
from voicegame.store.text import read_text
assert "Zoë" in read_text(Path(sys.argv[1]))
load_model(None).recogniser(16000, '["yes"]')
print(*sys.modules)
from requests.adapters import HTTPAdapter  # it is still there for whoever wants it
"""


def test_spoken_play_leaves_out_large_libraries(tmp_path):
    config = tmp_path / "config.yaml"
    config.write_text("players: [Zoë]\r\n", encoding="utf-8")
    command = [sys.executable, "-c", SPOKEN_PLAY, config]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert "vosk.vosk_cffi" in loaded
    large = {"numpy.random", "aiohttp", "soxr", "urllib3"}
    assert not loaded & large


def test_a_silent_speaker_wakes_the_game_only_if_no_microphone_does(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 100.0)
    batches, loud = [], [b"\x00\x40" * 320]
    batcher = PacketBatcher(batches.append)
    batcher.idle("speaker", 1)
    batcher.heard(loud)
    batcher.idle("speaker", 2)
    batcher.heard(loud)
    kinds = [[kind for kind, *_ in batch] for batch in batches]
    assert kinds == [["idle"], ["audio"], ["idle", "idle", "audio"]]
