"""A spoken game with each process held to a sixth of a core, beside the same at full speed.

The narrator's echo comes back, and people talk over its opening. It exits 1 if the slow game loses
any sound, stutters, takes over 400 MB, or hears under three in four of the other's answers.
"""

import argparse
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from benchmarks.support.player import Player, game_hears, reply_time_s, table_talk
from benchmarks.support.processes import MemoryWatch
from benchmarks.support.program import FIREFLY, new_home, running, wait_for_silence
from tests.rigs.card import VirtualCard, wait_for
from voicegame.audio.device.card import GAPS
from voicegame.frontends.speaker.spoken import OVERLOADED
from voicegame.speech.asr.model import load_model
from voicegame.speech.tts.espeak import Espeak
from voicegame.speech.tts.speech import STOOD_IN

MOST_MB = 400
_PLAY = ("voicegame", "play", "--json", *FIREFLY)
_QUIET_S, _REPLY_S = 2.0, 4.0


@dataclass(frozen=True)
class Result:
    """How one game went."""

    answers: int
    faults: int  # of a device, as when the game has had to drop sound to catch up
    microphone_gaps: int
    speaker_gaps: int
    peak_mb: float


@contextmanager
def throttled(pid: int, share: float) -> Iterator[None]:
    command = [sys.executable, "-m", "benchmarks.support.throttle", str(pid), str(share)]
    with subprocess.Popen(command) as throttle:
        try:
            yield
        finally:
            throttle.terminate()


def play(card: VirtualCard, espeak: Espeak, voice: str, share: float, answers: int) -> Result:
    player, replies_s = Player(espeak, load_model(None), game_hears), []
    with new_home(voice) as home:
        if voice == "piper":  # a second evening
            with running(card, home, *_PLAY) as first:
                first.wait_for_rendering()
            (home / "voicegame" / "voicegame.log").unlink()
        began_s = time.monotonic()
        with (
            running(card, home, *_PLAY) as game,
            throttled(game.pid, share),
            MemoryWatch(game.pid) as watch,
        ):
            wait_for(lambda: game.events["say"], 120)
            start_s = time.monotonic() - began_s
            time.sleep(5)  # for the echo test
            card.say(table_talk(espeak))
            wait_for(lambda: game.phrases, 120)
            before = game.events["answer"]
            for turn in range(answers):
                wait_for_silence(card, _QUIET_S)
                game.was_sure = True
                replies_s.append(reply_time_s(card, player.answer(game.phrases, turn), _REPLY_S))
                if not game.was_sure:
                    player.reject()
        log = game.log
    gaps = {
        role: sum(map(int, re.findall(GAPS.replace("%d", r"(\d+)") % role, log)))
        for role in ("microphone", "speaker")
    }
    heard = game.events["answer"] - before
    result = Result(heard, game.events["fault"], gaps["microphone"], gaps["speaker"], watch.peak_mb)
    print(
        f"{share:.2f} of a core: first line at {start_s:.1f} s; heard {heard} of {answers} answers,"
        f" median reply {1000 * np.median(replies_s):.0f} ms; {result.microphone_gaps} gaps in the"
        f" microphone's sound, {result.speaker_gaps} in the narrator's, {result.faults} faults;"
        f" gave up interrupting {log.count(OVERLOADED)} times; espeak stood in for"
        f" {log.count(STOOD_IN)} lines; at most {result.peak_mb:.0f} MB",
        flush=True,
    )
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voice", choices=("espeak", "piper"), default="espeak")
    parser.add_argument("--share", type=float, default=1 / 6, help="of a core, for each process")
    parser.add_argument("--answers", type=int, default=8)
    arguments = parser.parse_args()
    with VirtualCard() as card, Espeak() as espeak:
        card.echo(0.5)
        slow, usual = (
            play(card, espeak, arguments.voice, share, arguments.answers)
            for share in (arguments.share, 1.0)
        )
    is_whole = not (slow.faults or slow.microphone_gaps or slow.speaker_gaps)
    if not is_whole or slow.peak_mb > MOST_MB or slow.answers < max(1, 0.75 * usual.answers):
        sys.exit("The slow board did not keep up.")


if __name__ == "__main__":
    main()
