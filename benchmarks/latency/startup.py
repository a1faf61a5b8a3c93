"""Time to the first word, memory in play, the demo's speed and the length of a long game."""

import argparse
import compileall
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import voicegame
from benchmarks.support.processes import memory_mb
from tests.rigs.card import VirtualCard, wait_for
from voicegame.speech.tts.espeak import Espeak
from voicegame.store import paths

VOICEGAME = [sys.executable, "-m", "voicegame"]
# The least that any program on these libraries does before it can speak.
BARE = f"""
import time, numpy, pyttsx3, sounddevice, transitions, vosk
vosk.SetLogLevel(-1)
model = vosk.Model({str(paths.bundled("models/starter"))!r})
recogniser = vosk.KaldiRecognizer(model, 16000, '["roll"]')
engine = pyttsx3.init()
sounddevice.play(numpy.sin(numpy.arange(48000) / 10) / 4, 48000)
time.sleep(60)
"""


def first_sound(card: VirtualCard, command: list[str], play_s: float) -> tuple[float, float]:
    """Seconds until the speaker sounds, and the most memory taken while a child says "roll"."""
    speaker, quiet = card.record(), subprocess.DEVNULL
    with Espeak() as espeak:
        roll = espeak.render("roll", "en-us+f3", 140)
    began = time.monotonic()
    with subprocess.Popen(command, env=card.env, stdin=quiet, stdout=quiet) as process:
        try:
            wait_for(lambda: np.abs(speaker.samples).max() > 0.01, 30)
            waited_s, peak_mb = time.monotonic() - began, memory_mb(process.pid)
            while time.monotonic() - began < play_s:
                card.say(roll)
                time.sleep(2)
                peak_mb = max(peak_mb, memory_mb(process.pid))
        finally:
            process.terminate()
    speaker.stop()
    return waited_s, peak_mb


def demo(seed: int, out: str) -> tuple[float, float]:
    """Minutes of a 30-gem game, and how many times faster than that it ran."""
    command = [*VOICEGAME, "demo", "firefly", "--players", "2", "--seed", str(seed), "--out", out]
    began = time.monotonic()
    summary = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    (minutes,) = map(float, re.findall(r"([\d.]+) minutes", summary))
    return minutes, minutes * 60 / (time.monotonic() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only-start", action="store_true", help="leave out memory and the demo")
    arguments = parser.parse_args()
    runs = arguments.runs
    # As any first run would, unless PYTHONDONTWRITEBYTECODE is set. pip has done the libraries.
    compileall.compile_dir(Path(voicegame.__file__).parent, quiet=1)
    game = [*VOICEGAME, "play", "firefly", "--players", "2"]
    with tempfile.TemporaryDirectory() as home, VirtualCard() as card:
        os.environ.update({f"XDG_{k}_HOME": home for k in ("CONFIG", "DATA", "STATE", "CACHE")})
        commands = [sys.executable, "-c", BARE], game
        # They take turns, so that a busy spell slows both.
        times_s = [[first_sound(card, command, 0)[0] for command in commands] for _ in range(runs)]
        bare_s, first_s = np.median(times_s, axis=0)
        print(f"first word: {first_s:.2f} s, {first_s / bare_s:.2f} of the bare {bare_s:.2f} s")
        if arguments.only_start:
            return
        bare_mb, peak_mb = (first_sound(card, command, 40)[1] for command in commands)
        print(f"memory: {peak_mb:.0f} MB, {peak_mb / bare_mb:.2f} of the bare {bare_mb:.0f} MB")
        minutes, speeds = zip(
            *(demo(seed, f"{home}/demo.wav") for seed in range(runs)), strict=True
        )
    print(f"30 gems: {min(minutes):.1f} to {max(minutes):.1f} minutes")
    print(f"demo: {statistics.median(speeds):.0f} times real time")


if __name__ == "__main__":
    main()
