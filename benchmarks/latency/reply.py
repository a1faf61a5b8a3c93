"""Reply time and CPU of the real `voicegame play`, from outside, on the virtual sound card.

python -m benchmarks.latency.reply [--only FIGURE...] [--voice VOICE...] [--model DIR]
"""

import argparse
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from benchmarks.support.player import Player, game_hears, reply_time_s, stock_hears, table_talk
from benchmarks.support.processes import memory_mb
from benchmarks.support.program import FIREFLY, Program, new_home, running, wait_for_silence
from tests.rigs.card import VirtualCard, wait_for
from voicegame.speech.asr.model import load_model
from voicegame.speech.tts.espeak import Espeak
from voicegame.speech.tts.piper import what_is_missing

_FIGURES = ("reply", "narrating", "waiting", "asleep", "stock")


def median_reply_s(card: VirtualCard, program: Program, player: Player, count: int) -> float:
    """The median of all the replies. Those that followed a miss, or were one, are marked."""
    replies = []
    wait_for(lambda: program.phrases, 120)
    for turn in range(count):
        wait_for_silence(card)
        is_confirming, program.was_sure = program.is_confirming, True
        time_s = reply_time_s(card, player.answer(program.phrases, turn))
        if is_miss := not program.was_sure or time_s == np.inf:
            player.reject()
        replies.append((time_s, "?" if is_miss or is_confirming else ""))
    print("  replies, in ms:", " ".join(f"{1000 * each:.0f}{mark}" for each, mark in replies))
    at_once_s = [each for each, mark in replies if not mark]
    if 0 < len(at_once_s) < count:
        print(f"  without those marked ?, the median is {1000 * np.median(at_once_s):.0f} ms")
    return float(np.median([each for each, _ in replies]))


def cpu_in_quiet(card: VirtualCard, program: Program, seconds: float) -> str:
    """The echo loop makes the server wake its clients more often, so measure with and without."""
    shares = []
    for echo in (0.5, 0):
        card.echo(echo)
        card.hiss(seconds + 3, wait=False)
        time.sleep(3)
        shares.append(program.cpu_share(lambda: time.sleep(seconds)))
    return f"{shares[1]:.1%}, or {shares[0]:.1%} with the echo loop"


class Benchmark:
    """The figures, each of which starts its own programs and so can be measured by itself."""

    def __init__(self, card: VirtualCard, espeak: Espeak, arguments: argparse.Namespace) -> None:
        self._card, self._espeak = card, espeak
        self._answers, self._seconds = arguments.answers, arguments.seconds
        self._model = ["--model", str(arguments.model)] if arguments.model else []
        self._model_path = arguments.model
        self._talk = table_talk(espeak)
        self._voices = arguments.voice

    def reply(self) -> None:
        self._card.echo(0)
        model = load_model(self._model_path)
        with self._stock_loop() as program:
            player = Player(self._espeak, model, stock_hears)
            stock_s = median_reply_s(self._card, program, player, self._answers)
            if stock_s == np.inf:
                sys.exit("The stock loop missed most answers, so there is no baseline. Run again.")
            print(f"stock loop: median {1000 * stock_s:.0f} ms")
        for voice in self._voices:
            with self._playing(*FIREFLY, voice=voice) as program:
                if voice == "piper":
                    program.wait_for_rendering()
                player = Player(self._espeak, model, game_hears)
                ours_s = median_reply_s(self._card, program, player, self._answers)
                print(f"{voice}: median {1000 * ours_s:.0f} ms, {ours_s / stock_s:.2f} of stock")
                print(f"memory by then: {memory_mb(program.pid):.0f} MB")

    def narrating(self) -> None:
        self._card.echo(0.5)
        with self._playing(*FIREFLY) as program:
            time.sleep(5)  # for the echo test; the opening goes on for longer than both talks
            first, share = (self._cpu_amid_talk(program) for _ in range(2))
            print(f"CPU while narrating, cancelling its echo and hearing talk: {share}")
            print(f"  or {first} for the first talk, which also builds the grammars")

    def waiting(self) -> None:
        self._card.echo(0.5)
        with self._playing(*FIREFLY) as program:
            wait_for_silence(self._card)
            print(f"CPU while hearing talk: {self._cpu_amid_talk(program)}")
            wait_for_silence(self._card)
            print(f"CPU while waiting: {cpu_in_quiet(self._card, program, self._seconds)}")

    def asleep(self) -> None:
        with self._playing("--shelf") as program:
            wait_for_silence(self._card)
            print(f"CPU while asleep: {cpu_in_quiet(self._card, program, self._seconds)}")
            print(f"CPU while asleep amid talk: {self._cpu_amid_talk(program)}")

    def stock(self) -> None:
        with self._stock_loop() as program:
            wait_for(lambda: program.phrases, 120)
            share = cpu_in_quiet(self._card, program, self._seconds)
            print(f"the stock loop's CPU while waiting: {share}")
            print(f"the stock loop's CPU while hearing talk: {self._cpu_amid_talk(program)}")

    @contextmanager
    def _stock_loop(self) -> Iterator[Program]:
        command = "benchmarks.support.stock", *self._model
        with new_home() as home, running(self._card, home, *command) as program:
            yield program

    @contextmanager
    def _playing(self, *arguments: str, voice: str = "espeak") -> Iterator[Program]:
        """The game, from its first sound: a large model takes a while to load."""
        speaker = self._card.record()
        command = "voicegame", "play", "--json", *arguments, *self._model
        with new_home(voice) as home, running(self._card, home, *command) as game:
            wait_for(lambda: len(speaker.sounding_s()), 120, poll_s=0.2)
            speaker.stop()
            yield game

    def _cpu_amid_talk(self, program: Program) -> str:
        return f"{program.cpu_share(lambda: self._card.say(self._talk)):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_FIGURES, default=_FIGURES)
    parser.add_argument("--answers", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=15, help="of quiet, for each CPU figure")
    parser.add_argument("--model", type=Path)
    voices = ("espeak", "piper")
    parser.add_argument(
        "--voice", nargs="+", choices=voices, default=voices[:1], help="for `reply`"
    )
    arguments = parser.parse_args()
    if "piper" in arguments.voice and (missing := what_is_missing()):
        parser.error(missing)
    with VirtualCard() as card, Espeak() as espeak:
        benchmark = Benchmark(card, espeak, arguments)
        for figure in arguments.only:
            getattr(benchmark, figure)()


if __name__ == "__main__":
    main()
