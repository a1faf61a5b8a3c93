"""Reply time and CPU of the real `voicegame play`, from outside, on the virtual sound card.

python -m benchmarks.latency.reply [--only FIGURE...] [--answers N] [--seconds S] [--model DIR]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import numpy as np
import soxr

from benchmarks.support.processes import family, memory_mb
from benchmarks.support.stock import StockLoop
from tests.rigs.card import VirtualCard, wait_for
from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE, Pcm
from voicegame.audio.samples import RATE, Samples, to_pcm
from voicegame.engine.question import Choice
from voicegame.speech.asr.model import SpeechModel, load_model
from voicegame.speech.replay import listed_choices, replay
from voicegame.speech.tts.espeak import Espeak

_SILENCE_S = 1.2
_VOICE = "en-us+f3"
_VOICES = (_VOICE, "en-us+m3", "en-us+f2", "en-us", "en-us+f4", "en-us+m2")
_RATES = (150, 130, 170)  # words a minute
_FIGURES = ("reply", "narrating", "waiting", "asleep", "stock")
_GAME = ("firefly", "--players", "2", "--seed", "1")
_TALK = "Can I have a drink? Dinner is nearly ready. Where did the dog go? He is on the bed again."
Hears = Callable[[SpeechModel, Sequence[Choice], Pcm, str], bool]


class Program:
    """A process that writes events as JSON lines."""

    def __init__(self, pid: int, lines: Iterable[str]) -> None:
        self.pid = pid
        self.phrases: list[str] = []  # that answer its latest question
        self.is_confirming = False
        self.was_sure = True  # of all that it has heard since this was last set
        self.reader = threading.Thread(target=self._follow, args=[lines], daemon=True)
        self.reader.start()

    def _follow(self, lines: Iterable[str]) -> None:
        for event in map(json.loads, lines):
            if event["type"] == "ask":
                self.phrases = list(event["choices"].values())
                self.is_confirming = event.get("id") == "confirm"
            elif event["type"] == "heard":
                self.was_sure &= bool(event["answer"] and event["sure"])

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
            program = Program(process.pid, process.stdout or ())
            try:
                yield program
            finally:
                process.terminate()
                program.reader.join(5)  # before its pipe is closed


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


class Player:
    """Says answers in a way that the model can hear, since a miss is not the reply to be timed."""

    def __init__(self, espeak: Espeak, model: SpeechModel, hears: Hears) -> None:
        self._espeak, self._model, self._hears = espeak, model, hears
        self._failed: set[tuple[str, str, int]] = set()
        self._last = ("", "", 0)  # its text, voice and rate

    def answer(self, phrases: list[str], turn: int) -> Samples:
        """That turn's phrase in the usual voice or, if it is not heard, the first that is."""
        first = turn % len(phrases)
        choices = listed_choices(",".join(phrases), self._model)
        for rate, voice, text in product(_RATES, _VOICES, phrases[first:] + phrases[:first]):
            self._last = text, voice, rate
            if self._last not in self._failed:
                clip = self._espeak.render(*self._last)
                if self._hears(self._model, choices, _blocks(clip), text):
                    return clip
                self.reject()
        return self._espeak.render(phrases[first], _VOICE, _RATES[0])

    def reject(self) -> None:
        """Never answer in the last way again."""
        self._failed.add(self._last)


def _blocks(clip: Samples) -> Pcm:
    pcm = to_pcm(soxr.resample(clip / 2, RATE, HEARING_RATE))
    padded = np.pad(pcm, (10 * BLOCK_FRAMES, 75 * BLOCK_FRAMES - len(pcm) % BLOCK_FRAMES))
    return padded.reshape(-1, BLOCK_FRAMES)


def stock_hears(model: SpeechModel, choices: Sequence[Choice], blocks: Pcm, text: str) -> bool:
    return text in map(StockLoop(model, choices).feed, blocks)


def game_hears(model: SpeechModel, choices: Sequence[Choice], blocks: Pcm, text: str) -> bool:
    return any(heard.sure and heard.answer == text for heard in replay(model, choices, blocks))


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
        self._talk = espeak.render(_TALK, _VOICE, 150) / 2

    def reply(self) -> None:
        self._card.echo(0)
        model = load_model(self._model_path)
        with running(self._card, "benchmarks.support.stock", *self._model) as program:
            player = Player(self._espeak, model, stock_hears)
            stock_s = median_reply_s(self._card, program, player, self._answers)
            if stock_s == np.inf:
                sys.exit("The stock loop missed most answers, so there is no baseline. Run again.")
            print(f"stock loop: median {1000 * stock_s:.0f} ms")
        with self._playing(*_GAME) as program:
            player = Player(self._espeak, model, game_hears)
            ours_s = median_reply_s(self._card, program, player, self._answers)
            print(f"voicegame: median {1000 * ours_s:.0f} ms, {ours_s / stock_s:.2f} of stock")
            print(f"memory by then: {memory_mb(program.pid):.0f} MB")

    def narrating(self) -> None:
        self._card.echo(0.5)
        with self._playing(*_GAME) as program:
            time.sleep(5)  # for the echo test; the opening goes on for longer than the talk
            share = self._cpu_amid_talk(program)
            print(f"CPU while narrating, cancelling its echo and hearing talk: {share}")

    def waiting(self) -> None:
        self._card.echo(0.5)
        with self._playing(*_GAME) as program:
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
        with running(self._card, "benchmarks.support.stock", *self._model) as program:
            wait_for(lambda: program.phrases, 120)
            share = cpu_in_quiet(self._card, program, self._seconds)
            print(f"the stock loop's CPU while waiting: {share}")

    @contextmanager
    def _playing(self, *arguments: str) -> Iterator[Program]:
        """The game, from its first sound: a large model takes a while to load."""
        speaker = self._card.record()
        with running(self._card, "voicegame", "play", "--json", *arguments, *self._model) as game:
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
    arguments = parser.parse_args()
    with VirtualCard() as card, Espeak() as espeak:
        benchmark = Benchmark(card, espeak, arguments)
        for figure in arguments.only:
            getattr(benchmark, figure)()


if __name__ == "__main__":
    main()
