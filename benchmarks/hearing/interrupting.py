"""Whether the game answers itself, and whether players get through over the narrator.

python -m benchmarks.hearing.interrupting MANIFEST [--part tune|test|all] [--model DIR]
"""

import argparse
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.hearing.trials import single_words
from benchmarks.support.corpus import PARTS, read_manifest
from tests.rigs.acoustics import Signal, active_rms
from tests.rigs.echo_room import (
    CHOICES,
    COMMANDS,
    ROOM,
    EchoPath,
    EchoRoom,
    at_hearing_rate,
    narration,
)
from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, HEARING_RATE
from voicegame.speech.asr.model import SpeechModel, load_model
from voicegame.speech.listener import Listener
from voicegame.speech.replay import listed_choices
from voicegame.speech.tts.espeak import Espeak
from voicegame.speech.vad.levels import blocks

Interruption = tuple[str, Signal, str]  # the choices, the sound and the right answer
_VOICES = ("en-us+f3", "en-us+m3", "en-us+f2", "en-us+m7", "en-gb+f4")
PATHS = {
    "plain echo": EchoPath(),
    "distorting speaker in a room": ROOM,
    "the same, clocks 100 ppm apart": replace(ROOM, drift=1e-4),
}


def alone(model: SpeechModel, told: Signal, path: EchoPath, moving: bool) -> str:
    """Nobody speaks. If `moving`, the echo's strength and delay jump every 15 s."""
    room, rng = EchoRoom(Listener(model), path, told), np.random.default_rng(0)
    room.listener.expect(listed_choices(CHOICES, model), 0)
    answers, interruptible = 0, []
    started_s = time.process_time()
    for tick in range(1, len(told) // BLOCK_FRAMES):
        if moving and tick % blocks(15) == 0:
            gain, delay_s = float(rng.choice([0, 0.2, 0.5, 1.0])), rng.uniform(0, 0.5)
            room.move(replace(path, gain=gain, delay_s=delay_s, distance_m=rng.uniform(0.1, 1.5)))
        heard = room.step()
        answers += bool(heard and heard.answer)
        interruptible.append(room.listener.can_interrupt)
    passed_s = np.argmax([*interruptible, True]) * BLOCK_S
    return (
        f"answered itself {answers} times in {room.now_s:.0f} s; test passed at {passed_s:.1f} s,"
        f" interruptible {np.mean(interruptible):.0%}, ducked {room.ducked_s / room.now_s:.1%};"
        f" CPU with the simulation {(time.process_time() - started_s) / room.now_s:.1%}"
    )


def over(model: SpeechModel, told: Signal, path: EchoPath, said: Sequence[Interruption]) -> str:
    """Each is said over the narrator, as loud as the echo."""
    room = EchoRoom(Listener(model), path, told)
    room.wait(6)
    echo_rms = room.echo_rms
    right = sure = wrong = 0
    noticed_s: list[float] = []
    for choices, voice, answer in said:
        room.listener.expect(listed_choices(choices, model), 0)
        began_s = room.now_s + np.argmax(np.abs(voice) > np.abs(voice).max() / 5) / HEARING_RATE
        first = next(
            (h for h in room.say(voice * echo_rms / active_rms(voice), 2) if h.answer), None
        )
        if first and first.answer == answer:
            right, sure = right + 1, sure + first.sure
            noticed_s.append(first.began_s + 3 * BLOCK_S - began_s)
        elif first:
            wrong += first.sure
    return (
        f"right {right / len(said):.0%}, at once {sure / len(said):.0%}, sure but wrong {wrong}"
        f" of {len(said)}; 9 in 10 duck it within {np.percentile(noticed_s or [0], 90):.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--part", choices=PARTS, default="test", help="which speakers")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--minutes", type=float, default=10, help="of narration")
    arguments = parser.parse_args()
    model = load_model(arguments.model)
    clips = read_manifest(arguments.manifest, arguments.part)
    words = [(asked, c.samples().astype(float), c.text) for c, asked in single_words(clips)]
    with Espeak() as espeak:
        told = narration(espeak, arguments.minutes * 60)
        commands = [
            (CHOICES, at_hearing_rate(espeak.render(command, voice, 150)), command)
            for voice, command in product(_VOICES, COMMANDS)
        ]
    for name, path in PATHS.items():
        print(name)
        print("  alone:", alone(model, told, path, moving=False))
        print("  recorded words:", over(model, told, path, words))
        print("  synthetic commands:", over(model, told, path, commands), flush=True)
    print("a path that keeps changing\n  alone:", alone(model, told, ROOM, moving=True))


if __name__ == "__main__":
    main()
