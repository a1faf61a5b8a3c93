"""The process that holds Piper, whose memory is given back when it ends."""

import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from voicegame.speech.tts.clauses import pieces
from voicegame.speech.tts.worker import serve


def load_voice(path: Path) -> Any:
    """The only way in which this project loads Piper, and with it onnxruntime."""
    # Or onnxruntime writes a device id and reports to Microsoft. Its own switch comes too late.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    options = onnxruntime.SessionOptions()
    # By default it keeps all that its longest sentence took, and its idle threads spin.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return PiperVoice(
        config=PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes())),
        session=onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"]),
    )


def load() -> Callable[[str], bytes]:
    if sys.platform != "win32":
        os.nice(10)  # rendering ahead must not starve the listener or the sound card
    voice = load_voice(Path(sys.argv[1]))
    if voice.config.sample_rate != int(sys.argv[2]):
        raise ValueError(f"the voice's rate is not {sys.argv[2]} Hz")
    return lambda text: b"".join(
        chunk.audio_int16_bytes for piece in pieces(text) for chunk in voice.synthesize(piece)
    )


if __name__ == "__main__":
    serve(load)
