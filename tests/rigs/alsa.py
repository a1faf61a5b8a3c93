"""Bare ALSA with no sound server, as on Raspberry Pi OS Lite, made of ALSA's file plug-in.

The default output leads nowhere, like HDMI. A second card is a speakerphone. Its two ends are
small pipes, which a thread fills and empties in real time.
"""

import contextlib
import fcntl
import itertools
import os
import shutil
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import soxr

from tests.rigs.card import CARD_RATE, VirtualCard, wait_for
from voicegame.audio.samples import RATE, from_pcm, to_pcm

_TICK_FRAMES = CARD_RATE // 100
_CONFIG = """
pcm.default {{ type asym playback.pcm {hdmi} }}
pcm.television {{ type asym playback.pcm {hdmi} }}
"""
_SPEAKERPHONE = "pcm.speakerphone {{ type asym playback.pcm {speaker} capture.pcm {microphone} }}"
_END = """{{ type plug slave {{ format S16_LE rate {rate} channels 1
    pcm {{ type file slave.pcm {{ type null }} {files} }} }} }}"""


class AlsaCard:
    """Use as a context manager. It has the parts of VirtualCard that need no server."""

    env = VirtualCard.env
    use_here = VirtualCard.use_here

    def __init__(self):
        self._folder = folder = Path(tempfile.mkdtemp(prefix="card"))
        self.settings = {
            "PULSE_SERVER": f"unix:{folder}/none",
            "ALSA_CONFIG_PATH": f"{folder}/asound.conf",
        }
        self.played = {"speaker": bytearray(), "hdmi": bytearray()}
        self._pipes, self._ends = {}, {}
        self._voice = bytearray()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self):
        for end in ("speaker", "hdmi", "microphone"):
            os.mkfifo(path := self._folder / end)
            self._pipes[end] = os.open(path, os.O_RDWR | os.O_NONBLOCK)
            fcntl.fcntl(self._pipes[end], fcntl.F_SETPIPE_SZ, 8192)
            files = f'file "{path}"' if end in self.played else f'file "/dev/null" infile "{path}"'
            self._ends[end] = _END.format(rate=CARD_RATE, files=files)
        self.plug()
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._thread.join()
        for pipe in self._pipes.values():
            os.close(pipe)
        shutil.rmtree(self._folder)

    def plug(self):
        (self._folder / "asound.conf").write_text((_CONFIG + _SPEAKERPHONE).format(**self._ends))

    def unplug(self):
        """Take the speakerphone away from programs that start from now on."""
        (self._folder / "asound.conf").write_text(_CONFIG.format(**self._ends))

    def say(self, samples, wait=True):
        self._voice += to_pcm(soxr.resample(samples, RATE, CARD_RATE)).tobytes()
        if wait:
            wait_for(lambda: not self._voice, len(samples) / RATE + 20)

    def peak(self, end):
        """The loudest sample that the "speaker" or "hdmi" has played."""
        return np.abs(from_pcm(bytes(self.played[end]))).max(initial=0)

    def _run(self):
        size, due_s = 2 * _TICK_FRAMES, time.monotonic()
        ticks = itertools.count()
        while not self._closed.wait(max(0, due_s - time.monotonic())):
            due_s = max(due_s, time.monotonic() - 0.1) + _TICK_FRAMES / CARD_RATE
            for end, played in self.played.items():
                with contextlib.suppress(BlockingIOError):
                    played += os.read(self._pipes[end], size)
            # The plug-in reads once for each of the game's blocks, so it is given a whole one.
            if next(ticks) % 4 == 0:
                with contextlib.suppress(BlockingIOError):
                    os.write(
                        self._pipes["microphone"], self._voice[: 4 * size].ljust(4 * size, b"\0")
                    )
                    del self._voice[: 4 * size]
