"""Whole spoken games through the real `voicegame play`, in real time, on each kind of system.

python -m benchmarks.endurance.whole_games [--systems pulseaudio pipewire alsa]
    [--games firefly fairy]

The players are synthetic voices, who speak into the virtual microphone and never go wrong.
"""

import argparse
import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from queue import Empty
from typing import Any

from tests.rigs.alsa import AlsaCard
from tests.rigs.card import VirtualCard
from tests.rigs.pipewire import PipeWireCard
from tests.rigs.process import Playing
from voicegame.speech.tts.espeak import Espeak

SYSTEMS = {"pulseaudio": VirtualCard, "pipewire": PipeWireCard, "alsa": AlsaCard}
_VOICES = ("en-us+f3", "en-us+m3", "en-us+f2")
_CONFIG = "speed: 2\nwordiness: brief\ninterrupting: no\n"
_MOST_ANSWERS = 400

Event = dict[str, Any]


def right_answer(events: list[Event], ask: Event) -> str:
    """The answer to give, from the referee's record."""
    corners: dict[str, str] = {}
    wanted: list[str] = []
    card = ""
    for event in events:
        if event["type"] == "placed":
            corners = dict(event["corners"])
        elif event["type"] == "swapped":
            one, other = event["corners"]
            corners[one], corners[other] = corners[other], corners[one]
        elif event["type"] == "rolled":
            wanted = list(event["wanted"])
        elif event["type"] == "touched" and event["right"]:
            wanted.pop(0)
        elif event["type"] == "drawn":
            card = event["card"]
    liked = [card, *(corner for corner, colour in corners.items() if colour in wanted[:1])]
    choices: dict[str, str] = ask["choices"]
    return choices[next((each for each in liked if each in choices), next(iter(choices)))]


def play(system: str, game: str) -> str:
    with tempfile.TemporaryDirectory() as home, SYSTEMS[system]() as card, Espeak() as espeak:
        (config := Path(home, "config.yaml")).write_text(_CONFIG)
        env = card.env | {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "STATE")}
        began_s, spoken = time.monotonic(), 0
        with Playing(game, "--players", 2, "--seed", 1, "--config", config, env=env) as playing:
            try:
                while spoken < _MOST_ANSWERS:
                    ask = playing.next("ask", 120)
                    voice = _VOICES[spoken % len(_VOICES)]
                    card.say(espeak.render(right_answer(playing.events, ask), voice, 140) * 0.6)
                    spoken += 1
            except EOFError:
                status = playing.process.wait(10)
            except Empty:
                status = None
            else:
                status = None
        kinds = [event["type"] for event in playing.events]
        taken = sum(bool(e["type"] == "heard" and e["answer"]) for e in playing.events)
        return (
            f"{system}, {game}: {'finished' if 'over' in kinds else 'NOT FINISHED'} in "
            f"{time.monotonic() - began_s:.0f} s with status {status}; {taken} of {spoken} "
            f"answers taken; {kinds.count('fault')} faults"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=list(SYSTEMS))
    parser.add_argument("--games", nargs="+", default=["firefly", "fairy"])
    parser.add_argument("--together", type=int, default=os.cpu_count(), help="games at a time")
    arguments = parser.parse_args()
    with ThreadPoolExecutor(arguments.together) as pool:
        for line in pool.map(lambda each: play(*each), product(arguments.systems, arguments.games)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
