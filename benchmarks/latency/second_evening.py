"""Memory on a second evening with the warm voice and the screen, beside the same with espeak.

Needs `voicegame models fetch --voice`. The first evening lasts until the warm voice has rendered
ahead. What it renders is kept for the next run, unless that has --fresh.
"""

import argparse
import os
import shutil
import statistics
import time

from benchmarks.support.player import Player, game_hears
from benchmarks.support.processes import MemoryWatch, cpu_s, memory_mb
from benchmarks.support.program import CACHE, new_home, running, wait_for_silence
from tests.rigs.card import VirtualCard, wait_for
from voicegame.speech.asr.model import load_model
from voicegame.speech.tts.espeak import Espeak
from voicegame.speech.tts.piper import what_is_missing
from voicegame.speech.tts.speech import STOOD_IN
from voicegame.store.state.family import Family
from voicegame.store.state.family_file import FamilyFile

_PLAY = ("voicegame", "play", "--json", "--screen", "--seed", "1000")  # no rehearsal has this seed
_THINKING_S = 2.5


def measure(card: VirtualCard, player: Player, voice: str, game: str, answers: int) -> float:
    with new_home(voice) as home:
        os.environ["XDG_STATE_HOME"] = str(home)
        family = Family()
        family.begin_game(game, ["puppy", "tiger", "dolphin"], {})
        FamilyFile().save(family)
        if voice == "piper":
            with running(card, home, *_PLAY) as first, MemoryWatch(first.pid) as watch:
                began_s = time.monotonic()
                first.wait_for_rendering()
                stored_mb = sum(path.stat().st_size for path in CACHE.rglob("*.pcm")) / 1e6
                print(
                    f"first evening: {time.monotonic() - began_s:.0f} s and"
                    f" {cpu_s(first.pid):.0f} s of CPU until all was rendered ahead;"
                    f" at most {watch.peak_mb:.0f} MB; {stored_mb:.0f} MB in the cache"
                )
            (home / "voicegame" / "voicegame.log").unlink()
        waiting_mb = []
        with running(card, home, *_PLAY) as second, MemoryWatch(second.pid) as watch:
            wait_for(lambda: second.phrases, 120)
            for turn in range(answers):
                wait_for_silence(card, _THINKING_S)
                waiting_mb.append(memory_mb(second.pid))
                if not second.was_sure:
                    player.reject()
                second.was_sure = True
                card.say(player.answer(second.phrases, turn if second.events["started"] else 0) / 2)
        print(
            f"{voice}: median {statistics.median(waiting_mb):.0f} MB while waiting, at most"
            f" {watch.peak_mb:.0f} MB; espeak stood in for {second.log.count(STOOD_IN)} of"
            f" {second.events['say']} lines; {second.events['answer']} answers"
        )
    return statistics.median(waiting_mb)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="firefly")
    parser.add_argument("--answers", type=int, default=10)
    parser.add_argument("--fresh", action="store_true", help="begin with an empty cache")
    arguments = parser.parse_args()
    if missing := what_is_missing():
        parser.error(missing)
    if arguments.fresh:
        shutil.rmtree(CACHE, ignore_errors=True)
    with VirtualCard() as card, Espeak() as espeak:
        player = Player(espeak, load_model(None), game_hears)
        warm_mb, plain_mb = (
            measure(card, player, voice, arguments.game, arguments.answers)
            for voice in ("piper", "espeak")
        )
    print(f"the warm voice against espeak, while waiting: {warm_mb / plain_mb:.2f}")


if __name__ == "__main__":
    main()
