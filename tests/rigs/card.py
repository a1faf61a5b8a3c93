"""A private PulseAudio server that stands in for a sound card, under real sounddevice streams.

program --> speaker --(echo)--> room --> mic --> program
               `--> record        ^-- say
"""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from voicegame.audio.samples import RATE, from_pcm, to_pcm

CARD_RATE = 48_000
DITHER = 0.0003  # the speaker plays its silence as noise that is fainter than this


def wait_for(condition, timeout_s=10.0, poll_s=0.01):
    """What `condition` gives once it is true. Fails if that takes too long."""
    deadline = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting after {timeout_s} s"
        time.sleep(poll_s)
    return result


def is_running(pid):
    """False too for an orphan that nothing has reaped."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def children(pid, containing=""):
    """The running child processes whose command holds some text."""
    found = []
    for task in Path(f"/proc/{pid}/task").glob("*/children"):
        with contextlib.suppress(OSError):
            for child in task.read_text().split():
                if containing in Path(f"/proc/{child}/cmdline").read_text() and is_running(child):
                    found.append(int(child))
    return found


class VirtualCard:
    """Use as a context manager. `alsa` adds devices to the ALSA config, or replaces `default`."""

    def __init__(self, alsa="", earpiece=False, channel_map="mono"):
        self._channel_map = channel_map  # of the microphone
        self._folder = Path(tempfile.mkdtemp(prefix="card"))  # a socket's path must be short
        self._server = None
        self._children = []
        self._ends = ["speaker", "room", "microphone", *(["earpiece"] if earpiece else [])]
        self._modules = {}
        self.settings = {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_COOKIE": f"{self._folder}/cookie",
            "ALSA_CONFIG_PATH": f"{self._folder}/asound.conf",
        }
        (self._folder / "asound.conf").write_text(f"pcm.default {{ type pulse }}\n{alsa}\n")

    @property
    def env(self):
        """The environment for a process whose only sound card is this one."""
        return os.environ | self.settings

    def use_here(self, monkeypatch):
        """Make it the card of any Card that this test opens."""
        for name, value in self.settings.items():
            monkeypatch.setenv(name, value)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self._folder)

    def start(self):
        """Start the server, or restart it after `kill`."""
        folder = self._folder
        (folder / "socket").unlink(missing_ok=True)
        # The socket comes last, so that no client sees half a card.
        modules = [self._module(end) for end in self._ends]
        script = [f"load-module {' '.join(module)}" for module in modules] + [
            "set-default-sink speaker",
            "set-default-source mic",
            f"load-module module-native-protocol-unix socket={folder}/socket"
            f" auth-cookie={folder}/cookie",
        ]
        self._modules = {end: str(index) for index, end in enumerate(self._ends)}
        (folder / "card.pa").write_text("\n".join(script) + "\n")
        options = "--daemonize=no --use-pid-file=no --exit-idle-time=-1 --disable-shm=yes"
        private = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH"), str(folder))
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", f"--file={folder}/card.pa", "--realtime=no", *options.split()],
            env=self.env | private,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for((folder / "socket").exists)

    def kill(self):
        for process in filter(None, [self._server, *self._children]):
            process.kill()
            process.wait()
        self._children.clear()

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def unplug(self, end):
        """Take away the "microphone", the "speaker" or the "earpiece"."""
        self.pactl("unload-module", self._modules.pop(end))

    def plug(self, end):
        self._modules[end] = self.pactl("load-module", *self._module(end)).strip()

    def echo(self, gain):
        """Feed the speaker into the microphone at a linear gain. 0 turns that off."""
        if "echo" in self._modules:
            self.unplug("echo")
        if gain:
            self.plug("echo")
            (stream,) = (
                re.match(r"\d+", listing)[0]
                for listing in self.pactl("list", "sink-inputs").split("Sink Input #")
                if f"Owner Module: {self._modules['echo']}\n" in listing
            )
            self.pactl("set-sink-input-volume", stream, f"{gain:.4f}")  # a decimal is linear

    def say(self, samples, rate=RATE, wait=True, latency_ms=40):
        """Play samples (floats, or int16) into the microphone, mono or in all its channels."""
        pcm = samples if samples.dtype == np.int16 else to_pcm(samples)
        with tempfile.TemporaryFile() as file:
            file.write(pcm.tobytes())
            file.seek(0)
            channels = pcm[0].size if len(pcm) else 1
            player = self._pacat("--playback", "room", rate, channels, latency_ms, stdin=file)
        if wait:
            assert player.wait(len(pcm) / rate + 20) == 0

    def hiss(self, seconds, wait=True):
        """What a real microphone gives in a quiet room. Without it, this one gives only zeros."""
        noise = np.random.default_rng(0).normal(0, 10, round(seconds * RATE))
        self.say(noise.astype(np.int16), wait=wait, latency_ms=500)

    def record(self, device="speaker.monitor", rate=RATE, channels=1):
        """Start recording. The other devices are "earpiece.monitor" and "mic"."""
        recorder = self._pacat("--record", device, rate, channels, 10, stdout=subprocess.PIPE)
        return Recording(recorder, rate, channels)

    def pactl(self, *arguments):
        env = self.env | {"LC_ALL": "C"}
        return subprocess.check_output(["pactl", *arguments], env=env, text=True, timeout=20)

    def listing(self, kind):
        return self.pactl("list", "short", kind).splitlines()

    def _pacat(self, mode, device, rate, channels, latency_ms, **pipes):
        form = [f"--rate={rate}", f"--channels={channels}", f"--latency-msec={latency_ms}"]
        if device == "room" and channels > 1:
            form.append(f"--channel-map={self._channel_map}")
        command = ["pacat", mode, "--raw", "--format=s16le", f"--device={device}", *form]
        self._children.append(
            subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL, **pipes)
        )
        return self._children[-1]

    def _module(self, end):
        channel_map = (
            f"channel_map={self._channel_map if end in ('room', 'microphone') else 'stereo'}"
        )
        if end == "microphone":
            return ["module-remap-source", "source_name=mic", "master=room.monitor", channel_map]
        if end == "echo":
            route = ["source=speaker.monitor", "sink=room"]
            return ["module-loopback", *route, "latency_msec=30", "adjust_time=0"]
        # Without norewinds an idle null sink sleeps 2 s at a time, and so does a new stream.
        form = ["format=s16le", f"rate={CARD_RATE}", channel_map]
        return ["module-null-sink", f"sink_name={end}", *form, "norewinds=1"]


class Recording:
    """What a device has played so far. It is running by the time that it is made."""

    def __init__(self, recorder, rate, channels):
        self.rate = rate
        self.began_s = float("inf")  # time.monotonic() at the first sample
        self._recorder = recorder
        self._channels = channels
        self._pcm = bytearray()
        threading.Thread(target=self._collect, daemon=True).start()
        wait_for(lambda: self._pcm)

    @property
    def samples(self):
        pcm = bytes(self._pcm)
        samples = from_pcm(pcm[: len(pcm) - len(pcm) % (2 * self._channels)])
        return samples if self._channels == 1 else samples.reshape(-1, self._channels)

    def sounding_s(self, after_s=0.0):
        """The times, by time.monotonic(), at which there was sound."""
        times_s = self.began_s + np.flatnonzero(np.abs(self.samples) > 0.01) / self.rate
        return times_s[times_s > after_s]

    def is_quiet(self, seconds):
        """Whether the last so many seconds were silent."""
        last = self.samples[-round(seconds * self.rate) :]
        return len(last) == round(seconds * self.rate) and np.abs(last).max() < 0.001

    def stop(self):
        self._recorder.kill()
        return self.samples

    def _collect(self):
        with self._recorder.stdout as pipe:
            while piece := pipe.read1():
                self._pcm += piece
                # Samples can come late but never early, so the earliest reckoning is the truest.
                seconds = len(self._pcm) / (2 * self._channels * self.rate)
                self.began_s = min(self.began_s, time.monotonic() - seconds)
