"""The process that holds Piper, whose 240 MB are given back if it has to be dropped."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from voicegame.speech.tts.worker import serve


def load_voice(path: Path) -> Any:
    """The only way in which this project loads Piper, and with it onnxruntime."""
    # Or onnxruntime writes a device id and reports to Microsoft. Its own switch comes too late.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from piper import PiperVoice

    return PiperVoice.load(path)


def load() -> Callable[[str], bytes]:
    if sys.platform != "win32":
        os.nice(10)  # rendering ahead must not starve the listener or the sound card
    voice = load_voice(Path(sys.argv[1]))
    if voice.config.sample_rate != int(sys.argv[2]):
        raise ValueError(f"the voice's rate is not {sys.argv[2]} Hz")
    return lambda text: b"".join(chunk.audio_int16_bytes for chunk in voice.synthesize(text))


if __name__ == "__main__":
    serve(load)
