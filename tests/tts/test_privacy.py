"""Nothing leaves the house: real Piper and onnxruntime, in a network namespace with no way out."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from tests.rigs.card import VirtualCard, wait_for
from tests.rigs.process import COMMAND
from voicegame.audio.samples import RATE
from voicegame.speech.tts.piper import voice_path
from voicegame.store import paths

UNGUARDED = """
import sys, time
from piper import PiperVoice
list(PiperVoice.load(sys.argv[1]).synthesize("Hello."))
time.sleep(100)
"""


@pytest.fixture
def voice():
    """A voice that hums every sentence, since the real one would have to be fetched."""
    hum = np.sin(np.arange(RATE // 4, dtype=np.float32) / 10).reshape(1, 1, -1)
    kinds = {"input": "INT64", "input_lengths": "INT64", "scales": "FLOAT"}
    graph = helper.make_graph(
        [helper.make_node("Constant", [], ["output"], value=numpy_helper.from_array(hum))],
        "hum",
        [helper.make_tensor_value_info(n, getattr(TensorProto, k), None) for n, k in kinds.items()],
        [helper.make_tensor_value_info("output", TensorProto.FLOAT, hum.shape)],
    )
    voice_path().parent.mkdir(parents=True)
    opset = [helper.make_opsetid("", 15)]
    onnx.save(helper.make_model(graph, opset_imports=opset, ir_version=8), voice_path())
    settings = {
        "audio": {"sample_rate": RATE},
        "espeak": {"voice": "en"},
        "num_symbols": 3,
        "num_speakers": 1,
        "phoneme_id_map": {"_": [0], "^": [1], "$": [2]},
    }
    voice_path().with_suffix(".onnx.json").write_text(json.dumps(settings))
    return voice_path()


class Traced:
    """A command whose calls on the network are logged. Use as a context manager."""

    def __init__(self, folder, command, **env):
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, self._log = folder, folder / "calls"
        self._log.touch()
        # Only what is needed, since a variable that the developer has set could stop the reports.
        env |= {k: v for k, v in os.environ.items() if re.fullmatch("(PYTHON)?PATH", k)}
        trace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg,sendmmsg"]
        self.process = subprocess.Popen(
            ["unshare", "--map-root-user", "--net", *trace, "-o", self._log, *command],
            env={"HOME": folder, **env},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    @property
    def attempts(self):
        return [call for call in self._log.read_text().splitlines() if "AF_INET" in call]

    @property
    def device_ids(self):
        return list(self._folder.rglob("deviceid"))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()


@pytest.mark.realtime
def test_play_with_the_warm_voice_never_tries_to_connect(home, tmp_path, voice):
    (config := tmp_path / "config.yaml").write_text("voice: piper")
    play = [*COMMAND, "play", "firefly", "--players", "2", "--json", "--config", config]
    folders = {name: value for name, value in os.environ.items() if name.startswith("XDG_")}
    with VirtualCard() as card, Traced(home, play, **card.settings, **folders) as game:
        wait_for(lambda: list(paths.cache_dir().glob("speech/*/*.pcm")), 60)
        # Piper by itself, begun later, shows that a report would have been seen by now.
        with Traced(tmp_path / "bare", [sys.executable, "-c", UNGUARDED, voice]) as bare:
            wait_for(lambda: bare.attempts and bare.device_ids, 60, poll_s=0.2)
        assert game.process.poll() is None
        assert (game.attempts, game.device_ids) == ([], [])


def test_nothing_else_imports_piper_or_onnxruntime_first():
    top = Path(__file__).parents[2]
    sources = [
        path
        for each in ("voicegame", "models", "benchmarks")
        for path in (top / each).rglob("*.py")
    ]
    loading = re.compile(r"^ *(from|import) (piper|onnxruntime)\b", re.MULTILINE)
    texts = [text for path in sources if loading.search(text := path.read_text("utf-8"))]
    assert texts and all("ORT_DISABLE_TELEMETRY" in text or "load_voice" in text for text in texts)
