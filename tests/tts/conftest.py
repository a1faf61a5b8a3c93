from pathlib import Path

import pytest

from voicegame.speech.tts import piper
from voicegame.speech.tts import speech as speech_module


@pytest.fixture
def hold(monkeypatch, tmp_path):
    """Puts the humming voice in Piper's place. It renders nothing while this file exists."""
    monkeypatch.setattr(piper, "WORKER", "tests.tts.humming_worker")
    monkeypatch.setattr(speech_module, "what_is_missing", lambda: None)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    monkeypatch.setenv("HUMMING_HELD_BY", str(tmp_path / "hold"))
    return tmp_path / "hold"
