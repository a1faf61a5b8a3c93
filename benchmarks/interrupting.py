"""Whether the game answers itself, and whether players get through over the narrator.

python -m benchmarks.interrupting MANIFEST [--part tune|test|all] [--model DIR]
"""

import argparse
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.corpus import PARTS, read_manifest
from benchmarks.room import Signal, active_rms
from benchmarks.stage import EchoPath, Stage, at_hearing_rate
from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, HEARING_RATE
from voicegame.audio.sounds import SOUNDS, sound
from voicegame.speech.asr.model import SpeechModel, load_model
from voicegame.speech.ear import Ear
from voicegame.speech.replay import listed_choices
from voicegame.speech.tts.espeak import Espeak
from voicegame.speech.vad.levels import blocks

Interruption = tuple[str, Signal, str]  # the choices, the sound and the right answer
_CHOICES = "one,two,three,four,yes,no,pond,castle,garden,waterfall"
_LINES = (  # each is an answer or a command, or ends on one
    *("{}.", "{}!", "Did you say {}?", "You can say {}.", "Tiger, it is your turn. Try {}."),
    "That was not the firefly that we are looking for, so the next player may say {}.",
)
_COMMANDS = ("skip", "repeat", "help", "pause", "louder", "stop the game")
_VOICES = ("en-us+f3", "en-us+m3", "en-us+f2", "en-us+m7", "en-gb+f4")
ROOM = EchoPath(distance_m=0.3, distorts=True)
PATHS = {
    "plain echo": EchoPath(),
    "distorting speaker in a room": ROOM,
    "the same, clocks 100 ppm apart": replace(ROOM, drift=1e-4),
}


def narration(espeak: Espeak, seconds: float) -> Signal:
    rng = np.random.default_rng(0)
    words = [*_CHOICES.split(","), *_COMMANDS]
    pieces: list[Signal] = []
    while sum(map(len, pieces)) < seconds * HEARING_RATE:
        if rng.random() < 0.25:
            pieces.append(at_hearing_rate(sound(rng.choice(SOUNDS))))
        line = at_hearing_rate(espeak.narrate(rng.choice(_LINES).format(rng.choice(words))))
        pieces.append(np.pad(line, (0, round(rng.choice([0.2, 0.2, 0.3, 1.0]) * HEARING_RATE))))
    return np.concatenate(pieces)


def alone(model: SpeechModel, told: Signal, path: EchoPath, moving: bool) -> str:
    """Nobody speaks. If `moving`, the echo's strength and delay jump every 15 s."""
    stage, rng = Stage(Ear(model), path, told), np.random.default_rng(0)
    stage.ear.expect(listed_choices(_CHOICES, model), 0)
    answers, interruptible = 0, []
    started_s = time.process_time()
    for tick in range(1, len(told) // BLOCK_FRAMES):
        if moving and tick % blocks(15) == 0:
            gain, delay_s = float(rng.choice([0, 0.2, 0.5, 1.0])), rng.uniform(0, 0.5)
            stage.move(replace(path, gain=gain, delay_s=delay_s, distance_m=rng.uniform(0.1, 1.5)))
        heard = stage.step()
        answers += bool(heard and heard.answer)
        interruptible.append(stage.ear.can_interrupt)
    passed_s = np.argmax([*interruptible, True]) * BLOCK_S
    return (
        f"answered itself {answers} times in {stage.now_s:.0f} s; test passed at {passed_s:.1f} s,"
        f" interruptible {np.mean(interruptible):.0%}, ducked {stage.ducked_s / stage.now_s:.1%};"
        f" CPU with the simulation {(time.process_time() - started_s) / stage.now_s:.1%}"
    )


def over(model: SpeechModel, told: Signal, path: EchoPath, said: Sequence[Interruption]) -> str:
    """Each is said over the narrator, as loud as the echo."""
    stage = Stage(Ear(model), path, told)
    stage.wait(6)
    echo_rms = stage.echo_rms
    right = sure = wrong = 0
    noticed_s: list[float] = []
    for choices, voice, answer in said:
        stage.ear.expect(listed_choices(choices, model), 0)
        began_s = stage.now_s + np.argmax(np.abs(voice) > np.abs(voice).max() / 5) / HEARING_RATE
        first = next(
            (h for h in stage.say(voice * echo_rms / active_rms(voice), 2) if h.answer), None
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
    words = [(c.question, c.samples().astype(float), c.text) for c in clips if c.question]
    with Espeak() as espeak:
        told = narration(espeak, arguments.minutes * 60)
        commands = [
            (_CHOICES, at_hearing_rate(espeak.render(command, voice, 150)), command)
            for voice, command in product(_VOICES, _COMMANDS)
        ]
    for name, path in PATHS.items():
        print(name)
        print("  alone:", alone(model, told, path, moving=False))
        print("  recorded words:", over(model, told, path, words))
        print("  synthetic commands:", over(model, told, path, commands), flush=True)
    print("a path that keeps changing\n  alone:", alone(model, told, ROOM, moving=True))


if __name__ == "__main__":
    main()
