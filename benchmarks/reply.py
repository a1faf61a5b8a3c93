"""Reply time and CPU of the real `voicegame play`, from outside, on the virtual sound card.

python -m benchmarks.reply [--answers N] [--model DIR]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from benchmarks.processes import family, memory_mb
from tests.rigs.card import VirtualCard, wait_for
from voicegame.audio.samples import RATE, Samples
from voicegame.speech.tts.espeak import Espeak

_SILENCE_S = 1.2
_VOICE = "en-us+f3"
_TALK = "Can I have a drink? Dinner is nearly ready. Where did the dog go? He is on the bed again."


class Program:
    """A process that writes events as JSON lines."""

    def __init__(self, pid: int, lines: Iterable[str]) -> None:
        self.pid = pid
        self.phrases: list[str] = []  # that answer its latest question
        threading.Thread(target=self._follow, args=[lines], daemon=True).start()

    def _follow(self, lines: Iterable[str]) -> None:
        for event in map(json.loads, lines):
            if event["type"] == "ask":
                self.phrases = list(event["choices"].values())

    def cpu_s(self) -> float:
        stats = [Path(f"/proc/{pid}/stat").read_text() for pid in family(self.pid)]
        ticks = sum(int(tick) for stat in stats for tick in stat.rpartition(")")[2].split()[11:13])
        return ticks / os.sysconf("SC_CLK_TCK")

    def cpu_share(self, during: Callable[[], object]) -> float:
        cpu_s, started_s = self.cpu_s(), time.monotonic()
        during()
        return (self.cpu_s() - cpu_s) / (time.monotonic() - started_s)


@contextmanager
def running(card: VirtualCard, *arguments: str) -> Iterator[Program]:
    with tempfile.TemporaryDirectory() as home:
        env = card.env | {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "STATE")}
        Path(home, "voicegame").mkdir()
        Path(home, "voicegame", "config.yaml").write_text("patience: off\n")
        command = [sys.executable, "-m", *arguments]
        with subprocess.Popen(
            command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
        ) as process:
            try:
                yield Program(process.pid, process.stdout or ())
            finally:
                process.terminate()


def wait_for_silence(card: VirtualCard) -> None:
    speaker = card.record()
    wait_for(lambda: speaker.is_quiet(_SILENCE_S), 120, poll_s=0.1)
    speaker.stop()


def reply_time_s(card: VirtualCard, answer: Samples) -> float:
    """From the last sound of `answer` at the microphone to the first sound from the speaker."""
    room, speaker = card.record("room.monitor"), card.record()
    card.say(np.pad(answer / 2, (RATE // 10, 0)))
    time.sleep(2)
    room.stop()
    speaker.stop()
    replied_s = speaker.sounding_s()
    return float(replied_s[0] - room.sounding_s()[-1]) if len(replied_s) else np.inf


def median_reply_s(card: VirtualCard, program: Program, espeak: Espeak, count: int) -> float:
    times_s = []
    wait_for(lambda: program.phrases, 120)
    for turn in range(count):
        wait_for_silence(card)
        phrase = program.phrases[turn % len(program.phrases)]
        times_s.append(reply_time_s(card, espeak.render(phrase, _VOICE, 150)))
    print("  replies, in ms:", " ".join(f"{1000 * each:.0f}" for each in times_s))
    return float(np.median(times_s))


def cpu_in_quiet(card: VirtualCard, program: Program) -> str:
    """The echo loop makes the server wake its clients more often, so measure with and without."""
    shares = []
    for echo in (0.5, 0):
        card.echo(echo)
        card.hiss(18, wait=False)
        time.sleep(3)
        shares.append(program.cpu_share(lambda: time.sleep(15)))
    return f"{shares[1]:.1%}, or {shares[0]:.1%} with the echo loop"


def cpu_in_play(card: VirtualCard, program: Program, espeak: Espeak) -> None:
    """The game must have just begun, so that the narrator has plenty to say."""
    talk = espeak.render(_TALK, _VOICE, 150) / 2
    time.sleep(6)  # for the start, and the echo test
    over = program.cpu_share(lambda: card.say(talk))
    print(f"CPU while narrating, cancelling its echo and hearing talk: {over:.1%}")
    wait_for_silence(card)
    print(f"CPU while hearing talk: {program.cpu_share(lambda: card.say(talk)):.1%}")
    print(f"CPU while waiting: {cpu_in_quiet(card, program)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=15)
    parser.add_argument("--model", type=Path)
    arguments = parser.parse_args()
    model = ["--model", str(arguments.model)] if arguments.model else []
    play = ["voicegame", "play", "firefly", "--players", "2", "--seed", "1", "--json", *model]
    with VirtualCard() as card, Espeak() as espeak:
        with running(card, "benchmarks.stock", *model) as program:
            stock_s = median_reply_s(card, program, espeak, arguments.answers)
            print(f"stock loop: median {1000 * stock_s:.0f} ms")
            print(f"its CPU while waiting: {cpu_in_quiet(card, program)}")
        with running(card, *play) as program:
            ours_s = median_reply_s(card, program, espeak, arguments.answers)
            print(f"voicegame: median {1000 * ours_s:.0f} ms, {ours_s / stock_s:.2f} of stock")
            print(f"memory by then: {memory_mb(program.pid):.0f} MB")
        card.echo(0.5)
        with running(card, *play) as program:
            cpu_in_play(card, program, espeak)
        with running(card, "voicegame", "play", "--shelf", "--json", *model) as program:
            time.sleep(6)
            print(f"CPU while asleep: {cpu_in_quiet(card, program)}")
            talk = espeak.render(_TALK, _VOICE, 150) / 2
            print(f"CPU while asleep amid talk: {program.cpu_share(lambda: card.say(talk)):.1%}")


if __name__ == "__main__":
    main()
