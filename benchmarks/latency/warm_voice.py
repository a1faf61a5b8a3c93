"""The reply gap of real play on the virtual card: espeak, beside Piper at a Pi 4's speed.

Needs `voicegame models fetch --voice`. Piper plays twice: with an empty cache, then with what
that game left in it and other dice.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

from tests.rigs.card import VirtualCard, wait_for
from tests.rigs.process import Playing
from voicegame.audio.samples import Samples
from voicegame.speech.tts.espeak import Espeak
from voicegame.speech.tts.piper import what_is_missing
from voicegame.speech.tts.speech import STOOD_IN

THINKING_S = 1.0
SLOW_PIPER = """
import os, sys, time
if "voicegame.speech.tts.piper_worker" in sys.orig_argv:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # this import comes before the worker's own
    from piper import PiperVoice
    quick = PiperVoice.synthesize
    def slow(*arguments):
        began, chunks = time.monotonic(), list(quick(*arguments))
        speech_s = sum(len(chunk.audio_float_array) / chunk.sample_rate for chunk in chunks)
        time.sleep(max(0, began + 0.8 * speech_s - time.monotonic()))
        return chunks
    PiperVoice.synthesize = slow
"""


def one_turn(card: VirtualCard, play: Playing, answer: Samples) -> tuple[Any, float, float]:
    """The next question, the gap before the reply, and the longest silence within the reply."""
    speaker, room = card.record(), card.record("mic")
    wait_for(lambda: speaker.is_quiet(THINKING_S), 60, poll_s=0.05)
    card.say(answer / 2)
    asked = play.next("ask")
    ended_s = room.sounding_s()[-1]
    wait_for(lambda: len(speaker.sounding_s(ended_s)), 30, poll_s=0.05)
    time.sleep(0.2)
    reply = speaker.sounding_s(ended_s)
    speaker.stop()
    room.stop()
    return asked, reply[0] - ended_s, np.diff(reply).max()


def measure(voice: str, home: Path, game: str, seed: int, turns: int) -> float:
    # Without interrupting, a question is announced only once it has all been said.
    (config := home / "config.yaml").write_text(f"voice: {voice}\ninterrupting: no\n")
    (home / "sitecustomize.py").write_text(SLOW_PIPER)
    (log := home / "voicegame" / "voicegame.log").unlink(missing_ok=True)
    own = {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "STATE", "CACHE")}
    own["PYTHONPATH"] = os.pathsep.join([str(home), str(Path.cwd())])
    rng, gaps, pauses = random.Random(seed), [], []
    arguments = game, "--players", 3, "--seed", seed, "--config", config
    with VirtualCard() as card, Espeak() as player, Playing(*arguments, env=card.env | own) as play:
        asked = play.next("ask", 120)
        set_up = len(play.events), log.read_text().count(STOOD_IN)
        for _ in range(turns):
            phrase = rng.choice(list(asked["choices"].values()))
            phrase = "yes" if asked["id"] == "confirm" else phrase
            asked, gap_s, pause_s = one_turn(card, play, player.render(phrase, "en-us+f3", 140))
            gaps.append(gap_s * 1000)
            pauses.append(pause_s)
    lines = sum(event["type"] == "say" for event in play.events[set_up[0] :])
    print(
        f"{voice}: median gap {statistics.median(gaps):.0f} ms, 90th centile"
        f" {np.percentile(gaps, 90):.0f} ms; longest pause within a reply {max(pauses):.1f} s;"
        f" espeak stood in for {log.read_text().count(STOOD_IN) - set_up[1]} of {lines} lines,"
        f" and {set_up[1]} at set-up",
        flush=True,
    )
    return statistics.median(gaps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="firefly")
    parser.add_argument("--turns", type=int, default=20)
    arguments = parser.parse_args()
    if missing := what_is_missing():
        parser.error(missing)
    with tempfile.TemporaryDirectory() as home:
        plain, cold, warm = (
            measure(voice, Path(home), arguments.game, seed, arguments.turns)
            for voice, seed in (("espeak", 1), ("piper", 1), ("piper", 2))
        )
    print(f"Piper against espeak: {cold / plain:.2f} with an empty cache, then {warm / plain:.2f}")


if __name__ == "__main__":
    main()
